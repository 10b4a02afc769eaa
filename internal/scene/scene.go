// Package scene is all that a player sees at a prompt, as one value. The terminal, the JSON protocol and the page each
// only draw it, so they cannot disagree. It holds nothing that a player may not know.
//
// A scene is built for a program or for a person. The fields that docs/json.md lists are a promise to programs. The
// others are for people: they hold words, keys and rounded figures, and are left empty for programs, which keeps those fast.
package scene

import (
	"slices"

	"dungeonescape/core"
	"dungeonescape/internal/lang"
	"dungeonescape/internal/problem"
	"dungeonescape/internal/textfile"
	"dungeonescape/internal/ui/prose"
)

// Scene is a prompt, and the game around it.
type Scene struct {
	Type string `json:"type"`
	ID   string `json:"id"`
	// Text is the question. In a fight it also says how the fight stands.
	Text    string   `json:"text"`
	Options []Option `json:"options"`
	// Answers are whole lines, each of which will be accepted now. They are only for programs.
	Answers []string `json:"answers,omitzero"`
	// Script is the id of the script that asks, if one does, and Data is what its question says, if it gave any.
	Script string  `json:"script,omitempty"`
	Data   Data    `json:"data,omitempty"`
	Amount *Amount `json:"amount,omitempty"`
	// Aids are the keys, the way out, the table and the drawing that a script offers with its question.
	Aids core.Aids `json:"aids,omitzero"`
	// Goods are what a merchant has, at a program's shop prompt. A person gets Shelves.
	Goods []Goods `json:"goods,omitempty"`
	State State   `json:"state"`

	*Sight
}

// Sight is the part of a scene that only a person is given.
type Sight struct {
	// News is what has happened since the last prompt, and Tips are advice that applies for the first time.
	News []News `json:"news,omitempty"`
	Tips []News `json:"tips,omitempty"`
	// Path has the row and column of each step that the party has taken since the last prompt.
	Path [][2]int `json:"path,omitempty"`
	// Subject is the key of the picture of the puzzle, the encounter or the misfortune that asks.
	Subject string `json:"subject,omitempty"`
	// Question is Text without what the foe's own fields say.
	Question string `json:"question"`
	// FreeText is true if the answer is any text, and TakesNothing if an empty line is an answer.
	FreeText     bool `json:"freeText"`
	TakesNothing bool `json:"takesNothing"`
	// Moves has a step in each direction, if the party may travel now.
	Moves []Move `json:"moves,omitempty"`
	// Footnote names the goods that are too dear to be on the menu.
	Footnote string `json:"footnote,omitempty"`
	// Compares is true if the options are worth comparing by their doors, and OddsNote goes under that comparison.
	Compares bool   `json:"compares"`
	OddsNote string `json:"oddsNote,omitempty"`

	Status prose.Status `json:"status"`
	Fallen []string     `json:"fallen,omitempty"`

	builder *builder
}

// Amount describes the numbers that a prompt accepts.
type Amount struct {
	Most      int `json:"most"`
	Step      int `json:"step"`
	Suggested int `json:"suggested"`
}

// builder makes the parts of one scene.
type builder struct {
	prompt *core.Prompt
	view   core.View
	words  prose.Writer
	// forecasts is whether to work out the chances of winning whole fights.
	forecasts, forPerson bool
	// doors are the scene's, once they have been made from ahead.
	ahead []core.DoorForecast
	doors []Door
}

// ForProgram returns the scene as docs/json.md describes it. Without forecasts it leaves out the chances of winning
// whole fights, which take most of the time.
func ForProgram(p *core.Prompt, forecasts bool) *Scene {
	b := &builder{prompt: p, view: p.View(), words: prose.For(p.View()), forecasts: forecasts}
	s := b.scene()
	s.Options, s.Answers, s.Script, s.Data = b.listedOptions(), answersTo(p), p.Script(), dataOf(p.Data())
	b.addFacts(&s.State)
	if p.ID == core.PromptShop {
		s.Goods = b.stock()
	}
	return s
}

// ForPerson returns a person's scene without its news, which a Narrator adds.
func ForPerson(p *core.Prompt) *Scene { return forPerson(p, prose.For(p.View()), true) }

func forPerson(p *core.Prompt, words prose.Writer, forecasts bool) *Scene {
	b := &builder{prompt: p, view: p.View(), words: words, forecasts: forecasts, forPerson: true}
	s := b.scene()
	s.Sight = &Sight{Question: s.Text, FreeText: p.FreeText(), TakesNothing: p.ID == core.PromptName || p.Text.Key == AskWalkOut, builder: b}
	s.Status, s.Fallen, s.Moves = b.words.Status(), problem.Names(b.view.Fallen(), textfile.Line), b.moves()
	b.addMenu(s)
	if p.ID == core.PromptFight && s.State.Foe != nil && s.State.Foe.Rounds {
		s.Question = b.words.Text(p.Text)
	}
	return s
}

// scene makes what programs and people share.
func (b *builder) scene() *Scene {
	b.ahead = b.fightsAhead(nil)
	b.doors = b.doorsOf(b.ahead)
	s := &Scene{Type: "prompt", ID: b.prompt.ID, Text: b.words.Question(b.prompt), Aids: translated(b.prompt.Aids()), State: b.state()}
	if a := b.prompt.Amount; a != nil {
		s.Amount = &Amount{Most: a.Most / a.Step * a.Step, Step: a.Step, Suggested: a.Suggested}
	}
	return s
}

// Words returns the writer of the scene's game, for the fixed labels that a front end puts around it.
func (s *Sight) Words() prose.Writer { return s.builder.words }

func translated(aids core.Aids) core.Aids {
	aids.Rows = slices.Clone(aids.Rows)
	for i, row := range aids.Rows {
		aids.Rows[i] = problem.Names(row, lang.Shown)
	}
	if way := aids.WayOut; way != nil {
		aids.WayOut = &core.WayOut{Answer: way.Answer, Label: lang.Shown(way.Label)}
	}
	return aids
}
