package browser

import (
	"context"

	"dungeonescape/internal/review"
	"dungeonescape/internal/session"
	"dungeonescape/internal/store/save"
)

// roughEffort is for the first hint or review, which is shown while a better one is worked out.
const roughEffort = 10

// refineHint works out, at the usual effort, the hint that the game has just given.
func (e *Engine) refineHint(struct{}) (Step, error) {
	if !e.waiting() || e.game.frame.Hint == nil {
		return Step{}, errNoGame()
	}
	return e.begin(func(next *Step) (err error) {
		next.Hint, err = e.game.session.WeighAnswers(review.DefaultEffort)
		return err
	})
}

// Reviewing asks for the review of a save. A rough one is shown stage by stage.
type Reviewing struct {
	SaveFile
	Rough bool `json:"rough"`
}

func (e *Engine) review(r Reviewing) (Step, error) {
	file, err := r.parse()
	if err != nil {
		return Step{}, err
	}
	return e.begin(func(next *Step) error {
		game, err := review.Open(file)
		if err != nil {
			return err
		}
		options := review.Options{Runner: e.runner(game.Content), Progress: func(share float64) { next.Progress = share }}
		if r.Rough {
			options.Effort, options.Partial = roughEffort, func(so *review.Review) { next.Review = so }
		}
		whole, err := game.Review(context.Background(), options)
		next.Review = whole
		return err
	})
}

// Retry asks to play on after At of a save's answers.
type Retry struct {
	SaveFile
	At int `json:"at"`
}

func (e *Engine) retry(r Retry) (Frame, error) {
	file, err := r.parse()
	if err != nil {
		return Frame{}, err
	}
	return e.play(new(storage), func(s *session.Session) error { return s.Retry(file, r.At, anySeed(), "", true) })
}

// SaveFile is a save that the page has stored.
type SaveFile struct {
	Name string `json:"name"`
	Text string `json:"text"`
}

func (s SaveFile) parse() (*save.File, error) { return save.Parse(s.Name, []byte(s.Text)) }
