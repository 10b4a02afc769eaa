package classroom

import (
	"cmp"
	"encoding/json"
	"fmt"
	"html"
	"strings"

	"go.yaml.in/yaml/v3"

	"dungeonescape/internal/problem"
	"dungeonescape/internal/textfile"
)

// gradescopeIndex is the file in Gradescope's export that says who sent each folder beside it.
const gradescopeIndex = "submission_metadata.yml"

// Submitter is someone as Gradescope knows them. Its index has Ruby's symbols for keys, which start with a colon.
type Submitter struct {
	Name  string `yaml:":name"`
	Email string `yaml:":email"`
	SID   string `yaml:":sid"`
}

// readSubmitters lists who sent each folder of an export.
func readSubmitters(path string, data []byte) (folders map[string]struct {
	Submitters []Submitter `yaml:":submitters"`
}, err error) {
	text, err := textfile.Decode(path, data)
	if err == nil && yaml.Unmarshal([]byte(text), &folders) != nil {
		err = problem.At(path, 0, "this is damaged or cut off, so it cannot say who sent what; export the submissions from Gradescope again")
	}
	return folders, err
}

// ReadSubmitters reads the submission_metadata.json that Gradescope gives to an autograder.
func ReadSubmitters(path string) ([]Submitter, error) {
	var metadata struct{ Users []Submitter }
	data, err := textfile.Read(path, textfile.MaxList)
	if err == nil && json.Unmarshal(data, &metadata) != nil {
		err = problem.At(path, 0, "this is not the list of users that Gradescope writes; name the students with --student")
	}
	return metadata.Users, err
}

// Gradescope is an autograder's results.json. Its output is HTML.
type Gradescope struct {
	Score  float64 `json:"score"`
	Output string  `json:"output"`
	Tests  []Part  `json:"tests"`
}

// ForGradescope words a grade for the student to read.
func ForGradescope(g Grade) Gradescope {
	lines := append([]string{"Status: " + string(g.Status) + "."}, g.Notes...)
	if !g.Status.isLegal() {
		lines = append(lines, fmt.Sprintf("This has no mark yet. Play this assignment under your own id (%s), and hand in the whole save. If you did, ask your instructor to look at it.", cmp.Or(g.ID, "as your instructor gave it")))
	} else if e := g.Ending; e != nil {
		lines = append(lines, fmt.Sprintf("The game was %s (%s), with a score of %d.", e.Outcome, e.Cause, e.Stats.Score))
	}
	lines = problem.Names(lines, func(line string) string { return html.EscapeString(textfile.Line(line)) })
	return Gradescope{Score: g.Points, Output: strings.Join(lines, "<br>\n"), Tests: g.Parts}
}
