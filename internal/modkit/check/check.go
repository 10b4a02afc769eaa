// Package check implements the check, try and odds commands. It finds faults in content by linting the scripts, and
// then running each with many seeds and states of the party.
package check

import (
	"errors"
	"maps"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"dungeonescape/internal/load"
	"dungeonescape/internal/load/rulefile"
	"dungeonescape/internal/modkit/translation"
	"dungeonescape/internal/parallel"
	"dungeonescape/internal/problem"
	"dungeonescape/scripting"
)

const (
	runsPerScript = 3000
	wholeGames    = 100
	turnsPerGame  = 300
	// handlerTurns is how many turns are played to exercise event handlers, on top of wholeGames.
	handlerTurns = 20_000
	// mostFailures is how many times a script may fail before its runs are stopped, since an endless loop is slow to
	// catch.
	mostFailures = 3
	// openings is how many different starts are shared by the runs of single scripts.
	openings = 40
	// mostFoes limits how many monsters the fight handlers are run against.
	mostFoes = 500
	// mostJobs limits how many stages run at once, since the guard on a script's memory measures the whole process.
	mostJobs = 4
	// stageTime limits each stage of the check, in case a script is valid but slow.
	stageTime = 4 * time.Second
)

// checker runs one stage of the check.
type checker struct {
	*survey
	runtime *scripting.Runtime
	faults  problem.List
	reached map[*scripting.Script]bool
	// failures counts the failed runs, including repeats of the same fault.
	failures int
	runs     int
	deadline time.Time
	// mostRuns, unless it is 0, cuts the stage short.
	mostRuns int
	// inLibraries is the state that scripts have changed in their libraries, and that may be only scratch.
	inLibraries []scripting.Leak
	// trace is set while a stage is run again, to find out whether that state matters.
	trace *trace
}

// survey is what the stages of one check share.
type survey struct {
	game     *load.Loaded
	runtimes *scripting.Pool
	// openings holds each game that rehearse has opened, by its opening.
	openings sync.Map
	// onlyAdds is true if every layer above a built-in adventure leaves its rules as they were, outside single entries.
	onlyAdds bool
	// newThings are the subjects that the adventure lacks without its mods and rule files.
	newThings []Subject
	// met says how many of the careful bot's games met each of them. Only the stage of whole games writes these.
	met   []Meeting
	games int
	// guarded is set when a script hits the time or memory limit. It ends the check, since each further run would be as
	// slow.
	guarded atomic.Bool
}

// Findings is the result of a check.
type Findings struct {
	Faults problem.List
	Runs   int
	// Unreached names the scripts that were never run.
	Unreached []string
	// Scratch has a sentence for each library whose state is forgotten after each turn, to no effect.
	Scratch []string
	// Coverage says how much each of the game's own catalogues translates.
	Coverage []string
	// Met says how often each new thing came up in that many Games of the careful bot.
	Met   []Meeting
	Games int
}

// All finds everything that dungeon check does.
func All(game *load.Loaded, found problem.List) Findings {
	findings := Scripts(game, slices.Concat(found, Borrowings(game)))
	if game.Content != nil {
		_, faults := game.Look()
		coverage, mistranslated := translation.Check(game)
		findings.Faults, findings.Coverage = slices.Concat(findings.Faults, faults, mistranslated), coverage
	}
	return findings
}

// Scripts proofreads a game's rules, lints and runs its scripts, and adds their faults to those found in loading. Unless a
// script failed to load, it runs what it can in spite of those, so that one check finds as much as possible.
func Scripts(game *load.Loaded, found problem.List) Findings {
	whole := &checker{survey: &survey{game: game, runtimes: game.Scripts.NewPool()}, faults: Proofread(game, found), reached: map[*scripting.Script]bool{}}
	if game.Content == nil || game.LacksScripts {
		return Findings{Faults: whole.faults}
	}
	whole.onlyAdds, whole.newThings = onlyAdds(game), newSubjects(game, mostNewThings)
	stages := whole.stages(!found.Fatal())
	results := make([]*checker, len(stages))
	parallel.Each(len(stages), min(runtime.GOMAXPROCS(0), mostJobs), func(i int) { results[i] = whole.run(stages[i]) })
	for _, c := range results {
		for _, fault := range c.faults {
			whole.note(fault)
		}
		maps.Copy(whole.reached, c.reached)
		whole.runs += c.runs
	}
	scratch := whole.judgeLibraries(stages, results)
	findings := Findings{Faults: whole.faults, Runs: whole.runs, Scratch: scratch, Games: whole.games, Met: whole.met}
	for _, s := range game.Scripts.Scripts() {
		if !whole.reached[s] && !whole.isUntouched(s) {
			findings.Unreached = append(findings.Unreached, s.Kind.Noun()+" "+s.ID)
		}
	}
	return findings
}

// Proofread adds to the faults found in loading all those that can be seen without running anything.
func Proofread(game *load.Loaded, found problem.List) problem.List {
	found = slices.Concat(found, slips(game, !found.Fatal()))
	content := game.Content
	if game.LacksScripts {
		content = nil // or whatever the failed file defines would be called unknown
	}
	return slices.Concat(found, slices.DeleteFunc(game.Scripts.Lint(content), func(p problem.Problem) bool { return hasFaultAt(found, p) }))
}

// hasFaultAt reports whether a list has more than a warning at a problem's line.
func hasFaultAt(found problem.List, p problem.Problem) bool {
	return slices.ContainsFunc(found, func(q problem.Problem) bool { return p.File == q.File && p.Line == q.Line && !q.Advisory })
}

