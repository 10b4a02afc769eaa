package scripting

import (
	"maps"
	"slices"
	"strings"

	"dungeonescape/core"
	"dungeonescape/core/rules"
	"dungeonescape/internal/lua51"
	"dungeonescape/internal/problem"
)

// Lint finds mistakes without running anything, so it also covers branches that are rarely
// taken: misspelt globals, methods, params, ids and rule keys. If content is nil, it checks only globals and methods.
func (lib *Library) Lint(content *core.Content) problem.List {
	var found problem.List
	methods, every := append(methodNames(gameMethods()), "data"), lib.everyScript()
	for _, f := range lib.files {
		if f.Module != "" && !f.required {
			lintUnrequired(&found, f)
		}
		if f.Optional && !f.required {
			continue
		}
		lib.lintNames(&found, f)
		scripts := f.among(every)
		gameNames := append(parameterNames(scripts, 0, 0), "game")
		lintMembers(&found, f, "game", gameNames, methods, "")
		lintResults(&found, f, gameNames)
		if content == nil {
			continue
		}
		for _, name := range gameNames {
			for _, use := range f.program.StringCalls(name) {
				lib.lintArgument(&found, f, content, use)
			}
		}
		lib.lintParams(&found, f, scripts)
	}
	lib.lintEvents(&found, content)
	if content != nil {
		lib.lintData(&found)
	}
	for _, err := range lib.broken {
		fault := problem.From(err)
		found.Advise(fault.File, fault.Line, "%s", fault.Text)
	}
	return found.Sorted()
}

// lintUnrequired warns of a module that registers a script, since nothing runs it.
func lintUnrequired(found *problem.List, f *file) {
	if line := FirstRegistration(f.Text); line > 0 {
		found.Advise(f.File, line, "no script requires this file, so this never happens; move the file to events, or require it there")
	}
}

// FirstRegistration returns the line where Lua source first registers a script, or 0 if it registers none.
func FirstRegistration(source string) int {
	words := lua51.Words(source)
	for i, word := range words {
		registers := word.Callee == "item" || slices.Contains(Kinds(), Kind(word.Callee))
		if registers && !words[i-1].IsField && !words[i-1].IsMethod {
			return word.Line
		}
	}
	return 0
}

// lintNames checks a file's globals. In a module it only warns, because a borrowed library
// often has unused parts, or code for other versions of Lua.
func (lib *Library) lintNames(found *problem.List, f *file) {
	for _, fault := range f.program.Lint(lib.globalsFor(f)) {
		if f.Module == "" {
			*found = append(*found, fault)
		} else if !fault.Advisory {
			found.Advise(fault.File, fault.Line, "%s", fault.Text)
		}
	}
}

// Mention is an id that a script names.
type Mention struct {
	ID, Mod, File string
	Line          int
}

// Mentions lists the ids and keys that scripts give to the game's methods, or belong to.
func (lib *Library) Mentions() (all []Mention) {
	const takeIDs = " give take count name has_tag offer held pick_held solve has_trait with_calling start_effect end_effect effect rule describe "
	for _, f := range lib.files {
		for _, use := range f.program.StringCalls("game") {
			if strings.Contains(takeIDs, " "+use.Method+" ") {
				all = append(all, Mention{use.Argument, f.Mod, f.File, use.Line})
			}
		}
	}
	for _, s := range lib.scripts {
		if s.Owner.ID != "" {
			all = append(all, Mention{ownerKey(s.Owner), s.Mod, s.File, s.Line})
		}
	}
	return all
}

// globalsFor lists the globals that a file may use. That includes those defined by the mod's modules, which share its globals.
func (lib *Library) globalsFor(f *file) []string {
	names := globalNames()
	for _, other := range lib.files {
		if other.Module != "" && (other.Mod == f.Mod || f.borrows && other.required) {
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
	case "give", "take", "name", "has_tag", "offer":
		what, known = "thing", thingIDs(content)
	case "count", "held", "pick_held":
		what, known = "thing", append(thingIDs(content), rules.Groups()...)
	case "stat":
		what, known = "stat", statNames
	case "solve":
		what, known = "puzzle", lib.IDs(Puzzle)
	case "has_trait":
		what, known = "trait", slices.Sorted(maps.Keys(lib.rules.Traits))
	case "with_calling":
		what, known = "calling", slices.Sorted(maps.Keys(lib.rules.Callings))
	case "start_effect", "end_effect", "effect":
		what, known = "effect", slices.Sorted(maps.Keys(lib.rules.Effects))
	case "wields":
		if tags := content.Tags(); !slices.Contains(tags, use.Argument) {
			found.Advise(f.File, use.Line, "nothing has the tag %q; %s", use.Argument, problem.Hint(use.Argument, tags))
		}
	case "entries":
		if _, err := findRule(lib.rules, use.Argument); err != nil && lib.rules.Find(use.Argument) == nil {
			found.Add(f.File, use.Line, "game:entries %v", err)
		}
	}
	if what != "" && !slices.Contains(known, use.Argument) {
		found.Add(f.File, use.Line, "game:%s knows no %s %q; %s", use.Method, what, use.Argument, problem.Hint(use.Argument, known))
	}
}

// among returns those of some scripts that the file registers.
func (f *file) among(scripts []*Script) []*Script {
	return slices.DeleteFunc(slices.Clone(scripts), func(s *Script) bool { return s.file != f })
}

// parameterNames lists the names that scripts give to one of their parameters. Its position is
// inHandler for a handler, a modifier or a formula, and usually for any other script.
func parameterNames(scripts []*Script, usually, inHandler int) []string {
	var names []string
	for _, s := range scripts {
		place := usually
		if s.listens() || s.Kind == Formula {
			place = inHandler
		}
		if parameter := s.parameter(place); parameter != nil {
			names = append(names, parameter.Name)
		}
	}
	return names
}

// lintMembers reports fields that a file reads from a variable and that are not among known.
// If the variable does not have its usual name, the file may also use that name for
// something else, so only near misses are reported.
func lintMembers(found *problem.List, f *file, usual string, names, known []string, fix string) {
	for _, variable := range slices.Compact(slices.Sorted(slices.Values(names))) {
		for _, use := range f.program.Members(variable) {
			near := problem.Nearest(use.Name, known)
			if slices.Contains(known, use.Name) || near == "" && variable != usual {
				continue
			}
			hint := fix
			if near != "" || fix == "" {
				hint = problem.Hint(use.Name, known)
			}
			found.Add(f.File, use.Line, "%s has no %q; %s", variable, use.Name, hint)
		}
	}
}

func (lib *Library) lintParams(found *problem.List, f *file, scripts []*Script) {
	var keys []string
	for _, s := range scripts {
		switch params := lib.params(s); {
		case s.Mod == "" && lib.rules.Replaced != nil && !lib.belongs(s):
			return // its params are now another thing's
		case params != nil:
			keys = append(keys, KeysOf(params)...)
		case s.Kind == Misfortune || s.Kind == Puzzle || s.Kind == Encounter || slices.Contains(lib.dormant, s):
			return // the rules do not list the script, and that is reported elsewhere
		}
	}
	if len(scripts) > 0 {
		fix := "add it to the script's table in rules.toml, such as [" + lib.ParamsKey(scripts[0]) + "]"
		lintMembers(found, f, "params", parameterNames(scripts, 1, 2), keys, fix)
	}
}
