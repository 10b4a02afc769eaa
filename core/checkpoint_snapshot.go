package core

import "slices"

// Snapshot is a game at a checkpoint, as plain data. It names things by id,
// so it outlives changes to the order of the content.
type Snapshot struct {
	State
	Dice      []byte         `json:"dice"`
	Inventory map[string]int `json:"inventory"`
	Things    []Pile         `json:"things,omitempty"`
	Defeated  []Monster      `json:"defeated,omitempty"`
	Riddles   []string       `json:"riddles,omitempty"`
	Shape     Shape          `json:"shape"`
	Spaces    []string       `json:"spaces"`
	// Cells holds each cell's index into Spaces, and then each cell's marks.
	// It is large, so a save stores only its changes.
	Cells []byte `json:"-"`
}

// Pile is a number of one kind of thing on a cell.
type Pile struct {
	Cell  int    `json:"cell"`
	ID    string `json:"id"`
	Count int    `json:"count"`
}

// Snapshot copies the game. It is whole only at a checkpoint, and at the
// action prompt that follows one.
func (g *Game) Snapshot() *Snapshot {
	c := g.content
	s := &Snapshot{State: g.State.clone(), Inventory: map[string]int{}, Shape: g.grid.Shape, Cells: slices.Concat(g.grid.spaces, g.grid.marks)}
	s.Dice, _ = g.dice.source.MarshalBinary() // which cannot fail
	for kind, n := range g.stock {
		if n != 0 {
			s.Inventory[c.kinds[kind].ID] = n
		}
	}
	for _, t := range g.things {
		s.Things = append(s.Things, Pile{Cell: t.cell, ID: c.kinds[t.kind].ID, Count: t.count})
	}
	for rating, gone := range g.defeated {
		for _, i := range gone {
			s.Defeated = append(s.Defeated, Monster{Name: c.monsters[rating][i], Rating: rating})
		}
	}
	for _, i := range g.riddles {
		s.Riddles = append(s.Riddles, c.riddles[i].Question)
	}
	for i := range c.spaces {
		s.Spaces = append(s.Spaces, c.spaces[i].id)
	}
	return s
}

func (s State) clone() State {
	s.Party, s.Fallen = slices.Clone(s.Party), slices.Clone(s.Fallen)
	s.Status, s.Records = slices.Clone(s.Status), slices.Clone(s.Records)
	s.Graves, s.Effects, s.Doors = slices.Clone(s.Graves), slices.Clone(s.Effects), slices.Clone(s.Doors)
	s.PhasesWon, s.Encountered = slices.Clone(s.PhasesWon), slices.Clone(s.Encountered)
	s.Data.Fields = slices.Clone(s.Data.Fields) // each is replaced whole
	return s
}

// Fit readies a snapshot for edited content: what is above a lowered limit
// comes down to it, and the game is no longer ranked.
func (s *Snapshot) Fit(c *Content) {
	s.Unranked = true
	s.Effects = slices.DeleteFunc(s.Effects, func(e ActiveEffect) bool { return !c.rules.Effects[e.ID].Enabled })
	for i := range s.Party {
		s.Party[i].Fullness = min(s.Party[i].Fullness, c.rules.Party.Fullness)
	}
	if r := c.rules.Sorcerer; r != nil {
		s.Anger = min(s.Anger, r.AngerLimit-1)
	}
	for _, k := range c.kinds {
		if s.Inventory[k.ID] > k.most {
			s.Inventory[k.ID] = k.most
		}
	}
	room := c.rules.Party.WeaponLimit
	for _, kind := range c.weapons {
		id := c.kinds[kind].ID
		if s.Inventory[id] > room {
			s.Inventory[id] = room
		}
		room -= s.Inventory[id]
	}
}
