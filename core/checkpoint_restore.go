package core

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"

	"dungeonescape/core/rules"
)

// ErrMidTurn is Restore's refusal of a snapshot that was taken during a turn.
var ErrMidTurn = errors.New("the snapshot was taken in the middle of a turn; use Game.Checkpoint to copy a game there")

// Restore makes the game that a snapshot describes. It refuses a snapshot that no game with
// this content could have reached, and one taken in mid-turn. It does not use setup's Names.
func Restore(c *Content, s *Snapshot, setup Setup) (*Game, error) {
	if s.MidTurn {
		return nil, ErrMidTurn
	}
	g := newGame(c, setup)
	s.State.copyTo(&g.State)
	g.identify()
	if g.dice.source.UnmarshalBinary(s.Dice) != nil {
		return nil, errors.New("the dice are damaged")
	}
	if err := g.restoreMap(s); err != nil {
		return nil, err
	}
	if err := cmp.Or(g.restoreThings(s), g.checkParty(), g.checkCounts(), g.checkPerks()); err != nil {
		return nil, err
	}
	for _, m := range s.Defeated {
		if m.Rating < 1 || m.Rating > rules.BossRating {
			return nil, fmt.Errorf("the rating of %q is out of range", m.Name)
		}
		if i := slices.Index(c.MonsterNames[m.Rating], m.Name); i >= 0 {
			g.decks.monsters[m.Rating].remove(i)
		}
	}
	asked := map[string]bool{}
	for _, question := range s.Riddles {
		asked[question] = true
	}
	for i, r := range c.Riddles {
		if asked[r.Question] {
			g.decks.riddles.remove(i)
		}
	}
	return g, nil
}

func within(what string, n, least, most int) error {
	if n < least || n > most {
		return fmt.Errorf("%s is %d, which is out of range (%d to %d)", what, n, least, most)
	}
	return nil
}

func (g *Game) restoreMap(s *Snapshot) error {
	shape := s.Shape
	err := cmp.Or(within("floors", shape.Floors, 1, rules.MaxCells), within("rows", shape.Rows, 1, rules.MaxCells), within("columns", shape.Columns, 1, rules.MaxCells))
	cells := shape.Cells()
	err = cmp.Or(err, within("the map's size", cells, 1, rules.MaxCells), within("the map's data", len(s.Cells), 2*cells, 2*cells),
		within("the party's cell", g.At, 0, cells-1), within("the previous cell", g.Previous, 0, cells-1))
	if err != nil {
		return err
	}
	g.dungeon = newDungeon(g.content, shape)
	copy(g.dungeon.marks, s.Cells[cells:])
	indexes, known := make([]uint8, len(s.Spaces)), make([]bool, len(s.Spaces))
	for i, id := range s.Spaces {
		indexes[i], known[i] = g.content.SpaceIDs[id]
	}
	rooms := 0
	for cell, i := range s.Cells[:cells] {
		if int(i) >= len(indexes) {
			return errors.New("the map has a cell of no kind")
		}
		if !known[i] {
			return fmt.Errorf("the map has the kind of space %q, which the rules lack", s.Spaces[i])
		}
		g.dungeon.spaces[cell] = indexes[i]
		if s.Spaces[i] == rules.SpaceRoom {
			rooms++
		}
		g.dungeon.obscured = g.dungeon.obscured || g.dungeon.marks[cell]&markDark != 0
	}
	if g.here().Solid {
		return errors.New("the party is inside a wall")
	}
	return cmp.Or(within("rooms", g.Rooms, rooms, cells), within("rooms cleared", g.RoomsCleared, g.Rooms-rooms, g.Rooms-rooms))
}

func (g *Game) restoreThings(s *Snapshot) error {
	c := g.content
	for _, id := range slices.Sorted(maps.Keys(s.Inventory)) {
		kind, ok := c.KindIndex[id]
		if !ok {
			return fmt.Errorf("the party holds %q, which the rules lack", id)
		}
		g.pack.counts[kind] = s.Inventory[id]
		if err := within("the count of "+id, g.pack.counts[kind], 0, c.Kinds()[kind].Most); err != nil {
			return err
		}
	}
	for _, p := range s.Things {
		kind, ok := c.KindIndex[p.ID]
		if !ok {
			return fmt.Errorf("the map has %q, which the rules lack", p.ID)
		}
		if err := cmp.Or(within("the cell of "+p.ID, p.Cell, 0, g.dungeon.Cells()-1), within("the count of "+p.ID, p.Count, 1, rules.MaxCount)); err != nil {
			return err
		}
		g.dungeon.things = append(g.dungeon.things, thing{p.Cell, kind, p.Count})
	}
	return cmp.Or(within("the number of things", len(g.dungeon.things), 0, rules.MaxThings),
		within("the number of weapons", g.pack.countGroup(rules.GroupWeapons), 0, g.rules.Party.WeaponLimit))
}

func (g *Game) checkParty() error {
	fewest := 1
	if g.rules.Party.NeedsCompanion {
		fewest = 2
	}
	err := within("the party's size", len(g.Party), fewest, rules.MaxParty-len(g.Fallen))
	for _, m := range g.Party {
		err = cmp.Or(err, within(m.Name+"'s fullness", m.Fullness, 0, g.rules.Party.Fullness))
	}
	return err
}

func (g *Game) checkCounts() error {
	angerLimit := rules.MaxCount
	if r := g.rules.Sorcerer; r != nil {
		angerLimit = r.AngerLimit - 1
	}
	return cmp.Or(
		within("the turn", g.Turn, 0, rules.MaxCount), within("anger", g.Anger, 0, angerLimit), within("sight", g.Sight, 0, MaxSight),
		within("spaces explored", g.Explored, 0, rules.MaxCount), within("NPCs won over", g.NPCsWon, 0, rules.MaxCount),
		within("monsters defeated", g.MonstersDefeated, 0, rules.MaxCount),
		within("the number of status lines", len(g.Status), 0, MaxLines), within("the number of records", len(g.Records), 0, MaxLines),
	)
}

func (g *Game) checkPerks() error {
	var err error
	seen := map[int]bool{}
	for _, m := range slices.Concat(g.Party, g.Graves) {
		if _, known := g.rules.Callings[m.Calling]; m.Calling != "" && !known {
			return fmt.Errorf("%s has the calling %q, which the rules lack", m.Name, m.Calling)
		}
		if seen[m.ID] {
			return fmt.Errorf("two members have the id %d", m.ID)
		}
		seen[m.ID], err = true, cmp.Or(err, within(m.Name+"'s id", m.ID, 1, rules.MaxParty))
	}
	for i, e := range g.Effects {
		g.Effects[i].perk = g.content.EffectPerks[e.ID]
		if g.Effects[i].perk == nil {
			return fmt.Errorf("the party is under the effect %q, which the rules lack", e.ID)
		}
		err = cmp.Or(err, within("the turns left of "+e.ID, e.Turns, 0, rules.MaxCount))
	}
	for _, d := range g.Doors {
		if d.Cell < 0 || d.Cell >= g.dungeon.Cells() || g.dungeon.spaceAt(d.Cell).ID != rules.SpaceRoom {
			return fmt.Errorf("the %s waits where there is no room", d.Name)
		}
		err = cmp.Or(err, within("the rating of "+d.Name, d.Rating, 1, rules.BossRating-1))
	}
	return err
}
