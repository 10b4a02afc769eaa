// Package boards lays out the scoreboards for people.
package boards

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"dungeonescape/internal/lang"
	"dungeonescape/internal/load"
	"dungeonescape/internal/scene"
	"dungeonescape/internal/store"
	"dungeonescape/internal/textfile"
)

// Board is one scoreboard, best first.
type Board struct {
	// Adventure is the id of its adventure.
	Adventure string  `json:"adventure"`
	Name      string  `json:"name"`
	Entries   []Entry `json:"entries"`

	edition string
}

// Entry is a game on a board. Its Seed is text, because JavaScript's numbers cannot hold every seed.
type Entry struct {
	Place     int    `json:"place"`
	Score     int    `json:"score"`
	Leader    string `json:"leader"`
	Outcome   string `json:"outcome"`
	Survivors int    `json:"survivors"`
	Turns     int    `json:"turns"`
	Seed      string `json:"seed"`
	Date      string `json:"date"`
}

// Of ranks some scores, and names their boards. It takes their titles from the adventures that are known.
func Of(scores []store.Score, adventures []load.Adventure) []Board {
	boards, titles := []Board{}, map[string]string{}
	for _, a := range adventures {
		titles[a.ID] = a.Title
	}
	// Later editions come first, so that only an earlier one needs to be told apart.
	for _, games := range slices.Backward(store.Boards(scores)) {
		id := scene.ParseBoard(games[0].Board)
		withMods := games[max(0, slices.IndexFunc(games, func(g store.Score) bool { return g.Mods != nil }))]
		name := id.Name(titles[id.Adventure], withMods.Mods)
		board := Board{Adventure: id.Adventure, Name: name, Entries: entriesOf(games), edition: id.Edition}
		isNamesake := func(other Board) bool { return other.Name == board.Name }
		if i := slices.IndexFunc(boards, isNamesake); i >= 0 && boards[i].edition != id.Edition {
			name = lang.Say("{board}, edition {edition}", "board", name, "edition", id.Edition)
		}
		board.Name = name
		for n := 2; slices.ContainsFunc(boards, isNamesake); n++ {
			board.Name = fmt.Sprintf("%s (%d)", name, n)
		}
		boards = append(boards, board)
	}
	slices.SortFunc(boards, func(a, b Board) int { return strings.Compare(a.Name, b.Name) })
	return boards
}

func entriesOf(games []store.Score) (entries []Entry) {
	place := 0
	for i, g := range games {
		if i == 0 || g.Score < games[i-1].Score {
			place = i + 1
		}
		seed := strconv.FormatUint(g.Seed, 10)
		entries = append(entries, Entry{place, g.Score, textfile.Line(g.Leader), textfile.Line(lang.Shown(g.Outcome)), g.Survivors, g.Turns, seed, textfile.Line(g.Date)})
	}
	return entries
}
