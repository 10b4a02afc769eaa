package upgrade_test

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"dungeonescape/internal/classroom"
	"dungeonescape/internal/gametest"
	"dungeonescape/internal/load"
	"dungeonescape/internal/store/save"
	"dungeonescape/internal/upgrade"
)

func read(t *testing.T, path string) *save.File {
	t.Helper()
	file, err := save.Read(path)
	if err != nil {
		t.Fatal(err)
	}
	return file
}

// wantAsRecorded replays a game on some content. The replay holds every roll, snapshot and the ending to the save's.
func wantAsRecorded(t *testing.T, game gametest.Recording, content *load.Loaded, faults error) {
	t.Helper()
	if content == nil {
		t.Fatal(faults)
	}
	if _, err := read(t, game.Path).Replay(content, save.Watcher{}); err != nil {
		t.Error(err)
	}
	// That mod's "-50%" did nothing, and now works. The two are different games, so they do not share a board.
	gametest.Equal(t, content.Board()+" is "+game.Board, content.Board() == game.Board, !strings.HasSuffix(game.Path, "slips.save"))
}

func TestSavesPlayAndScoreAsTheirReleaseReadThem(t *testing.T) {
	for _, version := range []string{"1.0", "1.1", "1.2"} {
		_, games := gametest.Release(t, version+"-readings")
		for _, game := range games {
			t.Run(version+"/"+game.Name, func(t *testing.T) {
				t.Parallel()
				stored := read(t, game.Path).Content
				before, _ := json.Marshal(stored)
				content, faults := upgrade.Build(stored)
				wantAsRecorded(t, game, content, faults)
				after, _ := json.Marshal(stored)
				gametest.Equal(t, "the stored content is unchanged", string(after) == string(before), true)

				// A student's save of an old assignment holds the upgraded content.
				upgraded, _ := json.Marshal(content.Bundle)
				again := new(load.Bundle)
				gametest.Equal(t, "storing it again", json.Unmarshal(upgraded, again), nil)
				content, faults = upgrade.Build(again)
				wantAsRecorded(t, game, content, faults)
			})
		}
	}
}

func TestAssignmentsSetTheGameThatTheySet(t *testing.T) {
	t.Parallel()
	for _, version := range []string{"1.1", "1.2"} {
		dir, games := gametest.Release(t, version+"-readings")
		assignment, err := classroom.ReadAssignment(filepath.Join(dir, "lab.assignment"))
		if err != nil {
			t.Fatal(err)
		}
		wantAsRecorded(t, games[slices.IndexFunc(games, func(g gametest.Recording) bool { return g.Name == "assignment" })], assignment.Game, nil)
	}
}

func TestInstalledModsAreConvertedOnceAndPlayAsTheyDid(t *testing.T) {
	t.Parallel()
	// The games were recorded with release 1.2's default game, which its archive holds.
	recorded, _ := gametest.Release(t, "1.2-readings")
	for _, version := range []string{"1.1", "1.2"} {
		dir, _ := gametest.Release(t, version+"-readings")
		home := filepath.Join(dir, "home", "mods")
		gametest.Equal(t, "converting", upgrade.Installed(home), nil)
		for line := range strings.Lines(gametest.Read(t, filepath.Join(dir, "installed.tsv"))) {
			cells := strings.Split(line, "\t")
			t.Run(version+"/"+cells[0], func(t *testing.T) {
				request := load.Request{Installed: home, Mods: strings.Fields(cells[2])[1:]}
				gametest.Fresh(t, request)
				request.Content = filepath.Join(recorded, "exported")
				content, faults := load.Load(request)
				wantAsRecorded(t, gametest.Recording{Path: filepath.Join(dir, "saves", cells[0]+".save"), Board: cells[1]}, content, faults)
			})
		}
		for kept, original := range map[string]string{"sections/.rules.toml.original": "sections/rules.toml", "western/.riddles.txt.original": "western/riddles.txt", "western/picture.png": "western/picture.png"} {
			gametest.Equal(t, kept, gametest.Read(t, filepath.Join(home, kept)), gametest.Read(t, filepath.Join(dir, original)))
		}
		manifest := filepath.Join(home, "bomb", "mod.toml")
		gametest.Equal(t, "the manifest", gametest.Read(t, manifest), "replaces = [\"items.bomb\"]\n")
		gametest.Equal(t, "removing it", os.Remove(manifest), nil)
		gametest.Equal(t, "converting again", upgrade.Installed(home), nil)
		if _, err := os.Stat(manifest); err == nil {
			t.Error("the mod was converted twice")
		}
	}
}

func TestContentFromALaterReleaseIsRefused(t *testing.T) {
	if game, faults := upgrade.Build(&load.Bundle{Reading: load.Reading + 1}); game != nil || !strings.Contains(faults.Error(), "newer version") {
		t.Error(faults)
	}
}

// Each release's own games keep their scoreboards, and the messages that it had can still be reworded.
func TestExportedGamesLoadAndKeepTheirBoards(t *testing.T) {
	for archive, board := range map[string]string{"1.0": "escape", "1.1-readings": "escape v2", "1.2-readings": "escape v3"} {
		dir, _ := gametest.Release(t, archive)
		for _, preset := range []string{"", " easy", " hard"} {
			game := gametest.Fresh(t, load.Request{Content: filepath.Join(dir, "exported"), Rules: strings.Fields(preset)})
			gametest.Equal(t, archive+preset, game.Board(), board+preset)
		}
	}
}
