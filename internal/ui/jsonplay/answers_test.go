package jsonplay_test

import (
	"io"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"dungeonescape/core"
	"dungeonescape/core/rules"
	"dungeonescape/internal/gametest"
	"dungeonescape/internal/load"
	"dungeonescape/internal/scene"
	"dungeonescape/internal/ui"
	"dungeonescape/internal/ui/jsonplay"
)

// chooser is a display that checks each prompt's answers, and then types one of them at random.
type chooser struct {
	*jsonplay.Display
	t     *testing.T
	dice  *rand.Rand
	most  int
	typed []string
}

func (c *chooser) Error(text string) { c.t.Fatalf("%s, after %q", text, c.typed) }

func (c *chooser) Read(p *core.Prompt, again bool) (string, error) {
	if again {
		c.t.Fatalf("the last of %q was taken for a command", c.typed)
	}
	if len(c.typed) == c.most {
		return "", io.EOF
	}
	described := scene.ForProgram(p, true)
	answers := described.Answers
	if (len(answers) == 0) != p.FreeText() || (described.Script != "") != p.Scripted {
		c.t.Fatalf("%q has the answers %q and the script %q", described.Text, answers, described.Script)
	}
	for _, answer := range answers {
		if _, next, err := p.Parse(answer); err != nil || next != nil && !next.FreeText() {
			c.t.Fatalf("%q is not a whole answer to %q: %v", answer, described.Text, err)
		}
	}
	line := "word"
	if len(answers) > 0 {
		line = answers[c.dice.IntN(len(answers))]
	}
	if line == rules.ActionGiveUp {
		line = answers[0]
	}
	// Half a command now and then reaches the prompts for its details.
	if c.dice.IntN(4) == 0 {
		line, _, _ = strings.Cut(line, " ")
	}
	c.typed = append(c.typed, line)
	return line, nil
}

func TestEveryListedAnswerIsAccepted(t *testing.T) {
	for _, id := range load.AdventureIDs(load.Request{BuiltIn: true}) {
		t.Run(id, func(t *testing.T) {
			t.Parallel()
			content, answered := gametest.Load(t, load.Request{Adventure: id}), 0
			for seed := uint64(1); answered < gametest.Scaled(2000); seed++ {
				display := &chooser{Display: jsonplay.New(nil, io.Discard), t: t, dice: rand.New(rand.NewPCG(seed, 0)), most: 400}
				player := &ui.Player{Display: display}
				game := core.New(content.Content, core.Setup{Seed: seed, Player: player, Scripts: content.Scripts.NewRuntime()})
				player.View = game.View()
				if _, err := game.Play(); err != nil && err != io.EOF {
					t.Fatal(err)
				}
				answered += len(display.typed)
			}
		})
	}
}

func TestAmountsAreListedAtTheirLeastAndMost(t *testing.T) {
	r := load.Request{BuiltIn: true, Sets: []string{"adventure.edition=1", "party.gold=9"}}
	shop := lastPrompt(t, converse(t, r)).Answers
	gametest.List(t, "clubs", slices.DeleteFunc(slices.Clone(shop), func(a string) bool { return !strings.Contains(a, "club") }), "buy club 1", "buy club 4")
	if slices.Contains(shop, core.Sell) || !slices.Contains(shop, core.Leave) {
		t.Errorf("a party with nothing to sell is offered %q", shop)
	}
	gametest.List(t, "amounts", lastPrompt(t, converse(t, r, "buy club")).Answers, "1", "4", "cancel")
}

func TestAScriptsPromptsNameIt(t *testing.T) {
	for _, lines := range [][]string{{"ponder"}, {"ponder", "a guess"}, {"ponder", "a guess", "1"}} {
		gametest.Equal(t, "the script", lastPrompt(t, converse(t, gametest.Cellar(t), lines...)).Script, "ponder")
	}
}

func TestAnActionWithTooManyEndingsIsListedByItsFirstWord(t *testing.T) {
	r := gametest.Cellar(t)
	r.Mods = []string{gametest.Folder(t, map[string]string{"events/dial.lua": `
local digits = { "a", "b", "c", "d", "e", "f", "g", "h" }
local wheel = { prompt = "Which?", choices = digits }
action("dial", { label = "Dial", args = { wheel, wheel, wheel }, run = function() end })
action("twist", { label = "Twist", args = { wheel }, run = function() end })
`})}
	answers := lastPrompt(t, converse(t, r)).Answers
	if !slices.Contains(answers, "dial") || !slices.Contains(answers, "twist h") || len(answers) > 20 {
		t.Errorf("the answers are %q", answers)
	}
	gametest.Equal(t, "the script", lastPrompt(t, converse(t, r, "dial a")).Script, "dial")
}
