package core

import (
	"errors"
	"slices"

	"dungeonescape/core/rules"
)

// absentPlayer is the player of a copy in which nobody can be asked. It keeps the menu that it was shown.
type absentPlayer struct{ menu []Option }

func (*absentPlayer) Tell(Event) {}

func (*absentPlayer) Refuse(*Refusal) {}

func (a *absentPlayer) Ask(p *Prompt) (string, error) {
	a.menu = slices.Clone(p.Options)
	return "", errors.New("there is nobody to ask")
}

// copyFor makes a copy of the game in which scripts can run ahead.
func (g *Game) copyFor(player *absentPlayer) *Game {
	other := newGame(g.content, Setup{Player: player, Scripts: g.scripts.Understudy(), Revision: g.revision, NoCheckpoints: true})
	g.copyLastingParts(other)
	other.dice = NewDice(0, playStream) // the real dice must not show through
	return other
}

// afterHandlers returns the situation as the handlers of a fight's hook would leave it. They run in a copy of the game, with the
// party on cell unless that is NoCell. If they roll dice, ask, fail or call the fight off, it returns s unchanged, and partial is true.
func (s situation) afterHandlers(cell int, hook rules.Hook) (after situation, partial bool) {
	if !s.content.Hooked[hook] {
		return s, false
	}
	g := s.game.copyFor(new(absentPlayer))
	g.pack.counts, g.Effects, g.foe, g.Unranked = slices.Clone(s.counts), slices.Clone(s.effects), *s.foe, false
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
	return *g.View().asking(), false
}
