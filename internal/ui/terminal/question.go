package terminal

import (
	"strings"

	"dungeonescape/core"
	"dungeonescape/internal/lang"
	"dungeonescape/internal/problem"
	"dungeonescape/internal/scene"
	"dungeonescape/internal/ui/screen"
)

// showQuestion leaves out the table of odds if the question is only being repeated, so that what was printed in between stays in view.
func (r *REPL) showQuestion(s *scene.Scene, again bool) {
	r.showAids(s)
	question, footnote := s.Text, s.Footnote
	if r.hasPanel(s) && !again {
		question = "" // the panel ends with the move that the menu answers
	}
	if way := s.Aids.WayOut; way != nil {
		footnote = s.Words().Text(core.Message{Key: "menu_way_out", Name: way.Label, Text: way.Answer})
	}
	var listed []scene.Option
	for _, o := range s.Options {
		switch {
		case s.ID == core.PromptConfirm:
			r.say("", strings.TrimSpace(o.Warning+" "+o.Consequence))
			question = lang.Say("{question} (y/n)", "question", s.Text)
		case o.Grave:
			footnote = s.Words().Text(core.Message{Key: "menu_surrender", Text: lang.Text("surrender")})
		case o.ID == scene.Kit && o.Key == "": // which the question offers
		case s.Amount == nil || s.Compares && !again && o.Doors != nil:
			listed = append(listed, o)
		}
	}
	labels := problem.Names(listed, func(o scene.Option) string {
		if s.ID == core.PromptFight && o.Warning != "" {
			return keyOf(o) + o.Label + ". " + o.Warning
		}
		return keyOf(o) + o.Label
	})
	switch {
	case s.Compares && !again && listed != nil:
		r.showComparison(s, listed)
	case r.plain:
		r.say("", question)
		r.say("", strings.Join(labels, ", "))
	case s.ID == core.PromptAction:
		r.print(r.screen().Menu(question, labels, screen.AnyThatFit)...) // to leave room for the map
	default:
		r.print(r.screen().Menu(question, labels, screen.ShortOnes)...)
	}
	r.say("", footnote)
}

// showAids prints the drawing, the table and the keys that a script has put with its question.
func (r *REPL) showAids(s *scene.Scene) {
	window, rows := r.screen(), s.Aids.Rows
	if s.Aids.Drawing != "" {
		r.print(s.Aids.Drawing)
	}
	table := strings.TrimSuffix(screen.Table(rows), "\n")
	if heading, body, _ := strings.Cut(table, "\n"); body != "" && !r.plain && len(screen.Wrap(table, window.Columns)) == len(rows) {
		r.print(window.Paint(screen.Bold, heading), body)
	} else {
		// A table that is too wide, or that is to be spoken, is told row by row.
		for _, row := range rows[min(1, len(rows)):] {
			var cells []string
			for i, cell := range row {
				if i < len(rows[0]) && rows[0][i] != "" {
					cell = rows[0][i] + ": " + cell
				}
				cells = append(cells, cell)
			}
			r.say("", strings.Join(cells, ", ")+".")
		}
	}
	if s.Aids.Keys != nil {
		r.say(screen.Faint, s.Words().Text(core.Message{Key: "menu_keys", Text: strings.Join(s.Aids.Keys, " ")}))
	}
}

func keyOf(o scene.Option) string {
	if o.Key == "" {
		return ""
	}
	return o.Key + ") "
}

// showComparison shows a question with the doors' odds after each option: as a table if there is room, and otherwise in words.
func (r *REPL) showComparison(s *scene.Scene, options []scene.Option) {
	doors := s.State.Doors
	heads := []screen.Row{{Figures: problem.Names(doors, func(d scene.Door) string { return d.Short })}}
	for column, door := range doors {
		for i, tag := range door.WeakTo {
			if i+1 == len(heads) {
				heads = append(heads, screen.Row{Label: s.Words().Word("label_weak_to"), Figures: make([]string, len(doors))})
			}
			heads[i+1].Figures[column] = tag
		}
	}
	heads = append(heads, screen.Row{Label: s.Words().Word("label_now"), Figures: problem.Names(doors, func(d scene.Door) string { return d.Chance.Text })})
	var rows []screen.Row
	for _, o := range options {
		figures := problem.Names(o.Doors, func(after scene.Odds) string { return after.Chance.Text })
		rows = append(rows, screen.Row{Label: keyOf(o) + o.Name, Details: strings.TrimPrefix(o.Label, o.Name), Figures: figures})
	}
	if lines := r.screen().Comparison(s.Text, heads, rows); lines != nil && !r.plain {
		r.print(lines...)
		r.say(screen.Faint, s.OddsNote)
		return
	}
	r.say("", s.Text)
	for _, o := range options {
		if o.Doors != nil {
			o.Label = strings.TrimSuffix(o.Label, ".") + ". " + o.Consequence
		}
		r.say("", keyOf(o)+o.Label)
	}
}
