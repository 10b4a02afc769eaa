package mapfile

import (
	"cmp"
	"iter"
	"slices"
	"strings"
	"unicode/utf8"
)

// emojiStyle is the variation selector that may follow a symbol such as ⬛. It is not a cell.
const emojiStyle = "\ufe0f"

func (r *reader) allRows() iter.Seq[*row] {
	return func(yield func(*row) bool) {
		for _, rows := range r.floors {
			for i := range rows {
				if !yield(&rows[i]) {
					return
				}
			}
		}
	}
}

// shapeGrid strips separators and margins so that each rune of a row is one cell, and sets the map's size.
func (r *reader) shapeGrid() {
	for row := range r.allRows() {
		row.cells = strings.ReplaceAll(strings.ReplaceAll(row.cells, emojiStyle, ""), "\u00a0", " ")
	}
	total := 0
	for i, rows := range r.floors {
		r.floors[i] = r.withBlankRows(rows)
		total += len(r.floors[i])
		if total > maxCells {
			r.tooManyCells(0)
			return
		}
	}
	for _, delimiter := range [...]string{",", ";", "\t"} {
		if r.rewrite(delimitedBy(delimiter)) {
			break
		}
	}
	r.Floors = len(r.floors)
	for i, rows := range r.floors {
		if !r.size.hasRows(len(rows)) {
			r.floors[i] = withoutEmptyEnds(rows)
		}
		r.Rows = max(r.Rows, len(r.floors[i]))
	}
	r.trimMargins()
	if !r.size.is(r.Rows, r.Columns) && (r.looksSpaced() && r.rewrite(everyOther) || r.rewrite(spacedDigits)) {
		r.trimMargins()
	}
	switch cells := int64(r.Floors) * int64(r.Rows) * int64(r.Columns); {
	case cells > maxCells:
		r.tooManyCells(0)
	case cells < 2:
		r.faults.Add(r.floors[0][0].line, "a maze needs at least two cells; %s", example)
	case !r.size.allows(r.Rows, r.Columns):
		r.note("the size on line %d was ignored: the drawing is %d wide and %d high", r.size.line, r.Columns, r.Rows)
	}
}

func (r *reader) tooManyCells(line int) {
	r.faults.Add(line, "the map is larger than the limit of a million cells over all its floors, with short rows padded; draw a smaller one")
}

// withBlankRows decides whether blank lines between rows are only spacing or are rows of open floor, and inserts those
// rows. It reports a fault if it can't tell.
func (r *reader) withBlankRows(rows []row) []row {
	gaps, blanks := 0, 0
	for _, row := range rows[1:] {
		gaps += min(1, int(row.gap.lines))
		blanks += int(row.gap.lines)
	}
	declared := r.size.hasRows(len(rows) + blanks)
	doubleSpaced := gaps == len(rows)-1 && gaps > 1
	if gaps == 0 || !declared && (doubleSpaced || r.size.hasRows(len(rows)) && len(r.floors) == 1) {
		return rows
	}
	if len(rows)+blanks > maxCells {
		r.tooManyCells(0)
		return rows
	}
	all := slices.Clone(rows[:1])
	for _, next := range rows[1:] {
		switch {
		case next.gap.lines == 0:
		case declared || int(next.gap.narrowest) >= utf8.RuneCountInString(strings.TrimRight(next.cells, " ")):
			all = append(all, slices.Repeat([]row{{line: next.line - 1}}, int(next.gap.lines))...)
		default:
			r.faults.Add(next.line-1, `a blank line in the drawing could be a row of floor or the end of a floor; remove it, fill it with dots, or write a line such as "Floor 2"`)
		}
		all = append(all, next)
	}
	return all
}

// withoutEmptyEnds drops the empty rows that a spreadsheet leaves around a floor.
func withoutEmptyEnds(rows []row) []row {
	for len(rows) > 1 && strings.TrimSpace(rows[0].cells) == "" {
		rows = rows[1:]
	}
	for len(rows) > 1 && strings.TrimSpace(rows[len(rows)-1].cells) == "" {
		rows = rows[:len(rows)-1]
	}
	return rows
}

