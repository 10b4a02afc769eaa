package core

import (
	"slices"
	"strings"
)

// Owner is the entry of the rules that a script belongs to. The zero Owner is always in force.
type Owner struct{ Section, ID string }

// Sections of the rules whose entries own scripts, besides the groups of things.
const (
	sectionCallings  = "callings"
	sectionEffects   = "effects"
	sectionHardships = "hardships"
	sectionTraits    = "traits"
	sectionMonsters  = "monsters"
	sectionPhases    = "boss_phases"
)

// OwnerOf reads a dotted key, such as "relics.drum".
func OwnerOf(key string) Owner {
	section, id, _ := strings.Cut(key, ".")
	return Owner{section, id}
}

// InForce reports whether an entry applies now: a thing is held, a member has the
// calling, an effect lasts, or the foe is of that kind, has that trait or is in that
// phase. An entry of any other section always applies.
func (g *Game) InForce(o Owner) bool {
	now := g.now()
	return now.inForce(o)
}

func (s *situation) inForce(o Owner) bool {
	switch o.Section {
	case GroupRelics, GroupItems, GroupWeapons, GroupCookware, GroupTreasures:
		kind, known := s.content.kindIndex[o.ID]
		return known && s.counts[kind] > 0
	case sectionCallings:
		return withCalling(s.party, o.ID) >= 0
	case sectionEffects:
		return effectIndex(s.effects, o.ID) >= 0
	case sectionTraits:
		return s.foe.species != nil && slices.Contains(s.foe.species.traitIDs, o.ID)
	case sectionMonsters:
		return s.foe.species.isLike(o.ID)
	case sectionPhases:
		return s.foe.Phase == o.ID
	}
	return true
}
