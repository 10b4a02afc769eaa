package classroom

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"dungeonescape/internal/problem"
)

// Gradebook is the column of a roster that is to take the marks.
type Gradebook struct {
	roster *Roster
	column int
	// added is true of a column that the roster does not have yet.
	added    bool
	notation notation
	// scale turns the assignment's points into the column's.
	scale float64
	// cells are those to write besides the students' own, by row.
	cells map[int]string
	// isLocked, if set, reports whether a row's mark may not be changed.
	isLocked func(row) bool
	notices  []string
}

func (b *Gradebook) notice(format string, args ...any) {
	b.notices = append(b.notices, fmt.Sprintf(format, args...))
}

// scaleTo reads how many points the column is out of, from a cell on the given line.
func (b *Gradebook) scaleTo(possible string, line int, most float64) error {
	outOf, isNumber := b.notation.read(possible)
	switch {
	case !isNumber:
		return problem.At(b.roster.sheet.path, line, "the column is out of %.40q, which is not a number; choose a column that takes points", possible)
	case !b.notation.seen && unclearNumber.MatchString(possible):
		return problem.At(b.roster.sheet.path, line, "the column is out of %s, which can be read in two ways; write it with two decimals, as in 1000.00", possible)
	case outOf > 0 && most > 0 && outOf != most:
		b.scale = outOf / most
		b.notice("the column is out of %s and the marks out of %s, so the points are scaled", Points(outOf), Points(most))
	}
	return nil
}

// Fill returns the roster's file with the marks in this column and no other change, and what the instructor should know about it.
func (b *Gradebook) Fill(grades []Grade) (file []byte, notices []string, err error) {
	if !slices.ContainsFunc(grades, func(g Grade) bool { return g.listed != nil && g.Status != Missing }) {
		return nil, nil, errors.New("no hand-in was found from anyone on the roster, so no gradebook is written; check the paths and the roster")
	}
	if b.roster.sheet.wasUTF16 {
		b.notice("the roster is in UTF-16, which course sites do not import, so this copy is in UTF-8")
	}
	anyUnplaced := slices.ContainsFunc(grades, func(g Grade) bool { return g.mayBeOthers })
	for _, g := range grades {
		if g.listed != nil {
			b.mark(g, anyUnplaced)
		} else if g.Student != "" {
			b.notice("%s is not on the roster, and is left out", g.Student)
		}
	}
	return b.roster.sheet.withColumn(b.column, b.cells, b.added), b.notices, nil
}

// mark fills one student's cell, unless the mark is in doubt or the cell holds something that a mark must not replace.
func (b *Gradebook) mark(g Grade, anyUnplaced bool) {
	line, was := b.roster.sheet.rows[g.listed.row], ""
	if !b.added {
		was = line.cell(b.column)
	}
	old, wasNumber := notationOf(b.roster.sheet.comma, was, b.notation.write(0.5)).read(was)
	who, points := fmt.Sprintf("%s (%s)", g.Student, g.Status), b.notation.write(b.scale*g.Points)
	switch {
	case b.isLocked != nil && b.isLocked(line):
		b.notice("%s is left as it is, since the grade cannot be changed; it would be %s", who, points)
	case was != "" && (g.Status == Missing || g.Status == Doubtful || !wasNumber): // such as EX, for excused
		b.notice("%s keeps %q", who, was)
	case g.Status == Doubtful && b.scale != 1:
		b.notice("%s is left blank, for you to decide; in this column, each point that a game is worth counts as %.4g", who, b.scale)
	case g.Status == Doubtful:
		b.notice("%s is left blank, for you to decide", who)
	case g.Status == Missing && anyUnplaced:
		b.notice("%s is left blank, since a hand-in noted above may be theirs", who)
	case was != "" && hundredths(old) == hundredths(b.scale*g.Points):
	case was != "":
		b.cells[g.listed.row] = points
		b.notice("%s had %s, and now has %s", who, was, points)
	default:
		b.cells[g.listed.row] = points
		if g.Points == 0 {
			b.notice("%s", strings.TrimSuffix(who+" gets 0: "+strings.Join(g.Notes, "; "), ": "))
		}
	}
}
