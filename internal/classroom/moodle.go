package classroom

import (
	"regexp"
	"strings"

	"dungeonescape/internal/problem"
)

// The headings of Moodle's grading worksheet, in English.
var (
	statusHeading     = whole("status")
	gradeHeading      = whole("grade")
	maximumHeading    = whole("maximumgrade")
	changeableHeading = whole("gradecanbechanged")
)

// lateStatus fits a status such as "Submitted for grading - 2 hours 5 mins late".
var lateStatus = regexp.MustCompile(`(?i)\blate\b`)

// IsMoodle reports whether the roster is a grading worksheet that Moodle exported.
func (r *Roster) IsMoodle() bool { return len(r.byParticipant) > 0 }

// MoodleGradebook finds the Grade column of a grading worksheet.
func (m *Marking) MoodleGradebook() (*Gradebook, error) {
	r, headings := &m.Roster, m.Roster.headings()
	maximum, changeable := headings.column(maximumHeading), headings.column(changeableHeading)
	b := &Gradebook{roster: r, column: headings.column(gradeHeading), scale: 1, cells: map[int]string{}}
	if b.column < 0 || maximum < 0 {
		return nil, problem.At(r.sheet.path, headings.line, "the worksheet needs the columns Grade and Maximum Grade; in Moodle, set the assignment's grade type to Point, and download it again")
	}
	b.isLocked = func(line row) bool { return strings.EqualFold(line.cell(changeable), "no") }
	first := r.sheet.rows[r.Students[0].row]
	b.notation = notationOf(r.sheet.comma, first.cell(maximum))
	return b, b.scaleTo(first.cell(maximum), first.line, m.Marks.Most())
}
