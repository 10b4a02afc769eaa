// Package workshop is the page's front end to the commands that modders and instructors use. The page puts a project's
// files where the os package finds them, so each call here runs the same code as its command.
package workshop

import (
	"slices"
	"strings"

	"dungeonescape/internal/classroom"
	"dungeonescape/internal/load"
	"dungeonescape/internal/look"
	"dungeonescape/internal/modkit/check"
	"dungeonescape/internal/problem"
	"dungeonescape/internal/simulate/report"
	"dungeonescape/internal/textfile"
)

// Project is a mod or an adventure in a folder, or else a class's rule file on top of an optional preset.
type Project struct {
	Folder string `json:"folder,omitempty"`
	Rules  string `json:"rules,omitempty"`
	Preset string `json:"preset,omitempty"`
}

// open returns what the project asks for. The package is nil for a rule file.
func (p Project) open() (load.Request, *load.Package, problem.List) {
	r := load.Request{BuiltIn: true}
	if p.Folder == "" {
		r.Rules = append(strings.Fields(p.Preset), p.Rules)
		return r, nil, nil
	}
	mod, faults := load.Open(r, p.Folder)
	if mod == nil {
		return r, nil, faults
	}
	return mod.In(r), mod, nil
}

func (p Project) inspect() (*load.Loaded, problem.List) {
	r, _, faults := p.open()
	if faults != nil {
		return nil, faults
	}
	return load.Inspect(r)
}

// Load returns the project's game, or the faults that stop it.
func (p Project) Load() (*load.Loaded, error) {
	game, faults := p.inspect()
	if faults.Fatal() {
		return nil, faults
	}
	game.Faults = faults
	return game, nil
}

// Fault is a problem, for the editor to show on its line.
type Fault struct {
	File    string `json:"file"`
	Line    int    `json:"line"`
	Text    string `json:"text"`
	Warning bool   `json:"warning"`
}

// faultsOf puts the warnings last.
func faultsOf(found problem.List) (all []Fault) {
	for _, p := range slices.Concat(found.Split()) {
		all = append(all, Fault{p.File, p.Line, textfile.Clean(p.Text), p.Advisory})
	}
	return all
}

// Reading is what can be told of a project without playing it. It has only Faults if the project does not load.
type Reading struct {
	Faults []Fault    `json:"faults,omitempty"`
	Name   string     `json:"name,omitempty"`
	Look   *look.Look `json:"look,omitempty"`
	// Things are what can be tried.
	Things []check.Listing `json:"things,omitempty"`
	// Changes are the rules that differ from the adventure's, and Numbers has each numeric rule outside the long tables.
	Changes []string          `json:"changes,omitempty"`
	Numbers map[string]string `json:"numbers,omitempty"`
	// Marks are those that an assignment of it starts with.
	Marks Marks `json:"marks"`
}

// Read is the quick part of dungeon check.
func Read(p Project) (r Reading, _ error) {
	game, found := p.inspect()
	if game == nil {
		return Reading{Faults: faultsOf(found)}, nil
	}
	loads := !found.Fatal()
	found = check.Proofread(game, found)
	if loads {
		var unreadable problem.List
		r.Look, unreadable = game.Look()
		found = append(found, unreadable...)
		r.Things, r.Changes, r.Marks = check.Listings(game), report.ChangedRules(game), Marks(classroom.DefaultMarks(game))
		r.Numbers = map[string]string{}
		for _, key := range game.Keys(true) {
			r.Numbers[key] = game.Scripts.Entry(key).String()
		}
	}
	if _, mod, _ := p.open(); mod != nil {
		r.Name = mod.Name
	}
	r.Faults = faultsOf(found)
	return r, nil
}

// Verdict is the result of dungeon check and dungeon test.
type Verdict struct {
	Faults []Fault `json:"faults,omitempty"`
	// Summary is empty if the check failed.
	Summary []string           `json:"summary,omitempty"`
	Met     []check.Meeting    `json:"met,omitempty"`
	Games   int                `json:"games"`
	Tests   []check.TestResult `json:"tests,omitempty"`
}

// Check runs a project's scripts, and then its tests.
func Check(p Project) (v Verdict, _ error) {
	game, faults := p.inspect()
	if game == nil {
		return Verdict{Faults: faultsOf(faults)}, nil
	}
	found := check.All(game, faults)
	if failures, _ := found.Faults.Split(); failures == nil {
		v.Summary, v.Met, v.Games = slices.Concat(game.Notes, check.Summary(game), found.Remarks()), found.Met, found.Games
	}
	if _, mod, _ := p.open(); mod != nil && !faults.Fatal() {
		files, unreadable := mod.Tests()
		found.Faults, v.Tests = append(found.Faults, unreadable...), check.RunTests(game, mod, files)
	}
	v.Faults = faultsOf(found.Faults)
	return v, nil
}
