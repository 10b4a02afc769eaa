package look_test

import (
	"encoding/json"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"dungeonescape/content"
	"dungeonescape/internal/classroom"
	"dungeonescape/internal/gametest"
	"dungeonescape/internal/load"
	"dungeonescape/internal/load/tomltree"
	"dungeonescape/internal/look"
	"dungeonescape/internal/modkit/check"
)

const (
	svg = `<svg xmlns="http://www.w3.org/2000/svg"/>`
	png = "\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR\x00\x00\x00\x10\x00\x00\x00\x10\x08"
)

func withLooks(t *testing.T, mods ...map[string]string) *load.Loaded {
	var r load.Request
	for i, files := range mods {
		files["mod.toml"] = "name = 'mod" + string(rune('a'+i)) + "'"
		r.Mods = append(r.Mods, gametest.Folder(t, files))
	}
	return gametest.Fresh(t, r)
}

func TestEveryBuiltInEntryHasAPictureOfItsOwn(t *testing.T) {
	requests := []load.Request{{Rules: []string{"classic"}}}
	for _, id := range load.AdventureIDs(load.Request{BuiltIn: true}) {
		requests = append(requests, load.Request{Adventure: id})
	}
	for _, r := range requests {
		game := gametest.Load(t, r)
		merged, _ := game.Look()
		owners := map[string]string{}
		for _, section := range look.Sections() {
			ids := game.Stack.Root.At(section).Keys()
			if section == "monsters" {
				ids = nil
				for _, m := range game.Content.Parts().Monsters {
					ids = append(ids, look.MonsterID(game.Content.Parts().Species, m))
				}
			}
			for _, id := range ids {
				picture := merged.Pictures[section+"."+id]
				if other := owners[section+picture]; picture == "" || other != "" {
					t.Errorf("%+v: %s.%s needs a picture of its own in look.toml; it has %q, and so has %q", r, section, id, picture, other)
				}
				owners[section+picture] = id
			}
		}
	}
}

// A built-in look is not checked as it is read, so this reads each as if it were a user's.
func TestTheBuiltInLooksHaveNoFault(t *testing.T) {
	for _, id := range load.AdventureIDs(load.Request{BuiltIn: true}) {
		path := "adventures/" + id + "/look.toml"
		if id == load.DefaultAdventure {
			path = "look.toml"
		}
		text, err := fs.ReadFile(content.Files(), path)
		tree, _ := tomltree.Parse(path, string(text))
		if err != nil || tree.At("theme.background").Text == "" {
			t.Errorf("%s has no theme: %v", id, err)
		}
		mod := gametest.Folder(t, map[string]string{"look.toml": string(text)})
		if _, faults := gametest.Fresh(t, load.Request{Adventure: id, Mods: []string{mod}}).Look(); faults != nil {
			t.Errorf("%s: %v", path, faults)
		}
	}
	if names := look.Names(); !slices.IsSorted(names) || len(names) < 650 {
		t.Errorf("pictures.txt has %d names, which must be sorted", len(names))
	}
}

func TestLaterLayersWinKeyByKey(t *testing.T) {
	merged, faults := withLooks(t,
		map[string]string{"look.toml": "[theme]\nfont = 'Mono'\ncover = 'a.svg'\n[pictures]\nparty = 'Rocket'\ngold = '🧑‍🚀'", "pictures/a.svg": svg},
		map[string]string{"look.toml": "\ufeff[theme]\r\nbackground = '#FFF'\r\n[pictures]\r\nparty = 'pictures/A.svg'\r\nmonsters.Sorcerer = '1️⃣'", "Pictures/a.svg": png},
	).Look()
	gametest.Equal(t, "faults", len(faults), 0)
	gametest.List(t, "the theme", []string{merged.Theme["font"], merged.Theme["background"], merged.Theme["accent"]}, "mono", "#fff", "#f0b64e")
	gametest.List(t, "the pictures", []string{merged.Pictures["gold"], merged.Pictures["monsters.sorcerer"], merged.Pictures["monsters.troll"]}, "🧑‍🚀", "1️⃣", "troll")
	for key, kind := range map[string]string{merged.Theme["cover"]: "svg+xml", merged.Pictures["party"]: "png"} {
		gametest.Equal(t, key, strings.HasPrefix(merged.Files[key], "data:image/"+kind+";base64,"), true)
	}
}

