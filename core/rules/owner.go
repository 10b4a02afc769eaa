package rules

import "strings"

// Owner is the entry of the rules that a script belongs to. The zero Owner is always in force.
type Owner struct{ Section, ID string }

// Sections of the rules whose entries own scripts, besides the groups of things.
const (
	sectionCallings  = "callings"
	sectionEffects   = "effects"
	sectionHardships = "hardships"
	SectionTraits    = "traits"
	sectionMonsters  = "monsters"
	sectionPhases    = "boss_phases"
)

// OwnerOf reads a dotted key, such as "relics.drum".
func OwnerOf(key string) Owner {
	section, id, _ := strings.Cut(key, ".")
	return Owner{section, id}
}

// OwnerRef is an Owner whose section and kind of thing have been looked up.
type OwnerRef struct {
	Owner
	Sort ownerSort
	Kind int
	// Exact is true for a monster's entry that does not apply to the monsters that are like it.
	Exact bool
}

type ownerSort uint8

const (
	AlwaysOwner ownerSort = iota
	neverOwner
	ThingOwner
	CallingOwner
	EffectOwner
	TraitOwner
	MonsterOwner
	PhaseOwner
)

func (c *Book) RefTo(o Owner) OwnerRef {
	ref := OwnerRef{Owner: o}
	switch o.Section {
	case GroupRelics, GroupItems, GroupWeapons, GroupCookware, GroupTreasures:
		ref.Sort = neverOwner
		if kind, known := c.KindIndex[o.ID]; known {
			ref.Sort, ref.Kind = ThingOwner, kind
		}
	case sectionCallings:
		ref.Sort = CallingOwner
	case sectionEffects:
		ref.Sort = EffectOwner
	case SectionTraits:
		ref.Sort = TraitOwner
	case sectionMonsters:
		ref.Sort = MonsterOwner
	case sectionPhases:
		ref.Sort = PhaseOwner
	}
	return ref
}
