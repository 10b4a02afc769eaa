package classroom

import (
	"bytes"
	"encoding/csv"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"dungeonescape/internal/problem"
)

// Gradebook is the file that takes a class's marks back to its course site.
type Gradebook struct {
	*Roster
	// columns are those of the roster that are written. column is the one for the marks, or -1 if that is a new one.
	columns []int
	column  int
	// records are the rows so far.
	records      [][]string
	decimalComma bool
	// scale turns the assignment's points into the column's.
	scale   float64
	notices []string
}

// The headings of Moodle's grading worksheet, in English.
var (
	participantHeading = heading("identifier")
	statusHeading      = heading("status|latesubmission")
	gradeHeading       = heading("grade")
	maximumHeading     = heading("maximumgrade")
	changeableHeading  = heading("gradecanbechanged")
)

// IsMoodle reports whether the roster is a grading worksheet that Moodle exported.
func (r *Roster) IsMoodle() bool {
	return r.headings.column(participantHeading) >= 0 && r.headings.column(statusHeading) >= 0
}

// MoodleGradebook finds the Grade column of a grading worksheet.
func (m *Marking) MoodleGradebook() (*Gradebook, error) {
	r := &m.Roster
	b, maximum := &Gradebook{Roster: r, column: r.headings.column(gradeHeading), scale: 1}, r.headings.column(maximumHeading)
	if b.column < 0 || maximum < 0 {
		return nil, problem.At(r.path, r.headings.line, "the worksheet needs the columns Grade and Maximum Grade; in Moodle, set the assignment's grade type to Point, and download it again")
	}
	for i := range r.headings.cells {
		b.columns = append(b.columns, i)
	}
	b.add(r.headings, r.headings.raw(b.column))
	b.decimalComma = r.hasDecimalComma(r.Students[0].cell(maximum))
	return b, b.scaleTo(r.Students[0].row, maximum, m.Marks.Most())
}

func (b *Gradebook) notice(format string, args ...any) {
	b.notices = append(b.notices, fmt.Sprintf(format, args...))
}

// add adds a row of the roster, with some text in the column of the marks.
func (b *Gradebook) add(line row, mark string) {
	record := problem.Names(b.columns, line.raw)
	record[slices.Index(b.columns, b.column)] = mark
	b.records = append(b.records, record)
}

// scaleTo reads from a cell how many points the column is out of.
func (b *Gradebook) scaleTo(line row, column int, most float64) error {
	possible := line.cell(column)
	outOf, isNumber := readNumber(possible)
	switch {
	case !isNumber:
		return problem.At(b.path, line.line, "the column is out of %.40q, which is not a number; choose a column that takes points", possible)
	case unclearNumber.MatchString(possible):
		return problem.At(b.path, line.line, "the column is out of %s, which can be read in two ways; write it with two decimals, as in 1000.00", possible)
	case outOf > 0 && most > 0 && outOf != most:
		b.scale = outOf / most
		b.notice("the column is out of %s and the marks out of %s, so the points are scaled", Points(outOf), Points(most))
	}
	return nil
}

// Fill returns the file to import, and what the instructor should know about it. Only a sure mark is written.
func (b *Gradebook) Fill(grades []Grade) (file []byte, notices []string, err error) {
	if !slices.ContainsFunc(grades, func(g Grade) bool { return g.row.cells != nil && g.Status != Missing }) {
		return nil, nil, errors.New("no hand-in was found from anyone on the roster, so no gradebook is written; check the paths and the roster")
	}
	left := map[Status][]string{}
	for _, g := range grades {
		if g.row.cells != nil && g.Status.isLegal() {
			b.add(g.row, b.markOf(g))
		} else if g.row.cells != nil {
			b.add(g.row, g.row.raw(b.column))
			left[g.Status] = append(left[g.Status], g.Student)
		}
	}
	for _, status := range slices.Sorted(maps.Keys(left)) {
		b.notice("%s, so no mark is written: %s", status, strings.Join(left[status], "; "))
	}
	var out bytes.Buffer
	writer := csv.NewWriter(&out)
	writer.Comma = b.comma
	err = writer.WriteAll(b.records)
	return out.Bytes(), b.notices, err
}

// markOf is a student's cell. It stays as it was if it is locked, or holds a word such as EX, for excused.
func (b *Gradebook) markOf(g Grade) string {
	was, points := g.row.cell(b.column), b.writeNumber(b.scale*g.Points)
	old, wasNumber := readNumber(was)
	switch {
	case strings.EqualFold(g.row.cell(b.headings.column(changeableHeading)), "no") || was != "" && !wasNumber:
		b.notice("%s keeps %q, which a mark may not replace; it would be %s", g.Student, was, points)
		return was
	case was != "" && hundredths(old) == hundredths(b.scale*g.Points):
		return was
	case was != "":
		b.notice("%s had %s, and now has %s", g.Student, was, points)
	}
	return points
}
