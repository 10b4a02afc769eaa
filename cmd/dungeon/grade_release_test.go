package main

import (
	"encoding/csv"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"dungeonescape/internal/gametest"
)

func TestAnEarlierClassKeepsItsMarks(t *testing.T) {
	t.Parallel()
	for _, version := range []string{"1.1", "1.2"} {
		wantMarksKept(t, gametest.ReleasedClass(t, version))
	}
}

func wantMarksKept(t *testing.T, dir string) {
	for line := range strings.Lines(gametest.Read(t, filepath.Join(dir, "runs.tsv"))) {
		name, args, _ := strings.Cut(line, "\t")
		then := marksIn(t, gametest.Read(t, filepath.Join(dir, "marks", name)))
		now := marksIn(t, inRelease(t, dir, "", append([]string{"grade", "lab1.assignment"}, strings.Fields(args)...)...))
		if len(then) < 3 || !slices.Equal(now, then) {
			t.Errorf("%s was\n%s\nand is\n%s", name, strings.Join(then, "\n"), strings.Join(now, "\n"))
		}
	}
}

// marksIn returns the rows of a table of marks, without the notes, whose wording may change.
func marksIn(t *testing.T, table string) (marks []string) {
	rows, err := csv.NewReader(strings.NewReader(table)).ReadAll()
	if err != nil {
		t.Fatal(err)
	}
	for _, row := range rows {
		if note := slices.Index(rows[0], "note"); note >= 0 {
			// Release 1.1 called it a copy where it could not tell whose a game was.
			if strings.Contains(row[note], "would tell whose it is") {
				row[slices.Index(rows[0], "status")] = "doubtful"
			}
			row = row[:note]
		}
		marks = append(marks, strings.Join(row, "|"))
	}
	return marks
}
