package core_test

import (
	"math"
	"testing"

	"dungeonescape/core"
	"dungeonescape/core/rules"
	"dungeonescape/internal/gametest"
	"dungeonescape/internal/load"
	"dungeonescape/internal/simulate/bots"
)

// Rigged faces for a chance.
const (
	succeed = 1
	fail    = 100
)

// frozen is the rules of every test here but the mazes'. Their content is in
// editions/1 and pinned by digest, so no change to the live game reaches them.
func frozen(sets ...string) load.Request {
	return load.Request{BuiltIn: true, Rules: []string{"classic"}, Sets: sets}
}

func classic(t testing.TB, sets ...string) *gametest.Table {
	t.Helper()
	return gametest.Sit(t, frozen(sets...))
}

// lively is a classic game at its first turn.
func lively(t testing.TB, sets ...string) *gametest.Table {
	t.Helper()
	return classic(t, gametest.NoOpening(sets...)...)
}

// quiet is a classic game at its first turn, with no hunger or misfortunes.
func quiet(t testing.TB, sets ...string) *gametest.Table {
	t.Helper()
	return classic(t, gametest.Quiet(sets...)...)
}

// equip gives the kit that beats every monster on every roll.
func equip(g *gametest.Table) {
	g.Hold("rapier", 5)
	g.Hold(rules.Armor, 5)
}

// clearRoom wins the next room with a key, and returns its monster.
func clearRoom(g *gametest.Table) core.Message {
	equip(g)
	g.Hold(rules.Keys, 1)
	g.Visit(rules.SpaceRoom)
	g.Do("open", "attack")
	return g.Told("monster")[0].Message
}

func TestTheOpeningIsNamesThenAdviceThenTheMerchant(t *testing.T) {
	g := classic(t)
	gametest.Equal(t, "first question", g.Prompt.Text.Key, "ask_leader")
	g.Do("Ann", "Bo", "Cy", "Di", "Ed")
	g.Says("Ann", "10 kg", "cook", "weapon", "armor", "charge more")
	gametest.Equal(t, "prompt", g.Prompt.ID, core.PromptShop)
	gametest.List(t, "fullness", g.Fullness(), 50, 50, 50, 50, 50)
	inventory := g.Snapshot().Inventory
	gametest.Equal(t, "gold", inventory[rules.Gold], 100)
	gametest.Equal(t, "kinds held", len(inventory), 1)
	g.Do("leave", "y")
	gametest.Equal(t, "prompt", g.Prompt.ID, core.PromptAction)
	gametest.Equal(t, "turns", g.Turn, 0)
}

// The figures are those of 200,000 games of a separate, hard-coded model of the classic rules.
func TestClassicOddsAgreeWithASeparateModel(t *testing.T) {
	for _, kit := range []struct {
		name              string
		weapons, armor    string
		percentWon, turns float64
	}{
		{"five rapiers and five suits", "weapons.rapier.start=5", "armor.start=5", 98.3, 39.8},
		{"five clubs and no armor", "weapons.club.start=5", "armor.start=0", 4.1, 31.6},
	} {
		t.Run(kit.name, func(t *testing.T) {
			sets := gametest.NoOpening(kit.weapons, kit.armor, "cookware.pan.start=1", "ingredients.start=40")
			game := gametest.Load(t, frozen(sets...))
			rush, err := bots.Find("rush", bots.DefaultWits)
			if err != nil {
				t.Fatal(err)
			}
			seat, scripts := &bots.Seat{Bot: rush(), MaxTurns: bots.DefaultMaxTurns}, game.Scripts.NewRuntime()
			games, wins, sum, squares := gametest.Scaled(5000), 0, 0.0, 0.0
			for seed := range uint64(games) {
				seat.Start(seed)
				ending, err := core.New(game.Content, core.Setup{Seed: seed, Player: seat, Scripts: scripts}).Play()
				if err != nil {
					t.Fatalf("seed %d: %v", seed, err)
				}
				if ending.Outcome == core.Won {
					wins++
				}
				turns := float64(ending.Stats.Turns)
				sum, squares = sum+turns, squares+turns*turns
			}
			gametest.Odds(t, "wins", wins, games, kit.percentWon)
			const rounding = 0.05
			mean := sum / float64(games)
			standardError := math.Sqrt((squares/float64(games) - mean*mean) / float64(games))
			t.Logf("%d of %d won, in %.2f ± %.2f turns", wins, games, mean, standardError)
			if math.Abs(mean-kit.turns) > 4*standardError+rounding {
				t.Errorf("a game takes %.2f ± %.2f turns, want %.1f", mean, standardError, kit.turns)
			}
		})
	}
}
