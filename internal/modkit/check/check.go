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

	"dungeonescape/core"
	"dungeonescape/core/rules"
	"dungeonescape/internal/load"
	"dungeonescape/internal/parallel"
	"dungeonescape/internal/problem"
	"dungeonescape/internal/simulate/bots"
	"dungeonescape/scripting"
)

const (
	runsPerScript = 3000
	wholeGames    = 60
	turnsPerGame  = 300
	// handlerTurns is how many turns are played to exercise event handlers, on top of wholeGames.
	handlerTurns = 20_000
	// mostFailures is how many times a script may fail before its runs are stopped, since an endless loop is slow to
	// catch.
	mostFailures = 3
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
	inLibraries []scripting.LibraryState
	// trace is set while a stage is run again, to find out whether that state matters.
	trace *trace
}

// survey is what the stages of one check share.
type survey struct {
	game     *load.Loaded
	runtimes *scripting.Pool
	runaways sync.Map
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
}

// All finds everything that dungeon check does.
func All(game *load.Loaded, found problem.List) Findings {
	return Scripts(game, slices.Concat(found, Borrowings(game)))
}

// Scripts proofreads a game's rules, lints and runs its scripts, and adds their faults to those found in loading. It runs
// what it can even if loading found faults, so that one check finds as much as possible.
func Scripts(game *load.Loaded, found problem.List) Findings {
	found = slices.Concat(found, slips(game, !found.Fatal()))
	whole := &checker{survey: &survey{game: game, runtimes: game.Scripts.NewPool()}, faults: found, reached: map[*scripting.Script]bool{}}
	for _, p := range game.Scripts.Lint(game.Content) {
		if !slices.ContainsFunc(found, func(q problem.Problem) bool { return p.File == q.File && p.Line == q.Line && !q.Advisory }) {
			whole.faults = append(whole.faults, p)
		}
	}
	if game.Content == nil {
		return Findings{Faults: whole.faults}
	}
	stages := stagesOf(game, !found.Fatal())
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
	findings := Findings{Faults: whole.faults, Runs: whole.runs, Scratch: scratch}
	for _, s := range game.Scripts.Scripts() {
		if !whole.reached[s] {
			findings.Unreached = append(findings.Unreached, noun(s.Kind)+" "+s.ID)
		}
	}
	return findings
}

