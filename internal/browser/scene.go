package browser

import (
	"slices"
	"strings"

	"dungeonescape/core"
	"dungeonescape/core/rules"
	"dungeonescape/internal/textfile"
	"dungeonescape/internal/ui/prose"
)

// Scene is what the page draws around a prompt, already in the game's words, so that the page needs no rule.
type Scene struct {
	Title    string   `json:"title"`
	Question string   `json:"question"`
	Options  []Option `json:"options,omitempty"`
	// Counts are short figures, such as gold, and Lines are the rest of the status.
	Counts []Line   `json:"counts,omitempty"`
	Lines  []Line   `json:"lines,omitempty"`
	Anger  *Gauge   `json:"anger,omitempty"`
	Party  []Member `json:"party,omitempty"`
	Fallen []string `json:"fallen,omitempty"`
	Doors  []Door   `json:"doors,omitempty"`
	Map    *Map     `json:"map,omitempty"`
	Foe    *Foe     `json:"foe,omitempty"`
	Shop   *Shop    `json:"shop,omitempty"`
}

// Line is a label and its text.
type Line struct {
	Label string `json:"label"`
	Text  string `json:"text"`
}

// Gauge is a bar. Danger is true if it is near the point where something is lost.
type Gauge struct {
	Label  string `json:"label"`
	Value  int    `json:"value"`
	Most   int    `json:"most"`
	Danger bool   `json:"danger"`
}

// Member is a living member of the party, in a game that has fullness.
type Member struct {
	Gauge
	ID      int    `json:"id"`
	Calling string `json:"calling"`
	// Skill says what the calling does.
	Skill string `json:"skill"`
}

// Foe adds to what the protocol says of a monster that is being fought.
type Foe struct {
	Name string `json:"name"`
	// Rounds is false for a fight of one roll, which has no hits or blows to count.
	Rounds bool `json:"rounds"`
	// Chance is that of winning by attacks alone.
	Chance rules.Chance `json:"chance"`
	Traits []string     `json:"traits,omitempty"`
	// Threat is the announced move, and then a warning if it would kill.
	Threat []string `json:"threat,omitempty"`
}

// sceneOf describes a prompt, whose accepted answers are given.
func sceneOf(p *core.Prompt, answers []string) *Scene {
	v := p.View()
	words := prose.For(v)
	status := words.Status()
	s := &Scene{
		Title: textfile.Line(v.Content().Rules().Adventure.Title), Question: words.Question(p), Options: optionsOf(p, answers),
		Counts: each(status.Counts, lineOf), Lines: each(status.Lines, lineOf), Fallen: each(v.Fallen(), textfile.Line),
		Doors: doorsOf(v), Map: mapOf(v), Foe: foeOf(v),
	}
	s.addGauges(v, status.Gauges)
	if p.ID == core.PromptShop {
		s.Shop = shopOf(p, answers)
		s.Options = slices.DeleteFunc(s.Options, func(o Option) bool { return o.Answer == core.Sell }) // which has a shelf
	}
	if p.ID == core.PromptFight && s.Foe != nil && s.Foe.Rounds {
		s.Question = words.Text(p.Text) // the rest is drawn with the foe
	}
	return s
}

// addGauges takes the gauges of a status: anger's if the game has any, and then one for each member if it has hunger.
func (s *Scene) addGauges(v core.View, gauges []prose.Gauge) {
	gaugeOf := func(g prose.Gauge) Gauge { return Gauge{g.Label, g.Value, g.Most, g.Danger} }
	if v.Content().Rules().Sorcerer != nil {
		s.Anger, gauges = new(gaugeOf(gauges[0])), gauges[1:]
	}
	for i, g := range gauges {
		m := v.Party()[i]
		member := Member{Gauge: gaugeOf(g), ID: m.ID, Calling: g.Note}
		if m.Calling != "" {
			_, member.Skill, _ = strings.Cut(prose.For(v).Entry("callings", m.Calling), ": ")
		}
		s.Party = append(s.Party, member)
	}
}

func foeOf(v core.View) *Foe {
	f, words := v.Foe(), prose.For(v)
	if f == nil {
		return nil
	}
	foe := &Foe{Name: textfile.Line(f.Name), Rounds: f.Rounds, Chance: v.FightProspect().Win, Traits: words.Traits(f), Threat: words.Threat(f)}
	if f.Phase != "" {
		foe.Name = words.PhaseName(*f)
	}
	return foe
}

func lineOf(l core.Line) Line { return Line{l.Label, l.Text} }

// each converts every element of a list.
func each[From, To any](list []From, convert func(From) To) []To {
	converted := make([]To, len(list))
	for i, element := range list {
		converted[i] = convert(element)
	}
	return converted
}
