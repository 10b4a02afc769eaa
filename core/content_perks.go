package core

import (
	"maps"
	"slices"
)

// perk is a calling, a relic, an effect or a hardship, ready for play.
type perk struct {
	owner Owner
	Shift
}

func (c *Content) indexPerks() {
	c.callingPerks, c.effectPerks = map[string]*perk{}, map[string]*perk{}
	for _, id := range sortedIDs(c.rules.Callings) {
		if calling := c.rules.Callings[id]; calling.Enabled {
			c.callings, c.callingPerks[id] = append(c.callings, id), &perk{Owner{sectionCallings, id}, calling.Shift}
		}
	}
	for id, effect := range c.rules.Effects {
		c.effectPerks[id] = &perk{Owner{sectionEffects, id}, effect.Shift}
	}
	for _, id := range sortedIDs(c.rules.Hardships) {
		if hardship := c.rules.Hardships[id]; hardship.Enabled {
			c.hardships = append(c.hardships, perk{Owner{sectionHardships, id}, hardship.Shift})
		}
	}
}

// Tags lists the tags that a party can come to wield.
func (c *Content) Tags() (tags []string) {
	perks := slices.Concat(slices.Collect(maps.Values(c.callingPerks)), slices.Collect(maps.Values(c.effectPerks)))
	for i := range c.kinds {
		if c.kinds[i].Group == GroupWeapons {
			tags = append(tags, c.kinds[i].Tags.List()...)
		}
		perks = append(perks, &c.kinds[i].perk)
	}
	for _, p := range perks {
		tags = append(tags, p.Grants.List()...)
	}
	slices.Sort(tags)
	return slices.Compact(tags)
}

func (s *Shift) add(more *Shift) {
	s.W, s.D, s.A, s.C = s.W+more.W, s.D+more.D, s.A+more.A, s.C+more.C
	s.WPercent, s.APercent, s.CPercent = s.WPercent+more.WPercent, s.APercent+more.APercent, s.CPercent+more.CPercent
	s.Blows += more.Blows
}