// stagesOf lists the stages of a check, which do not depend on each other. Whole games are played only if the content is sound.
func stagesOf(game *load.Loaded, sound bool) (stages []func(*checker)) {
	for _, s := range game.Scripts.Scripts() {
		drawn := s.Kind == scripting.Misfortune || s.Kind == scripting.Puzzle
		switch {
		case drawn && game.Scripts.Entry(s.Kind.Section()+"."+s.ID) == nil:
		case runsAlone(s):
			for _, id := range playedAs(game, s) {
				runs := runsOf(s, runsPerScript)
				if id != s.ID {
					runs = runsPerScript / 30
				}
				stages = append(stages, func(c *checker) { c.repeat(runs, mostFailures, func(run int) { c.runScript(s, id, run) }) })
			}
		case s.Kind == scripting.Topic:
			stages = append(stages, func(c *checker) { c.readTopic(s) })
		case s.Owner.ID != "" && sound:
			stages = append(stages, func(c *checker) {
				c.repeat(runsOf(s, runsPerScript/10), mostFailures, func(run int) { c.playInForce(s.Owner, run) })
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
	c.runtime.Ran, c.runtime.Leaked, c.runtime.Runaways = func(script *scripting.Script) { c.reached[script] = true }, c.note, &s.runaways
	c.runtime.LeakedInLibrary, c.runtime.Hidden = c.noteLibrary, c.note
	stage(c)
	return c
}

// runsOf returns how many times to run a script. A built-in script gets far fewer runs, since the project's own tests
// cover it.
func runsOf(s *scripting.Script, runs int) int {
	if load.IsBuiltInFile(s.File) {
		return runs / 30
	}
	return runs
}

// forHandlers is runsOf for handlers, modifiers and formulas. It reduces the runs only if all of them are built in.
func (c *checker) forHandlers(runs int) int {
	most := 0
	for _, s := range c.game.Scripts.Scripts() {
		if !runsAlone(s) && s.Kind != scripting.Topic {
			most = max(most, runsOf(s, runs))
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
	parts, cells := c.game.Content.Parts(), 0
	if parts.Drawing != nil {
		cells = len(parts.Drawing.Cells)
	} else {
		cells = parts.Rules.Map.Rows * parts.Rules.Map.Columns
	}
	return max(4, runs*500/max(500, cells))
}

// report counts a failure and records its fault. Only one fault is kept for each line, since one mistake can fail with
// many different values.
func (c *checker) report(err error) {
	c.failures++
	c.note(err)
}

func (c *checker) note(err error) {
	p := placed(err)
	if !slices.ContainsFunc(c.faults, func(q problem.Problem) bool {
		return p == q || p.File == q.File && p.Line == q.Line && !q.Advisory && p.Line > 0
	}) {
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

// seat creates a game and a bot to play it. On even runs, the bot is the careful one and knows every solution.
func (c *checker) seat(run int) (*core.Game, *examiner) {
	name := "random"
	if run%2 == 0 {
		name = "careful"
	}
	maker, _ := bots.Find(name, 100)
	e := &examiner{Seat: bots.Seat{Bot: maker(), MaxTurns: turnsPerGame}, runtime: c.runtime, knowing: run%2 == 0, deadline: c.deadline}
	e.Start(uint64(run))
	c.runs++
	if c.trace != nil {
		c.runtime = c.trace.start(c.game.Scripts, e)
	}
	return core.New(c.game.Content, core.Setup{Seed: uint64(run), Player: e, Scripts: c.runtime, NoCheckpoints: true}), e
}

// rehearse is like seat, but skips the opening and puts the party in the given state.
func (c *checker) rehearse(run int, state partyState) (*core.Game, *examiner) {
	g, e := c.seat(run)
	g.Rehearse(true)
	state.apply(g)
	return g, e
}

func (c *checker) finish(g *core.Game, e *examiner, during string) {
	if c.trace != nil {
		c.trace.finish(g)
	}
	err := e.Failure
	if stop := g.Stopped(); err == nil && stop != bots.ErrStalled && stop != errOutOfTime {
		err = stop
	}
	if errors.Is(err, core.ErrUnrepeatable) {
		c.guarded.Store(true)
	}
	if err != nil {
		p := placed(err)
		p.Text += " (" + during + ")"
		c.report(p)
	}
}

func (c *checker) runScript(s *scripting.Script, id string, run int) {
	states := partyStates()
	state := states[run/2%len(states)]
	g, e := c.rehearse(run, state)
	bringIntoForce(g, s.Owner)
	e.guessed, e.solved = false, false
	if s.Kind == scripting.FightOption {
		e.favourite = s.ID
	}
	outcome := runOnce(g, s, id, run)
	for again := 0; c.trace != nil && again < repeatsCompared && !g.Over(); again++ {
		c.runtime.Forget()
		runOnce(g, s, id, run)
	}
	switch {
	case e.Failure != nil || !e.knowing:
	case e.refusedSolution != "":
		c.report(problem.At(s.File, s.Line, "%q has the solution %q, which the prompt does not take; give the answer as a player would type it", s.ID, e.refusedSolution))
	case g.Stopped() == bots.ErrStalled:
		c.report(problem.At(s.File, s.Line, "%q never stops asking a party that is %s; give the player a way out, or its question a solution", s.ID, state.name))
	case s.Kind == scripting.Puzzle && outcome != core.Won && e.solved && !e.guessed && !g.Over():
		c.report(problem.At(s.File, s.Line, "the puzzle %q is not passed by its own solution, %q; make the solution and the test of the answer agree, or add unsure = true beside a solution that may lose", s.ID, e.lastSolution))
	}
	c.finish(g, e, "with a party that is "+state.name)
}

func (c *checker) readTopic(s *scripting.Script) {
	g, _ := c.rehearse(0, partyStates()[0])
	if _, err := c.runtime.Topic(g, s.ID); err != nil {
		c.report(err)
	}
}

// playInForce exercises the scripts of an entry that a party seldom gets, such as a relic. It gives the party the entry
// and plays a fight, and on every third run the rest of the game.
func (c *checker) playInForce(owner rules.Owner, run int) {
	states := partyStates()
	state := states[run/2%len(states)]
	g, e := c.rehearse(run, state)
	bringIntoForce(g, owner)
	fightWith(g, owner, run)
	if run%3 == 0 && !g.Over() {
		bringIntoForce(g, owner)
		_, _ = g.Play() // finish reports any error
	}
	c.finish(g, e, "with a party that is "+state.name)
}

// fightEveryone fights each monster, to reach scripts that apply to only one.
func (c *checker) fightEveryone() {
	parts := c.game.Content.Parts()
	if parts.Rules.Combat == nil || len(parts.Monsters) == 0 || len(parts.Hooks)+len(parts.Modifiers) == 0 && parts.Formula == nil {
		return
	}
	states, foes := partyStates(), parts.Monsters[max(0, len(parts.Monsters)-mostFoes):]
	c.repeat(max(c.forHandlers(runsPerScript), 10*len(foes)), 2*mostFailures, func(run int) {
		foe, state := foes[run%len(foes)], states[run/len(foes)%len(states)]
		g, e := c.rehearse(run, state)
		g.FightInFull(foe)
		c.finish(g, e, "against the "+foe.Name+", with a party that is "+state.name)
	})
}

func (c *checker) playGame(run int) {
	g, e := c.seat(run)
	_, _ = g.Play() // finish reports any error
	c.finish(g, e, "in a whole game")
}

// playFromEveryState plays games from each party state, to exercise handlers and modifiers. It plays rather than firing
// made-up events, which could show faults that no real game has.
func (c *checker) playFromEveryState() {
	if parts := c.game.Content.Parts(); len(parts.Hooks)+len(parts.Modifiers) == 0 {
		return
	}
	states, turns := partyStates(), c.scaled(c.forHandlers(handlerTurns))
	c.repeat(runsPerScript, 3*mostFailures, func(run int) {
		if turns <= 0 {
			return
		}
		state := states[run/2%len(states)]
		g, e := c.rehearse(wholeGames+run, state)
		first := g.Turn
		_, _ = g.Play() // finish reports any error
		turns -= g.Turn - first
		c.finish(g, e, "in a game with a party that is "+state.name)
	})
}
