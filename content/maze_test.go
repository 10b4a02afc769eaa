package content_test

import (
	"slices"
	"strings"
	"testing"

	"dungeonescape/core"
	"dungeonescape/core/rules"
	"dungeonescape/internal/gametest"
	"dungeonescape/internal/load"
	"dungeonescape/internal/scene"
	"dungeonescape/internal/ui"
	"dungeonescape/internal/ui/prose"
	"dungeonescape/internal/ui/terminal"
)

// corridor is a maze of one row, whose monsters stand still unless the test says otherwise.
func corridor(t *testing.T, row string, sets ...string) *gametest.Table {
	t.Helper()
	wall := strings.Repeat("#", len(row)+2) + "\n"
	return mazeOf(t, wall+"#"+row+"#\n"+wall, sets...)
}

func mazeOf(t *testing.T, picture string, sets ...string) *gametest.Table {
	t.Helper()
	still := []string{"creatures.rat.move_chance=0", "creatures.ghoul.move_chance=0"}
	return gametest.Sit(t, load.Request{Adventure: "maze", Map: gametest.File(t, "maze.txt", picture), Sets: append(still, sets...)})
}

func mapRow(g *gametest.Table, row int) string {
	return string(g.View().Draw(g.View().Window(100, 100))[row])
}

// typeInto plays lines through the REPL, and returns the game as they leave it and all that was shown.
func typeInto(game *load.Loaded, seed uint64, lines []string) (*core.Game, string) {
	var out strings.Builder
	display := terminal.New(&out, terminal.NewPipe(strings.NewReader(strings.Join(lines, "\n")+"\n"), &out), false)
	player := &ui.Player{Display: display}
	g := core.New(game.Content, core.Setup{Seed: seed, Player: player, Scripts: game.Scripts.NewRuntime()})
	player.View = g.View()
	if ending, err := g.Play(); err == nil {
		display.End(g.View(), scene.Result{Ending: ending, Seed: seed})
	}
	return g, out.String()
}

func TestMazePlaysAnyMazeFile(t *testing.T) {
	for name, steps := range map[string]int{"header": 2, "digits": 3, "gaps": 5, "own-symbols": 5} {
		g := gametest.Sit(t, load.Request{Adventure: "maze", Map: "testdata/mazes/" + name + ".txt"})
		for _, d := range g.View().Route(func(cell int) bool { return g.SpaceAt(cell) == rules.SpaceExit }) {
			g.Do(d.String())
		}
		gametest.Equal(t, name, g.Result(), "won: escaped")
		gametest.Equal(t, "steps through "+name, g.Turn, steps)
	}
	for _, name := range []string{"no-way-through.txt", "no-maze.txt"} {
		game, faults := load.Load(load.Request{BuiltIn: true, Adventure: "maze", Map: "testdata/mazes/" + name})
		if game != nil || !strings.Contains(faults.Error(), name) {
			t.Errorf("%s was not refused by name: %v", name, faults)
		}
	}
}

func TestMazeSymbolsComeFromTheFileOrTheRules(t *testing.T) {
	g := gametest.Sit(t, load.Request{Adventure: "maze", Map: "testdata/mazes/own-symbols.txt", Sets: []string{"map.party_symbol=P"}})
	gametest.Equal(t, "row", mapRow(g, 1), "XP XEX")
}

func TestMazeShipsThreeFloorsWithThingsAtRandom(t *testing.T) {
	g := gametest.Sit(t, load.Request{Adventure: "maze"})
	gametest.Equal(t, "floors", g.View().Shape().Floors, 3)
	gametest.Equal(t, "a way through", canReachExit(g.Game, ""), true)
	first := g.Snapshot().Things
	g.Deal(2)
	gametest.Equal(t, "the same things for another seed", slices.Equal(g.Snapshot().Things, first), false)
	g.Deal(1)
	gametest.Equal(t, "the same things for the same seed", slices.Equal(g.Snapshot().Things, first), true)
}

func TestMazeRunStopsAtAWallAForkAThingOrAMonster(t *testing.T) {
	for picture, column := range map[string]int{
		"########\n#S    ##\n#E######\n########\n": 5,
		"########\n#S     #\n####E###\n########\n": 4,
		"########\n#S $  E#\n########\n":           3,
		"##########\n#S     rE#\n##########\n":     5,
	} {
		game := gametest.Load(t, load.Request{Adventure: "maze", Map: gametest.File(t, "maze.txt", picture), Sets: []string{"creatures.rat.move_chance=0"}})
		g, _ := typeInto(game, 1, []string{"run east"})
		gametest.Equal(t, "column in\n"+picture, g.View().Shape().Position(g.At).Column, column)
	}
}

