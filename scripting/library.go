// Package scripting runs a game's Lua: it defines the API that scripts see,
// and fills core's extension points with them.
//
// A [Library] is compiled once and shared. Each goroutine that plays takes a
// [Runtime] from it.
package scripting

import (
	"cmp"
	"errors"
	"maps"
	"slices"
	"strings"
	"sync"

	lua "github.com/yuin/gopher-lua"

	"dungeonescape/core/rules"
	"dungeonescape/internal/lua51"
	"dungeonescape/internal/problem"
)

// Source is one Lua file.
type Source struct {
	// Mod is the mod that it belongs to. A mod's files share their game.data and their modules.
	Mod  string
	File string
	Text string
	// Module is the name that require finds it by. A file without one is
	// run to register behaviour.
	Module string
	// Optional is true for a module that is ignored, even if it has errors, unless some script requires it.
	Optional bool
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

	FightOption Kind = "fight_option"
	Encounter   Kind = "encounter"
	Modifier    Kind = "modify"
	Formula     Kind = "formula"
	Topic       Kind = "topic"
	Secret      Kind = "secret"
)

// Kinds lists them all.
func Kinds() []Kind {
	return []Kind{Misfortune, Puzzle, BossPhase, Action, FightOption, Encounter, Handler, Modifier, Formula, Topic, Secret}
}

// Section is the part of the rules that holds this kind's params.
func (k Kind) Section() string {
	if k == Handler || k == Modifier {
		return "handlers"
	}
	return string(k) + "s"
}

// Noun is the word for the kind in a message.
func (k Kind) Noun() string {
	return cmp.Or(map[Kind]string{Handler: "handler", Modifier: "modifier"}[k], strings.ReplaceAll(string(k), "_", " "))
}

// Script is one registered piece of behaviour.
type Script struct {
	Kind Kind
	ID   string
	// Event is what a Handler listens for, or a Modifier changes.
	Event     string
	Mod, File string
	Line      int
	// Replaces is the script of an earlier mod that had the same id, or nil.
	Replaces *Script
	// Owner is the entry that it belongs to, if any.
	Owner rules.Owner

	file *file
	slot int // its place among its file's registrations
	// function is the code of its main function. It is nil for a built-in function, or if there is none.
	function *lua.FunctionProto
	hook     rules.Hook
	action   rules.ScriptAction
	modifies rules.Modifier
	priority int
	// marks, unless it is nil, limits an anger handler to when the anger rises past one of these.
	marks []float64
	// usesItem is true for the use of an item.
	usesItem bool
	text     string // of a topic or a formula
}

type file struct {
	Source
	program *lua51.Program
	err     error // why it does not compile
	index   int
	// required is true of a module that some file loads.
	required bool
	// borrows is true of a file that loads a module of another mod.
	borrows bool
}

type scriptKey struct {
	kind      Kind
	event, id string
}

type moduleKey struct{ mod, name string }

// Library is compiled scripts. Games share it, on any number of goroutines.
type Library struct {
	rules   *rules.Rules
	files   []*file
	modules map[moduleKey]*file
	// broken holds the faults of the optional modules that do not compile.
	broken map[moduleKey]error
	// modOf gives a module's mod by its path.
	modOf map[string]string
	lent  map[moduleKey]string

	scripts []*Script
	// dormant scripts belong to an entry that is switched off.
	dormant   []*Script
	byID      map[Kind]map[string]*Script
	handlers  map[rules.Hook][]*Script
	modifiers map[rules.Modifier][]*Script
	// offers are the actions and fight options, by their keys.
	offers map[string]*Script
	// fightOptions has the fight options again, by their ids, which saves building a key at every menu.
	fightOptions map[string]*Script
	formula      *Script
	// runaways has the error of each function that a limit has stopped, by its code.
	runaways sync.Map
}

