package main

import (
	"encoding/json"
	"fmt"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"dungeonescape/internal/gametest"
	"dungeonescape/internal/store/save"
)

// moreOf11 names the archive of broken-off games, mods and bots' games that release 1.1 wrote.
const moreOf11 = "1.1-more"

func linesOf(text string) []string { return slices.Collect(strings.Lines(text)) }

// fromPrompt returns a JSON transcript from its nth prompt on, counting from 0.
func fromPrompt(transcript []string, n int) []string {
	for i, line := range transcript {
		var object struct{ Type string }
		if json.Unmarshal([]byte(line), &object) != nil || object.Type != "prompt" {
			continue
		}
		if n == 0 {
			return transcript[i:]
		}
		n--
	}
	return nil
}

// wantTranscript fails the test unless each line of now keeps every field of the same line of old.
func wantTranscript(t *testing.T, old, now []string) {
	t.Helper()
	for i := range min(len(old), len(now)) {
		if old[i] != now[i] && !within([]byte(old[i]), []byte(now[i])) {
			t.Fatalf("line %d was\n%sand is\n%s", i+1, old[i], now[i])
		}
	}
	if len(old) == 0 || len(now) != len(old) {
		t.Fatalf("there are %d lines, and there were %d", len(now), len(old))
	}
}

// recorded returns the lines that were typed in one of the archive's games, and those that it printed.
func recorded(t *testing.T, dir, name string) (typed, played []string) {
	t.Helper()
	return linesOf(gametest.Read(t, filepath.Join(dir, "typed", name+".txt"))), linesOf(gametest.Read(t, filepath.Join(dir, "played", name+".jsonl")))
}

func readSave(t *testing.T, path string) *save.File {
	t.Helper()
	file, err := save.Read(path)
	if err != nil {
		t.Fatal(err)
	}
	return file
}

// A save is only ever added to, so the start of a finished one is the file that the release left at a break.
func TestRelease11BrokenOffGamesPlayOnToTheSameEnd(t *testing.T) {
	gametest.Slow(t)
	t.Parallel()
	dir, _ := gametest.Release(t, moreOf11)
	for _, stop := range linesOf(gametest.Read(t, filepath.Join(dir, "stops.tsv"))) {
		var name, place string
		var done, length int
		if _, err := fmt.Sscan(stop, &name, &place, &done, &length); err != nil {
			t.Fatal(err)
		}
		t.Run(name+"/"+place, func(t *testing.T) {
			t.Parallel()
			finished := filepath.Join(dir, "saves", name+".save")
			path := gametest.File(t, "game.save", gametest.Read(t, finished)[:length])
			typed, played := recorded(t, dir, name)
			out := inRelease(t, filepath.Dir(path), strings.Join(typed[done:], ""), "resume", path, "--json")
			wantTranscript(t, fromPrompt(played, done), fromPrompt(linesOf(out), 0))

			old, now := readSave(t, finished), readSave(t, path)
			gametest.List(t, "the saved answers", now.AllAnswers(), old.AllAnswers()...)
			if now.Ending == nil {
				t.Error("the save has no ending")
			}
		})
	}
}

// playAgain starts one of the archive's games afresh, and holds it to what the release printed.
func playAgain(t *testing.T, home, dir string, game gametest.Recording) {
	t.Helper()
	typed, played := recorded(t, dir, game.Name)
	file := readSave(t, game.Path)
	args := append([]string{"--json", "--no-save", "--seed", strconv.FormatUint(file.Seed, 10)}, game.Flags...)
	if file.Adventure == "escape" && game.Name != "classic" {
		args = append(args, "--content="+gametest.Release11sGame(t))
	}
	wantTranscript(t, played, linesOf(withHome(t, home, dir, strings.Join(typed, ""), args...)))
}

// The other built-in adventures have no editions and may be tuned, so only their saves are held to the release.
func TestRelease11GamesPrintTheSameFromTheStart(t *testing.T) {
	gametest.Slow(t)
	t.Parallel()
	dir, games := gametest.Release(t, moreOf11)
	for _, name := range []string{"default", "hard", "classic", "mods"} {
		t.Run(name, func(t *testing.T) { playAgain(t, t.TempDir(), dir, gameNamed(t, games, name)) })
	}
}

func gameNamed(t *testing.T, games []gametest.Recording, name string) gametest.Recording {
	t.Helper()
	i := slices.IndexFunc(games, func(game gametest.Recording) bool { return game.Name == name })
	if i < 0 {
		t.Fatalf("the archive has no game named %s", name)
	}
	return games[i]
}

// Each save was written in many sittings, and one has a reload in it.
func TestRelease11ResumedGamesReplayToTheSameEnd(t *testing.T) {
	t.Parallel()
	dir, games := gametest.Release(t, moreOf11)
	for _, game := range games {
		t.Run(game.Name, func(t *testing.T) {
			_, played := recorded(t, dir, game.Name)
			replayed := linesOf(inRelease(t, dir, "", "replay", "--json", game.Path))
			wantTranscript(t, played[len(played)-1:], replayed[max(0, len(replayed)-1):])
		})
	}
}
