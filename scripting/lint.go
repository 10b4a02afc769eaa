package scripting

import (
	"maps"
	"slices"

	"dungeonescape/core"
	"dungeonescape/internal/lua51"
	"dungeonescape/internal/problem"
)

// Lint finds faults without running anything, and so in branches that no
// run reaches: misspelt globals, methods, params, ids and rule keys.
// Without content, only the first two are looked for.
func (lib *Library) Lint(content *core.Content) []error {
	var found problem.List
	methods := append(methodNames(gameMethods()), "data")
	for _, f := range lib.files {
		found = append(found, f.program.Lint(lib.globalsFor(f))...)
		for _, use := range f.program.Members("game") {
			if !slices.Contains(methods, use.Name) {
				found.Add(f.File, use.Line, "game has no %q; %s", use.Name, problem.Hint(use.Name, methods))
			}
		}
		if content == nil {
			continue
		}
		for _, use := range f.program.StringCalls("game") {
			lib.lintArgument(&found, f, content, use)
		}
		lib.lintParams(&found, f)
	}
	errs := make([]error, len(found))
	for i, p := range found {
		errs[i] = p
	}
	return errs
}

// globalsFor includes what the mod's modules define, as they share a file's globals.
func (lib *Library) globalsFor(f *file) []string {
	names := globalNames()
	for _, other := range lib.files {
		if other.Mod == f.Mod && other.Module != "" {
			for _, use := range other.program.GlobalWrites() {
				names = append(names, use.Name)
			}
		}
	}
	return names
}

func (lib *Library) lintArgument(found *problem.List, f *file, content *core.Content, use lua51.StringCall) {
	what, known := "", []string(nil)
	switch use.Method {
	case "give", "take", "name":
		what, known = "thing", thingIDs(content)
	case "count", "held", "pick_held":
		what, known = "thing", append(thingIDs(content), groups()...)
	case "stat":
		what, known = "stat", statNames()
	case "solve":
		what, known = "puzzle", lib.IDs(Puzzle)
	case "entries":
		if _, err := findRule(lib.rules, use.Argument); err != nil {
			found.Add(f.File, use.Line, "game:entries %v", err)
		}
	}
	if what != "" && !slices.Contains(known, use.Argument) {
		found.Add(f.File, use.Line, "game:%s knows no %s %q; %s", use.Method, what, use.Argument, problem.Hint(use.Argument, known))
	}
}

func (lib *Library) lintParams(found *problem.List, f *file) {
	keys, section := map[string]bool{}, ""
	for _, latest := range lib.scripts {
		for s := latest; s != nil; s = s.Replaces {
			if s.file != f {
				continue
			}
			if section == "" {
				section = s.Kind.Section() + "." + s.ID
			}
			if params := lib.params(s); params != nil {
				for _, name := range fieldNames(params) {
					keys[name] = true
				}
			} else if s.Kind == Misfortune || s.Kind == Puzzle {
				return // that it is not listed is the one fault to report
			}
		}
	}
	for _, use := range f.program.Members("params") {
		if section == "" || keys[use.Name] {
			continue
		}
		mend := "add it to the script's table in rules.toml, such as [" + section + "]"
		if near := problem.Nearest(use.Name, slices.Sorted(maps.Keys(keys))); near != "" {
			mend = `did you mean "` + near + `"?`
		}
		found.Add(f.File, use.Line, "params has no %q; %s", use.Name, mend)
	}
}
