package bots

import (
	"strconv"

	"dungeonescape/core"
	"dungeonescape/core/rules"
)

// random is a bot that picks uniformly from every menu. It knows no solutions, and never gives up.
type random struct{ mind }

func (b *random) Answer(p *core.Prompt) (string, error) {
	switch {
	case p.ID == core.PromptName:
		return "", nil
	case p.Amount != nil:
		return strconv.Itoa(p.Amount.Step * b.dice.Pick(1+p.Amount.Most/p.Amount.Step)), nil
	case p.FreeText():
		return b.wrongText(p), nil
	}
	// If giving up is the only option, this returns "", which is refused until the game counts as stalled.
	return b.anyOf(p, func(o *core.Option) bool { return o.ID != rules.ActionGiveUp || p.ID != core.PromptAction }), nil
}
