package content_test

import (
	"testing"

	"dungeonescape/core"
	"dungeonescape/core/rules"
	"dungeonescape/internal/gametest"
	"dungeonescape/internal/load"
)

func TestAMisfortuneCanBeBargainedWith(t *testing.T) {
	type after struct{ armor, food, gold, anger, hunger int }
	for _, c := range []struct {
		misfortune, answer string
		food               int
		want               after
	}{
		{"robbery", "shrug", 0, after{0, 0, 100, 0, 0}},
		{"robbery", "pay", 0, after{1, 0, 88, 0, 0}},
		{"breakage", "drop", 0, after{0, 0, 100, 0, 0}},
		{"breakage", "repair", 0, after{1, 0, 100, 4, 0}},
		{"poisoning", "wait", 10, after{1, 10, 100, 0, 10}},
		{"poisoning", "cure", 10, after{1, 0, 100, 0, 0}},
	} {
		g := defaultGame(t)
		g.Rehearse(1, func() {
			g.Give(rules.Armor, 1)
			g.Give(rules.Ingredients, c.food)
			g.RehearseMisfortune(c.misfortune, false)
		})
		g.Do(c.answer)
		got := after{g.Count(rules.Armor), g.Count(rules.Ingredients), g.Count(rules.Gold), g.Anger, 50 - g.Party[g.View().Hungriest()].Fullness}
		gametest.Equal(t, c.misfortune+", "+c.answer, got, c.want)
	}
}

func TestNoMisfortuneComesTwiceRunning(t *testing.T) {
	g := gametest.Sit(t, load.Request{Sets: gametest.Quiet(
		"turn.misfortune_chance=100", "cookware.pan.start=20", "cookware.pan.break_chance=0", "ingredients.start=900", "armor.start=50", "party.fullness=900",
	)})
	var met []string
	for range 60 {
		g.Do("cook pan 5")
		for _, e := range g.Told(core.EventMisfortune) {
			met = append(met, e.ID)
		}
		if g.Prompt.Scripted {
			g.Do("1")
		}
	}
	for i := 1; i < len(met); i++ {
		gametest.Equal(t, "the same misfortune twice", met[i] == met[i-1], false)
	}
	gametest.Equal(t, "enough misfortunes to tell", len(met) > 15, true)
}

func TestARoutOffersAWayBackAndAQuickEnd(t *testing.T) {
	routed := func() *gametest.Table {
		g := defaultGame(t, "party.fullness=500", "combat.slain_chance=0")
		g.Jump(g.View().Doors()[0].Cell)
		g.Do("force")
		for g.Prompt.ID == core.PromptFight {
			g.Do("attack")
		}
		return g
	}
	g := routed()
	gold, anger := g.Count(rules.Gold), g.Anger
	g.Do("borrow")
	gametest.List(t, "gold and anger", []int{g.Count(rules.Gold) - gold, g.Anger - anger}, 40, 12)
	gametest.Equal(t, "the prompt", g.Prompt.ID, core.PromptShop)
	g = routed()
	g.Do("end", "y")
	gametest.Equal(t, "the cause", g.Ending().Cause, core.CauseGaveUp)
}

func TestWhatTheSorcererFearsDiffersBySeed(t *testing.T) {
	g, feared := defaultGame(t, "party.callings=false", `boss.phases=["wards"]`), map[string]bool{}
	g.Deals(200, func() {
		power := func(weapon string) int {
			forecasts, _ := g.View().BossForecasts(core.Charge{ID: weapon, Count: 1})
			return forecasts[0].Terms.W - 1 - g.Content().Kind(weapon).Bonus
		}
		for _, weapon := range []string{"club", "spear", "rapier", "axe"} {
			if power(weapon) > 0 {
				feared[weapon] = true
				gametest.Equal(t, "what he fears", g.Effects[0].ID, "dreads_"+string(g.Content().Kind(weapon).Tags))
			}
		}
	})
	gametest.Equal(t, "weapons that he feared in some game", len(feared), 4)
}
