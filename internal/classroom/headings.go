package classroom

import (
	"regexp"
	"slices"
	"strings"
)

// columns says which of a roster's columns hold what. A single column that it lacks is -1.
type columns struct {
	names, ids []int
	group      int
	// participant is the column of Moodle's "Participant 71".
	participant int
}

// Headings are matched without case, spaces or punctuation.
var (
	nameHeading        = whole("(student|full)?name")
	firstNameHeading   = whole("(first|given|fore)name")
	lastNameHeading    = whole("(last|family|sur)name")
	studentHeading     = whole("student")
	idHeading          = whole("(student|user|sis|sisuser|sislogin|login|net|integration|orgdefined|canvasuser|other|s)?id(number)?|student(number|no)|number")
	loginHeading       = whole("username|login|email(address)?")
	groupHeading       = whole("(group|team)(name)?")
	participantHeading = whole("identifier")
)

func whole(pattern string) *regexp.Regexp { return regexp.MustCompile("^(?:" + pattern + ")$") }

// headed lists the columns whose heading in this row fits a pattern.
func (r row) headed(pattern *regexp.Regexp) (found []int) {
	for i, heading := range r.cells {
		if pattern.MatchString(runTogether(heading)) {
			found = append(found, i)
		}
	}
	return found
}

// column is the first that headed lists, or -1.
func (r row) column(pattern *regexp.Regexp) int { return append(r.headed(pattern), -1)[0] }

// headingRow finds the row near the top that has the most headings we know, one of them an id's. It is -1 if there is none.
func headingRow(rows []row) (at int, best columns) {
	const mostAbove = 10
	at = -1
	for i, r := range rows[:min(len(rows), mostAbove)] {
		c := columnsUnder(r)
		isWorksheet := c.participant >= 0
		if (c.ids != nil || isWorksheet) && (at < 0 || len(c.names)+len(c.ids) > len(best.names)+len(best.ids)) {
			at, best = i, c
		}
	}
	return at, best
}

func columnsUnder(r row) columns {
	c := columns{names: r.headed(nameHeading), ids: slices.Concat(r.headed(idHeading), r.headed(loginHeading)), group: r.column(groupHeading), participant: -1}
	if parts := slices.Concat(r.headed(firstNameHeading), r.headed(lastNameHeading)); len(parts) > 1 || c.names == nil {
		c.names = parts
	}
	if c.names == nil {
		c.names = r.headed(studentHeading)
	} else {
		c.ids = append(c.ids, r.headed(studentHeading)...)
	}
	if r.column(statusHeading) >= 0 {
		c.participant = r.column(participantHeading)
	} else {
		c.ids = append(c.ids, r.headed(participantHeading)...)
	}
	return c
}

// findColumns also returns the first row that can be a student's.
// Where headings do not say what a column holds, its cells show it.
func findColumns(rows []row) (c columns, first int) {
	at, c := headingRow(rows)
	if at >= 0 {
		if c.names == nil && c.participant < 0 {
			c.names = nameColumns(rows[at+1:], c.ids)
		}
		return c, at + 1
	}
	c = columns{ids: columnsMostly(rows, looksLikeID), group: -1, participant: -1}
	if c.ids == nil {
		return c, len(rows)
	}
	c.names = nameColumns(rows, c.ids)
	return c, slices.IndexFunc(rows, func(r row) bool { return strings.Join(r.cells[1:], "") != "" && looksLikeID(r.cell(c.ids[0])) })
}

// spacedWord is a word with a space beside it, as in "Lab 1" or "25 students".
var spacedWord = regexp.MustCompile(`\pL{3}\s|\s\pL{3}`)

func looksLikeID(cell string) bool {
	return strings.ContainsAny(cell, "0123456789@") && !spacedWord.MatchString(cell)
}

// nameColumns is the first column of words, and the next if that holds words too.
func nameColumns(rows []row, ids []int) (names []int) {
	isWords := func(cell string) bool { return cell != "" && !strings.ContainsAny(cell, "0123456789@") }
	for _, i := range columnsMostly(rows, isWords) {
		if !slices.Contains(ids, i) && (names == nil || len(names) == 1 && names[0] == i-1) {
			names = append(names, i)
		}
	}
	return names
}

// columnsMostly lists the columns in which a test holds for half of the rows or more. Rows of one cell are titles, and do not count.
func columnsMostly(rows []row, holds func(cell string) bool) (found []int) {
	var counts []int
	counted := 0
	for _, r := range rows {
		if len(r.cells) < 2 || strings.Join(r.cells[1:], "") == "" {
			continue
		}
		counted++
		counts = append(counts, make([]int, max(0, len(r.cells)-len(counts)))...)
		for i, cell := range r.cells {
			if holds(cell) {
				counts[i]++
			}
		}
	}
	for i, count := range counts {
		if 2*count >= counted {
			found = append(found, i)
		}
	}
	return found
}
