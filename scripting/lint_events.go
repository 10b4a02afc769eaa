package scripting

import (
	"maps"
	"slices"
	"strings"

	"dungeonescape/core"
	"dungeonescape/internal/problem"
)

// secondParameters lists what the scripts of one kind call their event or their change.
func secondParameters(scripts []*Script, kind Kind) (names []string) {
	for _, s := range scripts {
		if s.Kind == kind && len(s.parameters) > 1 {
			names = append(names, s.parameters[1])
		}
	}
	return names
}

func eventFields() []string {
	var fields []string
	for _, e := range events() {
		fields = append(fields, strings.Fields(strings.ReplaceAll(e.fields, ",", ""))...)
	}
	return fields
}

// lintEvents looks at what handlers and modifiers do with their second parameter.
func (lib *Library) lintEvents(found *problem.List, f *file, scripts []*Script, content *core.Content) {
	events, changes := secondParameters(scripts, Handler), secondParameters(scripts, Modifier)
	var readable, settable []string
	for _, s := range scripts {
		if s.Kind == Modifier {
			m := modifiers()[s.modifies]
			readable, settable = append(readable, m.fields()...), append(settable, m.settable()...)
		}
	}
	lintMembers(found, f, "event", events, append(eventFields(), readable...), "")
	lintMembers(found, f, "change", changes, append(eventFields(), readable...), "")
	for _, variable := range slices.Concat(events, changes) {
		isChange := slices.Contains(changes, variable)
		for _, use := range f.program.MemberWrites(variable) {
			switch {
			case isChange && slices.Contains(settable, use.Name):
			case isChange && (variable == "change" || slices.Contains(readable, use.Name)):
				found.Add(f.File, use.Line, "setting %s.%s has no effect; %s", variable, use.Name, problem.Hint(use.Name, settable))
			case slices.Contains(eventFields(), use.Name):
				found.Add(f.File, use.Line, "setting %s.%s has no effect, since on only hears what has happened; use modify to change what is about to", variable, use.Name)
			}
		}
		for _, use := range f.program.Comparisons(variable) {
			if known := lib.valuesOf(use.Field, use.Text, scripts, content); known != nil && !slices.Contains(known, use.Text) {
				found.Advise(f.File, use.Line, "%s.%s is never %q; %s", variable, use.Field, use.Text, problem.Hint(use.Text, known))
			}
		}
	}
}

// valuesOf lists every value that an event's field can have. It returns nil if that cannot be known.
func (lib *Library) valuesOf(field, compared string, scripts []*Script, content *core.Content) []string {
	switch {
	case field == "outcome":
		return outcomes()
	case field == "direction":
		return directionNames()
	case field == "space":
		return slices.Sorted(maps.Keys(lib.rules.Spaces))
	case field != "name" || content == nil:
		return nil
	}
	names := append(monsterNames(content), problem.Names(content.Kinds(), func(k core.Kind) string { return k.Name })...)
	for _, f := range lib.files {
		for _, use := range f.program.StringCalls("game") {
			if use.Method == "fight" {
				names = append(names, use.Argument)
			}
		}
	}
	// A player may give a member any name.
	ofMembers := func(s *Script) bool {
		return s.Kind == Handler && (s.hook == core.OnMemberLost || s.hook == core.OnDying)
	}
	if slices.ContainsFunc(scripts, ofMembers) && problem.Nearest(compared, names) == "" {
		return nil
	}
	return names
}
