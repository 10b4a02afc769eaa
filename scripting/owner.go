package scripting

import (
	"maps"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"dungeonescape/core"
	"dungeonescape/core/rules"
	"dungeonescape/internal/problem"
)

// registerListener reads the id, function and priority that on and modify both take.
// An id with a dot is the key of the entry that the script belongs to.
func (c call) registerListener(s *Script) {
	s.ID = c.text(2)
	if section, id, owned := strings.Cut(s.ID, "."); owned && rules.ValidID(section) && rules.ValidID(id) {
		s.Owner = rules.Owner{Section: section, ID: id}
	} else {
		c.id(2)
	}
	priority := c.arg(4)
	if options, ok := priority.(*lua.LTable); ok {
		c.onlyKeys(options, "priority", "marks")
		if options.RawGetString("marks") != lua.LNil {
			s.marks = c.angerMarks(s, c.textField(options, "marks", ""))
		}
		priority = options.RawGetString("priority")
	}
	s.priority = c.priority(priority)
	c.register(s, entry{run: c.function(3)})
}

// angerMarks reads the list of percentages at a key of a handler's params, and returns each as an amount of anger.
func (c call) angerMarks(s *Script, key string) []float64 {
	if s.Kind != Handler || s.hook != rules.OnAnger {
		c.fail("takes marks only for the event anger; remove it")
	}
	lib, marks := c.r.lib, []float64{}
	percents := lib.params(s).Find(key)
	if percents == nil && lib.belongs(s) {
		c.fail("finds no list %.40q in [%s]; add one, such as %s = [25, 50]", key, lib.ParamsKey(s), key)
	}
	if percents == nil || lib.rules.Sorcerer == nil {
		return marks
	}
	for _, percent := range percents.List {
		marks = append(marks, float64(lib.rules.Sorcerer.AngerLimit)*percent.Number/100)
	}
	return marks
}

// passesMark reports whether a change in anger has risen past one of the script's marks. Any rise passes a mark of 0.
func (s *Script) passesMark(anger, change int) bool {
	return change > 0 && slices.ContainsFunc(s.marks, func(mark float64) bool {
		return mark <= float64(anger) && (float64(anger-change) < mark || mark <= 0)
	})
}

func ownerKey(o rules.Owner) string { return strings.TrimSuffix(o.Section+"."+o.ID, ".") }

// Entry finds a rule by its dotted key.
func (lib *Library) Entry(key string) *rules.Value { return lib.rules.Tree.Find(key) }

// ParamsKey is the dotted key of the table that a script gets as its params.
func (lib *Library) ParamsKey(s *Script) string {
	own := s.Kind.Section() + "." + s.ID
	if s.Owner.Section != "" && (s.listens() || lib.Entry(own) == nil) {
		return ownerKey(s.Owner)
	}
	return own
}

func (lib *Library) params(s *Script) *rules.Value { return lib.Entry(lib.ParamsKey(s)) }

func (s *Script) listens() bool { return s.Kind == Handler || s.Kind == Modifier }

// paramsFor returns a script's params. A monster's script also runs for monsters that are like it, and then gets the foe's own entry.
func (r *Runtime) paramsFor(g *core.Game, e *entry) *lua.LTable {
	if owner := e.script.Owner; owner.Section == "monsters" {
		if foe := g.View().Foe(); foe != nil && foe.ID != owner.ID && foe.ID != "" {
			return toLua(r.vm.L, r.lib.Entry("monsters."+foe.ID)).(*lua.LTable)
		}
	}
	return e.params
}

func switchedOff(entry *rules.Value) bool {
	enabled := entry.Find("enabled")
	return enabled != nil && !enabled.Bool
}

// belongs reports whether a script is part of this game. It is not if its owner is switched
// off or missing, or if a mod has replaced its entry.
func (lib *Library) belongs(s *Script) bool {
	own := s.Kind.Section() + "." + s.ID
	if s.Mod == "" && (slices.Contains(lib.rules.Replaced, own) || slices.Contains(lib.rules.Replaced, ownerKey(s.Owner))) {
		return false
	}
	owner := lib.Entry(ownerKey(s.Owner))
	return s.Owner.Section == "" || owner != nil && !switchedOff(owner)
}

// checkOwner returns an error for a script whose entry is missing from the rules. A script that belongs to a whole section may lack it.
func (lib *Library) checkOwner(s *Script) error {
	key := ownerKey(s.Owner)
	if s.Owner.ID == "" || lib.Entry(key) != nil || slices.Contains(lib.rules.Replaced, key) {
		return nil
	}
	fix := "add [" + key + "] to rules.toml"
	if ids := KeysOf(lib.Entry(s.Owner.Section)); problem.Nearest(s.Owner.ID, ids) != "" {
		fix = problem.Hint(s.Owner.ID, ids)
	}
	return s.fault("this script belongs to %s, which the rules lack; %s", key, fix)
}

// withChangedRules adds a hint to a script's error: the rules that it may have read, and that a later layer has changed.
func (r *Runtime) withChangedRules(s *Script, fault problem.Problem) problem.Problem {
	const mostNamed = 3
	read := append(slices.Collect(maps.Keys(r.rulesRead[s.file])), r.lib.ParamsKey(s))
	var suspects []string
	for _, key := range slices.Sorted(maps.Keys(r.lib.rules.Changed)) {
		if slices.ContainsFunc(read, func(table string) bool { return strings.HasPrefix(key+".", table+".") }) && len(suspects) < mostNamed {
			suspects = append(suspects, r.lib.rules.Changed[key])
		}
	}
	if suspects != nil {
		fault.Text += ". It reads a rule that has been changed, so try another value at " + strings.Join(suspects, ", or at ")
	}
	return fault
}

// FilesReading lists the files of the scripts that get an entry, given by its dotted key, as their params.
func (lib *Library) FilesReading(entry string) (files []string) {
	section, id, _ := strings.Cut(entry, ".")
	for _, s := range lib.everyScript() {
		plays := section == Encounter.Section() && s.Kind == Encounter && lib.rules.Encounters[id].Script == s.ID
		isLike := section == "monsters" && s.Owner.Section == section && lib.rules.Monsters[id].Like != ""
		if plays || isLike || lib.ParamsKey(s) == entry {
			files = append(files, s.file.File)
		}
	}
	return files
}