func TestCheckNamesEachFaultByLine(t *testing.T) {
	large := svg + strings.Repeat(" ", 250<<10)
	for text, want := range map[string]string{
		"[pictures]\nmonsters.trol = 'troll'":                         `:2: "trol" is not among this game's monsters; did you mean "troll"?`,
		"[pictures]\nmonster.troll = 'troll'":                         `did you mean "monsters"?`,
		"[pictures]\nmonsters = 'troll'":                              ":2: monsters must be a table",
		"[pictures]\n\nparty = 'rockett'":                             `:3: party is "rockett", which is no built-in picture`,
		"[pictures]\nparty = '🚀🚀'":                                    "not one emoji",
		"[pictures]\nparty = 3":                                       ":2: party must be a picture's name",
		"[pictures]\nparty = 'gone.png'":                              ":2: party names pictures/gone.png, which is missing",
		"[pictures]\nparty = '../mod.toml'":                           "is missing",
		"[pictures]\nparty = 'photo.jpg'":                             "neither a PNG nor an SVG",
		"[pictures]\nparty = 'bare.svg'":                              "add xmlns=",
		"[pictures]\nparty = 'huge.svg'":                              "is over the limit of 256 KiB",
		"[pictures]\nparty = 'wide.png'":                              "4096 pixels",
		"[pictures]\nparty = 'a.svg'\ngold = 'b.svg'\nkeys = 'c.svg'": ":4: keys takes the game's picture files past the limit of 640 KiB",
		"[theme]\nbackground = 'navy'":                                ":2: background is not a colour",
		"[theme]\nfont = 'Comic Sans'":                                ":2: font must be",
		"[theme]\nbackground = '#777'\ntext = '#999999'":              ":3: text #999999 cannot be read on the background #777: their contrast is 1.5",
		"[theme]\naccent = '#222'":                                    ":2: accent #222 cannot be read",
		"[themes]":                                                    `:1: "themes" is not a section of look.toml`,
		"[theme\n":                                                    "look.toml:1: ",
	} {
		game := withLooks(t, map[string]string{
			"look.toml": text, "pictures/photo.jpg": "\xff\xd8\xff", "pictures/bare.svg": "<svg/>", "pictures/huge.svg": large + large,
			"pictures/wide.png": strings.Replace(png, "\x00\x10", "\x20\x00", 1), "pictures/a.svg": large + "a", "pictures/b.svg": large + "b", "pictures/c.svg": large + "c",
		})
		if merged, faults := game.Look(); len(faults) != 1 || !strings.Contains(faults.Error(), want) || merged.Pictures["party"] == "" {
			t.Errorf("%q gives %v, want %q", text, faults, want)
		}
	}
	game, found := load.Inspect(load.Request{Adventure: "jailbreak", Mods: []string{gametest.Folder(t, map[string]string{"look.toml": "[pictures]\nplaces.sell = 'cat'"})}})
	if faults := check.All(game, found).Faults; !faults.Fatal() || !strings.Contains(faults.Error(), `did you mean "cell"`) {
		t.Errorf("check finds %v", faults)
	}
}

func TestALookReachesNeitherABoardNorASaveButGoesWithAnAssignment(t *testing.T) {
	plain, game := gametest.Load(t, load.Request{}), withLooks(t, map[string]string{"look.toml": "[pictures]\nparty = 'zebra.svg'", "pictures/zebra.svg": svg})
	gametest.Equal(t, "the board", game.Board(), plain.Board())
	gametest.Equal(t, "the identity", game.Identity().Digest(), plain.Identity().Digest())
	if stored, _ := json.Marshal(game.Bundle); strings.Contains(string(stored), "zebra") || strings.Contains(string(stored), "look.toml") {
		t.Error("a save would hold the look")
	}
	for _, set := range []*load.Loaded{plain, game} {
		text, err := (&classroom.Assignment{Title: "Lab", Dungeons: 1, Marks: classroom.DefaultMarks(set), Game: set}).Text("lab.assignment")
		read, readErr := classroom.ParseAssignment("lab.assignment", []byte(text))
		if err != nil || readErr != nil {
			t.Fatal(err, readErr)
		}
		gametest.Equal(t, "has a look", read.Look != nil && len(read.Look.Files) == 1, set == game)
	}
}

func TestTheExampleHasALookOfItsOwn(t *testing.T) {
	merged, faults := gametest.Fresh(t, load.Request{Mods: []string{filepath.Join("..", "..", "examples", "station")}}).Look()
	if faults != nil || !merged.OwnColours || merged.Cast[0] != "delivery-drone" {
		t.Errorf("%v in %+v", faults, merged.Cast)
	}
}
