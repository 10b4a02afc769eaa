package browser

import (
	"bytes"
	"path/filepath"
	"slices"
	"strings"

	"dungeonescape/internal/classroom"
	"dungeonescape/internal/lang"
	"dungeonescape/internal/problem"
	"dungeonescape/internal/store/save"
	"dungeonescape/internal/textfile"
)

// Opened is what a dropped file turned out to be. Exactly one of its fields is set.
type Opened struct {
	Mod        bool        `json:"mod,omitempty"`
	Rules      bool        `json:"rules,omitempty"`
	Assignment *Assignment `json:"assignment,omitempty"`
	Saves      []Stored    `json:"saves,omitempty"`
}

// open reads a file that was dropped on the page. The worker has put it where the os package finds it.
func (e *Engine) open(name string) (Opened, error) {
	e.ready = loadedChoice{} // which may have come from an older file of the same name
	saves, err := e.savesIn(name)
	switch ending := strings.ToLower(filepath.Ext(name)); {
	case saves != nil || err != nil:
		return Opened{Saves: saves}, err
	case e.published != nil:
		return Opened{}, lang.Problem(name, 0, "is not a save, and this page plays only the game that it was published with; open the file in the plain page")
	case ending == ".assignment":
		set, err := classroom.ReadAssignment(name)
		if err != nil {
			return Opened{}, err
		}
		return Opened{Assignment: e.assign(set, name)}, nil
	case ending == ".zip":
		_, err := Choice{Mods: []string{name}}.request()
		return Opened{Mod: true}, err
	case ending == ".toml":
		return Opened{Rules: true}, nil
	}
	return Opened{}, lang.Problem(name, 0, "is not a kind of file that the page opens; give it a .save, an .assignment, a mod's .zip or a .toml of rules")
}

// savesIn reads a file that is a save, a hand-in's zip, or text that saves were pasted into. It returns nil for any other file.
// An assignment's own page takes only games of that assignment.
func (e *Engine) savesIn(name string) (saves []Stored, err error) {
	data, err := textfile.Read(name, save.MaxSize)
	var texts [][]byte
	if err == nil {
		texts, err = classroom.SavesIn(name, data)
	}
	switch ending := strings.ToLower(filepath.Ext(name)); {
	case err != nil && e.published == nil && slices.Contains([]string{".zip", ".toml", ".assignment"}, ending):
		return nil, nil // its own reader will say what is wrong
	case err != nil:
		return nil, problem.At(name, 0, "%s", problem.From(err).Text)
	case texts == nil && ending == ".save":
		texts = [][]byte{data} // and Parse will say what is wrong
	}
	for _, text := range texts {
		file, err := save.Parse(name, text)
		if err != nil {
			return nil, err
		}
		content, err := file.Build(file.Latest)
		if err != nil {
			return nil, err
		}
		stored := Stored{Name: name, Text: string(text), Whole: true, About: aboutOf(file.Header, content.Content)}
		if e.published != nil && e.assignment != nil {
			if _, games := e.assignment.StandingOf(stored.About.Student, [][]byte{text}); games[0].Dungeon == 0 {
				return nil, lang.Problem(name, 0, "is not a game of this assignment: {fault}", "fault", games[0].Fault)
			}
		}
		if !bytes.Equal(text, data) {
			stored.Name = saveName(file.Header)
		}
		if !bytes.HasPrefix(text, []byte(`{"`)) {
			stored.Text, _ = textfile.Decode(name, text) // an editor has resaved it, and Parse has found that it decodes
		}
		saves = append(saves, stored)
	}
	return saves, nil
}

// holds reports whether the first of two saves is the same game as the second, played at least as far.
func (*Engine) holds(pair [2]SaveFile) (bool, error) {
	whole, wholeErr := pair[0].parse()
	part, partErr := pair[1].parse()
	if wholeErr != nil || partErr != nil || whole.ID != part.ID || whole.Hints < part.Hints {
		return false, nil
	}
	answers, start := whole.AllAnswers(), part.AllAnswers()
	return len(answers) >= len(start) && slices.Equal(answers[:len(start)], start), nil
}

// asText returns some saves in a form that can be copied and pasted, for a frame that allows no downloads.
func (*Engine) asText(saves []string) (string, error) {
	return strings.Join(problem.Names(saves, func(text string) string { return save.AsText([]byte(text)) }), "\n"), nil
}