// looksSpaced reports whether the drawing has a space between every two cells. It returns false for a straight corridor
// or a nearly empty field, whose spaces are floor even if they fall in every second column.
func (r *reader) looksSpaced() bool {
	varied, neighbours := false, false
	for row := range r.allRows() {
		varied = varied || row.cells != r.floors[0][0].cells
		cells, spaced := everyOther(row.cells)
		if !spaced {
			return false
		}
		for run := range strings.FieldsSeq(cells) {
			neighbours = neighbours || utf8.RuneCountInString(run) > 1
		}
	}
	return varied && neighbours
}

// rewrite uses join to remove the separators from every row, and reports whether it did. It changes nothing if join
// fails on any row, or if no row has a separator.
func (r *reader) rewrite(join func(string) (string, bool)) bool {
	var joined []string
	separated := false
	for row := range r.allRows() {
		cells, ok := join(row.cells)
		if !ok {
			return false
		}
		separated = separated || cells != row.cells && utf8.RuneCountInString(cells) > 1
		joined = append(joined, cells)
	}
	if separated {
		for row := range r.allRows() {
			row.cells, joined = joined[0], joined[1:]
		}
	}
	return separated
}

// delimitedBy returns a function that joins the cells of a spreadsheet row, or of an array such as [1, 0, 1].
func delimitedBy(delimiter string) func(string) (string, bool) {
	return func(text string) (string, bool) {
		if inner := strings.TrimSpace(text); delimiter == "," && strings.IndexAny(inner, "[{") == 0 {
			text = strings.TrimRight(strings.TrimLeft(inner, "[{"), "]},;")
		}
		var cells strings.Builder
		for cell := range strings.SplitSeq(text, delimiter) {
			cell = strings.TrimSpace(cell)
			if len(cell) > 1 && (cell[0] == '"' || cell[0] == '\'') && cell[len(cell)-1] == cell[0] {
				cell = cell[1 : len(cell)-1]
			}
			if _, size := utf8.DecodeRuneInString(cell); size < len(cell) {
				return "", false
			}
			cells.WriteString(cmp.Or(cell, " "))
		}
		return cells.String(), true
	}
}

// everyOther joins the cells of a row that has one space between cells. A cell may itself be a space.
func everyOther(text string) (string, bool) {
	var cells strings.Builder
	between := false
	for _, c := range text {
		if !between {
			cells.WriteRune(c)
		} else if c != ' ' {
			return "", false
		}
		between = !between
	}
	return cells.String(), true
}

// spacedDigits joins the cells of a row of 0s and 1s that has any number of spaces between cells.
func spacedDigits(text string) (string, bool) {
	if !strings.ContainsAny(text, "01") {
		return "", false
	}
	cells := strings.Fields(text)
	joined := strings.Join(cells, "")
	return joined, len(joined) == len(cells)
}

// trimMargins drops the blank columns on each side, unless the declared size includes them.
func (r *reader) trimMargins() {
	const unset = 1 << 30
	indent, widest, widestPadded := unset, 0, 0
	for row := range r.allRows() {
		padded := utf8.RuneCountInString(row.cells)
		trimmed := strings.TrimRight(row.cells, " \t")
		widestPadded = max(widestPadded, padded)
		widest = max(widest, padded-len(row.cells)+len(trimmed))
		row.cells = trimmed
		if trimmed != "" {
			indent = min(indent, len(trimmed)-len(strings.TrimLeft(trimmed, " \t")))
		}
	}
	r.Columns = max(0, widest-indent)
	if !r.size.is(r.Rows, r.Columns) {
		for _, width := range [...]int{widest, widestPadded} {
			if r.size.is(r.Rows, width) {
				r.Columns = width
				return
			}
		}
	}
	for row := range r.allRows() {
		row.cells = row.cells[min(indent, len(row.cells)):]
	}
}
