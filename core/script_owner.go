package core

import (
	"slices"
	"strings"
)

// Owner is the entry of the rules that a script belongs to. The zero Owner is always in force.
type Owner struct{ Section, ID string }

// OwnerOf reads a dotted key, such as "relics.drum".
func OwnerOf(key string) Owner {
	section, id, _ := strings.Cut(key, ".")
	return Owner{section, id}
}

// InForce reports whether an entry applies now: a thing is held, a calling
// lives, an effect lasts, or the foe is of that kind, trait or phase. An entry
// of any other section always does.
func (g *Game) InForce(o Owner) bool {
	switch o.Section {
	case GroupRelics, GroupItems, GroupWeapons, GroupCookware, GroupTreasures:
		kind, known := g.content.kindIndex[o.ID]
		return known && g.stock[kind] > 0
	case "callings":
		return g.WithCalling(o.ID) >= 0
	case "effects":
		return g.effectIndex(o.ID) >= 0
	case "traits":
		return g.foe.species != nil && slices.Contains(g.foe.species.traitIDs, o.ID)
	case "monsters":
		return g.foe.species.isLike(o.ID)
	case "boss_phases":
		return g.foe.Phase == o.ID
	}
	return true
}
