package main

import (
	"encoding/json"
	"errors"
	"math"
	"os"
	"path/filepath"
	"runtime"
	"slices"

	"github.com/spf13/cobra"

	"dungeonescape/internal/classroom"
	"dungeonescape/internal/review"
	"dungeonescape/internal/store"
	"dungeonescape/internal/textfile"
)

type grading struct {
	roster, gradescope, column  string
	students                    []string
	csv, canvas, moodle, review bool
	effortFlag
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
	g.addGradebookTo(cmd)
	f := cmd.Flags()
	f.BoolVar(&g.csv, "csv", false, "print the table as CSV")
	f.StringVar(&g.gradescope, "gradescope", "", "grade one student's hand-in into `FILE`, an autograder's results.json")
	f.StringArrayVar(&g.students, "student", nil, "with --gradescope, the `ID` or email of whoever handed it in (repeatable; default: those in submission_metadata.json)")
	f.BoolVar(&g.review, "review", false, "add the columns luck and choices, with their margins, from a review of each game that counts")
	g.effortFlag.addTo(cmd)
	return cmd
}

// addGradebookTo adds the flags that name a roster, and fill it.
func (g *grading) addGradebookTo(cmd *cobra.Command) {
	f := cmd.Flags()
	f.StringVar(&g.roster, "roster", "", "the class, as any CSV `FILE` with names and ids")
	f.BoolVar(&g.canvas, "canvas", false, "print the file that Canvas imports, if the roster is its export")
	f.StringVar(&g.column, "column", "", "with --canvas, fill the column that has this `NUMBER` after its name")
	f.BoolVar(&g.moodle, "moodle", false, "print the roster, a Moodle grading worksheet, with its grades filled")
}

func (g *grading) run(assignment string, paths []string) (err error) {
	reports := howMany(g.csv, g.canvas, g.moodle, g.gradescope != "")
	g.students = slices.DeleteFunc(g.students, func(id string) bool { return classroom.StudentID(id) == "" })
	switch {
	case reports > 1:
		return usage("--csv, --canvas, --moodle and --gradescope are different reports; give one")
	case len(g.students) > 0 && g.gradescope == "":
		return usage("--student is for --gradescope; for a class, give --roster")
	case g.column != "" && !g.canvas:
		return usage("--column names a column of Canvas's gradebook; give --canvas too")
	case g.review && reports > 0 && !g.csv:
		return usage("--review adds columns to the table or to --csv; run it apart from --canvas, --moodle and --gradescope")
	case !g.review && g.effort != review.DefaultEffort:
		return usage("--effort is for --review; give that too")
	case g.effortFlag.check() != nil:
		return g.effortFlag.check()
	case len(paths) == 0:
		return usage("grade takes what was handed in too, as in: dungeon grade lab1.assignment submissions.zip")
	}
	marking := &classroom.Marking{Jobs: runtime.GOMAXPROCS(0), KeepsSaves: g.review}
	marking.Assignment, err = classroom.ReadAssignment(assignment)
	if err != nil {
		return err
	}
	gradebook, err := g.openRoster(marking)
	if err != nil {
		return err
	}
	marking.Own = []string{assignment, g.roster, g.gradescope}
	if g.gradescope != "" {
		return g.forGradescope(marking, paths)
	}
	setGC(simulationGC)
	progress := newProgress(0)
	marking.Progress = func(files int) { progress.StepOf(files, "files") }
	grades, warnings, err := marking.Grade(paths)
	progress.Clear()
	if err != nil {
		return err
	}
	if gradebook == nil {
		table := classroom.Table(grades)
		if g.review {
			warnings = append(warnings, g.reviewClass(marking, grades)...)
			table = classroom.WithBalances(table, grades)
		}
		defer printNotes(warnings) // below the table, where they are seen
		return showRows(table, g.csv)
	}
	return fillGradebook(gradebook, grades, warnings)
}

// fillGradebook prints the gradebook with the grades in it, and then the warnings with its own.
func fillGradebook(gradebook *classroom.Gradebook, grades []classroom.Grade, warnings []string) error {
	file, notices, err := gradebook.Fill(grades)
	_, _ = stdout.Write(file) // stdout reports its own failure
	printNotes(append(warnings, notices...))
	return err
}

// reviewClass reviews the games that count, with a progress bar, until it is done or Ctrl-C is pressed.
func (g *grading) reviewClass(marking *classroom.Marking, grades []classroom.Grade) (warnings []string) {
	ctx, stop := interruptible()
	defer stop()
	bar := newProgress(0)
	defer bar.Clear()
	return marking.Review(ctx, grades, g.effort, func(share float64) { bar.Show(share, "reviewed; Ctrl-C stops early") })
}

// openRoster reads any roster into marking, and finds the column that --canvas or --moodle is to fill. That is nil without those flags.
func (g *grading) openRoster(marking *classroom.Marking) (gradebook *classroom.Gradebook, err error) {
	if g.roster != "" {
		marking.Roster, err = classroom.ReadRoster(g.roster)
	}
	switch {
	case err != nil:
		return nil, err
	case g.canvas && !marking.Roster.IsCanvas():
		return nil, usage("--canvas needs the gradebook that Canvas exports, whose first line starts Student,ID or LastName,FirstName,ID; give it with --roster")
	case g.canvas:
		return marking.CanvasGradebook(g.column)
	case g.moodle && !marking.Roster.IsMoodle():
		return nil, usage("--moodle needs the grading worksheet that Moodle exports, with the English headings Identifier, Status and Grade; give it with --roster")
	case g.moodle:
		return marking.MoodleGradebook()
	}
	return nil, nil
}

// printNotes keeps each note on one line of standard error, whatever a file's name holds.
func printNotes(notes []string) {
	for _, note := range notes {
		warn(errors.New("note: " + textfile.Line(note)))
	}
}

func (g *grading) forGradescope(marking *classroom.Marking, paths []string) error {
	results := outFile{path: g.gradescope, flag: "--gradescope", isEarlier: func(old string) bool {
		var earlier classroom.Gradescope
		return json.Unmarshal([]byte(old), &earlier) == nil && earlier.Tests != nil
	}}
	if err := results.check(); err != nil {
		return err
	}
	people, err := g.submitters(paths[0])
	if err != nil {
		return err
	}
	grade, err := marking.GradeOne(paths, people)
	if err != nil {
		return err
	}
	text, _ := json.MarshalIndent(classroom.ForGradescope(grade), "", "  ") // plain data always marshals
	if err := results.write(string(text) + "\n"); err != nil {
		return err
	}
	printNotes(classroom.Warnings(grade))
	show("%s: %s of %s points. Wrote %s.", grade.Status, classroom.Points(grade.Points), classroom.Points(marking.Marks.Most()), g.gradescope)
	return nil
}

// submitters are those whom --student names, or else those in the file that Gradescope puts above its results and its
// submission. That is never looked for inside the hand-in, where a student could have written it.
func (g *grading) submitters(handIn string) (people []classroom.Submitter, err error) {
	for _, id := range g.students {
		people = append(people, classroom.Submitter{Email: id})
	}
	folders := []string{"/autograder", filepath.Join(g.gradescope, "..", "..")}
	if info, err := os.Stat(handIn); err == nil && info.IsDir() {
		folders = append(folders, filepath.Join(handIn, ".."))
	}
	for _, folder := range folders {
		if path := filepath.Join(folder, "submission_metadata.json"); people == nil && store.HoldsData(path) {
			return classroom.ReadSubmitters(path)
		}
	}
	return people, nil
}
