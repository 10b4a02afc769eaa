package load_test

import (
	"context"
	"fmt"
	"strings"
	"testing"

	"dungeonescape/internal/gametest"
	"dungeonescape/internal/load"
	"dungeonescape/internal/load/rulefile"
	"dungeonescape/internal/load/tomltree"
	"dungeonescape/internal/simulate"
	"dungeonescape/internal/simulate/bots"
)

// translation gives other words to every name, description, label and text of a game.
func translation(game *load.Loaded) string {
	var rules strings.Builder
	for _, id := range game.Content.Parts().Species {
		if game.Stack.At("monsters."+id+".name") == nil {
			fmt.Fprintf(&rules, "monsters.%s.name = 'Le %[1]s'\n", id)
		}
	}
	rulefile.EachValue(game.Stack.Root, "", func(key string, n *tomltree.Node) {
		if n.Kind == tomltree.Text && !strings.HasPrefix(key, "messages.") && strings.Contains(" name description label text said failed title view setback ", " "+n.Key+" ") {
			fmt.Fprintf(&rules, "%s = %q\n", key, fmt.Sprint("Le ", rules.Len(), " ", n.Text))
		}
	})
	return rules.String() + "messages.found_key = 'Une clef'\nparty.names = ['Zoë']"
}

func TestATranslationChangesNeitherTheBoardNorTheDice(t *testing.T) {
	results := func(game *load.Loaded) (all []simulate.Result) {
		bot, _ := bots.Find("careful", bots.DefaultWits)
		plan := simulate.Plan{Games: 3, Jobs: 1, MaxTurns: 300, Bot: bot, Each: func(r simulate.Result) { all = append(all, r) }}
		if _, err := simulate.Run(context.Background(), game, plan); err != nil {
			t.Fatal(err)
		}
		return all
	}
	for _, id := range load.AdventureIDs(load.Request{BuiltIn: true}) {
		plain := gametest.Load(t, load.Request{Adventure: id})
		r := withRules(t, translation(plain))
		r.Adventure = id
		mods, _ := load.GatherMods(r)
		game, faults := plain.Reworded(mods.Layers)
		if game == nil {
			t.Fatalf("%s: %v", id, faults)
		}
		gametest.List(t, id+": differences", game.Identity().Differences(plain.Identity()))
		gametest.List(t, id+": games", results(game), results(plain)...)
	}
}

func TestAnythingBeyondWordingIsAnotherGame(t *testing.T) {
	plain := gametest.Load(t, load.Request{})
	for _, files := range []map[string]string{
		{"rules.toml": "weapons.axe = { name = 'hache', price = 1 }"},
		{"rules.toml": "weapons.axe.name = 'hache'", "events/a.lua": "-- nothing"},
		{"rules.toml": "weapons.axe.name = 'hache'", "tables/a.toml": "party.gold = 5"},
		{"rules.toml": "monsters.troll.name = 'Vampire'"},
		{"rules.toml": "monsters.weakling.name = 'Troll'"},
		{"rules.toml": "monsters.sorcerer = { name = 'Sorcier', hits = 1 }"},
		{"rules.toml": "puzzles.anagram.words = ['a: It is a']"},
		{"rules.toml": "puzzles.anagram.words.add = 'a: It is a'", "params.toml": "puzzles.anagram.words = 'list of wording'"},
	} {
		r := withMod(t, files)
		mods, _ := load.GatherMods(r)
		if game, _ := plain.Reworded(mods.Layers); game != nil || gametest.Fresh(t, r).Identity().Differences(plain.Identity()) == nil {
			t.Errorf("%v is taken for wording", files)
		}
	}
}
