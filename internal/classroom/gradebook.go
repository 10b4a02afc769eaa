package classroom

import (
	"cmp"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"dungeonescape/internal/problem"
	"dungeonescape/internal/textfile"
)

// Table has a row for each grade, below the headings.
func Table(grades []Grade) [][]string {
	rows := [][]string{{"student", "id", "status", "late", "outcome", "score", "points", "note"}}
	for _, g := range grades {
		outcome, score := "", ""
		if g.Ending != nil {
			outcome, score = string(g.Ending.Outcome), strconv.Itoa(g.Ending.Stats.Score)
		}
		rows = append(rows, []string{g.Student, g.ID, string(g.Status), textfile.YesOrNo(g.Late), outcome, score, Points(g.Points), strings.Join(g.Notes, "; ")})
	}
	return rows
}

// Gradescope is an autograder's results.json.
type Gradescope struct {
	Score  float64 `json:"score"`
	Output string  `json:"output"`
	Tests  []Part  `json:"tests"`
}

// ForGradescope words a grade for the student to read.
func ForGradescope(g Grade) Gradescope {
	lines := []string{"Status: " + string(g.Status) + "."}
	if e := g.Ending; e != nil {
		lines = append(lines, fmt.Sprintf("The game was %s (%s), with a score of %d.", e.Outcome, e.Cause, e.Stats.Score))
	}
	return Gradescope{Score: g.Points, Output: textfile.Clean(strings.Join(append(lines, g.Notes...), "\n")), Tests: g.Parts}
}

func isPointsRow(row []string) bool { return runTogether(row[0]) == "pointspossible" }

// IsCanvas reports whether the roster is a gradebook that Canvas exported.
func (r *Roster) IsCanvas() bool {
	return len(r.rows) > 0 && len(r.rows[0]) > 1 && runTogether(r.rows[0][0]) == "student" && runTogether(r.rows[0][1]) == "id"
}

// canvasNumber is what Canvas puts after an assignment's name.
var canvasNumber = regexp.MustCompile(`\s*\(\d+\)\s*$`)

// WriteCanvas writes the roster back with the assignment's column filled. It returns what the instructor should know of that.
func (m *Marking) WriteCanvas(out io.Writer, grades []Grade) (notices []string, err error) {
	rows := make([][]string, len(m.Roster.rows))
	if !slices.ContainsFunc(grades, func(g Grade) bool { return g.Status != Missing }) {
		return nil, errors.New("no hand-in was found, so no gradebook is written; check the paths")
	}
	// Full stops count, or Lab 1.1 would be Lab 11.
	bare := func(title string) string { return runTogether(strings.ReplaceAll(title, ".", "dot")) }
	column := slices.IndexFunc(m.Roster.rows[0], func(heading string) bool { return bare(canvasNumber.ReplaceAllString(heading, "")) == bare(m.Title) })
	width := len(m.Roster.rows[0])
	if column < 0 {
		column, width = width, width+1
		notices = append(notices, fmt.Sprintf("no column is called %q, so one is added; to fill another, change the title in the assignment", m.Title))
	}
	for i, row := range m.Roster.rows {
		rows[i] = append(slices.Clone(row), make([]string, max(0, width-len(row)))...)
	}
	rows[0][column] = cmp.Or(rows[0][column], m.Title)
	scale, most := 1.0, m.Marks.Most()
	if at := slices.IndexFunc(rows, isPointsRow); at >= 0 {
		rows[at][column] = cmp.Or(rows[at][column], Points(most))
		if possible, _ := strconv.ParseFloat(strings.Replace(strings.TrimSpace(rows[at][column]), ",", ".", 1), 64); possible > 0 && most > 0 && possible != most {
			scale = possible / most
			notices = append(notices, fmt.Sprintf("the column is out of %s and the marks out of %s, so the points are scaled", Points(possible), Points(most)))
		}
	}
	for _, g := range grades {
		if g.listed == nil {
			notices = append(notices, fmt.Sprintf("%s is not on the roster, and is left out", g.Student))
			continue
		}
		cell, points := &rows[g.listed.row][column], Points(scale*g.Points)
		was := strings.TrimSpace(*cell)
		number, notNumber := strconv.ParseFloat(strings.Replace(was, ",", ".", 1), 64)
		switch {
		case was != "" && (g.Status == Missing || notNumber != nil): // such as EX, for excused
			notices = append(notices, fmt.Sprintf("%s (%s) keeps %q", g.Student, g.Status, was))
			continue
		case was != "" && Points(number) != points:
			notices = append(notices, fmt.Sprintf("%s (%s) had %s, and now has %s", g.Student, g.Status, was, points))
		case !g.Status.isLegal():
			notices = append(notices, fmt.Sprintf("%s (%s) gets 0", g.Student, g.Status))
		}
		*cell = points
	}
	sheet := csv.NewWriter(out)
	sheet.Comma = m.Roster.comma
	for _, row := range rows {
		_ = sheet.Write(problem.Names(row, func(cell string) string { return textfile.Inert(textfile.Clean(cell)) })) // Error reports it
	}
	sheet.Flush()
	return notices, sheet.Error()
}