// stages lists the stages of a check, which do not depend on each other. Whole games are played only if the content is sound.
func (all *survey) stages(sound bool) (stages []func(*checker)) {
	game := all.game
	for _, s := range game.Scripts.Scripts() {
		drawn := s.Kind == scripting.Misfortune || s.Kind == scripting.Puzzle
		switch {
		case drawn && game.Scripts.Entry(s.Kind.Section()+"."+s.ID) == nil:
		case runsAlone(s):
			for _, id := range playedAs(game, s) {
				runs := all.runsOf(s, runsPerScript)
				if id != s.ID && !(all.isUntouched(s) && load.IsBuiltInFile(game.Stack.Blame("encounters."+id).File)) {
					runs = runsPerScript / 30
				}
				stages = append(stages, func(c *checker) { c.repeat(runs, mostFailures, func(run int) { c.runScript(s, id, run) }) })
			}
		case s.Kind == scripting.Topic:
			stages = append(stages, func(c *checker) { c.readTopic(s) })
		case s.Owner.ID != "" && sound:
			stages = append(stages, func(c *checker) {
				c.repeat(c.runsOf(s, runsPerScript/10), mostFailures, func(run int) { c.playInForce(s.Owner, run) })
			})
		}
	}
	if sound {
		playGames := func(c *checker) { c.repeat(wholeGames, 3*mostFailures, c.playGame) }
		stages = append(stages, (*checker).fightEveryone, playGames, (*checker).playFromEveryState)
	}
	return stages
}

func (s *survey) run(stage func(*checker)) *checker {
	c := &checker{survey: s, runtime: s.runtimes.Get(), reached: map[*scripting.Script]bool{}, deadline: time.Now().Add(stageTime)}
	defer s.runtimes.Put(c.runtime)
	c.runtime.Ran, c.runtime.Leaked, c.runtime.SkipsRunaways = func(script *scripting.Script) { c.reached[script] = true }, c.noteLeak, true
	c.runtime.Hidden = c.note
	stage(c)
	return c
}

// runsOf returns how many times to run a script. A built-in script gets far fewer runs, since the project's own tests
// cover it, and fewer again if nothing that it is given has changed.
func (s *survey) runsOf(script *scripting.Script, runs int) int {
	switch {
	case !load.IsBuiltInFile(script.File):
		return runs
	case s.isUntouched(script):
		return runs / 300
	}
	return runs / 30
}

// isUntouched reports whether a script is built in, and has the params and the game's numbers that it came with.
func (s *survey) isUntouched(script *scripting.Script) bool {
	own := s.game.Scripts.ParamsKey(script) + "."
	return s.onlyAdds && load.IsBuiltInFile(script.File) && !slices.ContainsFunc(s.game.Changes, func(c load.LayerChange) bool { return strings.HasPrefix(c.Key, own) })
}

func onlyAdds(game *load.Loaded) bool {
	for _, layer := range game.Bundle.Layers {
		replaces := func(f load.File) bool {
			return !load.IsBuiltInFile(f.Path) && (layer.Origin == load.Base || layer.Origin == load.Flags && f.Role != load.RulesFile && f.Role != load.Setting)
		}
		if layer.Replaces != nil || slices.ContainsFunc(layer.Files, replaces) {
			return false
		}
	}
	return !game.Bundle.IsAllBuiltIn() && !slices.ContainsFunc(game.Changes, func(c load.LayerChange) bool {
		section, _, _ := strings.Cut(c.Key, ".")
		return !rulefile.HasEntries(section) || strings.HasSuffix(c.Key, ".enabled")
	})
}

// forHandlers is runsOf for handlers, modifiers and formulas. It leaves out those of an entry, which have stages of their own.
func (c *checker) forHandlers(runs int) (most int) {
	for _, s := range c.game.Scripts.Scripts() {
		if !runsAlone(s) && s.Kind != scripting.Topic && s.Owner.ID == "" {
			most = max(most, c.runsOf(s, runs))
		}
	}
	return most
}

// repeat calls trial until it reaches the given number of runs or failures, or stageTime passes.
func (c *checker) repeat(runs, failures int, trial func(run int)) {
	runs = c.scaled(runs)
	if c.mostRuns > 0 {
		runs = min(runs, c.mostRuns)
	}
	for run := 0; run < runs && c.failures < failures && !c.guarded.Load() && time.Now().Before(c.deadline); run++ {
		trial(run)
	}
}

var errOutOfTime = errors.New("the check has moved on")

// scaled reduces a number of runs for a large map, which is slow to set up.
func (c *checker) scaled(runs int) int {
	return max(4, runs*500/max(500, c.game.Content.Shape().Cells()))
}

// report counts a failure and records its fault. Only one fault is kept for each line, since one mistake can fail with
// many different values.
func (c *checker) report(err error) {
	c.failures++
	c.note(err)
}

func (c *checker) note(err error) {
	if p := placed(err); !slices.Contains(c.faults, p) && (p.Line == 0 || !hasFaultAt(c.faults, p)) {
		c.faults = append(c.faults, p)
	}
}

// placed converts an error to a Problem. If the error is only text, it recovers the position from a "file:line: "
// prefix.
func placed(err error) problem.Problem {
	if p, ok := errors.AsType[problem.Problem](err); ok {
		return p
	}
	place, text, _ := strings.Cut(err.Error(), ": ")
	cut := strings.LastIndex(place, ":")
	if line, notNumber := strconv.Atoi(place[cut+1:]); cut > 0 && notNumber == nil {
		return problem.Problem{File: place[:cut], Line: line, Text: text}
	}
	return problem.Problem{Text: err.Error()}
}
