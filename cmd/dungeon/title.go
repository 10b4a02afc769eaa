package main

import (
	"strconv"
	"time"

	"dungeonescape/internal/lang"
	"dungeonescape/internal/load"
	"dungeonescape/internal/session"
	"dungeonescape/internal/store"
	"dungeonescape/internal/store/save"
	"dungeonescape/internal/ui/terminal"
)

// menu is choices outside a game, and what each does.
type menu struct {
	choices []terminal.Choice
	deeds   []func() error
}

func (m *menu) add(word, label string, deed func() error) {
	m.choices, m.deeds = append(m.choices, terminal.Choice{Word: word, Label: label}), append(m.deeds, deed)
}

func (m *menu) put(repl *terminal.REPL, question string) error {
	if i := repl.Pick(question, m.choices); i >= 0 {
		return m.deeds[i]()
	}
	return nil
}

func leave() error { return nil }

// title is what plain dungeon opens with, on a terminal.
func title(s *session.Session, repl *terminal.REPL) error {
	start := func(request load.Request, daily bool) func() error {
		request = withInstalled(request)
		request.Language = reader
		return func() error {
			content, err := (&contentFlags{Request: request}).load()
			if err != nil {
				return err
			}
			game := session.NewGame{Request: request, Content: content, Seed: anySeed()}
			if daily {
				game.ForDay(time.Now())
			}
			return s.Start(game)
		}
	}
	question := lang.Text("Press Enter for the first, or pick:")
	var m menu
	adventures := load.Adventures(withInstalled(load.Request{}))
	addAdventures := func(tutorials bool) {
		for _, a := range adventures {
			if a.ID != load.DefaultAdventure && a.Tutorial == tutorials {
				m.add(a.ID, a.ID+": "+lang.Text(a.Summary), start(load.Request{Adventure: a.ID}, false))
			}
		}
	}
	unfinished := len(s.Storage.Unfinished()) > 0
	newcomer := !unfinished && save.Disk{Home: store.FindHome()}.LastFinished() == ""
	if unfinished {
		m.add("continue", lang.Text("Continue the last game"), func() error { return s.Resume("", true) })
	} else if newcomer {
		addAdventures(true)
	}
	m.add("new", lang.Text("New game"), start(load.Request{}, false))
	m.add("easy", lang.Text("Easy game: more gold, more time, and gentler fights"), start(load.Request{Rules: []string{"easy"}}, false))
	m.add("level", lang.Text("Harder game: pick a level"), func() error {
		var levels menu
		for i, hardship := range load.Levels(withInstalled(load.Request{})) {
			levels.add(strconv.Itoa(i+1), lang.Text(hardship), start(load.Request{Level: i + 1}, false))
		}
		levels.add("back", lang.Text("Back"), func() error { return m.put(repl, question) })
		return levels.put(repl, lang.Text("Which level? Each adds one hardship to those before it."))
	})
	m.add("daily", lang.Text("Today's daily: one dungeon for everyone"), start(load.Request{}, true))
	m.add("classic", lang.Text("Classic rules: the original game"), start(load.Request{Rules: []string{"classic"}}, false))
	if !newcomer {
		addAdventures(true)
	}
	addAdventures(false)
	m.add("scores", lang.Text("Scores"), func() error {
		const best = 5
		if err := showScores("", best); err != nil {
			return err
		}
		return m.put(repl, question)
	})
	m.add("quit", lang.Text("Quit"), leave)
	repl.Title("D U N G E O N   E S C A P E", lang.Text("Five adventurers, five locked rooms, and a Sorcerer with a hobby."))
	return m.put(repl, question)
}

// offerMore follows each finished game with another, for as long as the player likes.
func offerMore(s *session.Session, repl *terminal.REPL) error {
	for {
		again, finished := s.Again()
		if !finished {
			return nil
		}
		var chosen *session.NewGame
		choose := func(game session.NewGame) func() error {
			return func() error { chosen = &game; return nil }
		}
		var m menu
		m.add("quit", lang.Text("Quit"), leave)
		another := again
		another.Seed = anySeed()
		if again.Content.Content.Rules().Adventure.Tutorial {
			first := session.NewGame{Request: withInstalled(load.Request{Language: reader}), Seed: anySeed()}
			m.add("new", lang.Text("New game: the real thing"), func() (err error) {
				first.Content, err = (&contentFlags{Request: first.Request}).load()
				if err == nil {
					chosen = &first
				}
				return err
			})
		}
		m.add("another", lang.Text("Another game"), choose(another))
		m.add("same", lang.Text("The same seed again"), choose(again))
		if next, ok := s.NextLevel(); ok {
			next.Seed = anySeed()
			m.add("level", lang.Say("Level {level}: one more hardship", "level", next.Request.Level), choose(next))
		}
		reviewed := m.offerReview(s, repl)
		if err := m.put(repl, lang.Text("And now? Enter quits.")); *reviewed && err == nil {
			continue
		} else if chosen == nil {
			return err
		}
		repl.Forget()
		if err := s.Start(*chosen); err != nil {
			return err
		}
	}
}
