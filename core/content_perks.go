package core

import (
	"maps"
	"slices"
)

func (c *Content) indexPerks() {
	c.callingShifts, c.effectShifts = map[string]*Shift{}, map[string]*Shift{}
	for _, id := range sortedIDs(c.rules.Callings) {
		if calling := c.rules.Callings[id]; calling.Enabled {
			c.callings, c.callingShifts[id] = append(c.callings, id), &calling.Shift
		}
	}
	for id, effect := range c.rules.Effects {
		c.effectShifts[id] = &effect.Shift
	}
	for _, id := range sortedIDs(c.rules.Hardships) {
		if hardship := c.rules.Hardships[id]; hardship.Enabled {
			c.hardships = append(c.hardships, hardship.Shift)
		}
	}
}

// Tags lists those that a party can come to wield.
func (c *Content) Tags() (tags []string) {
	shifts := slices.Concat(slices.Collect(maps.Values(c.callingShifts)), slices.Collect(maps.Values(c.effectShifts)))
	for i := range c.kinds {
		if c.kinds[i].Group == GroupWeapons {
			tags = append(tags, c.kinds[i].Tags.List()...)
		}
		shifts = append(shifts, &c.kinds[i].shift)
	}
	for _, s := range shifts {
		tags = append(tags, s.Grants.List()...)
	}
	slices.Sort(tags)
	return slices.Compact(tags)
}

func (s *Shift) add(more *Shift) {
	s.W, s.D, s.A, s.C = s.W+more.W, s.D+more.D, s.A+more.A, s.C+more.C
	s.WPercent, s.APercent, s.CPercent = s.WPercent+more.WPercent, s.APercent+more.APercent, s.CPercent+more.CPercent
	s.Blows += more.Blows
}

// eachPerk visits the shifts that the party brings to every fight.
func (g *Game) eachPerk(visit func(*Shift)) {
	c := g.content
	for i := range g.Party {
		if shift := c.callingShifts[g.Party[i].Calling]; shift != nil {
			visit(shift)
		}
	}
	for _, kind := range c.relics {
		if g.stock[kind] > 0 {
			visit(&c.kinds[kind].shift)
		}
	}
	for i := range g.Effects {
		visit(c.effectShifts[g.Effects[i].ID])
	}
	for i := range c.hardships {
		visit(&c.hardships[i])
	}
}

// Wields counts the weapons in hand that have a tag, and the perks that grant it.
func (v View) Wields(tag string) int {
	g, count := v.g, 0
	g.content.wield(len(g.Party), g.stock, func(kind, n int) {
		if g.content.kinds[kind].Tags.Has(tag) {
			count += n
		}
	})
	g.eachPerk(func(s *Shift) {
		if s.Grants.Has(tag) {
			count++
		}
	})
	return count
}
