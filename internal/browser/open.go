package browser

import (
	"bytes"
	"path/filepath"
	"strings"

	"dungeonescape/internal/classroom"
	"dungeonescape/internal/load"
	"dungeonescape/internal/problem"
	"dungeonescape/internal/store/save"
	"dungeonescape/internal/textfile"
)

// Opened is what a dropped file turned out to be. Exactly one of its fields is set.
type Opened struct {
	Mod        bool        `json:"mod,omitempty"`
	Rules      bool        `json:"rules,omitempty"`
	Assignment *Assignment `json:"assignment,omitempty"`
	Save       *Saved      `json:"save,omitempty"`
}

// Saved is a save's text, and what a list of games says of it.
type Saved struct {
	Text  string `json:"text"`
	About About  `json:"about"`
}

// open reads a file that was dropped on the page. The worker has put it where the os package finds it.
func (e *Engine) open(name string) (Opened, error) {
	e.ready = loadedChoice{} // which may have come from an older file of the same name
	switch ending := strings.ToLower(filepath.Ext(name)); {
	case ending == ".save" || save.Is(name):
		saved, err := openSave(name)
		return Opened{Save: saved}, err
	case e.published != nil:
		return Opened{}, problem.At(name, 0, "is not a save, and this page plays only the game that it was published with; open the file in the plain page")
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
	return Opened{}, problem.At(name, 0, "is not a kind of file that the page opens; give it a .save, an .assignment, a mod's .zip or a .toml of rules")
}

func openSave(name string) (*Saved, error) {
	data, err := textfile.Read(name, save.MaxSize)
	if err != nil {
		return nil, err
	}
	file, content, err := readSave(name, data)
	if err != nil {
		return nil, err
	}
	text := string(data)
	if !bytes.HasPrefix(data, []byte(`{"`)) {
		text, _ = textfile.Decode(name, data) // an editor has resaved it, and readSave has found that it decodes
	}
	about := aboutOf(file.Header, content.Content)
	about.Leader, about.Turn = textfile.Line(file.Leader()), file.Snapshot.Turn
	about.end(file.Ending)
	return &Saved{text, about}, nil
}

func readSave(name string, data []byte) (*save.File, *load.Loaded, error) {
	file, err := save.Parse(name, data)
	if err != nil {
		return nil, nil, err
	}
	content, err := file.Build(file.Latest)
	return file, content, err
}
