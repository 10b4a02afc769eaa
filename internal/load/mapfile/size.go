package mapfile

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"
)

const (
	digits          = "0123456789"
	mostSizeLines   = 3
	longestSizeLine = 200
)

// declaredSize is the size that the file states. The drawing's real size wins, so this only resolves doubts, such as
// whether blank margins and lines are floor.
type declaredSize struct {
	line          int
	rows, columns int
	either        []int // the numbers of a size header, which may be in either order
}

func (s declaredSize) hasRows(n int) bool    { return s.rows == n || slices.Contains(s.either, n) }
func (s declaredSize) hasColumns(n int) bool { return s.columns == n || slices.Contains(s.either, n) }

// is reports whether the file declares exactly this size.
func (s declaredSize) is(rows, columns int) bool {
	return s.hasColumns(columns) && s.allows(rows, columns)
}

func (s declaredSize) allows(rows, columns int) bool {
	switch {
	case s.rows != 0 && s.rows != rows, s.columns != 0 && s.columns != columns:
		return false
	case len(s.either) == 1:
		return s.either[0] == rows || s.either[0] == columns
	case len(s.either) == 2:
		return s.either[0] == rows && s.either[1] == columns || s.either[0] == columns && s.either[1] == rows
	}
	return len(s.either) == 0 || s.hasRows(rows) && s.hasColumns(columns)
}

// sizeNumbers parses a size such as "7", "7 5", "7,5" or "7x5", with an optional third number for floors. It returns
// nil for other text.
func sizeNumbers(text string) []int {
	const between = " \t,;x×"
	if len(text) > longestSizeLine || strings.Trim(text, digits+between) != "" {
		return nil
	}
	var numbers []int
	for field := range strings.FieldsFuncSeq(text, func(c rune) bool { return strings.ContainsRune(between, c) }) {
		n, err := strconv.Atoi(field)
		if err != nil || len(numbers) == 3 {
			return nil
		}
		numbers = append(numbers, n)
	}
	return numbers
}

// isSizeOnly reports whether rows is just one line that could be a size header.
func isSizeOnly(rows []row) bool {
	return len(rows) == 1 && sizeNumbers(rows[0].cells) != nil
}

// takeSize removes the size header from the top of a floor.
func (r *reader) takeSize(rows []row) []row {
	var header []int
	for taken := 0; taken < mostSizeLines && len(rows) > 0; taken++ {
		numbers := sizeNumbers(rows[0].cells)
		if numbers == nil || !isHeader(numbers, rows) {
			break
		}
		if taken > 0 && len(header)+len(numbers) > 2 {
			r.faults.Add(rows[0].line, "these numbers are not the size, and positions are not read; remove the line, and mark the start with S and the goal with E")
		}
		header = append(header, numbers...)
		if len(r.floors) == 0 {
			r.size.line, r.size.either = rows[0].line, header
		}
		rows = rows[1:]
	}
	return rows
}

// isHeader reports whether the first row is a size header, rather than part of a maze drawn in digits.
func isHeader(numbers []int, rows []row) bool {
	first, last := rows[0].cells, rows[len(rows)-1].cells
	binary := !strings.ContainsAny(first, "23456789")
	switch {
	case len(rows) == 1:
		return !binary
	case !strings.ContainsAny(last, digits) && !strings.ContainsAny(rows[1].cells, digits):
		return len(numbers) > 1 || numbers[0] > 0
	}
	width := digitCells(last)
	sameWidth := digitCells(first) == width
	fits := declaredSize{either: numbers}.allows(len(rows)-1, width)
	if binary {
		return fits && !sameWidth
	}
	return fits || !sameWidth
}

// digitCells counts the cells of a row in which no cell is blank.
func digitCells(text string) int {
	return utf8.RuneCountInString(strings.NewReplacer(" ", "", "\t", "", ",", "", ";", "").Replace(text))
}
