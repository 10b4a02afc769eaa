package load_test

import (
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"dungeonescape/internal/gametest"
	"dungeonescape/internal/load"
	"dungeonescape/internal/load/rulefile"
	"dungeonescape/internal/modkit/scaffold"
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

// secondEdition returns an adventure whose second edition adds a potion and a nap action.
func secondEdition(t *testing.T) load.Request {
	r := gametest.Cellar(t)
	rules := filepath.Join(r.Content, "rules.toml")
	gametest.Write(t, rules, strings.Replace(gametest.Read(t, rules), "[party]", "edition = 2\n[party]", 1))
	gametest.Write(t, filepath.Join(r.Content, "tables", "new.toml"), "[items.potion]\nname = 'new'\nprice = 9\ncures = 1\n[actions.nap]\nat = ['lever']\n")
	return r
}

func TestAModKeepsAnIDThatTheGameTakesLater(t *testing.T) {
	for name, c := range map[string]struct {
		rules, script string
		wantPrice     int
	}{
		"a key of its own":     {"[items.potion]\nheals = 5", "", 0},
		"a name and more":      {"[items.potion]\nname = 'old'\nstart = 1", "", 0},
		"named by its scripts": {"[items.potion]\nstart = 1", `on("start", "x", function(game) game:give("potion") end)`, 0},
		"in another section":   {"[treasures.potion]\nprice = 2\nrooms = 0", "", 2},
		"only a change":        {"[items.potion]\nstart = 1", "", 9},
		"only a translation":   {"[items.potion]\nname = 'Trank'", "", 9},
		"written for it":       {"adventure.edition = 2\n[items.potion]\nname = 'big'\nstart = 1", `local id = "potion"`, 9},
	} {
		r := secondEdition(t)
		r.Mods = []string{gametest.Folder(t, map[string]string{"rules.toml": c.rules, "events/mod.lua": c.script})}
		game := gametest.Fresh(t, r)
		gametest.Equal(t, name+": the price", game.Content.Kind("potion").Price, c.wantPrice)
		gametest.Equal(t, name+": told", len(game.Notes) == 1, c.wantPrice != 9)
	}
}

func TestAModsActionIsNotPlacedByTheGamesNamesake(t *testing.T) {
	r := secondEdition(t)
	r.Mods = []string{gametest.Folder(t, map[string]string{"events/nap.lua": `action("nap", { run = function() end })`})}
	gametest.List(t, "offered at", gametest.Fresh(t, r).Content.Rules().Actions["nap"].At)
}

func TestAMisspeltChangeToAnAdditionIsStillRefused(t *testing.T) {
	r := secondEdition(t)
	r.Mods = []string{gametest.Folder(t, map[string]string{"rules.toml": "items.potion.prise = 3"})}
	if game, faults := load.Load(r); game != nil || !strings.Contains(faults.Error(), `did you mean "price"`) {
		t.Error(faults)
	}
}

// Entries added since release 1.0 must be in tables/, because only those are dropped when a mod uses the same id.
func TestEntriesAfterRelease1AreInTables(t *testing.T) {
	dir, _ := gametest.Release(t, "1.0")
	for _, id := range load.AdventureIDs(load.Request{Content: filepath.Join(dir, "exported")}) {
		old := gametest.Fresh(t, load.Request{Adventure: id, Content: filepath.Join(dir, "exported")})
		now := gametest.Load(t, load.Request{Adventure: id})
		for _, key := range slices.Sorted(maps.Keys(now.Settings)) {
			section, _, _ := strings.Cut(key, ".")
			added := now.Settings[key] == "{}" && old.Settings[key] == "" && rulefile.InFirstRelease(section)
			if added && (!strings.Contains(now.Stack.At(key).File, "/tables/") || now.Content.Rules().Adventure.Edition < 2) {
				t.Errorf("%s: a mod may have its own %s; put it in tables/ of a later edition", id, key)
			}
		}
	}
}
