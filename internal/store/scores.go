package store

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/gofrs/flock"
)

const (
	version  = 1
	lockWait = 10 * time.Second
)

// Score is one finished game: a line of JSON in a file that is only ever added to.
type Score struct {
	Version   int      `json:"version"`
	Board     string   `json:"board"`
	Score     int      `json:"score"`
	Leader    string   `json:"leader"`
	Outcome   string   `json:"outcome"`
	Cause     string   `json:"cause"`
	Survivors int      `json:"survivors"`
	Turns     int      `json:"turns"`
	Seed      uint64   `json:"seed"`
	Date      string   `json:"date"`
	Game      string   `json:"game"`
	Mods      []string `json:"mods,omitempty"`
}

// ReadScores returns the entries by board, best first, and the numbers of any lines that are damaged.
func ReadScores(path string) (entries []Score, damaged []int, err error) {
	data, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil, nil
	}
	entries, damaged = ParseScores(data)
	return entries, damaged, err
}

// ParseScores is like ReadScores, for a file's bytes.
func ParseScores(data []byte) (entries []Score, damaged []int) {
	number, seen := 0, map[string]bool{}
	for line := range bytes.Lines(bytes.TrimPrefix(data, []byte("\ufeff"))) {
		number++
		var e Score
		switch {
		case len(bytes.TrimSpace(line)) == 0:
		case json.Unmarshal(line, &e) != nil || e.Board == "" || e.Game == "":
			damaged = append(damaged, number)
		case !seen[e.Game]:
			entries, seen[e.Game] = append(entries, e), true
		}
	}
	slices.SortStableFunc(entries, func(a, b Score) int { return cmp.Or(cmp.Compare(a.Board, b.Board), cmp.Compare(b.Score, a.Score)) })
	return entries, damaged
}

// placeOf is an entry's rank on its board. Equal scores share one.
func placeOf(entries []Score, e Score) int {
	place := 1
	for _, other := range entries {
		if other.Board == e.Board && other.Score > e.Score && other.Game != e.Game {
			place++
		}
	}
	return place
}

// AddScore enters a game, unless it is there already, and returns its place. If a copy of
// the same save has already ended with another score, the place is 0.
func AddScore(path string, e Score) (place int, err error) {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return 0, err
	}
	// Without the lock an append is still whole; only the check for a repeat could race.
	lock := flock.New(path + ".lock")
	ctx, cancel := context.WithTimeout(context.Background(), lockWait)
	defer cancel()
	_, _ = lock.TryLockContext(ctx, 5*time.Millisecond)
	defer lock.Close()

	file, err := os.OpenFile(path, os.O_WRONLY|os.O_APPEND|os.O_CREATE, 0o644)
	if err != nil {
		return 0, err
	}
	defer file.Close()
	data, err := os.ReadFile(path)
	if err != nil {
		return 0, err
	}
	line, place := Enter(data, e)
	_, err = file.Write(line)
	if err != nil {
		_ = os.Truncate(path, int64(len(data))) // half a line would cause a warning at every read
	}
	return place, err
}

// Enter is like AddScore, for a scoreboard's bytes. It returns what to append to them, which may be nothing.
func Enter(data []byte, e Score) (line []byte, place int) {
	entries, _ := ParseScores(data)
	if i := slices.IndexFunc(entries, func(other Score) bool { return other.Game == e.Game }); i >= 0 {
		if entries[i].Score != e.Score {
			return nil, 0
		}
		return nil, placeOf(entries, e)
	}
	e.Version = version
	line, _ = json.Marshal(e) // plain data always marshals
	if len(data) > 0 && data[len(data)-1] != '\n' {
		line = append([]byte("\n"), line...) // so that a torn last line does not spoil this one
	}
	return append(line, '\n'), placeOf(entries, e)
}

// Boards splits what ReadScores returns into its boards.
func Boards(entries []Score) [][]Score {
	var boards [][]Score
	for i, e := range entries {
		if i == 0 || e.Board != entries[i-1].Board {
			boards = append(boards, nil)
		}
		boards[len(boards)-1] = append(boards[len(boards)-1], e)
	}
	return boards
}
