package review

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"

	"dungeonescape/core"
	"dungeonescape/internal/gametest"
	"dungeonescape/internal/load"
	"dungeonescape/internal/simulate/bots"
	"dungeonescape/internal/ui"
)

func hintAt(t testing.TB, content *load.Loaded, from core.Checkpoint, effort int) *Hint {
	t.Helper()
	hint, err := Advise(context.Background(), content, from, Options{Runner: NewWorker(content, 2), Effort: effort})
	if err != nil {
		t.Fatal(err)
	}
	return hint
}

func hintAfter(t *testing.T, request load.Request, lines ...string) *Hint {
	content := gametest.Fresh(t, request)
	return hintAt(t, content, record(t, content, 1, typing(lines...)).end.from, 30)
}

func TestAHintNamesOneAnswerAndRanksTheRest(t *testing.T) {
	hint := hintAfter(t, gametest.Bridges(t), "cross")
	if len(hint.Advice) != 3 || !strings.HasPrefix(hint.Text, "Best: "+hint.Advice[0].Label) || hint.Advice[0].Why == "" {
		t.Fatal(asJSON(hint))
	}
	for i, want := range []struct {
		answer string
		chance float64
	}{{"stone", 72.9}, {"wood", 72.1}, {"rope", 32.4}} {
		got := hint.Advice[i]
		gametest.List(t, "the answer", got.Answers, want.answer)
		gametest.Equal(t, want.answer+" is close", got.Close, want.answer == "wood")
		wantNear(t, want.answer, *got.Chance, want.chance, *got.Margin*1.5)
	}
}

func TestAHintOverrulesTheBot(t *testing.T) {
	// The odds that are shown mislead the bot, but not the play-outs.
	hint := hintAfter(t, gametest.Bridges(t, `action("cross", { label = "Cross", run = function(game)
  local way = game:choose("Which?", { { id = "wide", label = "Wide", odds = 90 }, { id = "narrow", label = "Narrow", odds = 60 } })
  if game:chance(way == 1 and 30 or 60) then game:win("crossed", "Over.") else game:lose("fell", "Down.") end
end })`), "cross")
	gametest.List(t, "the first answer", hint.Advice[0].Answers, "narrow")
}

func TestWhereThereIsNoHint(t *testing.T) {
	menu := func(options, then string) string {
		return `action("cross", { label = "Cross", run = function(game) game:choose("Which?", { "left", "right" }` + options + `) ` + then + ` end })`
	}
	for script, want := range map[string]string{
		riddleScript: "for you to work out",
		secretScript: "for you to work out",
		menu(", { solution = 2 }", `game:win("crossed", "Over.")`): "for you to work out",
		menu("", `game:lose("fell", "Down.")`):                     "No hint can help",
		menu("", `error("broken")`):                                "cannot be played out",
	} {
		if hint := hintAfter(t, gametest.Bridges(t, script), "cross"); hint.Advice != nil || !strings.Contains(hint.Text, want) {
			t.Errorf("want %q, got %s", want, asJSON(hint))
		}
	}
}

// A redeal makes a game that looks the same, and hides other dice, cells and secrets.
func TestGamesThatLookTheSameGetTheSameHint(t *testing.T) {
	gap := 30
	if gametest.Full() {
		gap = 20
	}
	for _, request := range builtInContent() {
		content, careful, prompts, advised := gametest.Load(t, request), bots.Careful(5), 0, 0
		playGame(content, 5, func(g *core.Game, p *core.Prompt) (string, error) {
			here, _ := g.Checkpoint()
			if prompts > gap && advised > 0 && !gametest.Full() || prompts > 200 {
				return "", io.EOF
			}
			if p.ID != core.PromptName && (advised == 0 || prompts%gap == 0) {
				hint, twin := hintAt(t, content, here, 1), here.Redeal(uint64(prompts))
				if twin.Snapshot.Opened {
					twin.Seed++ // before that, the seed deals callings, which the player sees
				}
				// A puzzle is told by its solution, which a redeal may withhold.
				if p.Solution == "" {
					gametest.Equal(t, "the hint in "+request.Adventure, asJSON(hintAt(t, content, twin, 1)), asJSON(hint))
					advised++
				}
			}
			prompts++
			return careful.Answer(p)
		}, nil)
		if advised == 0 {
			t.Errorf("%+v: no hints were compared", request)
		}
	}
}