func TestMazeIsRedrawnAndScrolls(t *testing.T) {
	wall := strings.Repeat("#", 103) + "\n"
	game := gametest.Load(t, load.Request{Adventure: "maze", Map: gametest.File(t, "long.txt", wall+"#S"+strings.Repeat(" ", 99)+"E#\n"+wall)})
	_, shown := typeInto(game, 1, []string{"l", "east 95"})
	var rows []string
	for line := range strings.Lines(shown) {
		if strings.Contains(line, "@") && !strings.Contains(line, "@ you") {
			rows = append(rows, line[strings.Index(line, "@"):])
		}
	}
	gametest.Equal(t, "drawings", len(rows), 3)
	has(t, rows[0], "E", false)
	has(t, rows[2], "E", true)
}

func TestMazeTreasureHasValueAndWeightUpToALimit(t *testing.T) {
	g := corridor(t, "SIII*E")
	g.Do("l", "get", "l", "get", "l", "get")
	g.Says("value 300", "more than you can carry")
	gametest.Equal(t, "load", g.Line("Load"), "18/20")
	gametest.Equal(t, "turns", g.Turn, 5)
	g.Do("drop idol")
	gametest.Equal(t, "idols on the floor", g.CountAt(g.At, "idol"), 2)
	g.Do("l", "get gem", "l")
	gametest.Equal(t, "score", g.Ending().Stats.Score, 500+300+60-9)
}

func TestMazeWallsFallToAPickByStrengthAndThePickWearsOut(t *testing.T) {
	g := mazeOf(t, "#######\n#S%= E#\n# ### #\n#     #\n#######\n", "items.pick.uses=4")
	g.Hold("pick", 1)
	g.Refused("use torch", "unknown_choice")
	g.Do("j", "use pick")
	g.Says("stone is too hard")
	g.Do("k", "use pick", "l", "use pick", "use pick")
	g.Refused("l", "bump")
	g.Do("use pick", "l")
	g.Says("worn out")
	gametest.Equal(t, "picks", g.Count("pick"), 0)
}

func TestMazeDoorsAreOpenShutLockedOrBroken(t *testing.T) {
	g := corridor(t, "S'_+ &E")
	g.Do("l", "l", "l", "l")
	gametest.Equal(t, "row", mapRow(g, 1), "# '_'@&E#")
	g.Do("shut", "l", "leave")
	g.Rig(fail, succeed)
	g.Do("l", "force")
	gametest.Equal(t, "row", mapRow(g, 1), "# '_+@&E#")
	gametest.Equal(t, "health", g.Count("health"), 19)
	g.Do("l", "force")
	gametest.Equal(t, "a forced door", g.SpaceAt(g.At), "broken_door")
}

func TestMazeLocksDifferAndPractisePays(t *testing.T) {
	g := corridor(t, "S&HE")
	g.Hold("lockpick", 1)
	var odds []rules.Chance
	for _, roll := range []int{fail, succeed, fail, succeed} {
		g.Do("l")
		odds = append(odds, g.Option("lockpick").Odds)
		g.Rig(roll)
		g.Do("lockpick")
	}
	gametest.List(t, "odds", odds, 55, 55+6, 25+12, 25+18)
	gametest.Equal(t, "a picked door", g.SpaceAt(g.At), "open_door")
	gametest.Equal(t, "lockpicks after four uses", g.Count("lockpick"), 0)
}

func TestMazeTeleportTrapsAreHiddenAndWorkOnce(t *testing.T) {
	g := corridor(t, "S^      E")
	landings := map[int]bool{}
	g.Deals(50, func() {
		gametest.Equal(t, "row", mapRow(g, 1), "#@       E#")
		g.Do("l")
		landings[g.At] = true
		gametest.List(t, "traps left", g.Cells("teleport"))
	})
	gametest.Equal(t, "several landings, and none on the trap", len(landings) > 2 && !landings[g.Cell(1, 2)], true)
}

