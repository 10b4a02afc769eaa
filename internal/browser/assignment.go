package browser

import (
	"archive/zip"
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"

	"dungeonescape/internal/classroom"
	"dungeonescape/internal/session"
	"dungeonescape/internal/simulate/report"
)

// Assignment is the student's page.
type Assignment struct {
	// Key tells this assignment's games from any other's.
	Key   string `json:"key"`
	Title string `json:"title"`
	// Lead is what a student must read, and Reference has every rule.
	Lead      []Section `json:"lead"`
	Reference []Section `json:"reference"`
}

// Section is a heading and the text under it.
type Section struct {
	Title  string  `json:"title"`
	Blocks []Block `json:"blocks"`
}

// Block is a paragraph or a list.
type Block struct {
	Paragraph string   `json:"paragraph,omitempty"`
	Items     []string `json:"items,omitempty"`
}

var errNoAssignment = errors.New("no assignment is open; drop its file on the page")

// assign makes an assignment the one that the page plays.
func (e *Engine) assign(a *classroom.Assignment, file string) *Assignment {
	e.assignment, e.assignmentFile = a, file
	handout := a.Handout(file)
	// The section that gives a command is about the terminal. The page has its own way to hand in.
	lead := slices.DeleteFunc(handout.Lead, func(s report.Section) bool {
		return s.Blocks == nil || slices.ContainsFunc(s.Blocks, func(b report.Block) bool { return b.Command != "" })
	})
	return &Assignment{assignmentKey(a.Title, a.Seed), handout.Title, each(lead, sectionOf), each(handout.Reference, sectionOf)}
}

func sectionOf(s report.Section) Section {
	return Section{s.Title, each(s.Blocks, func(b report.Block) Block { return Block{b.Paragraph, b.Items} })}
}

// Student is an id as saves have it, and the seed of each of that student's dungeons.
type Student struct {
	ID    string   `json:"id"`
	Seeds []string `json:"seeds"`
}

func (e *Engine) student(typed string) (Student, error) {
	s := Student{ID: classroom.StudentID(typed)}
	if e.assignment == nil {
		return s, errNoAssignment
	}
	if !classroom.UsableID(s.ID) {
		return s, errors.New("that is not a student id; type the one that your instructor knows you by, such as 41002")
	}
	for dungeon := 1; dungeon <= e.assignment.Dungeons; dungeon++ {
		s.Seeds = append(s.Seeds, strconv.FormatUint(e.assignment.SeedFor(s.ID, dungeon), 10))
	}
	return s, nil
}

func (e *Engine) assignedGame(typed string, dungeon int) (session.NewGame, error) {
	s, err := e.student(typed)
	if err != nil {
		return session.NewGame{}, err
	}
	if dungeon < 1 || dungeon > len(s.Seeds) {
		return session.NewGame{}, fmt.Errorf("this assignment has no dungeon %d; play one from 1 to %d", dungeon, len(s.Seeds))
	}
	return e.assignment.GameFor(e.assignmentFile, s.ID, dungeon), nil
}

// HandIn asks for the one file that holds a student's games.
type HandIn struct {
	Student string   `json:"student"`
	Saves   []string `json:"saves"`
}

// Download is a file for the page to offer.
type Download struct {
	Name string `json:"name"`
	Data []byte `json:"data"`
}

// handIn gives one game as its save, and several as a zip.
func (e *Engine) handIn(h HandIn) (Download, error) {
	if len(h.Saves) == 0 {
		return Download{}, errors.New("this browser has no game of yours to hand in; play one, or open its save")
	}
	// A reload forgets a dropped assignment, and a save may have been opened without its assignment.
	stem := classroom.StudentFile(cmp.Or(e.assignmentFile, "assignment"), h.Student)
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
