// Package scripting runs a game's Lua: it defines the API that scripts see,
// and fills core's extension points with them.
//
// A [Library] is compiled once and shared. Each goroutine that plays takes a
// [Runtime] from it.
package scripting

import (
	"cmp"
	"errors"
	"slices"

	"dungeonescape/core"
	"dungeonescape/internal/lua51"
	"dungeonescape/internal/problem"
)

// Source is one Lua file.
type Source struct {
	// Mod owns it: a mod's files share their game.data and their modules.
	Mod  string
	File string
	Text string
	// Module is the name that require finds it by. A file without one is
	// run to register behaviour.
	Module string
}

// Kind is what a script registers, named as the function that registers it.
type Kind string

// The kinds of script.
const (
	Misfortune Kind = "misfortune"
	Puzzle     Kind = "puzzle"
	BossPhase  Kind = "boss_phase"
	Action     Kind = "action"
	Handler    Kind = "on"
)

// Section is the part of the rules that holds this kind's params.
func (k Kind) Section() string {
	if k == Handler {
		return "handlers"
	}
	return string(k) + "s"
}

// Script is one registered piece of behaviour.
type Script struct {
	Kind Kind
	ID   string
	// Event is what a Handler listens for.
	Event     string
	Mod, File string
	Line      int
	// Replaces is the script of an earlier mod that had the same id, or nil.
	Replaces *Script

	file *file
	slot int // its place among its file's registrations
	// parameters are what its function calls its parameters.
	parameters []string
	hook       core.Hook
	action     core.ScriptAction
}

type file struct {
	Source
	program *lua51.Program
	index   int
}

type scriptKey struct {
	kind      Kind
	event, id string
}

type moduleKey struct{ mod, name string }

// Library is compiled scripts. It is never changed, so games share it.
type Library struct {
	rules    *core.Rules
	files    []*file
	modules  map[moduleKey]*file
	scripts  []*Script
	byID     map[Kind]map[string]*Script
	handlers [core.OnEnd + 1][]*Script
}

// Load runs each file once, to learn what it registers. It returns what did
// load, and an error for each file that did not.
func (p *Programs) Load(rules *core.Rules) (*Library, []error) {
	lib := &Library{rules: rules, modules: map[moduleKey]*file{}, byID: map[Kind]map[string]*Script{}}
	var errs []error
	for _, c := range p.finish() {
		if c.err != nil {
			errs = append(errs, c.err)
			continue
		}
		f := &file{Source: c.Source, program: c.program, index: len(lib.files)}
		lib.files = append(lib.files, f)
		if f.Module != "" {
			lib.modules[moduleKey{f.Mod, f.Module}] = f
		}
	}
	runtime, latest := lib.NewRuntime(), map[scriptKey]*Script{}
	for _, f := range lib.files {
		if f.Module != "" {
			continue
		}
		loaded, err := runtime.instantiate(f)
		if err != nil {
			errs = append(errs, err)
			continue
		}
		for _, entry := range loaded.entries {
			errs = append(errs, replace(latest, entry.script))
		}
	}
	lib.index(latest)
	return lib, slices.DeleteFunc(errs, func(err error) bool { return err == nil })
}

func replace(latest map[scriptKey]*Script, s *Script) error {
	key := scriptKey{s.Kind, s.Event, s.ID}
	s.Replaces = latest[key]
	if s.Replaces != nil && s.Replaces.Mod == s.Mod {
		return problem.At(s.File, s.Line, "%q is already defined at %s:%d; rename or remove one of them", s.ID, s.Replaces.File, s.Replaces.Line)
	}
	latest[key] = s
	return nil
}

func (lib *Library) index(latest map[scriptKey]*Script) {
	for _, s := range latest {
		lib.scripts = append(lib.scripts, s)
	}
	slices.SortFunc(lib.scripts, func(a, b *Script) int {
		return cmp.Or(cmp.Compare(a.Kind, b.Kind), cmp.Compare(a.ID, b.ID), cmp.Compare(a.Event, b.Event))
	})
	for _, s := range lib.scripts {
		if lib.byID[s.Kind] == nil {
			lib.byID[s.Kind] = map[string]*Script{}
		}
		lib.byID[s.Kind][s.ID] = s
		if entry, listed := lib.rules.Handlers[s.ID]; s.Kind == Handler && (!listed || entry.Enabled) {
			lib.handlers[s.hook] = append(lib.handlers[s.hook], s)
		}
	}
}

// Scripts lists the scripts in force, by kind and id. They must not be changed.
func (lib *Library) Scripts() []*Script { return lib.scripts }

// IDs lists the ids in force of one kind.
func (lib *Library) IDs(kind Kind) []string {
	var ids []string
	for _, s := range lib.scripts {
		if s.Kind == kind {
			ids = append(ids, s.ID)
		}
	}
	return slices.Compact(ids)
}

// Contribute adds the scripts' actions and hooks to the parts of some content.
func (lib *Library) Contribute(parts *core.Parts) {
	for _, s := range lib.scripts {
		if s.Kind == Action {
			parts.Actions = append(parts.Actions, s.action)
		}
	}
	for hook, handlers := range lib.handlers {
		if len(handlers) > 0 {
			parts.Hooks = append(parts.Hooks, core.Hook(hook))
		}
	}
}

func (s *Script) fault(format string, args ...any) error {
	return problem.At(s.File, s.Line, format, args...)
}

// errOver unwinds a script whose game has ended or stopped. It is no failure.
var errOver = errors.New("the game is over")
