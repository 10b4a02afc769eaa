package main

import (
	"fmt"

	"dungeonescape/internal/lang"
	"dungeonescape/internal/review"
	"dungeonescape/internal/review/present"
	"dungeonescape/internal/session"
	"dungeonescape/internal/store/save"
	"dungeonescape/internal/ui/terminal"
)

// offerReview adds the review of the game that has just ended, if it was saved. It returns whether that has been chosen.
func (m *menu) offerReview(s *session.Session, repl *terminal.REPL) (chosen *bool) {
	chosen = new(bool)
	if s.Recording() == "" {
		return chosen
	}
	m.add("review", lang.Text("Review: where it was won or lost"), func() error {
		*chosen = true
		file, err := save.Read(s.Recording())
		if err != nil {
			return err
		}
		var r *review.Review
		repl.Aside(func() { r, err = runReview(file, review.DefaultEffort) })
		if err != nil {
			return err
		}
		return discuss(s, repl, file, r)
	})
	return chosen
}

// discuss shows a review to a player at a terminal. It offers to retry each moment before it shows what was better there.
func discuss(s *session.Session, repl *terminal.REPL, file *save.File, r *review.Review) error {
	text := present.Text{Review: r}
	text.Screen, text.Plain = repl.Layout()
	showLines(text.Overview())
	if len(r.Moments) == 0 {
		return nil
	}
	retry := func(moment review.Moment) error {
		repl.Forget()
		return s.Retry(file, moment.At, anySeed(), "", true)
	}
	var choices []terminal.Choice
	for i, moment := range r.Moments {
		choices = append(choices, terminal.Choice{Word: fmt.Sprint("retry", i+1), Label: text.Brief(moment)})
	}
	choices = append(choices, terminal.Choice{Word: "show", Label: lang.Text("Show what was better, and why")}, terminal.Choice{Word: "done", Label: lang.Text("Done")})
	switch i := repl.PickOr(lang.Text("Pick a choice to retry it, or press Enter to see what was better:"), choices, len(r.Moments)); {
	case i < 0 || i > len(r.Moments):
		return nil
	case i < len(r.Moments):
		return retry(r.Moments[i])
	}
	for i, moment := range r.Moments {
		show("")
		showLines(text.Moment(i))
		next := []terminal.Choice{{Word: "next", Label: lang.Text("Go on")}, {Word: "retry", Label: lang.Text("Retry from here")}, {Word: "done", Label: lang.Text("Done")}}
		if picked := repl.Pick(lang.Text("Enter goes on."), next); picked == 1 {
			return retry(moment)
		} else if picked != 0 {
			break
		}
	}
	return nil
}
