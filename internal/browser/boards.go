package browser

import (
	"strconv"

	"dungeonescape/internal/store"
	"dungeonescape/internal/textfile"
)

// Board is one scoreboard, best first.
type Board struct {
	Name    string  `json:"name"`
	Entries []Entry `json:"entries"`
}

// Entry is a game on a board.
type Entry struct {
	Place   int    `json:"place"`
	Score   int    `json:"score"`
	Leader  string `json:"leader"`
	Outcome string `json:"outcome"`
	Turns   int    `json:"turns"`
	Seed    string `json:"seed"`
	Date    string `json:"date"`
}

// boards takes the scoreboard's lines.
func boards(scores string) ([]Board, error) {
	entries, _ := store.ParseScores([]byte(scores))
	return each(store.Boards(entries), func(games []store.Score) Board {
		board, place := Board{Name: textfile.Line(games[0].Board)}, 0
		for i, g := range games {
			if i == 0 || g.Score < games[i-1].Score {
				place = i + 1
			}
			board.Entries = append(board.Entries, Entry{place, g.Score, textfile.Line(g.Leader), g.Outcome, g.Turns, strconv.FormatUint(g.Seed, 10), g.Date})
		}
		return board
	}), nil
}