// Load runs each file once, to learn what it registers. It returns what did
// load, and an error for each file that did not.
func (p *Programs) Load(inForce *rules.Rules) (*Library, []error) {
	lib := &Library{
		rules: inForce, modules: map[moduleKey]*file{}, broken: map[moduleKey]error{}, modOf: map[string]string{}, lent: p.lent,
		byID:     map[Kind]map[string]*Script{},
		handlers: map[rules.Hook][]*Script{}, modifiers: map[rules.Modifier][]*Script{}, offers: map[string]*Script{},
		fightOptions: map[string]*Script{},
	}
	var errs []error
	p.compiling.Wait()
	for _, f := range p.files {
		switch {
		case f.err != nil && f.Optional:
			lib.broken[moduleKey{f.Mod, f.Module}] = f.err
		case f.err != nil:
			errs = append(errs, f.err)
		default:
			f.index, lib.files = len(lib.files), append(lib.files, f)
			if f.Module != "" {
				lib.modules[moduleKey{f.Mod, f.Module}], lib.modOf[f.File] = f, f.Mod
			}
		}
	}
	runtime, latest := lib.NewRuntime(), map[scriptKey]*Script{}
	for _, f := range lib.files {
		if f.Module != "" {
			continue
		}
		var hidden []error
		runtime.Hidden = func(err error) { hidden = append(hidden, err) }
		loaded, err := runtime.runFile(f)
		if err != nil {
			errs = append(append(errs, lib.explained(problem.From(err))), hidden...)
			continue
		}
		for module := range loaded.modules {
			module.required, f.borrows = true, f.borrows || module.Mod != f.Mod
		}
		for _, entry := range loaded.entries {
			errs = append(errs, lib.checkOwner(entry.script))
			if s := entry.script; lib.belongs(s) {
				errs = append(errs, replace(latest, s))
			} else {
				lib.dormant = append(lib.dormant, s)
			}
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
	lib.scripts = slices.SortedFunc(maps.Values(latest), func(a, b *Script) int {
		return cmp.Or(cmp.Compare(a.Kind, b.Kind), cmp.Compare(a.ID, b.ID), cmp.Compare(a.Event, b.Event))
	})
	for _, s := range lib.scripts {
		if lib.byID[s.Kind] == nil {
			lib.byID[s.Kind] = map[string]*Script{}
		}
		lib.byID[s.Kind][s.ID] = s
	}
	for _, s := range lib.inOrder() {
		switch {
		case s.Kind == Action || s.Kind == FightOption:
			if s.Replaces != nil {
				s.action.Offering = nil // the rules describe the script that this one has replaced
			}
			lib.offers[s.action.Key()] = s
			if s.Kind == FightOption {
				lib.fightOptions[s.ID] = s
			}
		case switchedOff(lib.params(s)):
		case s.Kind == Handler:
			lib.handlers[s.hook] = append(lib.handlers[s.hook], s)
		case s.Kind == Modifier:
			lib.modifiers[s.modifies] = append(lib.modifiers[s.modifies], s)
		case s.Kind == Formula && (lib.formula == nil || s.file.index > lib.formula.file.index):
			lib.formula = s
		}
	}
}

// inOrder lists the scripts by priority, lowest first, and then by id.
func (lib *Library) inOrder() []*Script {
	return slices.SortedStableFunc(slices.Values(lib.scripts), func(a, b *Script) int { return cmp.Compare(a.priority, b.priority) })
}

// Scripts lists the scripts in force, by kind and id. They must not be changed.
func (lib *Library) Scripts() []*Script { return lib.scripts }

// everyScript lists the scripts in force, the dormant ones, and those that they have replaced.
func (lib *Library) everyScript() (all []*Script) {
	for _, latest := range slices.Concat(lib.scripts, lib.dormant) {
		for s := latest; s != nil; s = s.Replaces {
			all = append(all, s)
		}
	}
	return all
}

// Required reports whether the module in a file is loaded by any script.
func (lib *Library) Required(path string) bool {
	return slices.ContainsFunc(lib.files, func(f *file) bool { return f.File == path && f.required })
}

// Dormant reports whether a script is defined, but belongs to an entry that is switched off.
func (lib *Library) Dormant(kind Kind, id string) bool {
	return slices.ContainsFunc(lib.dormant, func(s *Script) bool { return s.Kind == kind && s.ID == id })
}

// IDs lists the ids in force of one kind, in order.
func (lib *Library) IDs(kind Kind) []string { return slices.Sorted(maps.Keys(lib.byID[kind])) }

// Contribute adds the scripts' actions, hooks and modifiers to the parts that content is made from.
func (lib *Library) Contribute(parts *rules.Parts) {
	for _, s := range lib.inOrder() {
		switch {
		case s.Kind == Action:
			parts.Actions = append(parts.Actions, s.action)
		case s.Kind == FightOption && !switchedOff(lib.params(s)):
			parts.FightOptions = append(parts.FightOptions, s.action)
		case s.Kind == Topic:
			parts.Topics = append(parts.Topics, s.ID)
		}
	}
	for _, s := range lib.dormant {
		if s.Kind == Action {
			parts.Dormant = append(parts.Dormant, s.ID)
		}
	}
	parts.Hooks = append(parts.Hooks, slices.Sorted(maps.Keys(lib.handlers))...)
	parts.Modifiers = map[rules.Modifier][]rules.ModifierScript{}
	for what, scripts := range lib.modifiers {
		for _, s := range scripts {
			parts.Modifiers[what] = append(parts.Modifiers[what], rules.ModifierScript{Owner: s.Owner, ID: s.ID, Priority: s.priority})
		}
	}
	if s := lib.formula; s != nil {
		parts.Formula = &rules.Formula{ID: s.ID, Text: s.text}
	}
}

func (s *Script) fault(format string, args ...any) error {
	return problem.At(s.File, s.Line, format, args...)
}

// errOver unwinds a script whose game has ended or stopped. It is no failure.
var errOver = errors.New("the game is over")
