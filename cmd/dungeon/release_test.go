package main

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"dungeonescape/internal/classroom"
	"dungeonescape/internal/gametest"
	"dungeonescape/internal/store/save"
)

// inRelease runs the program in a release's folder, with an empty home folder, and returns what it printed.
func inRelease(t *testing.T, dir, input string, args ...string) string {
	t.Helper()
	return withHome(t, t.TempDir(), dir, input, args...)
}

// withHome is inRelease with a home folder that the caller chooses.
func withHome(t *testing.T, home, dir, input string, args ...string) string {
	t.Helper()
	if testing.Short() {
		t.Skip("starts many processes")
	}
	cmd := exec.Command("dungeon", args...)
	var errs strings.Builder
	cmd.Dir, cmd.Env, cmd.Stdin, cmd.Stderr = dir, append(os.Environ(), "DUNGEON_HOME="+home), strings.NewReader(input), &errs
	out, err := cmd.Output()
	if err != nil {
		t.Errorf("dungeon %s: %v\n%s%s", strings.Join(args, " "), err, out, &errs)
	}
	return string(out)
}

// A classic game verifies with the flags that it was played with. Any other game of Dungeon Escape also needs adventure.edition=1.
func TestRelease1GamesVerifyAndPlayAgain(t *testing.T) {
	t.Parallel()
	dir, games := gametest.Release(t, "1.0")
	for _, game := range games {
		if !strings.HasPrefix(game.Board, "escape") || strings.HasPrefix(game.Name, "namesakes") { // that mod now needs its upgrade step
			continue
		}
		flags := game.Flags
		if !strings.HasPrefix(game.Name, "classic") && !strings.HasPrefix(game.Name, "exported") {
			flags = append(flags, "--set", "adventure.edition=1")
		}
		inRelease(t, dir, "", append([]string{"verify", game.Path}, flags...)...)
		file, _ := save.Read(game.Path)
		flags = append(flags, "--json", "--no-save", "--seed", strconv.FormatUint(file.Seed, 10), "--names", strings.Join(file.Names, ","))
		out := inRelease(t, dir, strings.Join(file.AllAnswers(), "\n")+"\n", flags...)
		if !strings.Contains(out, `"score":`+strconv.Itoa(file.Ending.Stats.Score)+",") || !strings.Contains(out, `"board":"`+game.Board+`"`) {
			t.Errorf("%s does not score %d on the board %s again:\n%s", game.Name, file.Ending.Stats.Score, game.Board, out[max(0, len(out)-400):])
		}
	}
}

func TestRelease1ContentPlaysOnTodaysGame(t *testing.T) {
	t.Parallel()
	dir, _ := gametest.Release(t, "1.0")
	for _, flags := range []string{
		"--mod examples/bestiary", "--mod examples/clockmaker", "--mod examples/fortunes",
		"--rules translation.toml", "--rules class.toml", "--content exported", "--content exported --rules classic", "maze --rules translation.toml",
	} {
		inRelease(t, dir, "", append([]string{"simulate", "--games", "20", "--max-turns", "200"}, strings.Fields(flags)...)...)
	}
	for _, mod := range []string{"examples/clockmaker", "examples/fortunes"} {
		inRelease(t, dir, "", "test", mod)
	}
}

// within reports whether now has every field of old, with the same value. It ignores wording, boards and places.
func within(old, now json.RawMessage) bool {
	var oldFields, nowFields map[string]json.RawMessage
	var oldList, nowList []json.RawMessage
	switch {
	case json.Unmarshal(old, &oldFields) == nil && json.Unmarshal(now, &nowFields) == nil:
		for key, value := range oldFields {
			if key != "text" && key != "label" && key != "place" && key != "board" && !within(value, nowFields[key]) {
				return false
			}
		}
		return true
	case json.Unmarshal(old, &oldList) == nil && json.Unmarshal(now, &nowList) == nil && len(oldList) == len(nowList):
		for i := range oldList {
			if !within(oldList[i], nowList[i]) {
				return false
			}
		}
		return true
	}
	return string(old) == string(now)
}

func TestAnEarlierAssignmentIsGradedAsItWas(t *testing.T) {
	t.Parallel()
	dir, _ := gametest.Release(t, "1.1")
	// With no roster, nothing says whether the work was late, and the note says where it was found.
	want := strings.NewReplacer(",no,", ",,", "36.29,", "36.29,from assignment.save").Replace(gametest.Read(t, filepath.Join(dir, "grades.csv")))
	gametest.Equal(t, "grades", inRelease(t, dir, "", "grade", "lab.assignment", "saves/assignment.save", "--csv"), want)
}

func TestRelease13AssignmentKeepsItsMarksLookAndLanguage(t *testing.T) {
	t.Parallel()
	dir, _ := gametest.Release(t, "1.3")
	want := gametest.Read(t, filepath.Join(dir, "grades.csv"))
	gametest.Equal(t, "grades", inRelease(t, dir, "", "grade", "lab.assignment", "saves/assignment.save", "--csv"), want)
	set, err := classroom.ReadAssignment(filepath.Join(dir, "lab.assignment"))
	if err != nil {
		t.Fatal(err)
	}
	gametest.Equal(t, "it has a look", set.Look != nil, true)
	gametest.Equal(t, "its riddles are Spanish", strings.Contains(fmt.Sprint(set.Game.Content.Parts().Riddles), "¿"), true)
	handout := inRelease(t, dir, "", "rules", "--assignment", "lab.assignment", "--markdown", "--lang", "es")
	gametest.Equal(t, "its monster is translated", strings.Contains(handout, "Muñeco de Nieve"), true)
}

func TestReleasesProtocolIsKept(t *testing.T) {
	t.Parallel()
	for _, version := range gametest.Releases() {
		wantProtocol(t, version)
	}
}

func wantProtocol(t *testing.T, version string) {
	dir, _ := gametest.Release(t, version)
	paths, _ := filepath.Glob(filepath.Join(dir, "json", "*.jsonl"))
	if len(paths) == 0 {
		t.Fatal("no transcripts")
	}
	for _, path := range paths {
		name := strings.TrimSuffix(filepath.Base(path), ".jsonl")
		now := strings.Split(inRelease(t, dir, "", "replay", "--json", "saves/"+name+".save"), "\n")
		for i, old := range strings.Split(gametest.Read(t, path), "\n") {
			if i >= len(now) || !within([]byte(old), []byte(now[i])) {
				t.Fatalf("%s:%d was\n%s\nand is\n%s", name, i+1, old, append(now, "missing")[min(i, len(now))])
			}
		}
	}
}

func TestRelease12EnvRepliesAreKept(t *testing.T) {
	t.Parallel()
	dir, _ := gametest.Release(t, "1.2")
	now := inRelease(t, dir, gametest.Read(t, filepath.Join(dir, "env-requests.jsonl")), "env", "--rules", "classic")
	wantTranscript(t, linesOf(gametest.Read(t, filepath.Join(dir, "env-replies.jsonl"))), linesOf(now))
}
