package scripting

import (
	"slices"
	"strings"

	"dungeonescape/core"
	"dungeonescape/internal/lua51"
	"dungeonescape/internal/problem"
)

func (e event) fieldNames() []string { return strings.Fields(strings.ReplaceAll(e.fields, ",", "")) }

// occasion is what a handler or a modifier is given as its second parameter.
type occasion struct {
	// scripts are those that share one function, which may then be given any of their occasions.
	scripts            []*Script
	readable, settable []string
}

func occasionOf(scripts []*Script) (o occasion) {
	o.scripts = scripts
	for _, s := range scripts {
		if s.Kind == Modifier {
			m := modifiers()[s.modifies]
			o.readable, o.settable = append(o.readable, m.fields()...), append(o.settable, m.settable()...)
		} else {
			o.readable = append(o.readable, events()[s.hook].fieldNames()...)
		}
	}
	return o
}

// lintEvents looks at what each handler and modifier does with its second parameter.
func (lib *Library) lintEvents(found *problem.List, content *core.Content) {
	var listeners []*Script
	for _, f := range lib.files {
		listeners = append(listeners, slices.DeleteFunc(lib.scriptsIn(f), func(s *Script) bool { return !s.listens() })...)
	}
	for _, s := range listeners {
		parameter := s.parameter(1)
		if parameter == nil {
			continue
		}
		o := occasionOf(slices.DeleteFunc(slices.Clone(listeners), func(other *Script) bool { return other.function != s.function }))
		o.lintFields(found, s, parameter)
		for _, use := range parameter.Comparisons {
			lib.lintComparison(found, s.function.SourceName, use, o.scripts, content)
		}
	}
	for _, f := range lib.files {
		lib.lintHelpers(found, f, slices.DeleteFunc(slices.Clone(listeners), func(s *Script) bool { return s.file != f }), content)
	}
}

func (o occasion) lintFields(found *problem.List, s *Script, parameter *lua51.Parameter) {
	file := s.function.SourceName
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

// lintHelpers looks at the rest of a file, where a helper function may have been passed an event under the same name.
// It cannot tell which event that is, so it accepts the fields of any.
func (lib *Library) lintHelpers(found *problem.List, f *file, scripts []*Script, content *core.Content) {
	o := occasionOf(scripts)
	for _, e := range events() {
		o.readable = append(o.readable, e.fieldNames()...)
	}
	var more problem.List
	for _, s := range scripts {
		parameter := s.parameter(1)
		if parameter == nil {
			continue
		}
		usual := map[Kind]string{Handler: "event", Modifier: "change"}[s.Kind]
		written := problem.Names(f.program.MemberWrites(parameter.Name), func(use lua51.Use) string { return use.Name })
		lintMembers(&more, f, usual, []string{parameter.Name}, slices.Concat(o.readable, written), "")
		if parameter.Name != usual {
			continue
		}
		for _, use := range f.program.MemberWrites(usual) {
			if s.Kind == Modifier && !slices.Contains(o.settable, use.Name) || s.Kind == Handler && slices.Contains(o.readable, use.Name) && !slices.Contains(o.settable, use.Name) {
				o.refuseWrite(&more, f.File, s, use)
			}
		}
		for _, use := range f.program.Comparisons(usual) {
			lib.lintComparison(&more, f.File, use, scripts, content)
		}
	}
	for _, p := range more {
		if !slices.ContainsFunc(*found, func(q problem.Problem) bool { return p.File == q.File && p.Line == q.Line }) {
			*found = append(*found, p)
		}
	}
}
