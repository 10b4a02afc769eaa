package session

import (
	"errors"
	"fmt"

	"dungeonescape/core"
	"dungeonescape/internal/problem"
	"dungeonescape/internal/store/save"
	"dungeonescape/internal/textfile"
	"dungeonescape/internal/ui"
)

// Resume goes on with a save, or with no path, the last one played. With
// recap it first tells again what has happened in the turn so far.
func (s *Session) Resume(path string, recap bool) error {
	if path == "" {
		games := s.shelf().Unfinished()
		if len(games) == 0 {
			return errors.New("there is no unfinished game; start one with: dungeon")
		}
		path = games[0].Path
	}
	file, writer, err := save.Continue(path, s.warn)
	if err != nil {
		return err
	}
	defer writer.Close()
	if file.Ending != nil {
		writer.Close()
		s.rankLate(file)
		path = s.shelf().Finish(path)
		return problem.At(path, 0, "this game is over; watch it with: dungeon replay %s", textfile.Quote(path))
	}
	s.content, err = file.Build(file.Latest)
	if err != nil {
		return err
	}
	return s.goOn(file, writer, recap)
}

// rankLate enters a score that could not be when its game ended. The scoreboard ignores a repeat.
func (s *Session) rankLate(file *save.File) {
	content, err := file.Build(file.Latest)
	if err == nil && file.Ending.Stats.Ranked {
		s.header, s.content = file.Header, content
		s.rank(&ui.Result{Ending: file.Ending, Seed: file.Seed})
	}
}

// goOn plays on from a save whose content is built.
func (s *Session) goOn(file *save.File, writer *save.Writer, recap bool) (err error) {
	s.header, s.writer = file.Header, writer
	s.seat()
	catchUp := &catchUp{Session: s, path: file.Path, answers: file.Answers, waiting: file.Waiting, recap: recap}
	setup := s.setup(s.content)
	setup.Player, setup.Journal = catchUp, catchUp
	s.game, err = core.Restore(s.content.Content, file.Snapshot, setup)
	if err != nil {
		return problem.At(file.Path, 0, "the save cannot be opened: %v. It has been left as it is; use a copy from before the damage", err)
	}
	writer.Follow(s.game)
	ending, err := s.play()
	if err == nil && !catchUp.live && (len(catchUp.answers) > 0 || catchUp.waiting != "") {
		return catchUp.drifted("the game ends before its recording does")
	}
	if err != nil && !catchUp.live && (len(catchUp.answers) > 0 || catchUp.waiting != "") {
		return err // the game once got further, so nothing is taken back
	}
	return s.conclude(ending, err)
}

// catchUp feeds a restored game the answers given since its snapshot, in
// silence, and then hands over to the player and the save.
type catchUp struct {
	*Session
	path    string
	answers []save.Answer
	waiting save.Mark
	// line is that of the last answer that was taken.
	line    int
	recap   bool
	missed  []core.Event
	live    bool
	refused bool
}

func (c *catchUp) drifted(how string) error {
	return problem.At(c.path, c.line, "the save cannot be opened: %s. It has been left as it is; go on with the version that made it", how)
}

func (c *catchUp) Tell(e core.Event) {
	if c.live {
		c.player.Tell(e)
	} else if c.recap && e.Kind != core.EventPause {
		c.missed = append(c.missed, e)
	}
}

func (c *catchUp) Ask(p *core.Prompt) (string, error) {
	if c.refused {
		c.line = c.answers[0].Line
		return "", c.drifted(fmt.Sprintf("the answer %.40q does not fit the game", c.answers[0].Text))
	}
	if len(c.answers) > 0 && !c.answers[0].Dice.Fits(c.game) || len(c.answers) == 0 && !c.live && !c.waiting.Fits(c.game) {
		return "", c.drifted("from here the dice fall differently than they did")
	}
	if len(c.answers) > 0 {
		if p.ID == core.PromptAction || p.ID == core.PromptShop {
			c.missed = nil
		}
		return c.answers[0].Text, nil
	}
	if !c.live {
		c.live = true
		c.shelf().Link(c.path)
		title := c.content.Content.Rules().Adventure.Title
		c.aside(c.words().Text(core.Message{Key: "resumed", Count: c.game.Turn, Text: title}))
		for _, e := range c.missed {
			c.player.Tell(e)
		}
	}
	return c.player.Ask(p)
}

func (c *catchUp) Refuse(r *core.Refusal) {
	c.refused = !c.live
	if c.live {
		c.player.Refuse(r)
	}
}

func (c *catchUp) Answered(answer string) {
	c.turn.answered()
	if c.live {
		c.writer.Answered(answer)
	} else {
		c.line, c.answers = c.answers[0].Line, c.answers[1:]
	}
}

func (c *catchUp) Checkpoint(g *core.Game) {
	c.turn.over = true
	if c.live {
		c.writer.Checkpoint(g)
	}
}
