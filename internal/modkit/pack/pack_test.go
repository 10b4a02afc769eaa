package pack

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"dungeonescape/core"
	"dungeonescape/internal/gametest"
	"dungeonescape/internal/load"
)

func install(t *testing.T, r load.Request, name, zipped string) error {
	p, faults := load.Open(r, gametest.File(t, name, zipped))
	if p == nil {
		return faults
	}
	return Install(r, p)
}

func TestZipsAsPeopleMakeThem(t *testing.T) {
	const troll = "Zip Troll,2"
	for name, files := range map[string]map[string]string{
		"trolls.zip":           {"monsters.txt": troll},
		"trolls (1).zip":       {"Monsters.TXT": troll, "Thumbs.db": "\x00"},
		"Archive.zip":          {"trolls/": "", "trolls/monsters.txt": troll, "trolls/.DS_Store": "\x00", "__MACOSX/trolls/._monsters.txt": "\x00"},
		"download.zip":         {"trolls-main/monsters.txt": troll, "trolls-main/.github/x": "-> y", "trolls-main/README.md": "Hi"},
		"release.zip":          {"repo-v1.0.2/README.md": "Hi", "repo-v1.0.2/trolls/monsters.txt": troll},
		"from-powershell.zip":  {`trolls\monsters.txt`: troll, `trolls\events\`: ""},
		"named-in-its-own.zip": {"./x/mod.toml": "name = 'Trolls'", "./x/monsters.txt": troll},
	} {
		r := load.Request{Installed: t.TempDir(), BuiltIn: true}
		if err := install(t, r, name, gametest.Zip(files)); err != nil {
			t.Errorf("%s: %v", name, err)
			continue
		}
		r.Mods = []string{"trolls"}
		if game, faults := load.Load(r); faults != nil || !slices.Contains(game.Content.Parts().Monsters, core.Monster{Name: "Zip Troll", Rating: 2}) {
			t.Errorf("%s: %v", name, faults)
		}
	}
}

func TestABadZipIsRefusedAndLeavesTheOldVersionWhole(t *testing.T) {
	r := load.Request{Installed: filepath.Join(t.TempDir(), "mods"), BuiltIn: true}
	if err := install(t, r, "trolls.zip", gametest.Zip(map[string]string{"monsters.txt": "Old Troll,2"})); err != nil {
		t.Fatal(err)
	}
	with := func(name, text string) string {
		return gametest.Zip(map[string]string{"monsters.txt": "New Troll,2", name: text})
	}
	many := map[string]string{}
	for i := range load.MostModFiles + 1 {
		many[fmt.Sprint("lib/", i)] = ""
	}
	sound := with("notes.txt", "a")
	for zipped, want := range map[string]string{
		with("../evil", ""):                      "outside its own folder",
		with(`lib\..\..\evil`, ""):               "outside its own folder",
		with("/evil", ""):                        "outside its own folder",
		with("C:/evil", ""):                      "outside its own folder",
		with("lib", "-> .."):                     "holds the link",
		with("mod.toml", "name = '..'"):          "cannot be called",
		with("events/a.lua", "on("):              "nothing was installed",
		with("big", strings.Repeat("0", 64<<20)): "limit of 2000 files or 64 MiB",
		gametest.Zip(many):                       "limit of 2000 files or 64 MiB",
		sound[:len(sound)-9]:                     "cut short",
		"<html>Not found</html>":                 "neither a folder nor a zip",
	} {
		if err := install(t, r, "trolls.zip", zipped); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
	gametest.Equal(t, "the old version", gametest.Read(t, filepath.Join(r.Installed, "trolls", "monsters.txt")), "Old Troll,2")
	for _, dir := range []string{r.Installed, filepath.Dir(r.Installed)} {
		left, _ := os.ReadDir(dir)
		gametest.Equal(t, "entries of "+dir, len(left), 1)
	}
}
