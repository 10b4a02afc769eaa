package core

import "slices"

func (g *Game) give(kind, n int) int {
	k := &g.content.kinds[kind]
	room := k.most - g.stock[kind]
	if k.Group == GroupWeapons {
		room = g.rules.Party.WeaponLimit - g.countGroup(GroupWeapons)
	}
	n = max(0, min(n, room))
	g.stock[kind] += n
	g.gained[kind] += n
	return n
}

func (g *Game) take(kind, n int) int {
	n = max(0, min(n, g.stock[kind]))
	g.stock[kind] -= n
	return n
}

func (g *Game) countGroup(group string) int {
	total := 0
	for kind, n := range g.stock {
		if n > 0 && g.content.kinds[kind].Group == group {
			total += n
		}
	}
	return total
}

// Give adds things of a known kind, and returns how many the party had room for.
func (g *Game) Give(id string, n int) int { return g.give(g.content.kindIndex[id], n) }

// Take removes things of a known kind, and returns how many there were to take.
func (g *Game) Take(id string, n int) int { return g.take(g.content.kindIndex[id], n) }

// Count is how many the party holds of a kind, or of a whole group.
func (v View) Count(id string) int {
	if kind, ok := v.g.content.kindIndex[id]; ok {
		return v.g.stock[kind]
	}
	return v.g.countGroup(id)
}

// Gained is how many of one of the content's Kinds, by its index, have come to the party since the game was started or restored.
func (v View) Gained(kind int) int { return v.g.gained[kind] }

// PickHeld draws evenly among the pieces held of some kinds or groups. It
// returns "" if there are none.
func (g *Game) PickHeld(ids []string) string {
	held := func(kind int) int {
		if k := &g.content.kinds[kind]; g.stock[kind] > 0 && (slices.Contains(ids, k.ID) || slices.Contains(ids, k.Group)) {
			return g.stock[kind]
		}
		return 0
	}
	total := 0
	for kind := range g.stock {
		total += held(kind)
	}
	if total == 0 {
		return ""
	}
	kind := 0
	for piece := g.dice.Pick(total); piece >= held(kind); kind++ {
		piece -= held(kind)
	}
	return g.content.kinds[kind].ID
}
