package bots

import (
	"strconv"

	"dungeonescape/core"
)

// random picks evenly from every menu, knows no answers, and never gives up.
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
	// With nothing else on the menu this is refused, and the game stalls.
	return b.anyOf(p, func(o *core.Option) bool { return o.ID != core.ActionGiveUp || p.ID != core.PromptAction }), nil
}
