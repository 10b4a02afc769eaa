package content_test

import (
	"testing"

	"dungeonescape/core"
	"dungeonescape/core/rules"
	"dungeonescape/internal/gametest"
	"dungeonescape/internal/load"
)

// These are the rolls to rig so that a chance succeeds or fails.
const (
	succeed = 1
	fail    = 100
)

// escape is the first edition at its first turn, with no hunger or chance misfortunes.
func escape(t *testing.T, sets ...string) *gametest.Table {
	t.Helper()
	return gametest.Sit(t, load.Request{Sets: gametest.Quiet(sets...)}.AtEdition(1))
}

func TestRobberyDrawsEvenlyAmongTheKindsHeld(t *testing.T) {
	g := escape(t)
	food, pots, suits := 0, 0, 0
	trials := g.Deals(900, func() {
		g.Hold(rules.Ingredients, 25)
		g.Hold("pot", 1)
		g.Hold(rules.Armor, 9)
		g.RehearseMisfortune("robbery", false)
		lostFood, lostPots, lostSuits := 25-g.Count(rules.Ingredients), 1-g.Count("pot"), 9-g.Count(rules.Armor)
		gametest.Equal(t, "one loss, of 10 kg or a piece", lostFood+10*(lostPots+lostSuits), 10)
		food, pots, suits = food+lostFood/10, pots+lostPots, suits+lostSuits
	})
	gametest.Odds(t, "food", food, trials, 100.0/3)
	gametest.Odds(t, "cookware", pots, trials, 100.0/3)
	gametest.Odds(t, "armor", suits, trials, 100.0/3)
	g.Deals(20, func() {
		g.Hold(rules.Ingredients, 4)
		g.RehearseMisfortune("robbery", false)
		gametest.Equal(t, "the last of the food", g.Count(rules.Ingredients), 0)
	})
}

func TestBreakageDrawsEvenlyAmongThePiecesHeld(t *testing.T) {
	g := escape(t)
	held, broken := map[string]int{"club": 3, "sword": 1, rules.Armor: 6}, map[string]int{}
	trials := g.Deals(1000, func() {
		for id, n := range held {
			g.Hold(id, n)
		}
		g.RehearseMisfortune("breakage", false)
		gametest.Equal(t, "pieces left", g.Count(rules.GroupWeapons)+g.Count(rules.Armor), 9)
		for id, n := range held {
			broken[id] += n - g.Count(id)
		}
	})
	for id, n := range held {
		gametest.Odds(t, id, broken[id], trials, float64(10*n))
	}
}

func TestWithNothingToLoseNothingIsLost(t *testing.T) {
	g := escape(t)
	for _, id := range []string{"robbery", "breakage", "locked_in"} {
		g.RehearseMisfortune(id, false)
	}
	gametest.Equal(t, "misfortunes", len(g.Told(core.EventMisfortune)), 3)
	gametest.Equal(t, "gold", g.Count(rules.Gold), 100)
	gametest.Equal(t, "members", len(g.Party), 5)
}

func TestPoisonStrikesAnyMemberAndKillsAtZero(t *testing.T) {
	g := escape(t)
	var poisoned [5]int
	trials := g.Deals(800, func() {
		g.RehearseMisfortune("poisoning", false)
		for member, fullness := range g.Fullness() {
			poisoned[member] += (50 - fullness) / 10
		}
	})
	for _, n := range poisoned {
		gametest.Odds(t, "a member", n, trials, 20)
	}
	for fullness, want := range map[int]string{11: "", 10: "lost: leader_died", 3: "lost: leader_died"} {
		g.Deal(1)
		g.Feed(0, fullness-50)
		g.Rig(1)
		g.RehearseMisfortune("poisoning", false)
		gametest.Equal(t, "result", g.Result(), want)
	}
}

func TestAKeyCanLockACompanionIn(t *testing.T) {
	g := escape(t)
	g.Deals(50, func() {
		g.RehearseMisfortune("locked_in", true)
		g.Says(g.Fallen[0], "down to 4")
		gametest.Equal(t, "leader", g.Party[0].Name, g.Leader)
	})
}
