package core_test

import (
	"testing"

	"dungeonescape/core/rules"
	"dungeonescape/internal/gametest"
)

func TestAWinPaysByTheRating(t *testing.T) {
	g := quiet(t)
	keys, rooms := 0, 0
	trials := g.Deals(1500, func() {
		equip(g)
		rooms = (rooms + 1) % 5
		g.RoomsCleared = rooms
		g.Do("fight", "attack")
		gametest.Equal(t, "rating", g.Told("monster")[0].Message.Count, rooms+1)
		gametest.Equal(t, "gold", g.Count(rules.Gold), 100+10*(rooms+1))
		gametest.Equal(t, "kg", g.Count(rules.Ingredients), 5*(rooms+1))
		keys += g.Count(rules.Keys)
	})
	gametest.Odds(t, "keys", keys, trials, 10)
}

func TestADefeatCostsGoldFoodAndPerhapsCompanions(t *testing.T) {
	g := quiet(t)
	slain := map[string]int{}
	kg := 0
	trials := g.Deals(4000, func() {
		for i, name := range []string{"leader", "armored", "armored", "bare", "bare"} {
			g.Party[i].Name = name
		}
		kg = (kg + 7) % 60
		g.Hold("club", 1)
		g.Hold(rules.Armor, 2)
		g.Hold(rules.Gold, 103)
		g.Hold(rules.Ingredients, kg)
		g.Rig(1, 1, 6)
		g.Do("fight", "attack")
		gametest.Equal(t, "gold", g.Count(rules.Gold), 78)
		gametest.Equal(t, "kg", g.Count(rules.Ingredients), max(0, kg-30))
		for _, name := range g.Fallen {
			slain[name]++
		}
	})
	gametest.Odds(t, "slain in armor", slain["armored"], 2*trials, 5)
	gametest.Odds(t, "slain without", slain["bare"], 2*trials, 10)
	gametest.Equal(t, "leaders slain", slain["leader"], 0)
}

func TestTheUnarmedCanOnlySurrender(t *testing.T) {
	g := quiet(t)
	g.Do("fight")
	gametest.List(t, "menu", g.Menu(), "surrender")
	g.Refused("attack", "unarmed")
	g.Do("1")
	gametest.Equal(t, "members", len(g.Party), 4)
	gametest.Equal(t, "gold", g.Count(rules.Gold), 100)
}

func TestWanderersAreDrawnEvenlyFromTheUndefeated(t *testing.T) {
	g := quiet(t)
	met := map[string]int{}
	trials := g.Deals(1000, func() {
		equip(g)
		g.Rig(2)
		g.Do("fight", "attack")
		g.Rig(1)
		g.Do("fight", "surrender")
		g.Do("fight")
		met[g.Told("monster")[0].Message.Name]++
	})
	for _, name := range []string{"Animated Armor", "Harpy", "Scarecrow"} {
		gametest.Odds(t, name, met[name], trials, 100.0/3)
	}
	gametest.Equal(t, "kinds met", len(met), 3)
}

func TestMonstersRunOut(t *testing.T) {
	g := quiet(t)
	equip(g)
	for range 4 {
		g.Do("fight", "attack")
	}
	g.Refused("fight", "no_monsters")
	g.Rig(50)
	g.Do("investigate")
	gametest.Equal(t, "empty searches", len(g.Told("found_nothing")), 1)
	g.Visit(rules.SpaceNPC)
	g.Do("talk", "no idea")
	gametest.Equal(t, "empty summons", len(g.Told("npc_summons_nothing")), 1)
}

func TestNoMonsterComesAfterTheSorcerer(t *testing.T) {
	g := quiet(t)
	for range 5 {
		clearRoom(g)
	}
	g.Refused("fight", "no_monsters")
}
