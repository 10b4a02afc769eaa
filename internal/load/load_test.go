package load

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"dungeonescape/core"
	"dungeonescape/core/rules"
	"dungeonescape/internal/textfile"
)

// files maps paths to their text, for writing into a temporary folder.
type files map[string]string

func (f files) write(t testing.TB) string {
	dir := t.TempDir()
	for path, text := range f {
		path = filepath.Join(dir, path)
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	return dir
}

func mustLoad(t testing.TB, r Request) *Loaded {
	t.Helper()
	game, faults := Load(r)
	if faults != nil {
		t.Fatal(faults)
	}
	return game
}

func TestEveryAdventureLoadsWithEveryPreset(t *testing.T) {
	for _, a := range Adventures(Request{BuiltIn: true}) {
		board := cmp.Or(map[string]string{DefaultAdventure: "escape v4"}[a.ID], a.ID)
		if got := mustLoad(t, Request{Adventure: a.ID}).Board(); got != board {
			t.Errorf("%s is on the board %q", a.ID, got)
		}
		for _, preset := range Presets(a.ID) {
			want := cmp.Or(map[string]string{"classic": "escape classic"}[preset], board+" "+preset)
			if got := mustLoad(t, Request{Adventure: a.ID, Rules: []string{preset}}).Board(); got != want {
				t.Errorf("%s %s is on the board %q", a.ID, preset, got)
			}
		}
	}
}

func TestBoardFollowsHowAGamePlays(t *testing.T) {
	for setting, standard := range map[string]bool{"party.gold=100": true, "messages.found_key=Key!": true, "map.fog=false": true, "party.gold=101": false} {
		if board := mustLoad(t, Request{Sets: []string{setting}}).Board(); (board == "escape v4") != standard {
			t.Errorf("%s is on the board %q", setting, board)
		}
	}
}

func TestLayersMergeKeyByKey(t *testing.T) {
	dir := files{
		"a/RULES.TOML":   "[Weapons.Rapier]\nPrice = 9\n[weapons.whip]\nprice = 3\nbonus = 1\n[party]\ngold = 1",
		"a/Monsters.txt": "Imp,1\nHarpy,1",
		"b/mod.toml":     `requires = ["a"]`,
		"b/rules.toml":   "weapons.whip.price = 4\nmisfortunes.robbery.enabled = false",
		"class.toml":     "party.gold = 2\nturn.misfortune_chance = \"0.4%\"",
	}.write(t)
	game := mustLoad(t, Request{Dir: dir, Mods: []string{"b", "a"}, Rules: []string{"class.toml"}, Sets: []string{"party.gold=3"}})
	r := game.Content.Rules()
	got := fmt.Sprint(r.Weapons["rapier"].Price, r.Weapons["rapier"].Bonus, r.Weapons["whip"].Price, r.Party.Gold, r.Turn.MisfortuneChance,
		r.Misfortunes["robbery"].Enabled, r.Misfortunes["robbery"].Weight, len(game.Content.Parts().Monsters))
	if want := "9 1 4 3 0.4 false 30 26"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestMonsterListsAndTheBoss(t *testing.T) {
	const five = "A,1\nB,2\nC,3\nD,4\nE,5\n"
	dir := files{"five.txt": five, "six.txt": five + "Witch,6", "m/monsters.txt": "Witch,6"}.write(t)
	for _, c := range []struct {
		request    Request
		count      int
		boss, note string
	}{
		{Request{Monsters: "five.txt"}, 6, "Sorcerer", "the Sorcerer stays"},
		{Request{Monsters: "six.txt"}, 6, "Witch", ""},
		{Request{Mods: []string{"m"}}, 25, "Witch", "Witch replaces Sorcerer"},
	} {
		c.request.Dir = dir
		game := mustLoad(t, c.request)
		monsters := game.Content.Parts().Monsters
		if len(monsters) != c.count || !slices.Contains(monsters, rules.Monster{Name: c.boss, Rating: 6}) || !strings.Contains(strings.Join(game.Notes, ""), c.note) {
			t.Errorf("%+v: %v, notes %q", c.request, monsters, game.Notes)
		}
	}
}

func TestFaultsNameThePlaceAndTheFix(t *testing.T) {
	const toll = `misfortune("toll", function() end)`
	for _, c := range []struct {
		mod  files
		want string
	}{
		{files{"rules.toml": "[party]\ngld = 1"}, `rules.toml:2: unknown key party.gld; did you mean "gold"?`},
		{files{"rules.toml": "[turn]\nparty.gold = 1"}, `rules.toml:2: unknown key turn.party; this line is read as part of [turn], the heading above it, so move it above the first heading`},
		{files{"rules.toml": "[hungr]\nloss = 1"}, `rules.toml:1: unknown key hungr; did you mean "hunger"?`},
		{files{"rules.toml": "gold = 1"}, `did you mean "party.gold"?`},
		{files{"rules.toml": "party = 3"}, "rules.toml:1: party must be a table"},
		{files{"rules.toml": "weapons = 3"}, "rules.toml:1: weapons must be a table"},
		{files{"rules.toml": "party.size = 21"}, "from 1 to 20"},
		{files{"rules.toml": "party.size = 1"}, "rules.toml:1: party.size is 1, but the leader needs a companion"},
		{files{"rules.toml": "party.gold = 1.5"}, "use a whole number"},
		{files{"rules.toml": "turn.misfortune_chance = 0.4"}, `write 40 for that many in a hundred, or "0.4%"`},
		{files{"rules.toml": "turn.misfortune_chance = 101"}, "from 0 to 100"},
		{files{"rules.toml": "boss_phases.wards.base_chance = 0.5"}, "could mean two things"},
		{files{"rules.toml": "investigate.key_chance = 61"}, "rules.toml:1: the chances under [investigate] add up to more than 100"},
		{files{"rules.toml": "\nmisfortunes.robbery.ingrediants = 1"}, `rules.toml:2: unknown key misfortunes.robbery.ingrediants; did you mean "ingredients"?`},
		{files{"rules.toml": `misfortunes.robbery.ingredients = "lots"`}, "must be a whole number"},
		{files{"rules.toml": "weapons.rapeir.price = 1"}, `did you mean "rapier"?`},
		{files{"rules.toml": "weapons.whip.price = 1"}, "weapons.whip.bonus is missing"},
		{files{"rules.toml": "items.pan.name = 'pan'"}, `the id "pan" is already used`},
		{files{"rules.toml": "\n\nspaces.room.count = 138"}, "rules.toml:3: the counts under [spaces] ask for 143 cells, but the map has 142 free"},
		{files{"rules.toml": "map.rows = 1001\nmap.columns = 1000"}, "the limit is 1000000"},
		{files{"rules.toml": `spaces.normal.actions = ["mvoe"]`}, `did you mean "move"?`},
		{files{"rules.toml": `spaces.room.symbol = "RR"`}, "exactly one character"},
		{files{"rules.toml": `spaces.well = { symbol = "R", count = 1, actions = ["move"] }`}, "the same symbol as spaces.room"},
		{files{"rules.toml": `spaces.well = { symbol = "W", count = 1 }`}, "could never leave it"},
		{files{"events/a.lua": `action("save", { run = print })`}, `cannot use the name "save"`},
		{files{"rules.toml": `map.file = "none.txt"`}, "in no maps folder"},
		{files{"rules.toml": `boss.phases = ["duell"]`}, `rules.toml:1: boss.phases lists "duell", but no script defines it; did you mean "duel"?`},
		{files{"rules.toml": `boss.phases = []`}, "boss.phases is empty"},
		{files{"rules.toml": `places.attic = { row = 0, column = 1, floor = 1 }`}, "only a map file can have more floors"},
		{files{"rules.toml": "misfortunes.toll.weight = 1"}, `lists "toll", but no script defines it`},
		{files{"rules.toml": `messages.found_key = "{gold}"`}, "placeholder {gold}"},
		{files{"rules.toml": `messages.fond_key = "x"`}, `did you mean "found_key"?`},
		{files{"events/a.lua": "\n" + toll}, `a.lua:2: the misfortune "toll" is defined, but the rules do not list it`},
		{files{"events/a.lua": toll, "events/b.lua": toll}, `b.lua:1: "toll" is already defined at`},
		{files{"events/a.lua": `on("entr", "x", print)`}, `a.lua:1: on knows no event "entr"; did you mean "enter"?`},
		{files{"events/a.lua": `action("x", { lable = "X", run = print })`}, `did you mean "label"?`},
		{files{"events/a.lua": `action("x", { aliases = { "w" }, run = print })`}, `cannot use the name "w"`},
		{files{"events/a.lua": `local x = math.random(3)`}, "cannot be used at the top of a file"},
		{files{"events/a.lua": `require("sorcerer")`}, "finds no working lib/sorcerer.lua in this mod"},
		{files{"events/a.lua": `require("b")`, "lib/b.lua": `require("b")`}, "goes round in a circle"},
		{files{"a.lua": toll, "riddles.txt": "Why?,because"}, "scripts go in the mod's events folder"},
		{files{"monster.txt": "Imp,1"}, `did you mean to name it "monsters.txt"?`},
		{files{"mod.toml": `requires = ["base"]`}, `mod.toml:1: m requires the mod "base", which is not loaded`},
		{files{"mod.toml": `requires = ["m"]`}, "circular: m requires m"},
		{files{"mod.toml": `require = ["m"]`}, `did you mean "requires"?`},
	} {
		mod := files{}
		for path, text := range c.mod {
			mod["m/"+path] = text
		}
		if _, faults := Load(Request{Dir: mod.write(t), Mods: []string{"m"}}); !strings.Contains(faults.Error(), c.want) {
			t.Errorf("%v\n got: %v\nwant: %s", c.mod, faults, c.want)
		}
	}
}

func TestRequirementsNameTheRootCause(t *testing.T) {
	dir := files{"a/mod.toml": `requires = ["b"]`, "b/mod.toml": `requires = ["c"]`, "c/mod.toml": `requires = ["b"]`}.write(t)
	for want, mods := range map[string][]string{
		`a requires b requires the mod "c", which is not loaded`: {"a", "b"},
		"circular: b requires c requires b":                      {"a", "b", "c"},
	} {
		if game, faults := Load(Request{Dir: dir, Mods: mods}); game != nil || len(faults) != 1 || !strings.Contains(faults.Error(), want) {
			t.Errorf("got %v, want %s", faults, want)
		}
	}
}

func TestValuesAtTheirLimitsLoad(t *testing.T) {
	for _, sets := range [][]string{{"party.size=2"}, {"party.size=20"}, {"spaces.room.count=137"}, {"map.rows=1000", "map.columns=1000"}, {"investigate.key_chance=60"}} {
		g := core.New(mustLoad(t, Request{Sets: sets}).Content, core.Setup{})
		if _, rooms := g.View().Rooms(); rooms != g.Content().Rules().Spaces["room"].Count {
			t.Errorf("%v: %d rooms", sets, rooms)
		}
	}
}

func TestFileSizeLimits(t *testing.T) {
	for name, limit := range map[string]int{"rules.toml": 1 << 20, "events/a.lua": 1 << 20, "riddles.txt": 16 << 20} {
		for _, over := range []int{0, 1} {
			text := strings.Repeat(strings.Repeat(" ", 1023)+"\n", limit/1024) + strings.Repeat("\n", over)
			_, faults := Load(Request{Dir: files{"m/" + name: text}.write(t), Mods: []string{"m"}})
			if refused := strings.Contains(faults.Error(), "MiB"); refused != (over == 1) {
				t.Errorf("%s of %d bytes: %v", name, len(text), faults)
			}
		}
	}
}

func TestOneRunFindsSeveralFaults(t *testing.T) {
	dir := files{"m/rules.toml": "party.gld = 1\nmap.rows = -1", "m/monsters.txt": "Imp,1\nElf,9", "m/events/a.lua": "if"}.write(t)
	if _, faults := Load(Request{Dir: dir, Mods: []string{"m"}}); len(faults) != 4 {
		t.Errorf("want 4 faults, got:\n%v", faults)
	}
}

func BenchmarkLongLists(b *testing.B) {
	for _, count := range []int{10_000, 100_000} {
		var monsters, riddles strings.Builder
		for i := range count {
			fmt.Fprintf(&monsters, "Monster %d,%d\n", i, 1+i%5)
			fmt.Fprintf(&riddles, "I am riddle %d, am I not?~answer %d\n", i, i)
		}
		dir := files{"monsters.txt": monsters.String(), "riddles.txt": riddles.String()}.write(b)
		for name, r := range map[string]Request{"monsters": {Dir: dir, Monsters: "monsters.txt"}, "riddles": {Dir: dir, Riddles: "riddles.txt"}} {
			b.Run(fmt.Sprintf("%s-%d", name, count), func(b *testing.B) {
				for b.Loop() {
					mustLoad(b, r)
				}
			})
		}
	}
}

func BenchmarkLoad(b *testing.B) {
	for b.Loop() {
		mustLoad(b, Request{BuiltIn: true})
	}
}

func TestAListPastTheLimitIsRefused(t *testing.T) {
	path := filepath.Join(t.TempDir(), "monsters.txt")
	if err := os.WriteFile(path, make([]byte, textfile.MaxList+1), 0o600); err != nil {
		t.Fatal(err)
	}
	if _, faults := Load(Request{Monsters: path}); !strings.Contains(faults.Error(), "16 MiB") {
		t.Errorf("got %v", faults)
	}
}
