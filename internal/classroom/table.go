package classroom

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"
)

// Table has a row for each grade, below the headings. Only a sure mark is shown.
func Table(grades []Grade) [][]string {
	rows := [][]string{{"student", "id", "status", "late", "outcome", "score", "points", "note"}}
	for _, g := range grades {
		late, outcome, score, points := "", "", "", ""
		if g.Late {
			late = "yes"
		}
		if g.Status.isLegal() {
			points = Points(g.Points)
		}
		if g.Ending != nil {
			outcome, score = string(g.Ending.Outcome), strconv.Itoa(g.Ending.Stats.Score)
		}
		rows = append(rows, []string{g.Student, g.ID, string(g.Status), late, outcome, score, points, strings.Join(g.Notes, "; ")})
	}
	return rows
}

// Warnings lists the doubts about some grades. A doubt that several students share is given once.
func Warnings(grades ...Grade) (warnings []string) {
	students := map[string][]string{}
	for _, g := range grades {
		for _, doubt := range g.doubts {
			if students[doubt] == nil {
				warnings = append(warnings, doubt)
			}
			students[doubt] = append(students[doubt], cmp.Or(g.Student, "an unknown sender"))
		}
	}
	for i, doubt := range warnings {
		warnings[i] = someOf(students[doubt]) + ": " + doubt
	}
	return warnings
}

// someOf lists names, or the first of a great many. Semicolons separate them, since a name may hold a comma.
func someOf(names []string) string {
	const mostNamed = 10
	if len(names) > mostNamed {
		return fmt.Sprintf("%s and %d more", strings.Join(names[:mostNamed], "; "), len(names)-mostNamed)
	}
	return strings.Join(names, "; ")
}
