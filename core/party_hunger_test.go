package core_test

import (
	"testing"

	"dungeonescape/internal/gametest"
)

func TestEachMemberHungersOnTheirOwnRoll(t *testing.T) {
	g := lively(t, "turn.misfortune_chance=0")
	for _, c := range []struct {
		name    string
		rolls   []int
		lines   []string
		percent float64
	}{
		{"a move", nil, []string{"east"}, 20},
		{"a search", []int{fail}, []string{"investigate"}, 50},
		{"a search with a fight", []int{50}, []string{"investigate", "attack"}, 50},
		{"a fight", nil, []string{"fight", "attack"}, 50},
		{"a surrender", nil, []string{"fight", "surrender"}, 50},
	} {
		hungry, members, firstTwo := 0, 0, 0
		trials := g.Deals(600, func() {
			equip(g)
			g.Rig(c.rolls...)
			g.Do(c.lines...)
			for _, fullness := range g.Fullness() {
				hungry, members = hungry+50-fullness, members+1
			}
			firstTwo += (50 - g.Party[0].Fullness) * (50 - g.Party[1].Fullness)
		})
		gametest.Odds(t, "hunger after "+c.name, hungry, members, c.percent)
		gametest.Odds(t, "two at once after "+c.name, firstTwo, trials, c.percent*c.percent/100)
	}
}

func TestTheStarvingAreWarnedAndDieATurnLater(t *testing.T) {
	g := quiet(t)
	name := g.Party[2].Name
	g.Feed(2, -50)
	g.Do("east")
	g.Says(name + " is starving")
	g.Do("move", "cancel")
	gametest.Equal(t, "members after the warning", len(g.Party), 5)
	g.Do("west")
	gametest.List(t, "fallen", g.Fallen, name)
}

func TestAMealSavesTheStarving(t *testing.T) {
	g := quiet(t)
	g.Hold("pan", 1)
	g.Hold("ingredients", 5)
	g.Feed(2, -50)
	g.Do("east", "west")
	gametest.Equal(t, "members without a meal", len(g.Party), 4)
	g.Feed(2, -50)
	g.Rig(fail)
	g.Do("investigate")
	g.Rig(fail)
	g.Do("cook pan 5")
	g.Feed(2, -1)
	g.Do("east")
	gametest.Equal(t, "members", len(g.Party), 4)
	gametest.Equal(t, "fresh warnings", len(g.Told("starving")), 1)
}
