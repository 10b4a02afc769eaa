package report

import (
	"encoding/csv"
	"io"
	"regexp"
	"strconv"
	"strings"

	"dungeonescape/internal/simulate"
	"dungeonescape/internal/textfile"
)

// Sheet writes CSV that a spreadsheet will take as text and numbers, never as formulas.
type Sheet struct{ out *csv.Writer }

var negativeNumber = regexp.MustCompile(`^-\d+(\.\d+)?$`)

// NewSheet starts a sheet with its header.
func NewSheet(out io.Writer, header ...string) *Sheet {
	s := &Sheet{csv.NewWriter(out)}
	s.Row(header...)
	return s
}

// Row adds a row. Close reports any failure to write.
func (s *Sheet) Row(cells ...string) {
	for i, cell := range cells {
		cells[i] = textfile.Line(cell)
		if cells[i] != "" && !negativeNumber.MatchString(cells[i]) && strings.ContainsAny(cells[i][:1], "=+-@") {
			cells[i] = "'" + cells[i]
		}
	}
	_ = s.out.Write(cells)
}

// Close writes out what is left.
func (s *Sheet) Close() error {
	s.out.Flush()
	return s.out.Error()
}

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
