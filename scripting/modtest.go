package scripting

import (
	"cmp"
	"errors"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"dungeonescape/core"
	"dungeonescape/internal/lua51"
)

// TestResult is how one of a mod's tests went.
type TestResult struct {
	Name string
	Err  error
}

// tester runs a mod's tests. They have a runtime of their own, so that the
// scripts under test run exactly as they do in play. It is also their player.
type tester struct {
	r       *Runtime
	wording func(core.View, core.Event) string
	answers []lua.LValue
	heard   []string
	failure error
}

// RunTests runs each test(name, fn) in a file, on a new game. Wording gives
// the text of an event, for t:said.
func (lib *Library) RunTests(source Source, content *core.Content, wording func(core.View, core.Event) string) ([]TestResult, error) {
	program, err := lua51.Compile(source.File, source.Text)
	if err != nil {
		return nil, err
	}
	t := &tester{r: lib.NewRuntime(), wording: wording}
	t.r.start()
	t.r.vm.Define("test", t.r.vm.L.NewFunction(func(l *lua.LState) int {
		c := call{r: t.r, l: l, name: "test"}
		if t.r.loading == nil {
			c.fail("can only be called at the top level of a file; move it there")
		}
		c.register(&Script{ID: c.text(1)}, entry{run: c.function(2)})
		return 0
	}))
	object := t.r.newObject("t", t.methods(), false)
	var results []TestResult
	for i := 0; ; i++ {
		in, err := t.r.instantiate(&file{Source: source, program: program})
		if err != nil || i >= len(in.entries) {
			return results, err
		}
		e := in.entries[i]
		t.answers, t.heard, t.failure = nil, nil, nil
		t.r.game = core.New(content, core.Setup{Seed: 1, Player: t, Scripts: lib.NewRuntime()})
		t.r.game.Rehearse()
		if t.failure == nil {
			err = t.run(e, object)
		}
		results = append(results, TestResult{Name: e.script.ID, Err: errors.Join(t.failure, err)})
	}
}

func (t *tester) run(e entry, object lua.LValue) error {
	got, err := t.r.invoke(t.r.game, e.script, false, e.run, t.r.self, object)
	if err == nil && !got.done && t.failure == nil {
		return e.script.fault("the game ended before the test did; check its ending with t:ending() instead of prompting again")
	}
	return err
}

func (t *tester) Tell(e core.Event) {
	if e.Kind == core.EventScriptError && t.failure == nil {
		t.failure = errors.New(e.Message.Text)
	}
	t.heard = append(t.heard, t.wording(t.r.game.View(), e))
}

func (t *tester) Ask(p *core.Prompt) (string, error) {
	question := t.wording(p.View(), core.Event{Message: p.Text})
	t.heard = append(t.heard, question)
	if len(t.answers) == 0 {
		t.fail("no answer is left for %q; give it one with t:answers(...) first", question)
	}
	if t.failure != nil {
		return "", t.failure
	}
	answer := t.answers[0]
	t.answers = t.answers[1:]
	if answer == lua.LTrue {
		return p.Solution, nil
	}
	return lua51.ToString(answer), nil
}

func (t *tester) Refuse(r *core.Refusal) {
	t.fail("an answer was refused: %s", t.wording(t.r.game.View(), core.Event{Message: r.Message}))
}

func (t *tester) fail(format string, args ...any) {
	if t.failure == nil {
		where := Script{}
		where.File, where.Line = t.r.vm.Where()
		t.failure = where.fault(format, args...)
	}
}

// playing wraps a method that runs the game's own scripts, which must see the test's game.data.
func (t *tester) playing(run func(c call) int) func(c call) int {
	return func(c call) int {
		if err := t.r.closeData(t.r.script, false, nil); err != nil {
			t.r.vm.Abort(err)
		}
		results := run(c)
		if t.failure != nil {
			t.r.vm.Abort(errOver)
		}
		return results
	}
}

func (c call) scriptID(kind Kind) string {
	c.known(c.text(1), strings.ReplaceAll(string(kind), "_", " "), c.r.lib.IDs(kind))
	return c.text(1)
}

func (t *tester) methods() []method {
	return []method{
		{"answers", "...: string|number|true", "", changes, "Sets the lines typed at the next prompts. true stands for the prompt's solution.", t.setAnswers},
		{"dice", "...: integer", "", changes, "Fixes the next rolls. A pick is a die with a side for each choice; a chance succeeds on a roll at or below its percentage.", rigDice},
		{"misfortune", "id: string, key_used?: boolean", "", changes, "Runs a misfortune.",
			t.playing(func(c call) int { c.g.RehearseMisfortune(c.scriptID(Misfortune), lua.LVAsBool(c.arg(2))); return 0 })},
		{"puzzle", "id: string", "boolean", changes, "Runs a puzzle, and returns whether it was solved.",
			t.playing(func(c call) int { return c.pushBool(c.g.Solve(c.scriptID(Puzzle))) })},
		{"boss_phase", "id: string", "Outcome", changes, "Runs a boss phase.",
			t.playing(func(c call) int { return c.pushText(string(c.g.RehearseBossPhase(c.scriptID(BossPhase)))) })},
		{"action", "id: string", "boolean", changes, "Runs an action where the party stands, taking its arguments from the answers. False if its when does not hold.",
			t.playing(func(c call) int { return c.pushBool(c.g.RehearseAction(c.scriptID(Action))) })},
		{"turn", "line: string", "", changes, "Plays a whole turn that starts with that line.", t.playing(t.turn)},
		{"fight", "name: string, rating: integer", "Outcome", changes, "Plays an encounter, with its handlers.", t.playing(fight)},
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

func (t *tester) turn(c call) int {
	t.answers = append([]lua.LValue{lua.LString(c.text(1))}, t.answers...)
	c.g.RehearseTurn()
	return 0
}

func rigDice(c call) int {
	var rolls []int
	for n := 1; n <= c.count(); n++ {
		rolls = append(rolls, c.between(n, 1, core.MaxCount, "a roll"))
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
