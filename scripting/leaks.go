package scripting

import (
	"fmt"
	"slices"
	"strconv"

	"dungeonescape/internal/lua51"
	"dungeonescape/internal/problem"
)

// Leak is something outside game.data that a script has changed.
type Leak struct {
	Script *Script
	// Variable is the name that holds it, or "" if it has none.
	Variable string
	// Library is the file of the module that it belongs to, for which it may be only scratch. It is "" for the script's own.
	Library string
}

// String says what the script changes.
func (l Leak) String() string {
	what := "a table that the file made"
	if l.Variable != "" {
		what = strconv.Quote(l.Variable)
	}
	if l.Library != "" {
		what += ", which belongs to the library " + l.Library
	}
	return fmt.Sprintf("%q changes %s", l.Script.ID, what)
}

// leaked reports whether a script has changed anything in its file, such as a file-level local, so that the file must be run again.
func (r *Runtime) leaked(in *instance, s *Script) bool {
	if r.KeepsState {
		return false
	}
	watch := in.entries[s.slot].watch
	_, changed := watch.Changed()
	if changed && r.Leaked != nil && !in.blamed {
		for _, change := range watch.Changes() {
			leak := Leak{s, change.Name, in.libraryOf(change)}
			r.Leaked(leak)
			if leak.Library == "" {
				in.blamed = true
				break
			}
		}
	}
	return changed
}

// libraryOf returns the file of the module that some changed state belongs to, or "" if it is the script's own.
func (in *instance) libraryOf(change lua51.Change) string {
	for _, path := range change.Files {
		for module := range in.modules {
			if module.File == path {
				return path
			}
		}
	}
	library := ""
	for module := range in.modules {
		defines := slices.ContainsFunc(module.program.GlobalWrites(), func(use lua51.Use) bool { return use.Name == change.Name })
		if change.Files == nil && defines {
			library = max(library, module.File)
		}
	}
	return library
}

// noteHidden passes on an error that a pcall has caught. Code may try for a clock or a file and do without, so that is
// only a warning. It cannot do without the code that it meant to load.
func (r *Runtime) noteHidden(name string, fault problem.Problem) {
	if r.Hidden == nil {
		return
	}
	who := "this script"
	if _, isModule := r.lib.modOf[fault.File]; isModule {
		who = "this library"
	}
	fault.Text = fmt.Sprintf("%s needs %s, and a pcall hides the error: %s", who, name, fault.Text)
	fault.Mild, fault.Advisory = true, name != "load" && name != "loadstring"
	r.Hidden(fault)
}

// Warn has a runtime tell warn of each hidden error that matters in play, once.
func (r *Runtime) Warn(warn func(error)) *Runtime {
	told := map[problem.Problem]bool{}
	r.Hidden = func(err error) {
		if fault := problem.From(err); !fault.Advisory && !told[fault] {
			told[fault] = true
			warn(fault)
		}
	}
	return r
}

// explained adds the reason to an error that comes from something which the sandbox leaves out, under another name.
func (lib *Library) explained(fault problem.Problem) problem.Problem {
	for _, f := range lib.files {
		if f.File == fault.File {
			fault.Text += f.program.WhyNil(fault.Text)
		}
	}
	return fault
}
