package main

import (
	"encoding/json"
	"errors"
	"math"
	"runtime"

	"github.com/spf13/cobra"

	"dungeonescape/internal/classroom"
)

type grading struct {
	roster, gradescope, student string
	csv, canvas                 bool
}

func gradeCommand() *cobra.Command {
	var g grading
	cmd := &cobra.Command{
		Use:   "grade ASSIGNMENT HAND-IN...",
		Short: "Mark the zips, folders and saves that a class handed in",
		Example: "  dungeon grade lab1.assignment submissions --roster gradebook.csv\n" +
			"  dungeon grade lab1.assignment submissions --roster gradebook.csv --canvas > import.csv\n" +
			"  dungeon grade lab1.assignment submissions --gradescope results.json",
		Args: takes(1, math.MaxInt, "an assignment, and what was handed in"),
		RunE: func(_ *cobra.Command, args []string) error { return g.run(args[0], expand(args[1:])) },
	}
	f := cmd.Flags()
	f.StringVar(&g.roster, "roster", "", "the class, as any CSV `FILE` with names and ids")
	f.BoolVar(&g.csv, "csv", false, "print the table as CSV")
	f.BoolVar(&g.canvas, "canvas", false, "print the roster, a Canvas export, with this assignment's column filled")
	f.StringVar(&g.gradescope, "gradescope", "", "grade one student's hand-in into `FILE`, an autograder's results.json")
	f.StringVar(&g.student, "student", "", "with --gradescope, the `ID` of whoever handed it in")
	return cmd
}

func (g *grading) run(assignment string, paths []string) (err error) {
	switch {
	case g.csv && g.canvas || g.gradescope != "" && (g.csv || g.canvas):
		return usage("--csv, --canvas and --gradescope are different reports; give one")
	case g.student != "" && g.gradescope == "":
		return usage("--student is for --gradescope; for a class, give --roster")
	case len(paths) == 0:
		return usage("grade takes what was handed in too, as in: dungeon grade lab1.assignment submissions.zip")
	}
	marking := &classroom.Marking{Jobs: runtime.GOMAXPROCS(0)}
	marking.Assignment, err = classroom.ReadAssignment(assignment)
	if err == nil && g.roster != "" {
		marking.Roster, err = classroom.ReadRoster(g.roster)
	}
	if err != nil {
		return err
	}
	if g.canvas && !marking.Roster.IsCanvas() {
		return usage("--canvas needs the gradebook that Canvas exports, whose first line starts Student,ID; give it with --roster")
	}
	marking.Own = []string{assignment, g.roster, g.gradescope}
	if g.gradescope != "" {
		return g.forGradescope(marking, paths)
	}
	setGC(simulationGC)
	progress := newProgress(0)
	marking.Progress = func(files int) { progress.StepOf(files, "files") }
	grades, err := marking.Grade(paths)
	progress.Clear()
	if err != nil {
		return err
	}
	if !g.canvas {
		return showRows(classroom.Table(grades), g.csv)
	}
	notices, err := marking.WriteCanvas(stdout, grades)
	for _, notice := range notices {
		warn(errors.New("note: " + notice))
	}
	return err
}

func (g *grading) forGradescope(marking *classroom.Marking, paths []string) error {
	results := outFile{g.gradescope, "--gradescope", func(old string) bool {
		var earlier classroom.Gradescope
		return json.Unmarshal([]byte(old), &earlier) == nil && earlier.Tests != nil
	}}
	if err := results.check(); err != nil {
		return err
	}
	grade, err := marking.GradeOne(paths, g.student)
	if err != nil {
		return err
	}
	text, _ := json.MarshalIndent(classroom.ForGradescope(grade), "", "  ") // plain data always marshals
	if err := results.write(string(text) + "\n"); err != nil {
		return err
	}
	show("%s: %s of %s points. Wrote %s.", grade.Status, classroom.Points(grade.Points), classroom.Points(marking.Marks.Most()), g.gradescope)
	return nil
}
