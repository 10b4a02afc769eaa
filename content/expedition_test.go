package content_test

import (
	"io/fs"
	"regexp"
	"slices"
	"strings"
	"testing"

	"dungeonescape/content"
	"dungeonescape/core"
	"dungeonescape/core/rules"
	"dungeonescape/internal/gametest"
	"dungeonescape/internal/load"
)

func expedition(t *testing.T) *gametest.Table {
	t.Helper()
	return gametest.Sit(t, load.Request{Adventure: "expedition"})
}

func room(g *gametest.Table, id string) int {
	place := g.Content().Rules().Places[id]
	return g.Cell(place.Row, place.Column)
}

// canReachExit walks the true map from the party's cell, by steps and stairs, keeping out of one kind of space.
func canReachExit(g *core.Game, avoided string) bool {
	shape, spaces := g.View().Shape(), g.Content().Rules().Spaces
	seen := make([]bool, shape.Cells())
	for pending := []int{g.At}; len(pending) > 0; pending = pending[1:] {
		cell := pending[0]
		if cell == rules.NoCell || seen[cell] || g.SpaceAt(cell) == avoided {
			continue
		}
		seen[cell] = true
		if g.SpaceAt(cell) == rules.SpaceExit {
			return true
		}
		for _, d := range rules.Directions() {
			if g.Passable(cell, d) {
				pending = append(pending, shape.Beside(cell, d))
			}
		}
		if floors := spaces[g.SpaceAt(cell)].Stairs; floors != 0 {
			landing := shape.Position(cell)
			landing.Floor += floors
			pending = append(pending, shape.Cell(landing))
		}
	}
	return false
}

func TestExpeditionIsAMapOfDescribedRoomsThatNoScriptNames(t *testing.T) {
	g := expedition(t)
	places, forks := g.Content().Rules().Places, 0
	gametest.Equal(t, "at least 12 rooms", len(places) >= 12, true)
	for _, kind := range []string{"camp", "cache", "altar", "challenge"} {
		gametest.Equal(t, "at least two of "+kind, len(g.Cells(kind)) >= 2, true)
	}
	var scripts []byte
	paths, _ := fs.Glob(content.Files(), "adventures/expedition/*/*.lua")
	for _, path := range paths {
		text, _ := fs.ReadFile(content.Files(), path)
		scripts = append(scripts, text...)
	}
	gametest.Equal(t, "scripts found", len(scripts) > 0, true)
	for id, place := range places {
		gametest.Equal(t, "a script names "+id, regexp.MustCompile(`["'.]`+id+`\b`).Match(scripts), false)
		for _, exit := range place.Exits {
			d, _ := rules.ParseDirection(exit)
			beyond := g.View().Shape().Beside(room(g, id), d)
			gametest.Equal(t, "a way back to "+id, g.Passable(room(g, id), d) && g.Passable(beyond, d.Opposite()), true)
		}
		if len(place.Exits) > 2 {
			forks++
		}
		if place.Space != rules.SpaceExit {
			g.Jump(room(g, id))
			has(t, g.Line("Room"), g.Content().Rules().Tree.Find("places."+id+".text").Text, true)
		}
	}
	gametest.Equal(t, "forks", forks > 1, true)
}

func TestExpeditionHasNoWayRoundEveryChallenge(t *testing.T) {
	g := expedition(t)
	gametest.Equal(t, "a way through", canReachExit(g.Game, ""), true)
	gametest.Equal(t, "a way round", canReachExit(g.Game, "challenge"), false)
}

func TestExpeditionClosesOnePassageAndStaysWinnable(t *testing.T) {
	g := expedition(t)
	g.Jump(room(g, "echoes"))
	g.Do("south")
	g.Says("no way back")
	g.Refused("north", "bump")
	has(t, g.Line("Ways"), "north", false)
	gametest.Equal(t, "a way on", canReachExit(g.Game, ""), true)
	g.Jump(room(g, "stair"))
	g.Do("west")
	gametest.Equal(t, "result", g.Result(), "won: escaped")
}

func TestExpeditionOffersEachRoomsChoiceOnce(t *testing.T) {
	g := expedition(t)
	for _, c := range []struct {
		room, action, choice, gained string
		count, health                int
	}{
		{"spring", "rest", "sleep", "drill", 0, 11},
		{"dormitory", "rest", "train", "drill", 1, 6},
		{"tent", "rummage", "rope", "rope", 1, 6},
		{"store", "rummage", "lantern", "lantern", 1, 6},
		{"owl_altar", "pray", "give", "tome", 1, 3},
		{"toad_altar", "pray", "pry", "jewels", 60, 6},
	} {
		g.Deal(1)
		g.Hold("health", 6)
		g.Jump(room(g, c.room))
		g.Do(c.action, "later")
		gametest.Equal(t, "turns for putting it off", g.Turn, 0)
		g.Rig(succeed)
		g.Do(c.action, c.choice)
		gametest.List(t, c.gained+" and health", []int{g.Count(c.gained), g.Count("health")}, c.count, c.health)
		g.Jump(room(g, "landing"))
		g.Jump(room(g, c.room))
		has(t, g.Line("Room"), "done", true)
		gametest.Equal(t, c.action+" is offered again", slices.Contains(g.Menu(), c.action), false)
	}
}

func TestExpeditionListsEnhancementsAtEveryChangeOfRoom(t *testing.T) {
	g := expedition(t)
	g.Do("east")
	g.Says("Enhancements: none")
	g.Do("rummage", "rope")
	for _, step := range []string{"south", "west", "north"} {
		g.Do(step)
		g.Says("Enhancements: climbing rope")
	}
}

func TestExpeditionChallengesRollAtTheOddsShown(t *testing.T) {
	g := expedition(t)
	for gear, percent := range map[string]float64{"tome": 50, "rope": 75} {
		successes := 0
		trials := g.Deals(400, func() {
			g.Hold(gear, 1)
			g.Do("east", "east")
			gametest.Equal(t, "odds with the "+gear, g.Option("press").Odds, rules.Chance(percent))
			g.Do("press")
			succeeded := strings.Contains(g.Line("Challenge"), "1 of 3")
			gametest.Equal(t, "only a failure hurts", g.Count("health") == 12, succeeded)
			if succeeded {
				successes++
			}
		})
		gametest.Odds(t, "successes with the "+gear, successes, trials, percent)
	}
}

func TestExpeditionChallengesAreFinishedFledOrFatal(t *testing.T) {
	g := expedition(t)
	g.Do("east", "east")
	gametest.List(t, "menu", g.Menu(), "press", "run", "giveup")
	g.Refused("east", "unknown_choice")
	g.Rig(succeed, succeed)
	g.Do("press", "press", "run")
	gametest.Equal(t, "room after running", g.PlaceAt(g.At), "tent")
	g.Do("east")
	has(t, g.Line("Challenge"), "0 of 3", true)
	g.Rig(succeed, succeed, succeed)
	g.Do("press", "press", "press", "east")
	gametest.Equal(t, "the reward", g.Count("boots"), 1)
	g.Do("south", "west", "run")
	gametest.Equal(t, "room after running from the far side", g.PlaceAt(g.At), "echoes")
	g.Rig(fail, fail, fail, fail)
	g.Do("west", "press", "press", "press", "press")
	gametest.Equal(t, "result", g.Result(), "lost: died")
}
