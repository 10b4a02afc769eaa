package core

// redeal draws afresh all that the player cannot know at a prompt. No part of
// it may depend on what it replaces, or that would show through in the new game.
// A deck needs nothing here, since the dice pick each card only when it is drawn.
func (g *Game) redeal(seed uint64, p *Prompt) error {
	g.history.redeals = append(g.history.redeals, Redeal{After: len(g.history.answers), Seed: seed})
	// The new seed is scrambled so that redealing with a game's own seed does not bring back its own dungeon.
	g.seed, g.Redealt, g.turn.movesDrawn = salted(seed, redealStream), true, 0
	if g.dungeon.obscured || g.content.HidesSpaces {
		g.redealMap()
	}
	g.dice = NewDice(g.seed, redealStream)
	p.Solution = ""
	if err := g.scripts.RedealSecrets(g); err != nil {
		return err
	}
	if p.Scripted && p.follow == nil {
		p.Solution = g.scripts.Solution(g)
	}
	// Redrawing a secret takes more or fewer rolls, so play starts from dice of its own.
	g.dice = NewDice(g.seed, playStream)
	if p.Scripted && p.follow != nil {
		// This prompt asks for an action's argument. Building it again gives its new solution.
		if again, _ := p.follow(g, p.chosen); again != nil {
			p.Solution = again.Solution
		}
	}
	return nil
}
