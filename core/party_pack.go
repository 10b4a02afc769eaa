package core

import (
	"slices"

	"dungeonescape/core/rules"
)

// pack is what the party carries.
type pack struct {
	content *Content
	// counts is indexed as Content.Kinds is.
	counts []int
	// gained counts what has been added since the game was started or restored.
	gained []int
}

func newPack(c *Content) pack {
	n := len(c.Kinds())
	both := make([]int, 2*n)
	return pack{content: c, counts: both[:n:n], gained: both[n:]}
}

// give adds up to n of a kind, and returns how many there was room for.
func (p *pack) give(kind, n int) int {
	n = max(0, min(n, p.room(kind)))
	p.counts[kind] += n
	p.gained[kind] += n
	return n
}

func (p *pack) room(kind int) int {
	if k := &p.content.Kinds()[kind]; k.Group != rules.GroupWeapons {
		return k.Most - p.counts[kind]
	}
	return p.content.Rules().Party.WeaponLimit - p.countGroup(rules.GroupWeapons)
}

// take removes up to n of a kind, and returns how many there were.
func (p *pack) take(kind, n int) int {
	n = max(0, min(n, p.counts[kind]))
	p.counts[kind] -= n
	return n
}

// count takes the id of a kind, or the name of a group.
func (p *pack) count(id string) int {
	if id == rules.Gold {
		return p.counts[rules.GoldKind] // bots ask for this at every step
	}
	if kind, ok := p.content.KindIndex[id]; ok {
		return p.counts[kind]
	}
	return p.countGroup(id)
}

func (p *pack) countGroup(group string) int {
	total := 0
	for _, kind := range p.content.Groups[group] {
		total += max(0, p.counts[kind])
	}
	return total
}

// commonest returns the kind of a group that is held most, and of equals the cheapest. If none is held, it returns the group.
func (p *pack) commonest(group string) string {
	id, most := group, 0
	for _, kind := range p.content.Groups[group] {
		if p.counts[kind] > most {
			id, most = p.content.Kinds()[kind].ID, p.counts[kind]
		}
	}
	return id
}

// Give adds things of a known kind, and returns how many the party had room for.
func (g *Game) Give(id string, n int) int { return g.pack.give(g.content.KindIndex[id], n) }

// Take removes things of a known kind, and returns how many there were to take.
func (g *Game) Take(id string, n int) int { return g.pack.take(g.content.KindIndex[id], n) }

// Count is how many the party holds of a kind, or of a whole group.
func (v View) Count(id string) int { return v.g.pack.count(id) }

// Held is how many the party holds of a kind.
func (v View) Held(k *rules.Kind) int { return v.g.pack.counts[k.Index] }

// Gained is how many of a kind the party has received since the game was started or restored.
// The kind is an index into [Content.Kinds].
func (v View) Gained(kind int) int { return v.g.pack.gained[kind] }

// PickHeld draws evenly among the pieces held of some kinds or groups. It
// returns "" if there are none.
func (g *Game) PickHeld(ids []string) string {
	counts := g.pack.counts
	held := func(kind int) int {
		if k := &g.content.Kinds()[kind]; counts[kind] > 0 && (slices.Contains(ids, k.ID) || slices.Contains(ids, k.Group)) {
			return counts[kind]
		}
		return 0
	}
	total := 0
	for kind := range counts {
		total += held(kind)
	}
	if total == 0 {
		return ""
	}
	kind := 0
	for piece := g.dice.Pick(total); piece >= held(kind); kind++ {
		piece -= held(kind)
	}
	return g.content.Kinds()[kind].ID
}
