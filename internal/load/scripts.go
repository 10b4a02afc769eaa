package load

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"dungeonescape/core/rules"
	"dungeonescape/internal/problem"
	"dungeonescape/scripting"
)

func (b *builder) compileScripts() *scripting.Programs {
	var sources []scripting.Source
	b.Bundle.each(func(layer *Layer, file File) {
		source := scripting.Source{Mod: layer.Name, File: file.Path, Text: file.Text}
		if file.Role == ModuleFile {
			source.Module, source.Optional = cmp.Or(file.Module, stem(file.Path)), file.Module != ""
		}
		sources = append(sources, source)
	}, ScriptFile, ModuleFile)
	return scripting.Compile(sources)
}

// loadScripts runs the compiled scripts, and reports whether every file loaded.
func (b *builder) loadScripts(programs *scripting.Programs) bool {
	for _, layer := range b.Bundle.Layers {
		programs.Lend("", b.parts.Rules.Adventure.ID, layer.Name)
		programs.Lend(layer.Name, layer.Name, layer.Name)
		for written, name := range layer.Requires {
			programs.Lend(name, written, layer.Name)
			programs.Lend(name, name, layer.Name)
		}
	}
	if len(b.renamed) > 0 {
		programs.Rename(b.renamed)
	}
	var errs []error
	b.Scripts, errs = programs.Load(b.parts.Rules)
	for _, err := range errs {
		b.faults = append(b.faults, problem.From(err))
	}
	return len(errs) == 0
}

// matchScripts checks that every script the rules list is defined, and that every script defined is listed. The first
// check is skipped unless allLoaded is set, since the script may be in a file that failed to load.
func (b *builder) matchScripts(allLoaded bool) {
	inForce := b.parts.Rules
	need := func(kind scripting.Kind, key, id string) {
		defined := b.Scripts.IDs(kind)
		if kind == scripting.Handler {
			defined = append(defined, b.Scripts.IDs(scripting.Modifier)...)
		}
		if enabled := b.Scripts.Entry(kind.Section() + "." + id + ".enabled"); !allLoaded || b.Scripts.Dormant(kind, id) || slices.Contains(defined, id) || enabled != nil && !enabled.Bool {
			return
		}
		fix := problem.HintOr(id, defined, "define it in a file under events/ with "+string(kind)+"(...)")
		file, line := b.blame(key)
		b.faults.Add(file, line, "%s lists %q, but no script defines it; %s", key, id, fix)
	}
	for _, kind := range []scripting.Kind{scripting.Misfortune, scripting.Puzzle, scripting.BossPhase, scripting.Handler, scripting.FightOption, scripting.Encounter, scripting.Formula} {
		for _, entry := range cmp.Or(b.Scripts.Entry(kind.Section()), new(rules.Value)).Fields {
			id := entry.Key.Text
			if kind == scripting.Encounter && inForce.Encounters[id].Enabled {
				id = cmp.Or(inForce.Encounters[id].Script, id)
			}
			need(kind, kind.Section()+"."+entry.Key.Text, id)
		}
	}
	for _, id := range inForce.Boss.Phases {
		need(scripting.BossPhase, "boss.phases", id)
	}
	for _, s := range b.Scripts.Scripts() {
		if b.Scripts.Entry(s.Kind.Section()+"."+s.ID) == nil {
			b.noticeUnlisted(s)
			b.noticeUnowned(s)
		}
	}
	if allLoaded {
		b.noticeIdleOffers()
	}
}

// noticeIdleOffers refuses an offer table that describes no action or fight option.
func (b *builder) noticeIdleOffers() {
	behaviours := b.parts.Rules.Behaviours
	for _, key := range slices.Sorted(maps.Keys(behaviours)) {
		for _, id := range slices.Sorted(maps.Keys(behaviours[key].Offer)) {
			known := slices.Concat(b.Scripts.IDs(scripting.Action), b.Scripts.IDs(scripting.FightOption))
			file, line := b.blame(key + ".offer." + id)
			if !slices.Contains(known, id) && !IsBuiltInFile(file) && !b.Scripts.Dormant(scripting.Action, id) && !b.Scripts.Dormant(scripting.FightOption, id) {
				b.faults.AddSlip(file, line, "%s.offer.%s names no action, item or fight option, so it shows nothing; %s", key, id, problem.Hint(id, known))
			}
		}
	}
}

// neededKeys has, for each kind of script that never happens unless the rules list it, what its entry must have.
var neededKeys = map[scripting.Kind]string{
	scripting.Misfortune: "a weight",
	scripting.Puzzle:     `at = "npc" and a weight`,
	scripting.Encounter:  "a weight",
	scripting.BossPhase:  `before = "ID" or after = "ID"`,
}

func (b *builder) noticeUnlisted(s *scripting.Script) {
	if neededKeys[s.Kind] == "" {
		return
	}
	inForce := b.parts.Rules
	listed := slices.Sorted(slices.Values(b.Stack.Root.At(s.Kind.Section()).Keys()))
	if s.Kind == scripting.BossPhase {
		listed = slices.Clone(inForce.Boss.Phases)
	}
	isLent := s.Kind == scripting.Encounter && slices.ContainsFunc(slices.Collect(maps.Values(inForce.Encounters)), func(e rules.Encounter) bool { return e.Script == s.ID })
	if isLent || slices.Contains(listed, s.ID) {
		return
	}
	listed = slices.DeleteFunc(listed, func(id string) bool { return slices.Contains(b.Scripts.IDs(s.Kind), id) })
	fix := problem.HintOr(s.ID, listed, fmt.Sprintf("add [%s.%s] with %s to rules.toml", s.Kind.Section(), s.ID, neededKeys[s.Kind]))
	b.faults.AddMild(s.File, s.Line, "the %s %q is defined, but the rules do not list it, so it never happens; %s", s.Kind, s.ID, fix)
}

// noticeUnowned warns of a handler or a modifier that has the bare id of an entry which is only sometimes in force.
// An adventure may use its items as counters, and name their handlers after them.
func (b *builder) noticeUnowned(s *scripting.Script) {
	for _, section := range []string{"relics", "items", "effects", "callings", "traits", "monsters", "weapons", "treasures", "cookware"} {
		if key := section + "." + s.ID; s.Event != "" && s.Owner.ID == "" && b.Stack.At(key) != nil && (s.Mod != "" || section != "items" && !IsBuiltInFile(s.File)) {
			b.faults.Advise(s.File, s.Line, "%q runs in every game, whether or not %s is in force; did you mean %[2]q? If not, give it another id", s.ID, key)
		}
	}
}
