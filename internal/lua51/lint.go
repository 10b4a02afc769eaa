package lua51

import (
	"slices"
	"strings"

	"dungeonescape/internal/problem"
)

// mostHints limits how many problems get a spelling suggestion, since each one searches every known name.
const mostHints = 50

// ofOtherLuas lists globals from other versions and hosts of Lua, which portable code tests for.
const ofOtherLuas = "_ENV arg bit bit32 jit love ngx rawlen utf8 warn"

// Lint checks the program without running it. It reports undefined globals, unknown members of string, table and math,
// and uses of names that the sandbox leaves out. A read that the code tests first, as in "os and os.time()", gets at
// most a warning.
func (p *Program) Lint(hostGlobals []string) problem.List {
	own := map[string]bool{}
	known := slices.Clone(hostGlobals)
	for _, write := range p.uses.globalWrites {
		known = append(known, write.Name)
	}
	for _, name := range known {
		own[name] = true
	}
	known = append(known, libraryGlobals()...)
	defined := map[string]bool{}
	for _, name := range known {
		defined[name] = true
	}

	var found problem.List
	for _, read := range p.uses.globalReads {
		if defined[read.Name] {
			continue
		}
		fix := "declare it with 'local' above this line, or correct the name"
		reason := whyLeftOut(variable{"global", read.Name})
		switch guarded := p.uses.guarded[read]; {
		case guarded && (reason != "" || slices.Contains(strings.Fields(ofOtherLuas), read.Name)):
			continue
		case guarded:
			found.Advise(p.file, read.Line, "%s is always nil, since nothing defines it; %s", quote(read.Name), fix)
			continue
		case reason != "":
			found.Add(p.file, read.Line, "%s", reason)
			continue
		}
		if len(found) < mostHints && problem.Nearest(read.Name, known) != "" {
			fix = problem.Hint(read.Name, known)
		}
		found.Add(p.file, read.Line, "unknown global %s; %s", quote(read.Name), fix)
	}
	for _, pair := range p.uses.fallbacks {
		if first, second := pair[0], pair[1]; !defined[first.Name] && !defined[second.Name] {
			found.Add(p.file, first.Line, "neither %s nor %s exists: %s", first.Name, second.Name, whyLeftOut(variable{"global", first.Name}))
		}
	}
	for _, library := range libraries() {
		if !own[library.name] {
			found = append(found, p.lintMembers(library)...)
		}
	}
	return found.Sorted()
}

func (p *Program) lintMembers(library library) problem.List {
	var found problem.List
	members := library.memberNames()
	for _, use := range p.uses.members {
		if use.of != (variable{"global", library.name}) {
			continue
		}
		switch reason := whyLeftOut(variable{"field", use.Name}); {
		case use.written:
			found.Add(p.file, use.Line, cannotChange, quote(library.name))
		case slices.Contains(members, use.Name), p.uses.guarded[Use{library.name + "." + use.Name, use.Line}]:
		case reason != "":
			found.Add(p.file, use.Line, "%s", reason)
		case library.name == "table" && use.Name == "unpack":
			found.Add(p.file, use.Line, "table has no 'unpack' in Lua 5.1; write unpack(t)")
		default:
			found.Add(p.file, use.Line, "%s has no %s; %s", library.name, quote(use.Name), problem.Hint(use.Name, members))
		}
	}
	return found
}
