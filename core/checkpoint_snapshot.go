package core

import (
	"slices"

	"dungeonescape/core/rules"
)

// Snapshot is a game between turns, as plain data. It names things by id, so it
// can be restored after the content has been reordered or added to.
type Snapshot struct {
	State
	Dice      []byte          `json:"dice"`
	Inventory map[string]int  `json:"inventory"`
	Things    []Pile          `json:"things,omitempty"`
	Defeated  []rules.Monster `json:"defeated,omitempty"`
	Riddles   []string        `json:"riddles,omitempty"`
	Shape     rules.Shape     `json:"shape"`
	Spaces    []string        `json:"spaces"`
	// Cells holds each cell's index into Spaces, and then each cell's marks.
	// It is large, so a save leaves it out and stores only its changes.
	Cells []byte `json:"cells,omitempty"`
	// MidTurn is true if the snapshot was taken during a turn. It can be read, but Restore refuses it.
	MidTurn bool `json:"mid_turn,omitempty"`
}

// Pile is a number of one kind of thing on a cell.
type Pile struct {
	Cell  int    `json:"cell"`
	ID    string `json:"id"`
	Count int    `json:"count"`
}

// Snapshot copies the game's data. A game can be restored from it only if it was taken between
// turns or at an action prompt. To copy a game at any prompt, use [Game.Checkpoint].
func (g *Game) Snapshot() *Snapshot {
	c := g.content
	s := &Snapshot{Inventory: map[string]int{}, Shape: g.dungeon.Shape, Cells: slices.Concat(g.dungeon.spaces, g.dungeon.marks), MidTurn: g.turn.underway}
	g.State.copyTo(&s.State)
	for i := range s.Effects {
		s.Effects[i].perk = nil // which belongs to this content
	}
	s.Dice, _ = g.dice.source.MarshalBinary() // which cannot fail
	for kind, n := range g.pack.counts {
		if n != 0 {
			s.Inventory[c.Kinds()[kind].ID] = n
		}
	}
	for _, t := range g.dungeon.things {
		s.Things = append(s.Things, Pile{Cell: t.cell, ID: c.Kinds()[t.kind].ID, Count: t.count})
	}
	for rating, gone := range g.decks.monsters {
		for _, i := range gone {
			s.Defeated = append(s.Defeated, rules.Monster{Name: c.MonsterNames[rating][i], Rating: rating})
		}
	}
	for _, i := range g.decks.riddles {
		s.Riddles = append(s.Riddles, c.Riddles[i].Question)
	}
	for i := range c.Spaces {
		s.Spaces = append(s.Spaces, c.Spaces[i].ID)
	}
	return s
}

// copyTo makes other a copy of s, reusing other's memory.
func (s *State) copyTo(other *State) {
	old := *other
	*other = *s
	other.Party, other.Graves = append(old.Party[:0], s.Party...), append(old.Graves[:0], s.Graves...)
	other.Status, other.Records = append(old.Status[:0], s.Status...), append(old.Records[:0], s.Records...)
	other.Effects, other.Doors = append(old.Effects[:0], s.Effects...), append(old.Doors[:0], s.Doors...)
	other.Fallen, other.PhasesWon = append(old.Fallen[:0], s.Fallen...), append(old.PhasesWon[:0], s.PhasesWon...)
	other.Encountered = append(old.Encountered[:0], s.Encountered...)
	// What these entries point to is replaced, never changed in place, so it can be shared.
	other.Data.Fields, other.Secrets = append(old.Data.Fields[:0], s.Data.Fields...), append(old.Secrets[:0], s.Secrets...)
}

// Fit adapts a snapshot to edited content. It lowers each count that is above a new limit,
// and marks the game as unranked.
func (s *Snapshot) Fit(c *Content) {
	s.Unranked = true
	s.Effects = slices.DeleteFunc(s.Effects, func(e ActiveEffect) bool { return !c.Rules().Effects[e.ID].Enabled })
	for i := range s.Party {
		s.Party[i].Fullness = min(s.Party[i].Fullness, c.Rules().Party.Fullness)
	}
	if r := c.Rules().Sorcerer; r != nil {
		s.Anger = min(s.Anger, r.AngerLimit-1)
	}
	for _, k := range c.Kinds() {
		if s.Inventory[k.ID] > k.Most {
			s.Inventory[k.ID] = k.Most
		}
	}
	room := c.Rules().Party.WeaponLimit
	for _, kind := range c.Weapons {
		id := c.Kinds()[kind].ID
		if s.Inventory[id] > room {
			s.Inventory[id] = room
		}
		room -= s.Inventory[id]
	}
}
