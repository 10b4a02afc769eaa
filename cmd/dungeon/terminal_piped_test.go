//go:build unix

package main_test

import (
	"strings"
	"sync"
	"testing"

	"dungeonescape/internal/load"
)

func TestEndOfInputAtEveryPromptIsSuccess(t *testing.T) {
	t.Parallel()
	for _, game := range []struct{ args, lines []string }{
		{dungeon("A,B,C,D"), []string{"", "weapons", "club", "1", "y", "leave", "y", "fight"}},
		{cellar(t), []string{"move", "south", "nap", "ponder", "no", "1", "y", "giveup"}},
	} {
		for n := range len(game.lines) + 1 {
			for _, flag := range []string{"--json", "--json=false"} {
				_, asides := newUser(t).pipe(0, game.lines[:n], append(game.args, flag)...)
				wantAll(t, asides, "Saved.")
			}
		}
	}
}

func TestOneSeedAndOneListOfAnswersGiveTheSameBytes(t *testing.T) {
	t.Parallel()
	lines := strings.Split(",,,,,buy club 1,y,leave,y"+strings.Repeat(",2,1,1,east 2,2,go room,2,1,south,help map,status", 6), ",")
	for _, adventure := range load.AdventureIDs(load.Request{BuiltIn: true}) {
		for _, flag := range []string{"--json", "--json=false", "--plain"} {
			first, _ := newUser(t).pipe(0, lines, adventure, "--seed", "5", flag)
			second, _ := newUser(t).pipe(0, lines, adventure, "--seed", "5", flag)
			if first == "" || first != second || strings.ContainsAny(first, "\x1b█") {
				t.Errorf("%s %s: two runs differ, or have colour:\n%s\n%s", adventure, flag, first, second)
			}
		}
	}
}

func TestReplayShowsWhatThePlayerSaw(t *testing.T) {
	u := newUser(t)
	played, _ := u.pipe(0, []string{"east", "ponder", "Zoë"}, append(cellar(t), "--save", "game.save")...)
	listed, _ := u.pipe(0, nil, "resume", "--list")
	wantAll(t, listed, "cellar", "Ann", "game.save")
	replayed, _ := u.pipe(0, nil, "replay", "game.save")
	wantAll(t, replayed, played[:strings.Index(played, "Whose side")], "the game is unfinished")
	u.pipe(0, []string{"1", "y", "giveup", "y"}, "resume")
	replayed, _ = u.pipe(0, nil, "replay", "game.save", "--json")
	wantAll(t, replayed, `{"type":"end","outcome":"lost","cause":"gave_up"`)
}

func TestTwentyGamesEndAtOnce(t *testing.T) {
	u, args := newUser(t), cellar(t)
	var all sync.WaitGroup
	for range 20 {
		all.Go(func() { u.pipe(0, []string{"south 2", "go exit"}, args...) })
	}
	all.Wait()
	if board, warnings := u.pipe(0, nil, "scores"); strings.Count(board, " won ") != 20 || warnings != "" {
		t.Errorf("%s%s", board, warnings)
	}
	if board, _ := u.pipe(0, nil, "scores", "cellar", "--top", "3"); strings.Count(board, " won ") != 3 {
		t.Errorf("the top 3 are:\n%s", board)
	}
}
