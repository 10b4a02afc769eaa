package report

import (
	"strconv"

	"dungeonescape/internal/simulate"
)

// GameColumns is the header for GameRow.
func GameColumns() []string {
	return []string{"seed", "outcome", "cause", "turns", "score", "survivors", "rooms_cleared", "gold", "monsters_defeated"}
}

// GameRow is one game's cells.
func GameRow(g simulate.Result) []string {
	row := []string{strconv.FormatUint(g.Seed, 10), g.Outcome, g.Cause}
	for _, n := range []int{g.Turns, g.Score, g.Survivors, g.Rooms, g.Gold, g.Monsters} {
		row = append(row, strconv.Itoa(n))
	}
	return row
}
