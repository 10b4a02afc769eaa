package load_test

import (
	"fmt"
	"maps"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"dungeonescape/core"
	"dungeonescape/core/rules"
	"dungeonescape/internal/gametest"
	"dungeonescape/internal/load"
	"dungeonescape/internal/problem"
)

func withMod(t *testing.T, files map[string]string) load.Request {
	return load.Request{BuiltIn: true, Mods: []string{gametest.Folder(t, files)}}
}

func withRules(t *testing.T, rules string) load.Request {
	return withMod(t, map[string]string{"rules.toml": rules})
}

// speciesOf returns the id of the entry that describes the monster of that name, or "none".
func speciesOf(game *load.Loaded, name string) string {
	for _, m := range game.Content.Parts().Monsters {
		if m.Name == name {
			return game.Content.Parts().Species[m]
		}
	}
	return "none"
}

func TestARenamedMonsterKeepsItsEntryAndItsPlace(t *testing.T) {
	plain := gametest.Load(t, load.Request{})
	want := slices.Clone(plain.Content.Parts().Monsters)
	for i, m := range want {
		if name, renamed := map[string]string{"Troll": "Vampire", "Vampire": "Trol", "Sorcerer": "Sorcier"}[m.Name]; renamed {
			want[i].Name = name
		}
	}
	r := withRules(t, "monsters.troll.name = 'Vampire'\nmonsters.vampire.name = 'Trol'\nmonsters.sorcerer.name = 'Sorcier'")
	game := gametest.Fresh(t, r)
	gametest.List(t, "the list", game.Content.Parts().Monsters, want...)
	gametest.List(t, "their entries", []string{speciesOf(game, "Vampire"), speciesOf(game, "Trol")}, "troll", "vampire")
	gametest.Equal(t, "faults", len(game.Faults), 0)
	gametest.Equal(t, "the board", game.Board(), plain.Board())
	found, _ := game.Content.FindMonster("troll")
	gametest.Equal(t, "by its old name", found.Name, "Vampire")
}

func TestANameThatIsListedMovesTheEntryThere(t *testing.T) {
	game := gametest.Fresh(t, withMod(t, map[string]string{"rules.toml": "monsters.troll.name = 'Cave Bear'", "monsters.txt": "Cave Bear,3"}))
	gametest.List(t, "entries", []string{speciesOf(game, "Cave Bear"), speciesOf(game, "Troll")}, "troll", "")
}

func TestScriptsKnowARenamedMonsterByItsOldName(t *testing.T) {
	r := withMod(t, map[string]string{"events/a.lua": `on("fight_start", "h", function(game, e) if e.name == "Troll" then game:say("A " .. e.name) end return false end)`})
	r.Sets = []string{"monsters.troll.name=Trol"}
	game, said := gametest.Fresh(t, r), gametest.Typing()
	g := gametest.NewGame(game, listener{said}, nil)
	g.Rehearse(false)
	troll, _ := game.Content.FindMonster("Trol")
	g.FightInFull(troll)
	if !strings.Contains(said.String(), "A Trol") {
		t.Error(said)
	}
}

// listener notes what scripts say, and answers nothing.
type listener struct{ *gametest.Script }

func (l listener) Tell(e core.Event) { l.Note(e.Kind, e.Message.Text) }

func (l listener) Refuse(*core.Refusal) {}

func (l listener) Ask(*core.Prompt) (string, error) { return "", fmt.Errorf("nobody answers") }

func TestListsTakeAddAndRemove(t *testing.T) {
	game, faults := combine(t, map[string]string{
		"a/rules.toml": `puzzles.anagram.words.add = ["turnip: Dinner"]
			weapons.axe.tags = { add = "silver", remove = ["fire"] }
			weapons.goat = { price = 1, bonus = 1, tags.add = ["blunt"] }
			monsters.bear = { rating = 2, like = "troll", traits.add = ["flies"] }`,
		"b/rules.toml": `puzzles.anagram.words.add = ["onion: Tears", "turnip: Dinner"]
			sorcerer.warnings = { remove = [10.0], add = [5] }`,
	})
	if faults != nil {
		t.Fatal(faults)
	}
	plain, inForce := gametest.Load(t, load.Request{}).Content.Rules(), game.Content.Rules()
	words := problem.Names(inForce.Tree.Find("puzzles.anagram.words").List, func(v rules.Value) string { return v.Text })
	gametest.List(t, "the added words", words[len(plain.Tree.Find("puzzles.anagram.words").List):], "turnip: Dinner", "onion: Tears")
	gametest.List(t, "tags", []rules.IDs{inForce.Weapons["axe"].Tags, inForce.Weapons["goat"].Tags}, "silver", "blunt")
	gametest.Equal(t, "inherited traits", inForce.Monsters["bear"].Traits, plain.Monsters["troll"].Traits+" flies")
	gametest.List(t, "warnings", inForce.Sorcerer.Warnings, 25, 5)
}

