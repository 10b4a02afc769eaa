package prose

import (
	"strings"

	"dungeonescape/core"
	"dungeonescape/internal/problem"
	"dungeonescape/internal/textfile"
)

// Option words an entry of a menu, with its price, its traits and its odds.
func (w Writer) Option(o core.Option) string {
	var notes []string
	if o.Note.Key != "" {
		notes = append(notes, w.Text(o.Note))
	}
	if kind := w.view.Content().Kind(o.Note.Item); kind != nil {
		notes = append(notes, w.traits(kind)...)
	}
	if o.HasOdds {
		notes = append(notes, w.Text(core.Message{Key: "note_odds", Text: Percent(o.Odds)}))
	}
	if notes == nil {
		return textfile.Line(o.Label)
	}
	return textfile.Line(o.Label + " (" + strings.Join(notes, ", ") + ")")
}

// traits says what sets a kind of goods apart from the rest of its group.
func (w Writer) traits(kind *core.Kind) []string {
	switch kind.Group {
	case core.GroupWeapons:
		return []string{w.Text(core.Message{Key: "note_bonus", Count: kind.Bonus})}
	case core.GroupCookware:
		return []string{w.Text(core.Message{Key: "note_breaks", Text: Percent(kind.BreakChance)})}
	}
	return nil
}

// Refusal words the reason for one, with the likeliest word meant, out of
// those that the game knows and some others.
func (w Writer) Refusal(r *core.Refusal, others ...string) string {
	m := r.Message
	if r.Known == nil {
		if m.Key != "ambiguous" && m.Key != "bump" {
			m.Text = textfile.Excerpt(m.Text)
		}
		return w.Text(m)
	}
	m.Name = problem.Nearest(m.Text, append(r.Known, others...))
	if m.Name != "" {
		m.Key = "did_you_mean"
	}
	m.Text = textfile.Excerpt(m.Text)
	return w.Text(m)
}
