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
	now, ref := g.now(), g.content.refTo(o)
	return now.applies(&ref)
}

// ownerRef is an Owner whose section and kind of thing have been looked up.
type ownerRef struct {
	Owner
	sort ownerSort
	kind int
	// exact is true for a monster's entry that does not apply to the monsters that are like it.
	exact bool
}

type ownerSort uint8

const (
	alwaysOwner ownerSort = iota
	neverOwner
	thingOwner
	callingOwner
	effectOwner
	traitOwner
	monsterOwner
	phaseOwner
)

func (c *Content) refTo(o Owner) ownerRef {
	ref := ownerRef{Owner: o}
	switch o.Section {
	case GroupRelics, GroupItems, GroupWeapons, GroupCookware, GroupTreasures:
		ref.sort = neverOwner
		if kind, known := c.kindIndex[o.ID]; known {
			ref.sort, ref.kind = thingOwner, kind
		}
	case sectionCallings:
		ref.sort = callingOwner
	case sectionEffects:
		ref.sort = effectOwner
	case sectionTraits:
		ref.sort = traitOwner
	case sectionMonsters:
		ref.sort = monsterOwner
	case sectionPhases:
		ref.sort = phaseOwner
	}
	return ref
}

func (s *situation) applies(o *ownerRef) bool {
	switch o.sort {
	case thingOwner:
		return s.counts[o.kind] > 0
	case callingOwner:
		return withCalling(s.party, o.ID) >= 0
	case effectOwner:
		return effectIndex(s.effects, o.ID) >= 0
	case traitOwner:
		return slices.Contains(s.foe.Traits, o.ID) && s.foe.species != nil
	case monsterOwner:
		return s.foe.species.isLike(o.ID) && (!o.exact || s.foe.ID == o.ID)
	case phaseOwner:
		return s.foe.Phase == o.ID
	}
	return o.sort == alwaysOwner
}
