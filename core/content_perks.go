package core

import (
	"slices"
)

// perk is a calling, a relic, an effect or a hardship, ready for play.
type perk struct {
	owner Owner
	Shift
	// kind is a relic's index among the kinds of thing.
	kind int
	// grants is Shift.Grants as a list.
	grants []string
	curse  bool
}

func newPerk(section, id string, shift Shift) perk {
	return perk{owner: Owner{section, id}, Shift: shift, grants: shift.Grants.List()}
}

func (c *Content) indexPerks() {
	c.effectPerks = map[string]*perk{}
	for _, id := range sortedIDs(c.rules.Callings) {
		if calling := c.rules.Callings[id]; calling.Enabled {
			c.callings = append(c.callings, id)
			if calling.Shift != (Shift{}) {
				c.callingPerks = append(c.callingPerks, newPerk(sectionCallings, id, calling.Shift))
			}
		}
	}
	for id, effect := range c.rules.Effects {
		p := newPerk(sectionEffects, id, effect.Shift)
		p.curse, c.effectPerks[id] = effect.Curse, &p
	}
	for _, id := range sortedIDs(c.rules.Hardships) {
		if hardship := c.rules.Hardships[id]; hardship.Enabled {
			c.hardships = append(c.hardships, newPerk(sectionHardships, id, hardship.Shift))
		}
	}
}

// Tags lists the tags that a party can come to wield.
func (c *Content) Tags() (tags []string) {
	perks := slices.Concat(c.callingPerks, c.relicPerks)
	for _, effect := range c.effectPerks {
		perks = append(perks, *effect)
	}
	for i := range c.kinds {
		if c.kinds[i].Group == GroupWeapons {
			tags = append(tags, c.kinds[i].Tags.List()...)
		}
	}
	for _, p := range perks {
		tags = append(tags, p.grants...)
	}
	slices.Sort(tags)
	return slices.Compact(tags)
}

func (s *Shift) add(more *Shift) {
	s.W, s.D, s.A, s.C = s.W+more.W, s.D+more.D, s.A+more.A, s.C+more.C
	s.WPercent, s.APercent, s.CPercent = s.WPercent+more.WPercent, s.APercent+more.APercent, s.CPercent+more.CPercent
	s.Blows += more.Blows
}
