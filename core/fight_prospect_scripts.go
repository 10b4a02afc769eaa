package core

import (
	"errors"
	"slices"

	"dungeonescape/core/rules"
)

// absentPlayer is the player of a copy in which nobody can be asked.
type absentPlayer struct{}

func (absentPlayer) Tell(Event) {}

func (absentPlayer) Refuse(*Refusal) {}

func (absentPlayer) Ask(*Prompt) (string, error) {
	return "", errors.New("there is nobody to ask")
}

// afterHandlers returns the situation as the handlers of a fight's hook would leave it. They run in a copy of the game, with the
// party on cell unless that is NoCell. If they roll dice, ask, fail or call the fight off, it returns s unchanged, and partial is true.
func (s situation) afterHandlers(cell int, hook rules.Hook) (after situation, partial bool) {
	if !s.content.Hooked[hook] {
		return s, false
	}
	g := newGame(s.content, Setup{Player: absentPlayer{}, Scripts: s.game.scripts.Understudy(), Revision: s.game.revision, NoCheckpoints: true})
	s.game.copyLastingParts(g)
	g.pack.counts, g.Effects, g.foe, g.Unranked = slices.Clone(s.counts), slices.Clone(s.effects), *s.foe, false
	g.dice = NewDice(0, playStream) // the real dice must not show through
	if cell != rules.NoCell {
		g.At = cell
	}
	if hook == rules.OnRound {
		g.foe.inRounds = true
		g.announceMove()
	}
	dice := g.dice.Mark()
	allowed := g.fire(Occasion{Hook: hook, Name: g.foe.Name, Rating: g.foe.Rating, Count: 1})
	if !allowed || g.Over() || g.Unranked || g.dice.Mark() != dice {
		return s, true
	}
	g.foe.move, g.foe.Intent = nil, Intent{}
	return g.View().asking(), false
}
