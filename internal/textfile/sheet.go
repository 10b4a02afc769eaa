package textfile

import (
	"encoding/csv"
	"io"
	"regexp"
	"strings"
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
		cells[i] = Inert(Line(cell))
	}
	_ = s.out.Write(cells)
}

// Close flushes the sheet and returns any write error.
func (s *Sheet) Close() error {
	s.out.Flush()
	return s.out.Error()
}

// Inert puts an apostrophe before a cell that a spreadsheet would otherwise run as a formula.
func Inert(cell string) string {
	if bare := strings.TrimSpace(cell); bare != "" && !negativeNumber.MatchString(bare) && strings.ContainsAny(bare[:1], "=+-@") {
		return "'" + cell
	}
	return cell
}

// YesOrNo formats a boolean for a cell.
func YesOrNo(holds bool) string {
	if holds {
		return "yes"
	}
	return "no"
}
