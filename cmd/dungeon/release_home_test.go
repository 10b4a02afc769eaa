package main

import (
	"encoding/json"
	"fmt"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"dungeonescape/internal/gametest"
	"dungeonescape/internal/scene"
)

// localField matches the value of a field that depends on where or when the archive was unpacked.
var localField = regexp.MustCompile(`"(folder|file|played)":"[^"]+"`)

// wantListing holds what a command lists to what the release listed in the named file.
func wantListing(t *testing.T, home, dir, name string, args ...string) {
	t.Helper()
	old, now := gametest.Read(t, filepath.Join(dir, name)), withHome(t, home, dir, "", args...)
	wantTranscript(t, linesOf(localField.ReplaceAllString(old, `"$1":""`)), linesOf(localField.ReplaceAllString(now, `"$1":""`)))
}

// wantInstalled checks that the archive's mod and adventure are listed in a home folder, and play by name.
func wantInstalled(t *testing.T, home, dir string, games []gametest.Recording) {
	t.Helper()
	wantListing(t, home, dir, "mods.json", "mods", "list", "--json")
	playAgain(t, home, dir, gameNamed(t, games, "installed"))
	playAgain(t, home, dir, gameNamed(t, games, "cellar"))
}

func TestRelease11InstalledModsAreListedAndPlay(t *testing.T) {
	t.Parallel()
	dir, games := gametest.Release(t, moreOf11)
	wantInstalled(t, filepath.Join(dir, "home"), dir, games)
}

func TestRelease11PackedModsInstallAndPlay(t *testing.T) {
	t.Parallel()
	dir, games := gametest.Release(t, moreOf11)
	home := t.TempDir()
	withHome(t, home, dir, "", "mods", "install", "packed/clockmaker.zip")
	withHome(t, home, dir, "", "mods", "install", "packed/cellar.zip")
	wantInstalled(t, home, dir, games)
}

func TestRelease11ScoreboardIsShown(t *testing.T) {
	t.Parallel()
	dir, _ := gametest.Release(t, moreOf11)
	home := filepath.Join(dir, "home")
	shown := withHome(t, home, dir, "", "scores")
	for _, line := range linesOf(gametest.Read(t, filepath.Join(home, "scores.txt"))) {
		var old struct {
			Board, Leader string
			Score         int
			Mods          []string
		}
		if err := json.Unmarshal([]byte(line), &old); err != nil {
			t.Fatal(err)
		}
		// The score is somewhere in the paragraph that its board's name starts. The name starts with the adventure's title.
		name := scene.ParseBoard(old.Board).Name("TITLE", old.Mods)
		row := fmt.Sprintf(`(?m)^[^,\n]+%s\n(.+\n)*.*\b%d\b.*%s`, regexp.QuoteMeta(strings.TrimPrefix(name, "TITLE")), old.Score, regexp.QuoteMeta(old.Leader))
		if !regexp.MustCompile(row).MatchString(shown) {
			t.Errorf("%+v is not in:\n%s", old, shown)
		}
	}
}

// The unfinished game is the archive's default game again, so it ends with a score that is on the board already.
func TestRelease11UnfinishedGameIsFoundAndJoinsTheScoreboard(t *testing.T) {
	t.Parallel()
	dir, games := gametest.Release(t, moreOf11)
	home := filepath.Join(dir, "home")
	wantListing(t, home, dir, "unfinished.json", "resume", "--list", "--json")

	before := gametest.Read(t, filepath.Join(home, "scores.txt"))
	typed, played := recorded(t, dir, "default")
	const done = 57 // lines typed before the break
	out := linesOf(withHome(t, home, dir, strings.Join(typed[done:], ""), "resume", "--json"))
	wantTranscript(t, fromPrompt(played, done), fromPrompt(out, 0))

	added, kept := strings.CutPrefix(gametest.Read(t, filepath.Join(home, "scores.txt")), before)
	gametest.Equal(t, "the old scores are kept", kept, true)
	var score struct{ Score int }
	if err := json.Unmarshal([]byte(added), &score); err != nil {
		t.Fatalf("%q was added to the scoreboard: %v", added, err)
	}
	gametest.Equal(t, "the new score", score.Score, readSave(t, gameNamed(t, games, "default").Path).Ending.Stats.Score)
}

func TestReleasesHomeFoldersAndPackedModsWork(t *testing.T) {
	t.Parallel()
	wantHomeAndPackedMod(t, "1.2")
	wantHomeAndPackedMod(t, "1.3")
}

func wantHomeAndPackedMod(t *testing.T, version string) {
	dir, _ := gametest.Release(t, version)
	home, fresh := filepath.Join(dir, "home"), t.TempDir()
	withHome(t, fresh, dir, "", "mods", "install", "packed/clockmaker.zip")
	for _, folder := range []string{home, fresh} {
		wantListing(t, folder, dir, "mods.json", "mods", "list", "--json")
		withHome(t, folder, dir, "", "--mod", "clockmaker", "--json", "--no-save")
	}
	saves, _ := filepath.Glob(filepath.Join(home, "saves", "*.save"))
	gametest.Equal(t, "unfinished games", len(saves), 2)
	listed := withHome(t, home, dir, "", "resume", "--list", "--json")
	for _, path := range saves {
		gametest.Equal(t, path+" is listed", strings.Contains(listed, filepath.Base(path)), true)
		gametest.Equal(t, path+" resumes", fromPrompt(linesOf(withHome(t, home, dir, "", "resume", path, "--json")), 0) != nil, true)
	}
}
