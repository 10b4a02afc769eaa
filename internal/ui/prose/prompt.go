package prose

import (
	"slices"
	"strings"

	"dungeonescape/core"
	"dungeonescape/core/rules"
	"dungeonescape/internal/lang"
	"dungeonescape/internal/problem"
	"dungeonescape/internal/textfile"
)

// Option words an entry of a menu, with its price, its traits, its odds and its cost.
func (w Writer) Option(o core.Option) string {
	notes, purpose := w.OptionDetails(o)
	o.Label = w.Label(o)
	if notes != nil {
		o.Label += " (" + strings.Join(notes, ", ") + ")"
	}
	return textfile.Line(w.labelled(o.Label, purpose))
}

// Label is an option's name in the reader's language.
func (w Writer) Label(o core.Option) string {
	label := w.shown(o.Label)
	if label != o.Label || lang.Code() == lang.English {
		return label
	}
	// The game fills the places of a label that the rules give.
	var templates []string
	for _, section := range w.rules().Tree.Fields {
		for _, entry := range section.Value.Fields {
			if offered := entry.Value.Find("offer").Find(o.ID).Find("label"); offered != nil {
				templates = append(templates, offered.Text)
			}
		}
	}
	return lang.Recognise(label, templates)
}

// OptionDetails returns what Option says after the label.
func (w Writer) OptionDetails(o core.Option) (notes []string, purpose string) {
	note := func(applies bool, m core.Message) {
		if applies {
			notes = append(notes, w.Text(m))
		}
	}
	note(o.Note.Key != "", o.Note)
	if kind := w.view.Content().Kind(o.Note.Item); kind != nil {
		notes, purpose = slices.Concat(notes, w.traits(kind), problem.Names(kind.Tags.List(), lang.Text)), w.Purpose(kind)
	}
	note(o.HasOdds && o.Hits == 0, core.Message{Key: "note_odds", Text: Percent(o.Odds)})
	note(o.HasOdds && o.Hits > 0, core.Message{Key: "note_odds_hit", Text: Percent(o.Odds)})
	note(o.Hits > 1, core.Message{Key: "note_hits", Count: o.Hits})
	note(o.OddsAfter > 0, core.Message{Key: "note_odds_after", Text: Percent(o.OddsAfter)})
	if cleared, rooms := w.view.Rooms(); w.rules().Sorcerer == nil || rooms > 0 && cleared == rooms {
		// There is nobody to anger.
		o.Cost = slices.DeleteFunc(slices.Clone(o.Cost), func(c core.Charge) bool { return c.ID == core.CostAnger && w.view.Content().Kind(c.ID) == nil })
	}
	if len(o.Cost) > 0 && o.Note.Key != "note_surrender" {
		costs := problem.Names(o.Cost, func(c core.Charge) string { return w.amountOf(c.ID, c.Count) })
		note(true, core.Message{Key: "note_cost", Text: strings.Join(costs, ", ")})
	}
	return notes, purpose
}

// traits says what sets a kind of goods apart from the rest of its group.
func (w Writer) traits(kind *rules.Kind) []string {
	switch kind.Group {
	case rules.GroupWeapons:
		return []string{w.Text(core.Message{Key: "note_bonus", Count: kind.Bonus, Total: 1 + kind.Bonus})}
	case rules.GroupCookware:
		return []string{w.Text(core.Message{Key: "note_breaks", Text: Percent(kind.BreakChance)})}
	}
	return nil
}

// Refusal says why a line was refused. It suggests the word that was most
// likely meant, out of those that the prompt knows and the others given.
func (w Writer) Refusal(r *core.Refusal, others ...string) string {
	m := r.Message
	if r.Known == nil {
		if m.Key != "ambiguous" && m.Key != "bump" && m.Key != "not_a_place" {
			m.Text, w.quotesPlayer = textfile.Excerpt(m.Text), true
		}
		return w.Text(m)
	}
	m.Name = problem.Nearest(m.Text, append(r.Known, others...))
	if m.Name != "" {
		m.Key = "did_you_mean"
	}
	m.Text, w.quotesPlayer = textfile.Excerpt(m.Text), true
	return w.Text(m)
}
