package rules

import "slices"

// ActivePerk is a calling, a relic, an effect or a hardship, ready for play.
type ActivePerk struct {
	Owner Owner
	Shift
	// Kind is a relic's index among the kinds of thing.
	Kind int
	// Granted is Shift.Grants as a list.
	Granted []string
	Curse   bool
}

func newPerk(section, id string, shift Shift) ActivePerk {
	return ActivePerk{Owner: Owner{section, id}, Shift: shift, Granted: shift.Grants.List()}
}

func (c *Book) indexPerks() {
	c.EffectPerks = map[string]*ActivePerk{}
	for _, id := range sortedIDs(c.rules.Callings) {
		if calling := c.rules.Callings[id]; calling.Enabled {
			c.Callings = append(c.Callings, id)
			if calling.Shift != (Shift{}) {
				c.CallingPerks = append(c.CallingPerks, newPerk(sectionCallings, id, calling.Shift))
			}
		}
	}
	for id, effect := range c.rules.Effects {
		p := newPerk(sectionEffects, id, effect.Shift)
		p.Curse, c.EffectPerks[id] = effect.Curse, &p
	}
	for _, id := range sortedIDs(c.rules.Hardships) {
		if hardship := c.rules.Hardships[id]; hardship.Enabled {
			c.Hardships = append(c.Hardships, newPerk(sectionHardships, id, hardship.Shift))
		}
	}
}

// Tags lists the tags that a party can come to wield.
func (c *Book) Tags() (tags []string) {
	perks := slices.Concat(c.CallingPerks, c.RelicPerks)
	for _, effect := range c.EffectPerks {
		perks = append(perks, *effect)
	}
	for _, kind := range c.Weapons {
		tags = append(tags, c.KindTags[kind]...)
	}
	for _, p := range perks {
		tags = append(tags, p.Granted...)
	}
	slices.Sort(tags)
	return slices.Compact(tags)
}

func (s *Shift) Add(more *Shift) {
	s.W, s.D, s.A, s.C = s.W+more.W, s.D+more.D, s.A+more.A, s.C+more.C
	s.WPercent, s.APercent, s.CPercent = s.WPercent+more.WPercent, s.APercent+more.APercent, s.CPercent+more.CPercent
	s.Blows += more.Blows
}
