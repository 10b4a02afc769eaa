package session

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"dungeonescape/internal/gametest"
	"dungeonescape/internal/store/save"
)

// Every later version must open the saves in testdata, so they are never rewritten.

func TestFormat1ResumesInAPuzzle(t *testing.T) {
	path := filepath.Join(t.TempDir(), "old.save")
	gametest.Write(t, path, gametest.Read(t, "testdata/format1-in-a-puzzle.save"))
	u := newUser(t)
	s := u.resume(path)
	if v := s.View; s.Asked != "Tries left: 5. The code?" || v.Anger() != 24 || v.Count("gold") != 11 || v.Party()[1].Name != "山田" {
		t.Fatalf("resumed with anger %d, %d gold and %v:\n%s", v.Anger(), v.Count("gold"), v.Party(), s)
	}
	if shown := u.resume(path, "542").String(); !strings.Contains(shown, "\nmonster: ") {
		t.Errorf("the code does not open the room:\n%s", shown)
	}
	if result := u.resume(path, "attack", "giveup", "y").Result; result == nil || result.Place != 1 {
		t.Errorf("the game ends with %+v", result)
	}
	if !strings.HasPrefix(gametest.Read(t, path), gametest.Read(t, "testdata/format1-in-a-puzzle.save")) || !strings.Contains(replayed(t, path), "monster: ") {
		t.Error("the save has not kept the whole game")
	}
}

func TestFormat1OpensFinished(t *testing.T) {
	const path = "testdata/format1-finished.save"
	file, err := save.Read(path)
	if err != nil {
		t.Fatal(err)
	}
	s := file.Ending.Stats
	if got := fmt.Sprintln(file.Adventure, file.Seed, file.Ending.Cause, s.Survivors, s.Turns, s.Score); got != "escape 1 escaped [Fenn Mab Edda Tamsin] 60 2917\n" {
		t.Error(got)
	}
	if shown := replayed(t, path); !strings.Contains(shown, "exit_unlocked") {
		t.Errorf("the replay is:\n%s", shown)
	}
}
