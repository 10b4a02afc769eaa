package browser

import (
	"archive/zip"
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"net/url"
	"slices"

	"dungeonescape/internal/classroom"
	"dungeonescape/internal/lang"
	"dungeonescape/internal/load"
	"dungeonescape/internal/look"
	"dungeonescape/internal/session"
	"dungeonescape/internal/simulate/report"
	"dungeonescape/internal/store/save"
)

// Assignment is the student's page.
type Assignment struct {
	// Key is how the About of each of its games starts, whatever its title was then. Only marking a game shows that it has its rules too.
	Key      string     `json:"key"`
	Title    string     `json:"title"`
	Dungeons int        `json:"dungeons"`
	Look     *look.Look `json:"look"`
	// Lead is what a student must read, and Reference has every rule.
	Lead      []report.Section `json:"lead"`
	Reference []report.Section `json:"reference"`
}

func errNoAssignment() error {
	return errors.New(lang.Text("no assignment is open; drop its file on the page"))
}

// assign makes an assignment the one that the page plays.
func (e *Engine) assign(a *classroom.Assignment, file string) *Assignment {
	e.assignment, e.assignmentFile = a, file
	e.speaker.adopt(a.Game.Bundle.Locales)
	handout := a.Handout(file)
	// The section that gives a command is about the terminal. The page has its own way to hand in.
	isForTheTerminal := func(s report.Section) bool {
		return s.Blocks == nil || slices.ContainsFunc(s.Blocks, func(b report.Block) bool { return b.Command != "" })
	}
	return &Assignment{
		Key: assignmentKey("", a.Seed), Title: handout.Title, Dungeons: a.Dungeons, Look: cmp.Or(a.Look, load.BuiltInLook(a.Game.Content.Rules().Adventure.ID)),
		Lead: slices.DeleteFunc(handout.Lead, isForTheTerminal), Reference: slices.DeleteFunc(handout.Reference, isForTheTerminal),
	}
}

// student returns a typed id as saves have it.
func (e *Engine) student(typed string) (string, error) {
	id := classroom.StudentID(typed)
	if e.assignment == nil {
		return "", errNoAssignment()
	}
	if !classroom.UsableID(id) {
		return "", errors.New(lang.Text("that is not a student id; type the one that your instructor knows you by, such as 41002"))
	}
	return id, nil
}

func (e *Engine) assignedGame(typed string, dungeon int) (session.NewGame, error) {
	id, err := e.student(typed)
	if err != nil {
		return session.NewGame{}, err
	}
	if dungeon < 1 || dungeon > e.assignment.Dungeons {
		return session.NewGame{}, errors.New(lang.Say("this assignment has no dungeon {dungeon}; play one from 1 to {last}", "dungeon", dungeon, "last", e.assignment.Dungeons))
	}
	return e.assignment.GameFor(e.assignmentFile, id, dungeon), nil
}

// HandIn is a student's games.
type HandIn struct {
	Student string   `json:"student"`
	Saves   []string `json:"saves"`
}

// Standing is a student's mark so far, out of Most, and what each of their saves earns.
type Standing struct {
	// Mark is empty if the instructor would have to decide it.
	Mark  string                 `json:"mark"`
	Most  string                 `json:"most"`
	Games []classroom.MarkedGame `json:"games"`
}

func (e *Engine) standing(h HandIn) (Standing, error) {
	if e.assignment == nil {
		return Standing{}, errNoAssignment()
	}
	var saves [][]byte
	for _, text := range h.Saves {
		saves = append(saves, []byte(text))
	}
	grade, games := e.assignment.StandingOf(h.Student, saves)
	standing := Standing{classroom.Points(grade.Points), classroom.Points(e.assignment.Marks.Most()), games}
	if grade.Status == classroom.Doubtful {
		standing.Mark = ""
	}
	return standing, nil
}

// Download is a file for the page to offer.
type Download struct {
	Name string `json:"name"`
	Data []byte `json:"data"`
}

// handIn gives one game as its save, and several as a zip.
func (e *Engine) handIn(h HandIn) (Download, error) {
	if len(h.Saves) == 0 {
		return Download{}, errors.New(lang.Text("this browser has no game of yours to hand in; play one, or open its save"))
	}
	// A reload forgets a dropped assignment, and a save may have been opened without its own.
	stem := classroom.StudentFile(e.assignmentFile, h.Student)
	if header, _ := save.HeaderOf([]byte(h.Saves[0])); header.Assignment != nil && (e.assignment == nil || header.Assignment.Seed != e.assignment.Seed) {
		stem = classroom.StudentFile(url.QueryEscape(header.Assignment.Title)+".assignment", h.Student)
	}
	if len(h.Saves) == 1 {
		return Download{stem + ".save", []byte(h.Saves[0])}, nil
	}
	var packed bytes.Buffer
	zipper := zip.NewWriter(&packed)
	for i, text := range h.Saves {
		file, _ := zipper.Create(fmt.Sprintf("%s-game%d.save", stem, i+1)) // writing to memory cannot fail
		_, _ = file.Write([]byte(text))
	}
	err := zipper.Close()
	return Download{stem + ".zip", packed.Bytes()}, err
}
