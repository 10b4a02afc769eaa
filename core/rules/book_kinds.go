package rules

import (
	"cmp"
	"slices"
)

// Ids of the things that every game counts.
const (
	Gold        = "gold"
	Keys        = "keys"
	Ingredients = "ingredients"
	Armor       = "armor"
)

// Groups of things, named as their sections in the rules are.
const (
	GroupCookware  = "cookware"
	GroupWeapons   = "weapons"
	GroupTreasures = "treasures"
	GroupItems     = "items"
	GroupCreatures = "creatures"
	GroupRelics    = "relics"
)

// Groups lists the groups of things that a party can hold.
func Groups() []string {
	return []string{GroupCookware, GroupWeapons, GroupTreasures, GroupItems, GroupRelics}
}

// The first kinds of every game, by index.
const (
	GoldKind = iota
	KeysKind
	IngredientsKind
	ArmorKind
)

// MaxCount is the most of one thing that a party or a cell can hold.
const MaxCount = 1_000_000_000

// Kind is a kind of thing, whichever section of the rules it came from.
type Kind struct {
	Good
	ID, Group    string
	Price, Bonus int
	BreakChance  Chance
	// Listed is whether the status shows it.
	Listed bool

	Index             int // its place among the Kinds
	Symbol            rune
	Most              int // that a party can hold
	Points, Rooms     int
	Scatter           Scatter
	Health, HuntRange int
	MoveChance        Chance
	unsold            bool
	shift             Shift
}

// Kinds lists every kind of thing, by group and then by price. The list must not be changed.
func (c *Book) Kinds() []Kind { return c.kinds }

// Kind returns the kind with that id, or nil.
func (c *Book) Kind(id string) *Kind {
	if i, ok := c.KindIndex[id]; ok {
		return &c.kinds[i]
	}
	return nil
}

func (g Good) kind(id, group string) Kind {
	g.Name = cmp.Or(g.Name, id)
	if !g.Enabled {
		g.Start = 0
	}
	return Kind{Good: g, ID: id, Group: group, Listed: true, Symbol: '*', Most: MaxCount}
}

func (s *Supply) kind(id, group string) Kind {
	if s == nil {
		return Good{}.kind(id, group)
	}
	k := s.Good.kind(id, group)
	k.Price = s.Price
	return k
}

func kindsOf[T any](entries map[string]T, convert func(id string, entry T) Kind) []Kind {
	var kinds []Kind
	for _, id := range sortedIDs(entries) {
		kinds = append(kinds, convert(id, entries[id]))
	}
	slices.SortStableFunc(kinds, func(a, b Kind) int { return cmp.Compare(a.Price, b.Price) })
	return kinds
}

func (c *Book) indexKinds() {
	r, on := c.rules, Entry{Enabled: true}
	c.kinds = slices.Concat(
		[]Kind{
			GoldKind:        Good{Entry: on, Name: c.Label("label_gold"), Start: r.Party.Gold}.kind(Gold, Gold),
			KeysKind:        Good{Entry: on, Name: c.Label("label_keys")}.kind(Keys, Keys),
			IngredientsKind: r.Ingredients.kind(Ingredients, Ingredients),
			ArmorKind:       r.Armor.kind(Armor, Armor),
		},
		kindsOf(r.Cookware, func(id string, e Cookware) Kind {
			k := e.kind(id, GroupCookware)
			k.BreakChance = e.BreakChance
			return k
		}),
		kindsOf(r.Weapons, func(id string, e Weapon) Kind {
			k := e.kind(id, GroupWeapons)
			k.Bonus = e.Bonus
			return k
		}),
		kindsOf(r.Treasures, func(id string, e Treasure) Kind {
			k := e.kind(id, GroupTreasures)
			k.Price, k.Rooms = e.Price, e.Rooms
			return k
		}),
		kindsOf(r.Items, func(id string, e Item) Kind {
			k := e.kind(id, GroupItems)
			k.Price, k.Listed, k.Symbol, k.Scatter = e.Price, e.Listed, SymbolOf(e.Symbol), e.Scatter
			k.unsold = r.Merchant != nil && r.Merchant.NoItems
			k.Most, k.Points = cmp.Or(e.Most, MaxCount), e.Points
			return k
		}),
		kindsOf(r.Relics, func(id string, e Relic) Kind {
			k := e.kind(id, GroupRelics)
			k.Price, k.Most, k.shift = e.Price, 1, e.Shift
			return k
		}),
		kindsOf(r.Creatures, func(id string, e Creature) Kind {
			k := Good{Entry: e.Entry, Name: e.Name}.kind(id, GroupCreatures)
			k.Symbol, k.Scatter, k.Most = SymbolOf(e.Symbol), e.Scatter, 0
			k.Health, k.MoveChance, k.HuntRange = e.Health, e.MoveChance, e.HuntRange
			return k
		}),
	)
	c.KindIndex, c.Groups = map[string]int{}, map[string][]int{}
	for i, k := range c.kinds {
		c.kinds[i].Index, c.KindTags = i, append(c.KindTags, k.Tags.List())
		c.KindIndex[k.ID], c.Groups[k.Group] = i, append(c.Groups[k.Group], i)
		if k.Group == GroupWeapons {
			c.Weapons = append(c.Weapons, i)
		}
		if k.Group == GroupRelics && k.shift != (Shift{}) {
			relic := newPerk(GroupRelics, k.ID, k.shift)
			relic.Kind = i
			c.RelicPerks = append(c.RelicPerks, relic)
		}
	}
	slices.Reverse(c.Weapons)
	slices.SortStableFunc(c.Weapons, func(a, b int) int { return cmp.Compare(c.kinds[b].Bonus, c.kinds[a].Bonus) })
}

func (k *Kind) ForSale() bool {
	switch k.Group {
	case Ingredients, Armor, GroupCookware, GroupWeapons:
		return k.Enabled
	}
	return k.Group == GroupItems && k.Enabled && k.Price > 0 && !k.unsold
}
