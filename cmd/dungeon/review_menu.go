package main

import (
	"fmt"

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
	m.add("review", "Review: where it was won or lost", func() error {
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
	var m menu
	for i, moment := range r.Moments {
		m.add(fmt.Sprint("retry", i+1), "Retry. "+present.Cost(moment)+": "+moment.PlayedText, func() error {
			repl.Forget()
			return s.Retry(file, moment.At, anySeed(), "", true)
		})
	}
	m.add("show", "Show what was better, and why", func() error {
		showMoments(file, text)
		return nil
	})
	m.add("done", "Done", leave)
	if i := repl.PickOr("The choices that cost most. Enter shows what was better.", m.choices, len(r.Moments)); i >= 0 {
		return m.deeds[i]()
	}
	return nil
}
