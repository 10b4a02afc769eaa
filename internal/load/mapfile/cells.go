package mapfile

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"dungeonescape/internal/textfile"
)

// fillCells turns the rows into cells, and finds the marked start and goal.
func (r *reader) fillCells() {
	meanings := r.meanings()
	var ascii [utf8.RuneSelf]meaning
	for c := range ascii {
		ascii[c] = lookUp(meanings, rune(c))
	}
	r.Cells = make([]uint8, r.Floors*r.Rows*r.Columns)
	var reported []rune
	for floor, rows := range r.floors {
		for y, row := range rows {
			cell := (floor*r.Rows + y) * r.Columns
			for _, c := range row.cells {
				var m meaning
				if c < utf8.RuneSelf {
					m = ascii[c]
				} else {
					m = lookUp(meanings, c)
				}
				switch m {
				case start:
					r.markEnd(&r.Start, "start", cell, c)
				case goal:
					r.markEnd(&r.Goal, "goal", cell, c)
				case unknown:
					// Report each unknown symbol once, since one fix covers every use of it.
					if len(reported) <= 2*textfile.MostFaults && !slices.Contains(reported, c) {
						reported = append(reported, c)
						r.unknownSymbol(row, c, meanings)
					}
				default:
					r.Cells[cell] = uint8(m)
				}
				cell++
			}
		}
	}
}

func lookUp(meanings map[rune]meaning, c rune) meaning {
	if m, known := meanings[c]; known {
		return m
	}
	return unknown
}

func (r *reader) markEnd(end *int, name string, cell int, symbol rune) {
	if *end == nowhere {
		*end = cell
		return
	}
	r.faults.Add(r.lineOf(cell), "%q is a second %s, after the one on line %d; keep only one", string(symbol), name, r.lineOf(*end))
}

func (r *reader) unknownSymbol(row row, c rune, meanings map[rune]meaning) {
	before, _, _ := strings.Cut(row.source, string(c))
	column := 1 + utf8.RuneCountInString(before)
	switch {
	case c == '\t':
		r.faults.Add(row.line, "there is a tab in the drawing, whose width is not known; replace it with spaces")
	case !unicode.IsPrint(c):
		r.faults.Add(row.line, "there is an invisible character (%U) in column %d; remove it", c, column)
	case strings.IndexFunc(row.source, unicode.IsLetter) == 0 && r.isProse(row.source):
		r.faults.Add(row.line, "this line is text, not a row of the drawing; begin it with # to make it a comment")
	default:
		r.faults.Add(row.line, `%q in column %d is not a known symbol; remove it, or say what it is above the drawing, with %s for a wall or %s for floor (or with Start or Goal); stairs and doors need a [spaces] entry with that symbol`,
			string(c), column, r.settingsFor("Wall", c, wall, meanings), r.settingsFor("Floor", c, normal, meanings))
	}
}

// settingsFor lists the lines that would give a symbol a meaning. Such a line stops the reader from working out the other
// symbols of that meaning, so they need lines too.
func (r *reader) settingsFor(name string, symbol rune, wanted meaning, meanings map[rune]meaning) string {
	var lines []string
	for _, c := range slices.Sorted(maps.Keys(meanings)) {
		if meanings[c] == wanted && c != ' ' && r.setID(c) == "" {
			lines = append(lines, fmt.Sprintf(`"%s = %c"`, name, c))
		}
	}
	return strings.Join(append(lines, fmt.Sprintf(`"%s = %c"`, name, symbol)), " and ")
}
