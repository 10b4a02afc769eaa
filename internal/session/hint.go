package session

import (
	"context"
	"errors"
	"runtime"

	"dungeonescape/core"
	"dungeonescape/internal/review"
	"dungeonescape/internal/textfile"
	"dungeonescape/internal/ui"
)

// hint carries out the hint command. Only a hint that gives advice marks the game.
func (s *Session) hint(*core.Prompt) {
	if s.header.Unaided() {
		refusal := "hint_assigned"
		if s.header.Daily != "" {
			refusal = "hint_daily"
		}
		s.Display.Error(s.words().Word(refusal))
		return
	}
	hint, err := s.WeighAnswers(s.HintEffort)
	switch {
	case errors.Is(err, context.Canceled): // the player has stopped waiting
		return
	case err != nil:
		s.Display.Error(textfile.Clean(err.Error()))
		return
	case hint.Advice == nil:
		s.Display.Error(hint.Text)
		return
	}
	if s.writer != nil {
		s.writer.Hinted()
	}
	if s.hints == 0 && s.header.Retry == nil {
		hint.Text += "\n" + s.words().Word("hint_unranks")
	}
	s.hints++
	ui.ShowHint(s.Display, hint.Text, hint.Advice)
}

// WeighAnswers works out a hint for the prompt that is waiting. Unlike the hint command, it neither refuses nor marks
// the game, so it is only for improving a hint that has been given.
func (s *Session) WeighAnswers(effort int) (*review.Hint, error) {
	here, err := s.game.Checkpoint()
	if err != nil {
		return nil, err
	}
	if s.runner == nil && s.PlayOuts != nil {
		s.runner = s.PlayOuts(s.content)
	} else if s.runner == nil {
		s.runner = review.NewWorker(s.content, runtime.GOMAXPROCS(0))
	}
	return review.Advise(context.Background(), s.content, here, review.Options{Runner: s.runner, Effort: effort})
}
