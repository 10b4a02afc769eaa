package check

import (
	"errors"
	"strconv"

	"dungeonescape/core"
	"dungeonescape/core/rules"
	"dungeonescape/internal/problem"
	"dungeonescape/internal/simulate/bots"
	"dungeonescape/scripting"
)

// seat readies a bot for a game. On even runs, it is the careful one and knows every solution.
func (c *checker) seat(run int) (core.Setup, *examiner) {
	name := "random"
	if run%2 == 0 {
		name = "careful"
	}
	maker, _ := bots.Find(name, 100)
	e := &examiner{Seat: bots.Seat{Bot: maker(), MaxTurns: turnsPerGame}, runtime: c.runtime, knowing: run%2 == 0, deadline: c.deadline}
	e.Start(uint64(run))
	if c.trace != nil {
		c.runtime = c.trace.start(c.game.Scripts, e)
	}
	return core.Setup{Seed: uint64(run), Player: e, Scripts: c.runtime, NoCheckpoints: true}, e
}

// open starts a game, skips its opening, and puts the party in the given state.
func (c *checker) open(run int, state partyState) (*core.Game, *examiner) {
	setup, e := c.seat(run)
	g := core.New(c.game.Content, setup)
	g.Rehearse(true)
	state.apply(g)
	return g, e
}

// rehearse is like open, but quicker. Start handlers take longer than most scripts, so a run takes a copy of one of a
// few opened games, and dice of its own.
func (c *checker) rehearse(run int, state partyState) (*core.Game, *examiner) {
	if c.trace != nil {
		return c.open(run, state)
	}
	key := strconv.Itoa(run%openings) + state.name
	opened, known := c.openings.Load(key)
	if !known {
		g, e := c.open(run%openings, state)
		if e.Failure != nil || g.Over() {
			return g, e
		}
		opened, _ = c.openings.LoadOrStore(key, g.Snapshot())
	}
	setup, e := c.seat(run)
	c.runtime.Forget()
	g, err := core.Restore(c.game.Content, opened.(*core.Snapshot), setup)
	if err != nil {
		return c.open(run, state) // no real game could be in this state
	}
	*g.Dice() = core.NewDice(uint64(run), "check")
	return g, e
}

func (c *checker) finish(g *core.Game, e *examiner, during string) {
	c.runs++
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
	state := stateFor(run)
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
	g, _ := c.rehearse(0, partyStates[0])
	if _, err := c.runtime.Topic(g, s.ID); err != nil {
		c.report(err)
	}
}

// playInForce exercises the scripts of an entry that a party seldom gets, such as a relic. It gives the party the entry
// and plays a fight, and on every third run the rest of the game.
func (c *checker) playInForce(owner rules.Owner, run int) {
	state := stateFor(run)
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
	foes := parts.Monsters[max(0, len(parts.Monsters)-mostFoes):]
	c.repeat(max(c.forHandlers(runsPerScript), 10*len(foes)), 2*mostFailures, func(run int) {
		foe, state := foes[run%len(foes)], partyStates[run/len(foes)%len(partyStates)]
		g, e := c.rehearse(run, state)
		g.FightInFull(foe)
		c.finish(g, e, "against the "+foe.Name+", with a party that is "+state.name)
	})
}

func (c *checker) playGame(run int) {
	setup, e := c.seat(run)
	g := core.New(c.game.Content, setup)
	if e.knowing && c.trace == nil {
		defer c.countMeetings(g, e)()
	}
	_, _ = g.Play() // finish reports any error
	c.finish(g, e, "in a whole game")
}

// playFromEveryState plays games from each party state, to exercise handlers and modifiers. It plays rather than firing
// made-up events, which could show faults that no real game has.
func (c *checker) playFromEveryState() {
	if parts := c.game.Content.Parts(); len(parts.Hooks)+len(parts.Modifiers) == 0 {
		return
	}
	turns := c.scaled(c.forHandlers(handlerTurns))
	c.repeat(runsPerScript, 3*mostFailures, func(run int) {
		if turns <= 0 {
			return
		}
		state := stateFor(run)
		g, e := c.rehearse(wholeGames+run, state)
		first := g.Turn
		_, _ = g.Play() // finish reports any error
		turns -= g.Turn - first
		c.finish(g, e, "in a game with a party that is "+state.name)
	})
}