func TestTheDiceOfAPlayOutAreFair(t *testing.T) {
	content := gametest.Fresh(t, gametest.Bridges(t))
	s := &series{Task: Task{From: record(t, content, 1, typing()).end.from}, wanted: 3000}
	if err := play(context.Background(), NewWorker(content, 2), []*series{s}, func(float64) {}); err != nil {
		t.Fatal(err)
	}
	gametest.Odds(t, "three crossings", s.wins(), len(s.outcomes), 72.9)
}

func TestAHintNeverUsesWhatAModHasHidden(t *testing.T) {
	const guess = `if game:choose("Which?", { "left", "middle", "right" }%s) == %s then game:win("crossed", "Yes.") else game:lose("fell", "No.") end`
	cross := func(body string) string {
		return `action("cross", { label = "Cross", run = function(game) ` + body + ` end })`
	}
	const atStart = `on("start", "cup", function(game) game.data.cup = game:roll(3) end) `
	for script, lines := range map[string][]string{
		cross(`game.data.cup = game:roll(3) ` + fmt.Sprintf(guess, "", "game.data.cup")):                                                                             {"cross"},
		cross(`local cup = math.random(3) ` + fmt.Sprintf(guess, "", "cup")):                                                                                         {"cross"},
		atStart + cross(fmt.Sprintf(guess, "", "game.data.cup")):                                                                                                     {"cross"},
		atStart + cross(`local cup = game.data.cup `+fmt.Sprintf(guess, "", "cup")):                                                                                  {"cross"},
		atStart + cross(`game:confirm("Ready?") game:solve("cups")`) + ` puzzle("cups", function(game) ` + fmt.Sprintf(guess, "", "game.data.cup") + ` end)`:         {"cross"},
		cross(`if not game.data.asked then game.data.asked, game.data.cup = true, game:chance(50) and 1 or 2 return end ` + fmt.Sprintf(guess, "", "game.data.cup")): {"cross", "cross"},
	} {
		if hint := hintAfter(t, gametest.Bridges(t, script), lines...); hint.Advice != nil || !strings.Contains(hint.Text, "cross.lua") {
			t.Errorf("%s\ngets %s", script, asJSON(hint))
		}
	}
	// What the player has been shown is no secret.
	shown := cross(`local cup = game:roll(3) game:say("It is under cup " .. cup) ` + fmt.Sprintf(guess, ", { deducible = true }", "cup"))
	for _, hint := range []*Hint{hintAfter(t, gametest.Bridges(t, shown), "cross"), hintAfter(t, gametest.Bridges(t), "cross", "stone", "cross")} {
		if hint.Advice == nil {
			t.Error(hint.Text)
		}
	}
}

func TestHintsAreInOrderAndListNothingThatIsBeaten(t *testing.T) {
	mod := gametest.Folder(t, map[string]string{
		"rules.toml": "[effects.polish]\nname = \"Polish\"\nfight = true",
		"events/junk.lua": `fight_option("polish", { label = "Polish", effect = "polish" })
			fight_option("poke", { label = "Poke", odds = 0, cost = { anger = 1 }, hits = 1 })`,
	})
	content := gametest.Load(t, load.Request{Mods: []string{mod}})
	fights := slices.DeleteFunc(record(t, content, 1, asBot(bots.Careful(1))).decisions, func(d *decision) bool { return d.played.prompt() != core.PromptFight })
	for _, d := range fights[:6] {
		hint := hintAt(t, content, d.from, 5)
		inOrder := slices.IsSortedFunc(hint.Advice, func(a, b ui.Advice) int { return cmp.Compare(*b.Chance, *a.Chance) })
		if !inOrder || hint.Advice[0].Why == "" || strings.Contains(hint.Text, "Polish") || strings.Contains(hint.Text, "Poke") || strings.Contains(hint.Text, "bot") {
			t.Error(hint.Text)
		}
	}
}