func TestMazeStairsAndWeakFloors(t *testing.T) {
	g := mazeOf(t, "Floor 1\n######\n#S~ >#\n######\nFloor 2\n######\n#E  <#\n######\n")
	floor := func() int { return g.View().Shape().Position(g.At).Floor }
	g.Hold("coins", 11)
	g.Do("l", "l", "l")
	gametest.Equal(t, "floor when light", floor(), 0)
	g.Do(">")
	gametest.Equal(t, "floor after the stairs", floor(), 1)
	g.Hold("coins", 12)
	g.Do("<", "h", "h")
	gametest.List(t, "floor and health when heavy", []int{floor(), g.Count("health")}, 1, 18)
}

func TestMazeDarknessYieldsToATorchForAWhileAndToASpellForGood(t *testing.T) {
	g := corridor(t, "S   :$  E", "items.torch.power=3", "items.torch.sight=5")
	gametest.Equal(t, "in the dark", mapRow(g, 1), "#@ ......E#")
	g.Hold("torch", 1)
	g.Hold("sun_scroll", 1)
	g.Refresh()
	g.Do("use torch")
	gametest.Equal(t, "by torchlight", mapRow(g, 1), "#@   :$..E#")
	g.Do("l", "h")
	g.Says("goes out")
	has(t, mapRow(g, 1), "$", false)
	g.Do("use sun_scroll")
	gametest.Equal(t, "by the spell", mapRow(g, 1), "#@   :$  E#")
}

func TestMazeSpellsHealUnlockAttackAndShield(t *testing.T) {
	g := corridor(t, "SH  rE", "creatures.rat.health=3")
	for _, id := range []string{"potion", "knock_scroll", "wand"} {
		g.Hold(id, 1)
	}
	g.Refresh()
	g.Do("use potion", "use wand")
	gametest.Equal(t, "turns for spells with nothing to do", g.Turn, 0)
	g.Hold("health", 5)
	g.Do("use potion", "use knock_scroll", "use wand")
	gametest.Equal(t, "health", g.Line("Health"), "13/20")
	gametest.Equal(t, "row", mapRow(g, 1), "#@'  $E#")

	g = corridor(t, "S rE", "creatures.rat.move_chance=100", "creatures.rat.hit_chance=100", "creatures.rat.damage=1", "hero.hit_chance=0")
	g.Hold("amulet", 1)
	g.Refresh()
	g.Do("use amulet", "l", "l", "l", "l")
	gametest.Equal(t, "health behind the shield", g.Count("health"), 20)
	g.Do("l")
	gametest.Equal(t, "health once it is spent", g.Count("health"), 19)
}

func TestMazeMonstersWander(t *testing.T) {
	g := corridor(t, "S         r      E", "creatures.rat.move_chance=100", "creatures.rat.hunt_range=0")
	places := map[int]bool{}
	for range 4 {
		g.Do("l", "h")
		places[strings.Index(mapRow(g, 1), "r")] = true
	}
	gametest.Equal(t, "it moves", len(places) > 1, true)
}

func TestMazeMonstersFightDropWhatTheyCarryAndAreRecorded(t *testing.T) {
	g := corridor(t, "Sr uE", "hero.hit_chance=100", "hero.damage=1", "creatures.rat.health=4", "creatures.ghoul.health=99",
		"creatures.ghoul.move_chance=100", "creatures.ghoul.hit_chance=100", "creatures.ghoul.hunt_range=9")
	g.Hold("sword", 1)
	g.Do("l")
	gametest.List(t, "dropped", g.ThingsAt(g.Cell(1, 2)), "coins")
	g.Do("l", "record")
	g.Says("met: ghoul, giant rat. Slain: giant rat x1")
	for g.Prompt != nil {
		g.Do("l")
	}
	gametest.Equal(t, "result", g.Result(), "lost: slain")
	gametest.Equal(t, "in the statistics", slices.Contains(g.Ending().Stats.Records, core.Line{Label: "Monsters slain", Text: "giant rat x1"}), true)
}

func TestMazeOffersDropAndUseOnlyWithSomethingInHand(t *testing.T) {
	g := corridor(t, "S  E")
	g.Refused("drop", "unknown_choice")
	g.Refused("use", "unknown_choice")
}

func TestMazeLockThatHoldsCostsATurn(t *testing.T) {
	g := corridor(t, "SH E", "spaces.iron_door.force_chance=0")
	g.Do("east", "leave")
	gametest.Equal(t, "turns for leaving it", g.Turn, 0)
	g.Do("east", "force")
	gametest.Equal(t, "turns for failing", g.Turn, 1)
}

func TestMazeHelpExplainsWhatIsUnseen(t *testing.T) {
	help, _ := prose.For(corridor(t, "S E").View()).Help("map")
	has(t, help, "[.] not yet seen", true)
}
