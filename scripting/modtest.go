package scripting

import (
	"errors"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"dungeonescape/core"
	"dungeonescape/core/rules"
	"dungeonescape/internal/lua51"
	"dungeonescape/internal/problem"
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
	// offered holds each option as it last stood on a menu.
	offered map[string]core.Option
	// opening is true while the start handlers of a test that has not asked for them run.
	opening bool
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
	t.r.defineForLoading("test", func(c call) { c.register(&Script{ID: c.text(1)}, entry{run: c.function(2)}) }, 0)
	object := t.r.newObject("t", t.methods(), false)
	var results []TestResult
	for i := 0; ; i++ {
		// Each test gets fresh globals.
		in, err := t.r.instantiate(&file{Source: source, program: program, borrows: true})
		if err != nil || i >= len(in.entries) {
			return results, err
		}
		t.answers, t.failure, t.opening = nil, nil, true
		t.start(content)
		t.opening = false
		if t.failure == nil {
			err = t.run(in.entries[i], object)
		}
		results = append(results, TestResult{Name: in.entries[i].script.ID, Err: errors.Join(t.failure, err)})
	}
}

func (t *tester) start(content *core.Content) {
	t.heard, t.offered = nil, map[string]core.Option{}
	t.r.game = core.New(content, core.Setup{Seed: 1, Player: t, Scripts: t.r.lib.NewRuntime()})
	t.r.game.Rehearse(true)
}

// usualAnswer answers a start handler's prompt, which comes before the test can supply answers.
func usualAnswer(p *core.Prompt) string {
	switch {
	case p.Solution != "":
		return p.Solution
	case p.ID == core.PromptShop:
		return core.Leave
	case p.FreeText():
		return "test"
	case p.Amount != nil:
		return rules.Cancel
	}
	return p.Options[max(0, slices.IndexFunc(p.Options, func(o core.Option) bool { return !o.Unlisted }))].ID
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
	if foe := p.View().Foe(); foe != nil && p.ID == core.PromptFight {
		t.heard = append(t.heard, problem.Names(foe.Lines, func(l core.Line) string { return l.Label + ": " + l.Text })...)
	}
	for _, o := range p.Options {
		t.offered[o.ID] = o
	}
	if t.opening && p.View().Turn() == 0 && len(t.heard) < mostOptions {
		return usualAnswer(p), nil
	}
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
		file, line := t.r.vm.Where()
		t.failure = problem.At(file, line, format, args...)
	}
}
