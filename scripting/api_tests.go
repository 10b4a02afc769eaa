package scripting

import (
	"cmp"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"dungeonescape/core/rules"
)

// playing wraps a method that runs the game's own scripts, which must see the test's game.data.
func (t *tester) playing(run func(c call) int) func(c call) int {
	return func(c call) int {
		c.abortOn(t.r.closeData(t.r.script, false, nil))
		results := run(c)
		if t.failure != nil {
			t.r.vm.Abort(errOver)
		}
		return results
	}
}

func (t *tester) methods() []method {
	return []method{
		{"answers", "...: string|number|true", "", changes, "Sets the lines typed at the next prompts. true stands for the prompt's solution.", t.setAnswers},
		{"dice", "...: integer", "", changes, "Fixes the next rolls. A pick is a die with a side for each choice; a chance succeeds on a roll at or below its percentage.", rigDice},
		{"misfortune", "id: string, key_used?: boolean", "", changes, "Runs a misfortune.",
			t.playing(func(c call) int {
				c.g.RehearseMisfortune(c.script(Misfortune, c.text(1)).ID, lua.LVAsBool(c.arg(2)))
				return 0
			})},
		{"puzzle", "id: string", "boolean", changes, "Runs a puzzle, and returns whether it was solved.",
			t.playing(func(c call) int { return c.pushBool(c.g.Solve(c.script(Puzzle, c.text(1)).ID)) })},
		{"boss_phase", "id: string", "Outcome", changes, "Runs a boss phase.",
			t.playing(func(c call) int { return c.pushText(string(c.g.RehearseBossPhase(c.script(BossPhase, c.text(1)).ID))) })},
		{"action", "id: string", "boolean", changes, "Runs an action where the party stands, taking its arguments from the answers. False if its when does not hold.",
			t.playing(func(c call) int { return c.pushBool(c.g.RehearseAction(c.script(Action, c.text(1)).ID)) })},
		{"turn", "line: string", "", changes, "Plays a whole turn that starts with that line.", t.playing(t.turn)},
		{"fight", "name: string, rating?: integer", "Outcome", changes, "Plays an encounter, with its handlers: one roll at a rating, else the listed monster in full.", t.playing(fight)},
		{"encounter", "id: string", "", changes, "Runs an encounter.", t.playing(func(c call) int { c.g.Encounter(entryID(c, 1, "encounter", c.r.lib.rules.Encounters)); return 0 })},
		{"start", "...: string|number|true", "", changes, "Starts the game again, with these answers for its start handlers. Otherwise they get the solution or the first option.",
			t.playing(func(c call) int { t.setAnswers(c); t.start(c.g.Content()); t.r.asked = t.r.game.Asked(); return 0 })},
		{"offered", "id: string", "boolean, number?", reads, "Whether any menu has had that option, and the odds that it last showed.", t.wasOffered},
		{"ending", "", "Outcome?, string?", reads, "The game's outcome and its cause, once it has ended.", ending},
		{"equal", "got: any, want: any", "", reads, "Fails unless the two are equal. Tables are compared by their contents.", equal},
		{"said", "text: string", "", reads, "Fails unless the player has been told or asked something that contains the text.", t.said},
	}
}

func (t *tester) setAnswers(c call) int {
	t.answers = nil
	for n := 1; n <= c.count(); n++ {
		t.answers = append(t.answers, c.arg(n))
	}
	return 0
}

func (t *tester) wasOffered(c call) int {
	o, offered := t.offered[c.text(1)]
	if o.HasOdds {
		return c.push(lua.LTrue, lua.LNumber(o.Odds))
	}
	return c.pushBool(offered)
}

func (t *tester) turn(c call) int {
	t.answers = append([]lua.LValue{lua.LString(c.text(1))}, t.answers...)
	c.g.RehearseTurn()
	return 0
}

func rigDice(c call) int {
	var rolls []int
	for n := 1; n <= c.count(); n++ {
		rolls = append(rolls, c.between(n, 1, rules.MaxCount, "a roll"))
	}
	c.g.Dice().Rig(rolls...)
	return 0
}

func ending(c call) int {
	if e := c.g.Ending(); e != nil {
		return c.pushText(string(e.Outcome)) + c.pushText(e.Cause)
	}
	return c.push(lua.LNil, lua.LNil)
}

func equal(c call) int {
	c.compare(c.arg(1), c.arg(2), "", 0)
	return 0
}

func (c call) compare(got, want lua.LValue, at string, depth int) {
	left, _ := got.(*lua.LTable)
	right, _ := want.(*lua.LTable)
	c.r.vm.Charge(callCost)
	if got == want {
		return
	}
	if left == nil || right == nil || depth == deepestData {
		c.fail("got %s%s, but wants %s", describe(got), at, describe(want))
	}
	for _, t := range []*lua.LTable{left, right} {
		for key, _ := t.Next(lua.LNil); key != lua.LNil; key, _ = t.Next(key) {
			c.compare(left.RawGet(key), right.RawGet(key), cmp.Or(at, " at ")+"["+describe(key)+"]", depth+1)
		}
	}
}

func (t *tester) said(c call) int {
	all := strings.Join(t.heard, "\n")
	c.r.vm.Charge(len(all) / 16)
	if !strings.Contains(all, c.text(1)) {
		c.fail("finds no %q in what the player heard: %.500q", c.text(1), all)
	}
	return 0
}
