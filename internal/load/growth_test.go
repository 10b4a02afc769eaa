package load_test

import (
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"dungeonescape/internal/gametest"
	"dungeonescape/internal/load"
	"dungeonescape/internal/modkit/scaffold"
	"dungeonescape/scripting"
)

// grown writes a copy of the built-in content with text appended to some files, and returns its folder.
func grown(t *testing.T, more map[string]string) string {
	files := scaffold.Export("")
	for name, text := range more {
		files[filepath.FromSlash(name)] += text
	}
	return gametest.Folder(t, files)
}

func TestClassicInheritsNothing(t *testing.T) {
	dir := grown(t, map[string]string{
		"events/shrine.lua": "-- a comment\n",
		"events/gift.lua":   `on("start", "gift", function(game) game:give("gold", game:roll(9)) end)`,
		"rules.toml":        "[weapons.goat]\nprice = 1\nbonus = 9\n",
		"monsters.txt":      "Goat,1\n",
	})
	gametest.Equal(t, "classic's board", gametest.Fresh(t, load.Request{Content: dir, Rules: []string{"classic"}}).Board(), "escape classic")
	gametest.Equal(t, "the default has the goat", gametest.Fresh(t, load.Request{Content: dir}).Content.Kind("goat") != nil, true)
}

func TestAnEditionThatIsNotThereIsRefused(t *testing.T) {
	for _, r := range []load.Request{load.Request{}.AtEdition(9), load.Request{Adventure: "maze"}.AtEdition(2)} {
		if game, faults := load.Load(r); game != nil || !strings.Contains(faults.Error(), "has no editions/") {
			t.Errorf("%v: %v", r, faults)
		}
	}
}

func TestAskingForEdition2IsOneErrorWithTheStep(t *testing.T) {
	_, faults := load.Load(load.Request{Rules: []string{gametest.File(t, "old.toml", "relics.gone.price = 3\nadventure.edition = 2")}})
	if len(faults) != 1 || faults[0].Line != 2 || !strings.Contains(faults[0].Text, "with release 1.1, run dungeon export DIR, and then play it here with --content DIR") {
		t.Error(faults)
	}
}

func TestAModsEntryChangesTheGamesUnlessItSaysThatItReplacesIt(t *testing.T) {
	for manifest, wantHits := range map[string]bool{"": true, "game = '>= 1.0'": true, "replaces = ['items.bomb']": false} {
		game := gametest.Fresh(t, withMod(t, map[string]string{
			"mod.toml": manifest, "rules.toml": "[items.bomb]\nname = 'time bomb'\nprice = 5",
			"events/a.lua": `action("throw", { run = function(game) game:take("bomb") end })`,
		}))
		gametest.Equal(t, manifest+": it has the game's hits", game.Stack.At("items.bomb.hits") != nil, wantHits)
		gametest.Equal(t, manifest+": it has the game's script", slices.Contains(game.Scripts.IDs(scripting.FightOption), "bomb"), wantHits)
		gametest.Equal(t, manifest+": lints", len(game.Scripts.Lint(game.Content)), 0)
	}
}

func TestANameThatTheGameHasIsRefusedWithTheStep(t *testing.T) {
	for text, want := range map[string]string{
		"[weapons.net]\nprice = 1\nbonus = 1":                 "leave the game's out with replaces in mod.toml",
		"custom.fights = 'table'\nfights.toll = 2":            "call yours own_fights",
		"[items.pebble]\ntags = 3":                            "items.pebble.tags must be a list",
		"[relics.x]\nmodify.price = { percent = 'a little' }": "relics.x.modify.price.percent names",
	} {
		if game, faults := load.Load(withRules(t, text)); game != nil || len(faults) != 1 || !strings.Contains(faults.Error(), want) {
			t.Errorf("%s gave: %v", text, faults)
		}
	}
}

func TestAPercentageMayHaveItsSign(t *testing.T) {
	game := gametest.Fresh(t, withRules(t, "[relics.coupon]\nmodify.gold = { percent = '-50%', odds = '0.5 %' }"))
	gold := game.Content.Rules().Behaviours["relics.coupon"].Modify["gold"]
	gametest.List(t, "percent and odds", []float64{*gold.Percent, *gold.Odds}, -50, 0.5)
}

func TestAMonsterThatIsLikeAnotherMergesItsMovesByID(t *testing.T) {
	game := gametest.Fresh(t, withRules(t, `
		monsters.gull = { rating = 1, like = "harpy", moves.snatch.weight = 0, moves.rake.fullness = 2, moves.squawk.text = "squawks" }
		monsters.chick = { rating = 1, like = "gull", moves.snatch.weight = 5 }`))
	gull, chick := game.Content.Rules().Monsters["gull"].Moves, game.Content.Rules().Monsters["chick"].Moves
	gametest.List(t, "the gull's moves", slices.Sorted(maps.Keys(gull)), "rake", "squawk")
	gametest.List(t, "its rake's fullness and weight", []int{gull["rake"].Fullness, gull["rake"].Weight}, 2, 2)
	gametest.List(t, "the chick's snatch's amount and weight", []int{chick["snatch"].Amount, chick["snatch"].Weight}, 15, 5)
}
