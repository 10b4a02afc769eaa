package bots

import "dungeonescape/core"

// The rush bot cooks all its food when a member's fullness falls to rushHunger, if it has at least rushMeal kg.
const (
	rushHunger = 12
	rushMeal   = 15
)

// rush is a bot that buys weapons, armor, a pan and food while its gold lasts, then heads straight for the nearest
// door. It never investigates or talks.
type rush struct {
	adventurer
	// sights are the cells of the rooms and the exit, found when the bot first looks at the map.
	sights []int
	target int
}

func (b *rush) Start(seed uint64) {
	b.adventurer.Start(seed)
	b.sights, b.target = b.sights[:0], core.NoCell
}

func (b *rush) Answer(p *core.Prompt) (string, error) {
	if answer, ok := b.routine(p); ok {
		return answer, nil
	}
	v := p.View()
	if p.ID == core.PromptShop {
		return rushShop(v), nil
	}
	if v.Space(v.At()) == core.SpaceRoom {
		return core.ActionOpen, nil
	}
	if hungriest(v) <= rushHunger && v.Count(core.Ingredients) >= rushMeal {
		if answer := meal(p, core.MaxCount); answer != "" {
			return answer, nil
		}
	}
	return b.walk(p), nil
}

// favourite returns the kind with the given id, or the cheapest in the group if the rules don't have it.
func favourite(v core.View, id, group string) *core.Kind {
	if kind := v.Content().Kind(id); kind != nil && kind.Enabled {
		return kind
	}
	return bestOf(v, group, func(k *core.Kind) float64 { return 1 / float64(1+k.Price) })
}

func rushShop(v core.View) string {
	c, members := v.Content(), len(v.Party())
	wants := [...]struct {
		kind *core.Kind
		n    int
	}{
		{favourite(v, "rapier", core.GroupWeapons), min(members, c.Rules().Party.WeaponLimit) - v.Count(core.GroupWeapons)},
		{c.Kind(core.Armor), members - v.Count(core.Armor)},
		{favourite(v, "pan", core.GroupCookware), 1 - v.Count(core.GroupCookware)},
	}
	for _, want := range wants {
		if n := affordable(v, want.kind, want.n); n > 0 {
			return buy(want.kind, n)
		}
	}
	const mostFood = 10_000
	food := c.Kind(core.Ingredients)
	if kg := portions(v, affordable(v, food, mostFood-v.Count(core.Ingredients))); kg > 0 {
		return buy(food, kg)
	}
	return core.Leave
}

// walk steps towards the nearest goal, moving east or west first. Ties go to the first goal in reading order.
func (b *rush) walk(p *core.Prompt) string {
	v, shape, goal := p.View(), p.View().Shape(), goalSpace(p.View())
	if len(b.sights) == 0 {
		for cell := range shape.Cells() {
			if space := v.Space(cell); space == core.SpaceRoom || space == core.SpaceExit {
				b.sights = append(b.sights, cell)
			}
		}
	}
	// Keep the same target until it is cleared, since stepping towards it keeps it the nearest.
	if b.target == core.NoCell || v.Space(b.target) != goal {
		b.target = core.NoCell
		for _, cell := range b.sights {
			if v.Space(cell) == goal && (b.target == core.NoCell || shape.Distance(v.At(), cell) < shape.Distance(v.At(), b.target)) {
				b.target = cell
			}
		}
	}
	if b.target == core.NoCell || b.explorer.underway(v) {
		return b.explorer.headFor(p, &b.mind, goal)
	}
	from, to, d := shape.Position(v.At()), shape.Position(b.target), core.North
	switch {
	case to.Column > from.Column:
		d = core.East
	case to.Column < from.Column:
		d = core.West
	case to.Row > from.Row:
		d = core.South
	}
	if v.Step(v.At(), d) == core.NoCell {
		return b.explorer.headFor(p, &b.mind, goal)
	}
	return d.String()
}
