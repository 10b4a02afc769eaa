package browser

import (
	"fmt"
	"strconv"

	"dungeonescape/core"
	"dungeonescape/internal/browser/page"
	"dungeonescape/internal/scene"
	"dungeonescape/internal/store/save"
	"dungeonescape/internal/textfile"
)

// About is what a list of games says of one. The page stores it beside the save, so it is in English.
type About struct {
	Title  string `json:"title"`
	Leader string `json:"leader"`
	Turn   int    `json:"turn"`
	// Seed is text, because JavaScript's numbers cannot hold every seed.
	Seed  string `json:"seed"`
	Daily string `json:"daily,omitempty"`
	// Repeat is true of a daily game that is not the first try, and so is not ranked.
	Repeat bool `json:"repeat,omitempty"`
	// Assignment is the Key of the assignment that the game was played for, by Student.
	Assignment string `json:"assignment,omitempty"`
	Student    string `json:"student,omitempty"`
	// Unaided is true if the game gets no hints, and Retry is true if it branches off another.
	Unaided bool `json:"unaided,omitempty"`
	Retry   bool `json:"retry,omitempty"`
	// Outcome is empty for an unfinished game.
	Outcome core.Outcome `json:"outcome,omitempty"`
	Score   int          `json:"score"`
}

func aboutOf(h save.Header, content *core.Content) About {
	title := inEnglish(func() string { return scene.GameName(content, h.Daily) })
	about := About{Title: title, Seed: strconv.FormatUint(h.Seed, 10), Daily: textfile.Line(h.Daily)}
	about.Unaided, about.Retry, about.Repeat = h.Unaided(), h.Retry != nil, h.Repeat
	if a := h.Assignment; a != nil {
		about.Assignment, about.Student = assignmentKey(a.Title, a.Seed), textfile.Line(a.Student)
	}
	return about
}

func assignmentKey(title string, seed uint64) string { return fmt.Sprintf("%d %s", seed, title) }

// family finds the family of a game that release 1.2 stored, which was filed only under its page's title.
func (*Engine) family(s SaveFile) (string, error) {
	file, err := s.parse()
	if err != nil {
		return "", err
	}
	return page.Family(file.Adventure, file.Request, file.Content), nil
}
