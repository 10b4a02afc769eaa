package scripting_test

import (
	"strings"
	"testing"

	"dungeonescape/core"
	"dungeonescape/internal/gametest"
	"dungeonescape/internal/load"
)

func withScript(t *testing.T, script string) *load.Loaded {
	request := gametest.Cellar(t)
	request.Mods = []string{gametest.Folder(t, map[string]string{"events/mod.lua": script})}
	return gametest.Fresh(t, request)
}

func TestAMisusedSecretSaysHowToFixIt(t *testing.T) {
	for script, want := range map[string]string{
		`secret("cup", { draw = function() return 1 end }) function play(game) game:reveal("cup") end`:        `call game:hide("cup") first`,
		`secret("cup", { draw = function() return 1 end }) function play(game) game:hide("cap") end`:          `did you mean "cup"`,
		`secret("cup", { draw = function() return print end }) function play(game) game:hide("cup") end`:      "return a string, a number",
		`secret("cup", { draw = function(game) game:say("!") end }) function play(game) game:hide("cup") end`: "which a secret's draw or clue may not do",
		`secret("cup", { draw = function() error("oops") end }) function play(game) game:hide("cup") end`:     "mod.lua:1: oops",
	} {
		typed := gametest.Typing("play")
		_, _ = typed.Play(withScript(t, script+` action("play", { run = play })`), nil)
		if !strings.Contains(typed.String(), want) {
			t.Errorf("%s\nshould say %q, but said:\n%s", script, want, typed)
		}
	}
}

// solver plays an action, and then answers every prompt of it with its solution.
type solver struct {
	game       *core.Game
	checkpoint core.Checkpoint
	solutions  []string
	said       string
}

func (s *solver) Tell(e core.Event)    { s.said = e.Message.Text }
func (s *solver) Refuse(*core.Refusal) {}

func (s *solver) Ask(p *core.Prompt) (string, error) {
	if p.Scripted {
		s.checkpoint, _ = s.game.Checkpoint()
		s.solutions = append(s.solutions, p.Solution)
	}
	switch {
	case p.Scripted && p.Solution != "":
		return p.Solution, nil
	case s.solutions == nil:
		return "play", nil
	}
	return "", core.ErrUnrepeatable
}

func TestWhichSolutionsARedealKeeps(t *testing.T) {
	const cups = `secret("cup", { draw = function(game) return game:roll(3) end }) local CUPS = { "left", "middle", "right" } `
	for name, c := range map[string]struct {
		run       string
		solutions int
	}{
		"a secret":            {`game:hide("cup") game:say(tostring(game:choose("?", CUPS, { secret = "cup" }) == game:reveal("cup")))`, 3},
		"a deducible one":     {`game:say(tostring(game:choose("?", CUPS, { solution = 2, deducible = true }) == 2))`, 1},
		"one held in a local": {`local cup = game:roll(3) game:choose("?", CUPS, { solution = cup })`, 0},
	} {
		content := withScript(t, cups+`action("play", { run = function(game) `+c.run+` end })`)
		first := &solver{}
		first.game = gametest.NewGame(content, first, nil)
		_, _ = first.game.Play()
		found := map[string]bool{}
		for seed := range uint64(20) {
			s := &solver{}
			s.game, _ = first.checkpoint.Redeal(seed).Resume(content.Content, core.Setup{Player: s, Scripts: content.Scripts.NewRuntime()}, core.Watcher{})
			_, _ = s.game.Play()
			if s.solutions[0] != "" {
				found[s.solutions[0]] = true
				gametest.Equal(t, name+" is right", s.said, "true")
			}
		}
		gametest.Equal(t, "different solutions for "+name, len(found), c.solutions)
	}
}
