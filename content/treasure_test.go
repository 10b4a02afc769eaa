package content_test

import (
	"strings"
	"testing"

	"dungeonescape/core"
	"dungeonescape/core/rules"
	"dungeonescape/internal/gametest"
	"dungeonescape/internal/load"
)

func treasure(t *testing.T, sets ...string) *gametest.Table {
	t.Helper()
	return gametest.Sit(t, load.Request{Adventure: "treasure", Sets: sets})
}

// toolFor reads the chest's description as a player would.
func toolFor(g *gametest.Table) string {
	for _, kind := range g.Content().Rules().Tree.Find("chests").Fields {
		for _, looks := range kind.Value.Find("looks").List {
			if strings.Contains(g.Line("Chest"), looks.Text) {
				return kind.Value.Find("tool").Text
			}
		}
	}
	return ""
}

func toolsHeld(g *gametest.Table) int { return g.Count(rules.GroupItems) - g.Count("points") }

func TestTreasureOpensToTheToolThatItsLooksName(t *testing.T) {
	g := treasure(t)
	g.Says("Welcome", "chest", "tool")
	tools, contents := map[string]bool{}, map[bool]int{}
	g.Deals(300, func() {
		tool, points, held := toolFor(g), g.Count("points"), toolsHeld(g)
		tools[tool] = true
		gametest.Equal(t, "its count is shown", g.Content().Kind(tool).Listed, true)
		g.Do("use " + tool)
		g.Says("You use the "+tool, "Inside is")
		trapped := strings.Contains(g.Text(), "a trap")
		contents[trapped]++
		if trapped {
			g.Says("You lose")
			gametest.Equal(t, "a trap costs points or a tool", g.Count("points") < points, toolsHeld(g) == held)
		} else {
			gametest.Equal(t, "the gain that is told", numbersIn(g.Text())[0], g.Count("points")-points)
			gametest.Equal(t, "treasure gives points", g.Count("points") > points, true)
		}
	})
	gametest.Equal(t, "tools needed", len(tools), 4)
	gametest.Equal(t, "both treasures and traps", len(contents), 2)
}

func TestTreasureChargesForTheWrongTool(t *testing.T) {
	g := treasure(t, "hunt.break_chance=50")
	broken := 0
	trials := g.Deals(300, func() {
		wrong, points, held := "key", g.Count("points"), toolsHeld(g)
		if toolFor(g) == wrong {
			wrong = "shovel"
		}
		g.Do("use " + wrong)
		g.Says("You use the "+wrong, "It held", "You lose")
		gametest.Equal(t, "it costs points or the tool", g.Count("points") < points, toolsHeld(g) == held)
		broken += held - toolsHeld(g)
	})
	gametest.Odds(t, "tools broken", broken, trials, 50)
}

func TestTreasureEndings(t *testing.T) {
	g := treasure(t, "hunt.pass_points=1", "hunt.least_points=10", "hunt.chests=12", "hunt.break_chance=100")
	for points, want := range map[int]string{22: "won: outlasted", 21: "lost: dismissed"} {
		g.Deal(1)
		g.Hold("points", points)
		for range 12 {
			g.Do("pass")
			g.Says("You pass", "find", "You lose 1")
		}
		gametest.Equal(t, "result", g.Result(), want)
		gametest.Equal(t, "the points are in the score", g.Ending().Stats.Score >= points-12, true)
	}
	g.Deal(1)
	wrong := "key"
	if toolFor(g) == wrong {
		wrong = "shovel"
	}
	for _, tool := range []string{"key", "lockpick", "shovel", "crowbar"} {
		g.Hold(tool, 0)
	}
	g.Hold(wrong, 1)
	g.Do("use " + wrong)
	gametest.Equal(t, "result", g.Result(), "lost: no_tools")
}

func TestTreasureRewardsKnowingPlay(t *testing.T) {
	g := treasure(t)
	percentWon := func(choose func() string) int {
		wins := 0
		trials := g.Deals(200, func() {
			for g.Prompt != nil {
				g.Do(choose())
			}
			if g.Result() == "won: outlasted" {
				wins++
			}
		})
		return 100 * wins / trials
	}
	dice := core.NewDice(1, "guesses")
	useIfHeld := func(tool string) string {
		if g.Count(tool) == 0 {
			return "pass"
		}
		return "use " + tool
	}
	knowing := percentWon(func() string { return useIfHeld(toolFor(g)) })
	guessing := percentWon(func() string { return useIfHeld([]string{"key", "lockpick", "shovel", "crowbar"}[dice.Pick(4)]) })
	passing := percentWon(func() string { return "pass" })
	t.Logf("knowing play wins %d%%, and guessing %d%%", knowing, guessing)
	if knowing < 70 || guessing > 30 || passing > 0 {
		t.Errorf("knowing play wins %d%%, guessing %d%% and passing %d%%", knowing, guessing, passing)
	}
}

func TestTreasureTakesANewKindOfChestFromRulesAlone(t *testing.T) {
	rules := gametest.File(t, "frozen.toml", `
items.torch.start = 1
[chests.frozen]
tool = "torch"
trap_chance = 0
points = 10
trap_points = 0
looks = ["A block of ice."]
loot = ["a fish"]
`)
	g := gametest.Sit(t, load.Request{Adventure: "treasure", Rules: []string{rules}})
	for seed := uint64(2); toolFor(g) != "torch" && seed < 100; seed++ {
		g.Deal(seed)
	}
	g.Do("use torch")
	g.Says("a fish")
}
