package core

import "strconv"

func followCook(g *Game, args []string) (*Prompt, error) {
	portion, food := g.rules.Cooking.Portion, g.stock[ingredientsKind]
	switch {
	case g.countGroup(GroupCookware) == 0:
		return nil, refuse("no_cookware")
	case food < portion:
		return nil, &Refusal{Message: Message{Key: "no_ingredients", Count: portion}}
	case len(args) == 0:
		return g.itemPrompt("ask_cookware", func(kind int, k *Kind) (Message, bool) {
			return Message{Key: "note_held", Item: k.ID, Count: g.stock[kind]}, k.Group == GroupCookware && g.stock[kind] > 0
		}), nil
	case len(args) == 1:
		amount := &Amount{Most: food, Step: portion, Suggested: g.helping(), tooMany: Message{Key: "too_much_food", Count: food}}
		text := Message{Key: "ask_meal", Count: amount.Suggested, Total: food}
		if amount.Suggested == 0 {
			text.Key = "ask_meal_unneeded"
		}
		return &Prompt{ID: PromptAmount, Text: text, Amount: amount}, nil
	}
	return nil, nil
}

// helping is the largest meal, in kg, of which no member wastes any.
func (g *Game) helping() int {
	r, fullest := g.rules.Cooking, 0
	for _, m := range g.Party {
		fullest = max(fullest, m.Fullness)
	}
	return r.Portion * min((g.rules.Party.Fullness-fullest)/r.Fullness, g.stock[ingredientsKind]/r.Portion)
}

func (g *Game) cook(args []string) cost {
	r, vessel := g.rules.Cooking, g.content.kindIndex[args[0]]
	kg, _ := strconv.Atoi(args[1])
	g.take(ingredientsKind, kg)
	if g.dice.Chance(g.content.kinds[vessel].BreakChance) {
		g.take(vessel, 1)
		g.tell(Message{Key: "cookware_broke", Item: args[0], Count: kg})
	} else {
		for i := range g.Party {
			g.Feed(i, kg/r.Portion*r.Fullness)
		}
		g.tell(Message{Key: "cooked", Item: args[0], Count: kg})
	}
	g.tell(Message{Key: "after_meal", Count: g.stock[ingredientsKind]})
	return fullTurn
}
