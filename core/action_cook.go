package core

import (
	"sort"
	"strconv"

	"dungeonescape/core/rules"
)

func followCook(g *Game, args []string) (*Prompt, error) {
	portion, food := g.rules.Cooking.Portion, g.pack.counts[rules.IngredientsKind]
	switch {
	case g.pack.countGroup(rules.GroupCookware) == 0:
		return nil, refuse("no_cookware")
	case food < portion:
		return nil, &Refusal{Message: Message{Key: "no_ingredients", Count: portion}}
	case len(args) == 0:
		return g.itemPrompt("ask_cookware", func(kind int, k *rules.Kind) (Message, bool) {
			return Message{Key: "note_held", Item: k.ID, Count: g.pack.counts[kind]}, k.Group == rules.GroupCookware && g.pack.counts[kind] > 0
		}), nil
	case len(args) == 1:
		amount := &Amount{Most: food, Step: portion, Suggested: g.helping(args[0]), tooMany: Message{Key: "too_much_food", Count: food}}
		text := Message{Key: "ask_meal", Count: amount.Suggested, Total: food}
		if amount.Suggested == 0 {
			text.Key = "ask_meal_unneeded"
		}
		return &Prompt{ID: PromptAmount, Text: text, Amount: amount}, nil
	}
	return nil, nil
}

// helping is the largest meal, in kg, that fills no member past their limit.
func (g *Game) helping(vessel string) int {
	r, fullest := g.rules.Cooking, 0
	for _, m := range g.Party {
		fullest = max(fullest, m.Fullness)
	}
	room := g.rules.Party.Fullness - fullest
	portions := min(room/r.Fullness, g.pack.counts[rules.IngredientsKind]/r.Portion)
	if g.now().modifies(rules.ModifyMeal) {
		portions = sort.Search(g.pack.counts[rules.IngredientsKind]/r.Portion, func(n int) bool { return g.View().Meal(vessel, (n+1)*r.Portion) > room })
	}
	return r.Portion * portions
}

// Meal is the fullness that every member would gain from some kg in a piece of cookware.
func (v View) Meal(vessel string, kg int) (fullness int) {
	fullness, _ = v.asking().meal(vessel, kg)
	return fullness
}

func (s *situation) meal(vessel string, kg int) (fullness int, breaks rules.Chance) {
	r := s.content.Rules().Cooking
	change := Change{
		What: rules.ModifyMeal, ID: vessel,
		Fullness: float64(kg / r.Portion * r.Fullness), BreakChance: float64(s.content.Kind(vessel).BreakChance), Kg: float64(kg),
	}
	s.modify(&change)
	return asCount(change.Fullness), rules.Chance(change.BreakChance)
}

func (g *Game) cook(args []string) turnUse {
	vessel := args[0]
	kg, _ := strconv.Atoi(args[1])
	fullness, breaks := g.now().meal(vessel, kg)
	g.pack.take(rules.IngredientsKind, kg)
	broke := g.dice.Chance(breaks)
	if broke {
		g.Take(vessel, 1)
		g.tell(Message{Key: "cookware_broke", Item: vessel, Count: kg})
	} else {
		for i := range g.Party {
			g.Feed(i, fullness)
		}
		g.tell(Message{Key: "cooked", Item: vessel, Count: kg})
	}
	g.tell(Message{Key: "after_meal", Count: g.pack.counts[rules.IngredientsKind]})
	if broke {
		return fullTurn
	}
	if kg >= g.rules.Cooking.SkillMeal && g.RestoreSkills() {
		g.tell(Message{Key: "skills_restored"})
	}
	g.fire(Occasion{Hook: rules.OnMeal, ID: vessel, Count: kg})
	return fullTurn
}
