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
		cells[i] = Inert(textfile.Line(cell))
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

// Inert marks a cell as text, if a spreadsheet would take it for a formula.
func Inert(cell string) string {
	if bare := strings.TrimSpace(cell); bare != "" && !negativeNumber.MatchString(bare) && strings.ContainsAny(bare[:1], "=+-@") {
		return "'" + cell
	}
	return cell
}

// YesOrNo is a cell for a fact.
func YesOrNo(holds bool) string {
	if holds {
		return "yes"
	}
	return "no"
}
