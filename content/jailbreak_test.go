package content_test

import (
	"strings"
	"testing"

	"dungeonescape/core"
	"dungeonescape/core/rules"
	"dungeonescape/internal/gametest"
	"dungeonescape/internal/load"
	"dungeonescape/internal/ui/prose"
)

func jailbreak(t *testing.T, sets ...string) *gametest.Table {
	t.Helper()
	return gametest.Sit(t, load.Request{Adventure: "jailbreak", Sets: sets})
}

func has(t *testing.T, text, phrase string, want bool) {
	t.Helper()
	if strings.Contains(text, phrase) != want {
		t.Errorf("%q in %q: want %v", phrase, text, want)
	}
}

func TestJailbreakShowsThreeFieldsAndNeverTheRoomsName(t *testing.T) {
	g := jailbreak(t, "rabbit.enabled=false")
	gametest.Equal(t, "map shown", g.Content().Rules().Map.Shown, false)
	for i, room := range []string{"cell", "armory", "barracks", "gate"} {
		gametest.Equal(t, "room", g.PlaceAt(g.At), room)
		gametest.Equal(t, "fields", len(g.Status), 3)
		gametest.List(t, "labels", []string{g.Status[0].Label, g.Status[1].Label, g.Status[2].Label}, "View", "Health", "Equipment")
		gametest.Equal(t, "health", g.Line("Health"), []string{"10", "9", "8", "7"}[i])
		view := strings.ToLower(g.Line("View"))
		has(t, view, room, false)
		has(t, view, "daylight", room == "gate")
		for _, d := range rules.Directions() {
			has(t, view, d.String(), g.Passable(g.At, d))
		}
		g.Do([]string{"s", "d", "w", "a"}[i])
	}
	gametest.Equal(t, "room after the circuit", g.PlaceAt(g.At), "cell")
}

func TestJailbreakWallsPauseAndCostNothing(t *testing.T) {
	g := jailbreak(t)
	before := gametest.Fingerprint(t, g.Game)
	g.Do("w")
	g.Says("wall")
	gametest.Equal(t, "pauses", len(g.Told(core.EventPause)), 1)
	gametest.Equal(t, "state", gametest.Fingerprint(t, g.Game), before)
}

func TestJailbreakKillsAtZeroHealthEvenOnTheThreshold(t *testing.T) {
	for health, want := range map[int]string{5: "won: escaped", 4: "lost: exhausted"} {
		g := jailbreak(t)
		g.Hold("health", health)
		g.Do("s", "d", "w", "d")
		gametest.Equal(t, "result", g.Result(), want)
	}
}

func TestJailbreakHidesTheKeyEvenlyAndOneWayAlwaysWins(t *testing.T) {
	g := jailbreak(t)
	found := map[string]int{}
	trials := g.Deals(400, func() {
		for _, step := range []string{"s", "d", "w", "d"} {
			if strings.Contains(g.Line("View"), "jailer's key") {
				found[g.PlaceAt(g.At)]++
			}
			g.Do(step)
		}
		gametest.Equal(t, "result", g.Result(), "won: escaped")
	})
	for _, room := range []string{"cell", "armory", "barracks", "gate"} {
		gametest.Odds(t, "the key in the "+room, found[room], trials, 25)
	}
}

func TestJailbreakListsTheKeyFromTheNextMoveAndFindsItOnce(t *testing.T) {
	g := jailbreak(t, "key.room=cell")
	has(t, g.Line("View"), "key", true)
	has(t, g.Line("Equipment"), "key", false)
	g.Do("s")
	has(t, g.Line("Equipment"), "key, the Holy Hand Grenade of Antioch", true)
	g.Do("w")
	has(t, g.Line("View"), "key", false)
	g.Do("s")
	has(t, g.Line("View"), "Grenade", false)
	gametest.List(t, "keys and grenades", []int{g.Count("jailer_key"), g.Count("grenade")}, 1, 1)
}

func TestJailbreakLocksTheExitWithoutTheKey(t *testing.T) {
	g := jailbreak(t, "key.room=barracks", "rabbit.enabled=false")
	g.Do("d")
	before := gametest.Fingerprint(t, g.Game)
	g.Do("d")
	g.Says("locked")
	gametest.Equal(t, "state", gametest.Fingerprint(t, g.Game), before)
	g.Do("s", "a")
	gametest.Equal(t, "grenades in the plain game", g.Count("grenade"), 0)
}

func TestJailbreakRabbit(t *testing.T) {
	g := jailbreak(t)
	g.Deals(20, func() {
		g.Do("d")
		gametest.Equal(t, "result without the grenade", g.Result(), "lost: rabbit")
	})
	g.Deal(1)
	g.Do("s", "d", "w")
	g.Says("Killer Rabbit of Caerbannog")
	gametest.Equal(t, "pauses", len(g.Told(core.EventPause)), 1)
	has(t, g.Line("Equipment"), "Grenade", false)
	g.Do("a", "d")
	has(t, g.Line("View"), "fur", true)
	gametest.Equal(t, "pauses on coming back", len(g.Told(core.EventPause)), 0)
}

func TestJailbreakWarnsOfTheRabbitFromNextDoor(t *testing.T) {
	g := gametest.Sit(t, load.Request{Adventure: "jailbreak"})
	has(t, prose.Sentences(g.View().Status()), "under the east door", true)
	g.Do("south")
	has(t, prose.Sentences(g.View().Status()), "Gnawed", false)
	g.Do("east")
	has(t, prose.Sentences(g.View().Status()), "under the north door", true)
}
