package store

import (
	"fmt"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"

	"dungeonescape/internal/gametest"
)

func newFile(t *testing.T) string { return filepath.Join(t.TempDir(), "new", "scores.txt") }

func add(t *testing.T, path, game, board string, score int) int {
	t.Helper()
	place, err := AddScore(path, Score{Game: game, Board: board, Score: score})
	if err != nil {
		t.Error(err)
	}
	return place
}

func games(t *testing.T, path string) (ids string, damaged []int) {
	t.Helper()
	entries, damaged, err := ReadScores(path)
	if err != nil {
		t.Fatal(err)
	}
	for _, board := range Boards(entries) {
		for _, e := range board {
			ids += e.Game
		}
		ids += "|"
	}
	return ids, damaged
}

func TestPlacesAreByBoardAndEqualScoresShareOne(t *testing.T) {
	path := newFile(t)
	places := []int{add(t, path, "a", "escape", 10), add(t, path, "b", "escape easy", 99), add(t, path, "c", "escape", 20), add(t, path, "d", "escape", 10)}
	if ids, _ := games(t, path); ids != "cad|b|" || !slices.Equal(places, []int{1, 1, 1, 2}) {
		t.Errorf("boards %s, places %v", ids, places)
	}
}

func TestAGameIsNeverEnteredTwice(t *testing.T) {
	path := newFile(t)
	places := []int{add(t, path, "a", "maze", 10), add(t, path, "a", "maze", 10), add(t, path, "a", "maze", 500)}
	if text := gametest.Read(t, path); strings.Count(text, "\n") != 1 || !slices.Equal(places, []int{1, 1, 0}) {
		t.Errorf("places %v in:\n%s", places, text)
	}
}

func TestTwentyGamesEndingAtOnceLoseNoEntry(t *testing.T) {
	path := newFile(t)
	var all sync.WaitGroup
	for i := range 40 {
		all.Go(func() { add(t, path, strconv.Itoa(i/2), "maze", i/2) })
	}
	all.Wait()
	entries, damaged, _ := ReadScores(path)
	if lines := strings.Count(gametest.Read(t, path), "\n"); len(entries) != 20 || lines != 20 || damaged != nil {
		t.Errorf("%d entries on %d lines, damaged %v", len(entries), lines, damaged)
	}
}

func TestADamagedLineLosesNoOther(t *testing.T) {
	path := newFile(t)
	add(t, path, "a", "maze", 2)
	gametest.Write(t, path, "\x00\xff\n"+gametest.Read(t, path)+"\n{}\n"+`{"version":1,"board":"ma`)
	add(t, path, "b", "maze", 1)
	if ids, damaged := games(t, path); ids != "ab|" || !slices.Equal(damaged, []int{1, 4, 5}) {
		t.Errorf("boards %s, damaged lines %v", ids, damaged)
	}
}

// Every later version must open this file, so it is never rewritten.
func TestFormat1Opens(t *testing.T) {
	entries, damaged, err := ReadScores("testdata/format1.txt")
	want := "[{1 escape 2950 Zoë won escaped 4 112 7 2026-12-25 k2dfdxw3aq5m7ehc []} {1 escape 86 Al lost gave_up 5 7 7 2026-12-24 pzpb6yrr4t2ng6ub []} " +
		"{1 maze easy 410 山田 won escaped 1 230 18446744073709551615 2026-12-25 jms7ru5cv3xk2doe []}]"
	if got := fmt.Sprint(entries); got != want || damaged != nil || err != nil {
		t.Errorf("got %s, %v, %v", got, damaged, err)
	}
}
