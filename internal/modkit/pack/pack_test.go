package pack

import (
	"archive/zip"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/gofrs/flock"

	"dungeonescape/core/rules"
	"dungeonescape/internal/gametest"
	"dungeonescape/internal/load"
	"dungeonescape/internal/problem"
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
		if game, faults := load.Load(r); faults != nil || !slices.Contains(game.Content.Parts().Monsters, rules.Monster{Name: "Zip Troll", Rating: 2}) {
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

func TestAnOddZipIsExplained(t *testing.T) {
	r := load.Request{BuiltIn: true, Installed: t.TempDir()}
	for want, files := range map[string]map[string]string{
		"holds 2 mods, not one: goats, trolls; unpack it":  {"trolls/monsters.txt": "Imp,1", "goats/monsters.txt": "Goat,1"},
		"holds another zip, not a mod's files: trolls.zip": {"trolls.zip": gametest.Zip(map[string]string{"monsters.txt": "Imp,1"})},
		"whose name is too long":                           {"monsters.txt": "Imp,1", strings.Repeat("n", 300): ""},
	} {
		if err := install(t, r, "download.zip", gametest.Zip(files)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestAZipsFoldersNeedNoSlash(t *testing.T) {
	for _, mode := range []os.FileMode{os.ModeDir | 0o755, 0o644} {
		var zipped strings.Builder
		w, folder := zip.NewWriter(&zipped), &zip.FileHeader{Name: "trolls"}
		folder.SetMode(mode)
		_, _ = w.CreateHeader(folder)
		file, _ := w.Create("trolls/monsters.txt")
		fmt.Fprint(file, "Imp,1")
		r := load.Request{BuiltIn: true, Installed: t.TempDir()}
		if err := errors.Join(w.Close(), install(t, r, "download.zip", zipped.String())); err != nil {
			t.Fatal(err)
		}
		gametest.Equal(t, "the list", gametest.Read(t, filepath.Join(r.Installed, "trolls", "monsters.txt")), "Imp,1")
	}
}

func TestAnInstallClearsUpAfterOnesThatWereKilled(t *testing.T) {
	r := load.Request{BuiltIn: true, Installed: gametest.Folder(t, map[string]string{
		".installing-1/new/monsters.txt": "Half,1", ".installing-2/old-goats/monsters.txt": "Goat,1", ".installing-3/lock": "",
	})}
	atWork := flock.New(filepath.Join(r.Installed, ".installing-3", lockName))
	defer atWork.Close()
	if err := errors.Join(atWork.Lock(), install(t, r, "trolls.zip", gametest.Zip(map[string]string{"monsters.txt": "Imp,1"}))); err != nil {
		t.Fatal(err)
	}
	left, _ := os.ReadDir(r.Installed)
	gametest.List(t, "what is left", problem.Names(left, os.DirEntry.Name), ".installing-3", "goats", "trolls")
}
