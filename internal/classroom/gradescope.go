package classroom

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"

	"dungeonescape/internal/problem"
	"dungeonescape/internal/textfile"
)

// gradescopeIndex is the file in Gradescope's export that says who sent each folder beside it.
const gradescopeIndex = "submission_metadata.yml"

// submitters lists who sent each folder of an export.
type submitters map[string][]person

var yamlLine = regexp.MustCompile(`line (\d+): `)

func readSubmitters(path string, data []byte) (submitters, error) {
	text, err := textfile.Decode(path, data)
	if err != nil {
		return nil, err
	}
	// Gradescope writes its keys as Ruby's symbols, which start with a colon.
	var entries map[string]struct {
		Submitters []struct {
			Name  string `yaml:":name"`
			Email string `yaml:":email"`
			SID   string `yaml:":sid"`
		} `yaml:":submitters"`
	}
	if err := yaml.Unmarshal([]byte(text), &entries); err != nil {
		line := 0
		if m := yamlLine.FindStringSubmatch(err.Error()); m != nil {
			line, _ = strconv.Atoi(m[1])
		}
		return nil, problem.At(path, line, "this is damaged or cut off, so it cannot say who sent what; export the submissions from Gradescope again")
	}
	all := submitters{}
	for folder, entry := range entries {
		for _, s := range entry.Submitters {
			ids := slices.DeleteFunc([]string{textfile.Line(s.Email), textfile.Line(s.SID)}, func(id string) bool { return id == "" })
			if p := (person{name: textfile.Line(s.Name), ids: ids}); p.name != "" || len(ids) > 0 {
				all[folder] = append(all[folder], p)
			}
		}
	}
	return all, nil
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
	return Gradescope{Score: g.Points, Output: strings.Join(problem.Names(append(lines, g.Notes...), textfile.Line), "\n"), Tests: g.Parts}
}
