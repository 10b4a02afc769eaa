package scripting

import (
	"slices"
	"strings"

	"dungeonescape/core"
	"dungeonescape/internal/lua51"
	"dungeonescape/internal/problem"
)

func (e event) fieldNames() []string { return strings.Fields(strings.ReplaceAll(e.fields, ",", "")) }

// occasion is the fields of what a handler or a modifier is given as its second parameter.
type occasion struct{ readable, settable []string }

func occasionOf(scripts []*Script) (o occasion) {
	for _, s := range scripts {
		if s.Kind == Modifier {
			o.readable, o.settable = append(o.readable, readable(s.modifies)...), append(o.settable, settable(s.modifies)...)
		} else {
			o.readable = append(o.readable, events[s.hook].fieldNames()...)
		}
	}
	return o
}

// lintEvents looks at what each handler and modifier does with its second parameter.
func (lib *Library) lintEvents(found *problem.List, content *core.Content) {
	listeners := slices.DeleteFunc(lib.everyScript(), func(s *Script) bool { return !s.listens() })
	takers := slices.DeleteFunc(slices.Clone(listeners), func(s *Script) bool { return s.parameter(1) == nil })
	for _, s := range takers {
		// Scripts that share one function may give it any of their occasions.
		sharing := slices.DeleteFunc(slices.Clone(takers), func(other *Script) bool { return other.function != s.function })
		occasionOf(sharing).lintFields(found, s)
		for _, use := range s.parameter(1).Comparisons {
			lib.lintComparison(found, s.function.SourceName, use, sharing, content)
		}
	}
	for _, s := range takers {
		lib.lintHelpers(found, s, s.file.among(listeners), content)
	}
}

func (o occasion) lintFields(found *problem.List, s *Script) {
	file, parameter := s.function.SourceName, s.parameter(1)
	// A handler's event is a plain table, so it may keep a value there and read it back.
	isScratch := func(name string) bool {
		named := func(use lua51.Use) bool { return use.Name == name }
		return s.Kind == Handler && !slices.Contains(o.readable, name) && slices.ContainsFunc(parameter.Reads, named) && slices.ContainsFunc(parameter.Writes, named)
	}
	hint := func(name string) string {
		if o.readable == nil {
			return "the event " + s.Event + " has no fields"
		}
		return problem.Hint(name, slices.Clone(o.readable))
	}
	for _, use := range parameter.Reads {
		if !slices.Contains(o.readable, use.Name) && (!isScratch(use.Name) || problem.Nearest(use.Name, o.readable) != "") {
			found.Add(file, use.Line, "%s has no %q; %s", parameter.Name, use.Name, hint(use.Name))
		}
	}
	for _, use := range parameter.Writes {
		if !slices.Contains(o.settable, use.Name) && !isScratch(use.Name) {
			o.refuseWrite(found, file, s, use)
		}
	}
}

func (o occasion) refuseWrite(found *problem.List, file string, s *Script, use lua51.Use) {
	fix := ", since on only hears what has happened; use modify to change what is about to"
	if s.Kind == Modifier {
		fix = "; " + problem.Hint(use.Name, slices.Clone(o.settable))
	}
	found.Add(file, use.Line, "setting %s.%s has no effect%s", s.parameter(1).Name, use.Name, fix)
}

// lintHelpers looks at the rest of a script's file, where a helper function may have been passed an event under the same
// name. It cannot tell which event that is, so it accepts the fields of any, and those of the file's other scripts.
func (lib *Library) lintHelpers(found *problem.List, s *Script, neighbours []*Script, content *core.Content) {
	o, f, name := occasionOf(neighbours), s.file, s.parameter(1).Name
	for _, e := range events {
		o.readable = append(o.readable, e.fieldNames()...)
	}
	var more problem.List
	usual, writes := map[Kind]string{Handler: "event", Modifier: "change"}[s.Kind], f.program.MemberWrites(name)
	written := problem.Names(writes, func(use lua51.Use) string { return use.Name })
	lintMembers(&more, f, usual, []string{name}, slices.Concat(o.readable, written), "")
	if name == usual {
		for _, use := range writes {
			if !slices.Contains(o.settable, use.Name) && (s.Kind == Modifier || slices.Contains(o.readable, use.Name)) {
				o.refuseWrite(&more, f.File, s, use)
			}
		}
		for _, use := range f.program.Comparisons(name) {
			lib.lintComparison(&more, f.File, use, neighbours, content)
		}
	}
	for _, p := range more {
		if !slices.ContainsFunc(*found, func(q problem.Problem) bool { return p.File == q.File && p.Line == q.Line }) {
			*found = append(*found, p)
		}
	}
}
