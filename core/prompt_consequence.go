package core

import (
	"strings"

	"dungeonescape/core/rules"
)

// Consequence lists how an answer to a prompt would change the party's things, as far as menus say: a trade that is being
// chosen or confirmed, or what a script's option gives and costs. It is nil if the answer gives and sells nothing.
// At an amount prompt, option is ignored and n is the amount. At any other prompt n is ignored.
func (p *Prompt) Consequence(option *Option, n int) []Charge {
	v, content := p.View(), p.game.content
	switch {
	case p.Text.Key == "ask_sell_amount":
		return v.Sale(content.Kind(p.Text.Item), n)
	case p.Text.Key == "ask_buy_amount" || p.Text.Key == "ask_buy_food":
		return v.Purchase(content.Kind(p.Text.Item), n)
	case option == nil || p.ID == PromptConfirm && option.ID != Yes:
		return nil
	case p.Text.Key == "ask_sell":
		return v.Sale(content.Kind(p.Text.Item), p.Text.Count)
	case p.Text.Key == "ask_buy" || p.Text.Key == "ask_buy_kg":
		return v.Purchase(content.Kind(p.Text.Item), p.Text.Count)
	case option.Note.Key == "note_price":
		return v.Purchase(content.Kind(option.ID), 1)
	case option.Note.Key == "note_sale":
		return v.Sale(content.Kind(option.ID), 1)
	}
	if !p.Scripted {
		return option.Gives
	}
	var changes []Charge
	for _, gift := range option.Gives {
		changes = append(changes, Charge{gift.ID, min(gift.Count, p.game.pack.room(content.KindIndex[gift.ID]))})
	}
	// A script's option that has the id and the name of a relic which the party lacks is taken to give it.
	if k := content.Kind(option.ID); changes == nil && k != nil && k.Group == rules.GroupRelics && v.Held(k) == 0 && strings.Contains(option.Label, k.Name) {
		changes = []Charge{{k.ID, 1}}
	}
	for _, c := range option.Cost {
		if changes != nil && content.Kind(c.ID) != nil {
			changes = append(changes, Charge{c.ID, -c.Count})
		}
	}
	return changes
}
