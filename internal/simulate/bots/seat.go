package bots

import (
	"errors"

	"dungeonescape/core"
)

// DefaultMaxTurns is how long a game may go on before it counts as stalled.
const DefaultMaxTurns = 5000

// mostPromptsInTurn stops a game that never gets to its next turn.
const mostPromptsInTurn = 2000

// ErrStalled stops a game that shows no sign of ending.
var ErrStalled = errors.New("the game stalled")

// Seat adapts a Bot to core.Player. It stops the game if the game stalls or a script fails.
type Seat struct {
	Bot      Bot
	MaxTurns int
	// Game is set for a play-out, whose bot may deal its dice.
	Game *core.Game
	// Hear, if set, is called with each event.
	Hear func(core.Event)
	// Asked, if set, is called with each prompt that the bot answers.
	Asked func(*core.Prompt)
	// Failure is the first script error of this game.
	Failure error

	// Refused is the bot's last answer if the game rejected it, and otherwise "".
	Refused string

	turn, prompts int
	answer        string
}

// Start readies the seat and its bot for a new game.
func (s *Seat) Start(seed uint64) {
	s.Bot.Start(seed)
	s.Failure, s.Refused, s.turn, s.prompts = nil, "", 0, 0
}

// Tell implements core.Player.
func (s *Seat) Tell(e core.Event) {
	if e.Kind == core.EventScriptError && s.Failure == nil {
		s.Failure = errors.New(e.Message.Text)
	}
	if s.Hear != nil {
		s.Hear(e)
	}
	switch bot := s.Bot.(type) {
	case *Guest:
		bot.player.Tell(e)
	case *luaBot:
		bot.hear(e)
	}
}

// Refuse implements core.Player.
func (s *Seat) Refuse(r *core.Refusal) {
	s.Refused = s.answer
	if guest, ok := s.Bot.(*Guest); ok {
		guest.player.Refuse(r)
	}
}

// Ask implements core.Player.
func (s *Seat) Ask(p *core.Prompt) (string, error) {
	if turn := p.View().Turn(); turn != s.turn {
		s.turn, s.prompts = turn, 0
	}
	s.prompts++
	if s.Failure != nil {
		return "", s.Failure
	}
	if s.turn >= s.MaxTurns || s.prompts > mostPromptsInTurn {
		return "", ErrStalled
	}
	if s.Asked != nil {
		s.Asked(p)
	}
	answer, err := s.Bot.Answer(p)
	s.answer, s.Refused = answer, ""
	return answer, err
}
