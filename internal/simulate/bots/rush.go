package bots

import (
	"strings"

	"dungeonescape/content"
	"dungeonescape/core"
	"dungeonescape/core/rules"
)

// The rush bot cooks all its food when a member's fullness falls to rushHunger, if it has at least rushMeal kg.
const (
	rushHunger = 12
	rushMeal   = 15
)

// rush is a bot that buys weapons, armor, cookware and food while its gold lasts, then heads straight for the nearest
// door. It never investigates or talks.
type rush struct {
	adventurer
	// sights are the cells of the rooms and the exit, found when the bot first looks at the map.
	sights []int
	target int
}

func (b *rush) Start(seed uint64) {
	b.adventurer.Start(seed)
	b.sights, b.target = b.sights[:0], rules.NoCell
}

func (b *rush) Answer(p *core.Prompt) (string, error) {
	if answer, ok := b.routine(p); ok {
		return answer, nil
	}
	v := p.View()
	if p.ID == core.PromptShop {
		return rushShop(v), nil
	}
	if v.Space(v.At()) == rules.SpaceRoom {
		return rules.ActionOpen, nil
	}
	if v.Party()[v.Hungriest()].Fullness <= rushHunger && v.Count(rules.Ingredients) >= rushMeal {
		if answer := feast(p); answer != "" {
			return answer, nil
		}
	}
	return b.walk(p), nil
}

// favourite returns the kind of a group that is on the bot's shopping list, or the cheapest if the rules have none that is.
func favourite(v core.View, group string) *rules.Kind {
	for id := range strings.Lines(content.RushList) {
		if kind := v.Content().Kind(strings.TrimSpace(id)); kind != nil && kind.Enabled && kind.Group == group {
			return kind
		}
	}
	return bestOf(v, group, func(k *rules.Kind) float64 { return 1 / float64(1+k.Price) })
}

func rushShop(v core.View) string {
	c, members := v.Content(), len(v.Party())
	wants := [...]struct {
		kind *rules.Kind
		n    int
	}{
		{favourite(v, rules.GroupWeapons), min(members, c.Rules().Party.WeaponLimit) - v.Count(rules.GroupWeapons)},
		{c.Kind(rules.Armor), members - v.Count(rules.Armor)},
		{favourite(v, rules.GroupCookware), 1 - v.Count(rules.GroupCookware)},
	}
	for _, want := range wants {
		if n := affordable(v, want.kind, want.n); n > 0 {
			return command(core.Buy, want.kind, n)
		}
	}
	const mostFood = 10_000
	food := c.Kind(rules.Ingredients)
	if kg := portions(v, affordable(v, food, mostFood-v.Count(rules.Ingredients))); kg > 0 {
		return command(core.Buy, food, kg)
	}
	return core.Leave
}

// walk steps towards the nearest goal, moving east or west first. Ties go to the first goal in reading order.
func (b *rush) walk(p *core.Prompt) string {
	v, shape, goal := p.View(), p.View().Shape(), goalSpace(p.View())
	if len(b.sights) == 0 {
		for cell := range shape.Cells() {
			if space := v.Space(cell); space == rules.SpaceRoom || space == rules.SpaceExit {
				b.sights = append(b.sights, cell)
			}
		}
	}
	// Keep the same target until it is cleared, since stepping towards it keeps it the nearest.
	if b.target == rules.NoCell || v.Space(b.target) != goal {
		b.target = rules.NoCell
		for _, cell := range b.sights {
			if v.Space(cell) == goal && (b.target == rules.NoCell || shape.Distance(v.At(), cell) < shape.Distance(v.At(), b.target)) {
				b.target = cell
			}
		}
	}
	if b.target == rules.NoCell || b.explorer.underway(v) {
		return b.explorer.headFor(p, &b.mind, goal)
	}
	from, to, d := shape.Position(v.At()), shape.Position(b.target), rules.North
	switch {
	case to.Column > from.Column:
		d = rules.East
	case to.Column < from.Column:
		d = rules.West
	case to.Row > from.Row:
		d = rules.South
	}
	if v.Step(v.At(), d) == rules.NoCell {
		return b.explorer.headFor(p, &b.mind, goal)
	}
	return d.String()
}
