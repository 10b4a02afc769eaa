package core

import "dungeonescape/core/rules"

// Script returns the id of the script that asks, or "" if the game itself does.
func (p *Prompt) Script() string {
	if !p.Scripted {
		return ""
	}
	if len(p.chosen) > 0 {
		return p.chosen[0] // the action or fight option whose argument this is
	}
	return p.game.scripts.Running()
}

// Data returns what a script's question says, in a form for programs, or nil if the script gave none.
func (p *Prompt) Data() *rules.Value {
	if !p.Scripted || len(p.chosen) > 0 {
		return nil
	}
	return p.game.scripts.QuestionData()
}

// Aids are what a script offers with its question, to help a person answer it. They never change what is accepted.
type Aids struct {
	// Keys are the pieces that a typed answer is put together from. Length is how many it takes, or 0 for any number.
	// Once is true if no key can be used twice.
	Keys   []string `json:"keys,omitempty"`
	Length int      `json:"length,omitempty"`
	Once   bool     `json:"once,omitempty"`
	WayOut *WayOut  `json:"way_out,omitempty"`
	// Rows are a table whose first row is its heading, and Drawing is lines in a fixed width. Both are shown with the question.
	Rows    [][]string `json:"rows,omitempty"`
	Drawing string     `json:"drawing,omitempty"`
}

// WayOut is the typed answer that gives up on a question, and what to call it.
type WayOut struct {
	Answer string `json:"answer"`
	Label  string `json:"label"`
}

// Aids returns what a script has offered with its question.
func (p *Prompt) Aids() Aids {
	if !p.Scripted || len(p.chosen) > 0 {
		return Aids{}
	}
	return p.game.scripts.QuestionAids()
}
