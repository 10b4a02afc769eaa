package jsonplay

import (
	"dungeonescape/core"
	"dungeonescape/internal/textfile"
	"dungeonescape/internal/ui/prose"
)

// A larger map is sent as a window on the party.
const (
	mostRows    = 51
	mostColumns = 101
)

// Prompt is a prompt as programs see it.
type Prompt struct {
	Type    string   `json:"type"`
	ID      string   `json:"id"`
	Text    string   `json:"text"`
	Options []Option `json:"options"`
	Amount  *Amount  `json:"amount,omitempty"`
	State   State    `json:"state"`
}

// Option is an entry of a menu. Its ID, typed back, chooses it.
type Option struct {
	ID    string       `json:"id"`
	Label string       `json:"label"`
	Odds  *core.Chance `json:"odds,omitempty"`
	Flees bool         `json:"flees,omitempty"`
}

// Amount is the numbers that a prompt takes.
type Amount struct {
	Most      int `json:"most"`
	Step      int `json:"step"`
	Suggested int `json:"suggested"`
}

// Member is one of the living.
type Member struct {
	Name     string `json:"name"`
	Fullness int    `json:"fullness"`
}

// State is what the status and the map show.
type State struct {
	Turn         int            `json:"turn"`
	Position     [2]int         `json:"position"`
	Floor        int            `json:"floor"`
	Origin       [2]int         `json:"origin"`
	Map          []string       `json:"map"`
	Space        string         `json:"space"`
	Ways         []string       `json:"ways"`
	Anger        int            `json:"anger"`
	RoomsCleared int            `json:"rooms_cleared"`
	Party        []Member       `json:"party"`
	Inventory    map[string]int `json:"inventory"`
	Status       []string       `json:"status"`
}

// Describe puts a prompt in the protocol's terms.
func Describe(p *core.Prompt) Prompt {
	words := prose.For(p.View())
	out := Prompt{Type: "prompt", ID: p.ID, Text: words.Text(p.Text), Options: []Option{}, State: stateOf(p.View())}
	for _, o := range p.Options {
		if o.Unlisted && o.ID != core.Cancel {
			continue
		}
		option := Option{ID: o.ID, Label: words.Option(o), Flees: o.Flees}
		if o.HasOdds {
			option.Odds = &o.Odds
		}
		out.Options = append(out.Options, option)
	}
	if a := p.Amount; a != nil {
		out.Amount = &Amount{Most: a.Most / a.Step * a.Step, Step: a.Step, Suggested: a.Suggested}
		out.Options = append(out.Options, Option{ID: core.Cancel, Label: words.Word("label_cancel")})
	}
	return out
}

func stateOf(v core.View) State {
	here, window := v.Shape().Position(v.At()), v.Window(mostRows, mostColumns)
	s := State{
		Turn: v.Turn(), Position: [2]int{here.Row, here.Column}, Floor: here.Floor, Origin: [2]int{window.Origin.Row, window.Origin.Column},
		Map: []string{}, Space: v.Space(v.At()), Ways: []string{}, Anger: v.Anger(), Status: []string{},
		Inventory: map[string]int{core.Gold: 0, core.Keys: 0},
	}
	s.RoomsCleared, _ = v.Rooms()
	if v.Content().Rules().Map.Shown {
		for _, row := range v.Draw(window) {
			s.Map = append(s.Map, string(row))
		}
	}
	for _, d := range core.Directions() {
		if v.Step(v.At(), d) != core.NoCell {
			s.Ways = append(s.Ways, d.String())
		}
	}
	for _, m := range v.Party() {
		s.Party = append(s.Party, Member{Name: textfile.Line(m.Name), Fullness: m.Fullness})
	}
	for _, kind := range v.Content().Kinds() {
		if n := v.Count(kind.ID); n > 0 {
			s.Inventory[kind.ID] = n
		}
	}
	for _, line := range v.Status() {
		s.Status = append(s.Status, textfile.Line(line.Label+": "+line.Text))
	}
	return s
}