func TestMistakesInAModAreNamedOnce(t *testing.T) {
	for _, c := range []struct {
		files map[string]string
		want  string
		fatal bool
	}{
		{map[string]string{"a/rules.toml": "puzzles.anagram.words.remove = ['lantern']"}, `write it in full: "lantern: `, false},
		{map[string]string{"a/rules.toml": "puzzles.anagram.words.ad = ['x']"}, "change the list with words.add or words.remove", true},
		{map[string]string{"a/rules.toml": "puzzles.anagram.words.add = ['x']", "b/rules.toml": "puzzles.anagram.words = ['y']"}, "write words.add or words.remove", false},
		{map[string]string{"a/rules.toml": "puzzles.anagram.words = []"}, "rules.toml:1: puzzles.anagram.words is an empty list", true},
		{map[string]string{"a/rules.toml": "\nfeatures.sites.anger = -1"}, "rules.toml:2: features.sites.anger is -1; use a number from 0 to", true},
		{map[string]string{"a/rules.toml": "encounters.gambler.stakes.add = [-5]"}, "encounters.gambler.stakes has -5", true},
		{map[string]string{"a/rules.toml": "encounters.idol.pry.cost.anger = -1"}, "encounters.idol.pry.cost.anger is -1", true},
		{map[string]string{"a/rules.toml": "features.mine.n = 2", "a/params.toml": "features.mine.n = 'whole number from 1 to 6'", "b/mod.toml": "requires = 'a'", "b/rules.toml": "features.mine.n = 1.5"}, "use a whole number from 1 to 6", true},
		{map[string]string{"a/params.toml": "features.mine.n = 'integer'"}, `params.toml:1: features.mine.n is "integer", which is not a type`, true},
		{map[string]string{"a/events/a.lua": `on("start", "setup", print)`, "b/events/b.lua": `on("turn", "setup", print)`}, `both have a handler with the id "setup"`, false},
		{map[string]string{"a/scripts/a.lua": `on("start", "setup", print)`}, "a.lua: is not read, so its scripts never happen", false},
		{map[string]string{"a/rules.toml": "monsters.troll.name = 'X'\nmonsters.vampire.name = 'X'"}, `monsters.troll is also called "X"`, false},
		{map[string]string{"a/mod.toml": "version = '1.9.0.1'"}, "counts as 1.9.0", false},
		{map[string]string{"a/mod.toml": "requires = 'c'", "a/rules.toml": "items.cc.price = 'x'", "a/events/a.lua": `require("c:lib")`}, `a requires the mod "c"`, true},
	} {
		files := map[string]string{"a/riddles.txt": "Why?,so", "b/riddles.txt": "How?,thus"}
		maps.Copy(files, c.files)
		if _, faults := combine(t, files); len(faults) != 1 || !strings.Contains(filepath.ToSlash(faults.Error()), c.want) || faults.Fatal() != c.fatal {
			t.Errorf("%v gave:\n%v", c.files, faults)
		}
	}
}

func TestADeclarationGoesWithItsScript(t *testing.T) {
	for script, wantLoads := range map[string]bool{"return true": true, "return game:replaced()": false} {
		game, _ := load.Load(withMod(t, map[string]string{"rules.toml": "puzzles.anagram.words = []", "events/a.lua": `puzzle("anagram", function(game) ` + script + " end)"}))
		gametest.Equal(t, script+" loads", game != nil, wantLoads)
	}
}

func TestRangesOfVersions(t *testing.T) {
	for text, want := range map[string]bool{
		"1.9.0.1 >= 1.2, < 2": true, "2.0.0-beta >= 1.2, < 2": false, "1.9.9 >= 1.2, < 2": true, "1.3.0-beta >= 1.2": true, "2.0.0-alpha < 2.0.0-beta": true,
		"1.2.5 > 1.2": true, "1.2.0 > 1.2": false, "1.2.5 <= 1.2": true, "1.2.5 = 1.2": true, "1.2.0 => 1.2": true, "1.2.7 ~> 1.2": true, "first >= 1": false,
	} {
		version, versions, _ := strings.Cut(text, " ")
		got, err := load.Need{Range: versions}.Allows(version)
		gametest.Equal(t, text, got && err == nil, want)
	}
}

func TestTheHintForAThirdCellValueLeadsToAMapThatLoads(t *testing.T) {
	const maze = "1 1 1 1 1\n0 0 0 2 1\n1 0 1 0 1\n1 0 0 0 0\n1 1 1 1 1\n"
	_, faults := load.Load(load.Request{Adventure: "maze", Map: gametest.File(t, "maze.txt", maze)})
	for _, name := range []string{"Wall", "Floor"} {
		lines := regexp.MustCompile(name+` = .`).FindAllString(faults.Error(), -1)
		gametest.Equal(t, name+" lines", len(lines), 2)
		gametest.Fresh(t, load.Request{Adventure: "maze", Map: gametest.File(t, "maze.txt", strings.Join(lines, "\n")+"\n"+maze)})
	}
}
