package core

import (
	"sort"
	"strconv"
)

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
		amount := &Amount{Most: food, Step: portion, Suggested: g.helping(args[0]), tooMany: Message{Key: "too_much_food", Count: food}}
		text := Message{Key: "ask_meal", Count: amount.Suggested, Total: food}
		if amount.Suggested == 0 {
			text.Key = "ask_meal_unneeded"
		}
		return &Prompt{ID: PromptAmount, Text: text, Amount: amount}, nil
	}
	return nil, nil
}

// helping is the largest meal, in kg, of which no member wastes any.
func (g *Game) helping(vessel string) int {
	r, fullest := g.rules.Cooking, 0
	for _, m := range g.Party {
		fullest = max(fullest, m.Fullness)
	}
	room := g.rules.Party.Fullness - fullest
	portions := min(room/r.Fullness, g.stock[ingredientsKind]/r.Portion)
	if g.modifies(ModifyMeal) {
		portions = sort.Search(g.stock[ingredientsKind]/r.Portion, func(n int) bool { return g.View().Meal(vessel, (n+1)*r.Portion) > room })
	}
	return r.Portion * portions
}

// Meal is the fullness that every member would gain from some kg in a piece of cookware.
func (v View) Meal(vessel string, kg int) (fullness int) {
	v.g.aside(func() { fullness, _ = v.g.meal(vessel, kg) })
	return fullness
}

func (g *Game) meal(vessel string, kg int) (fullness int, breaks Chance) {
	r := g.rules.Cooking
	change := g.modified(Change{What: ModifyMeal, ID: vessel, Values: [4]float64{
		float64(kg / r.Portion * r.Fullness), float64(g.content.Kind(vessel).BreakChance), float64(kg),
	}})
	return change.count(0), Chance(change.Values[1])
}

func (g *Game) cook(args []string) cost {
	vessel := args[0]
	kg, _ := strconv.Atoi(args[1])
	fullness, breaks := g.meal(vessel, kg)
	g.take(ingredientsKind, kg)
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
	g.tell(Message{Key: "after_meal", Count: g.stock[ingredientsKind]})
	if !broke && kg >= g.rules.Cooking.SkillMeal && g.RestoreSkills() {
		g.tell(Message{Key: "skills_restored"})
	}
	if !broke {
		g.fire(Occasion{Hook: OnMeal, ID: vessel, Count: kg})
	}
	return fullTurn
}
