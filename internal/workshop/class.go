package workshop

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"dungeonescape/internal/browser/page"
	"dungeonescape/internal/classroom"
	"dungeonescape/internal/load"
	"dungeonescape/internal/problem"
	"dungeonescape/internal/textfile"
)

// Marks is a classroom.Marks, as the page has it.
type Marks struct {
	Finished   float64 `json:"finished"`
	GaveUp     float64 `json:"gaveUp"`
	Rooms      float64 `json:"rooms"`
	Escaped    float64 `json:"escaped"`
	Score      float64 `json:"score"`
	FullScore  float64 `json:"fullScore"`
	CountsMean bool    `json:"countsMean"`
}

// Terms is what an instructor chooses besides the rules.
type Terms struct {
	Title    string `json:"title"`
	Seed     uint64 `json:"seed"`
	Dungeons int    `json:"dungeons"`
	Hints    bool   `json:"hints"`
	// Marks is nil for the usual ones.
	Marks *Marks `json:"marks,omitempty"`
}

// Assigning asks for an assignment and its page.
type Assigning struct {
	Publishing
	Terms
}

// Assigned is an assignment's file, the start of its page, and its marks in words.
type Assigned struct {
	File  File   `json:"file"`
	Page  string `json:"page"`
	Marks string `json:"marks"`
}

// Assign is dungeon assign, and dungeon publish of what that writes.
func Assign(s Assigning) (Assigned, error) {
	game, err := s.loadChecked()
	if err != nil {
		return Assigned{}, err
	}
	name := cmp.Or(load.Slug(s.Title), "class") + ".assignment"
	a := classroom.Assignment{Title: cmp.Or(textfile.Line(s.Title), classroom.TitleOf(name)), Seed: s.Seed, Dungeons: s.Dungeons, Hints: s.Hints, Marks: classroom.DefaultMarks(game), Game: game}
	if s.Marks != nil {
		a.Marks = classroom.Marks(*s.Marks)
	}
	text, err := a.Text(name)
	if err == nil {
		_, err = classroom.ParseAssignment(name, []byte(text)) // which refuses marks that cannot be
	}
	published := page.Publication{Title: a.Title, Assignment: []byte(text), File: name}
	marks := fmt.Sprintf("It is marked out of %s: %s.", classroom.Points(a.Marks.Most()), a.Marks.Summary())
	return Assigned{File{Path: name, Text: text}, published.Into(s.Plain), marks}, err
}

// Grading names the files of a class. Roster and Column, which is one of Canvas's, may be empty.
type Grading struct {
	Assignment string   `json:"assignment"`
	HandIns    []string `json:"handIns"`
	Roster     string   `json:"roster"`
	Column     string   `json:"column"`
}

// Graded is a class's marks.
type Graded struct {
	Table [][]string `json:"table"`
	CSV   string     `json:"csv"`
	Notes []string   `json:"notes,omitempty"`
	// Site is "Canvas" or "Moodle" if the roster is that site's gradebook. Gradebook is then the filled one, unless Refusal says why not.
	Site      string `json:"site,omitempty"`
	Gradebook []byte `json:"gradebook,omitempty"`
	Refusal   string `json:"refusal,omitempty"`
}

// Grade is dungeon grade, with --canvas or --moodle if the roster is theirs.
func Grade(g Grading) (result Graded, err error) {
	marking := &classroom.Marking{Jobs: 1, Own: []string{g.Assignment, g.Roster}}
	marking.Assignment, err = classroom.ReadAssignment(g.Assignment)
	if err == nil && g.Roster != "" {
		marking.Roster, err = classroom.ReadRoster(g.Roster)
	}
	if err != nil {
		return result, err
	}
	var gradebook *classroom.Gradebook
	var refusal error
	if marking.Roster.IsCanvas() {
		result.Site = "Canvas"
		gradebook, refusal = marking.CanvasGradebook(g.Column)
	} else if marking.Roster.IsMoodle() {
		result.Site = "Moodle"
		gradebook, refusal = marking.MoodleGradebook()
	}
	grades, notes, err := marking.Grade(g.HandIns)
	if err != nil {
		return result, err
	}
	if gradebook != nil && refusal == nil {
		var notices []string
		result.Gradebook, notices, refusal = gradebook.Fill(grades)
		notes = append(notes, notices...)
	}
	if refusal != nil {
		result.Refusal = textfile.Clean(refusal.Error())
	}
	var csv strings.Builder
	result.Table, result.Notes = classroom.Table(grades), problem.Names(notes, textfile.Line)
	sheet := textfile.NewSheet(&csv, slices.Clone(result.Table[0])...)
	for _, row := range result.Table[1:] {
		sheet.Row(slices.Clone(row)...)
	}
	err = sheet.Close()
	result.CSV = csv.String()
	return result, err
}
