package core

import (
	"cmp"
	"slices"

	"dungeonescape/core/rules"
)

// redealMap moves all that the seed has put where the player cannot see. What the
// content puts on a given cell stays there, since it is the same in every game.
func (g *Game) redealMap() {
	m := &g.dungeon
	bare := layout{dungeon: newDungeon(g.content, m.Shape), dice: NewDice(g.seed, mapStream)}
	if m.Shape == g.content.Shape() {
		bare = bareLayout(g.content, g.seed)
	} else {
		bare.fill(g.content.Normal) // a reload has changed the map's size, so its layout says nothing of this map
	}
	r := mapRedeal{layout: layout{dungeon: *m, dice: bare.dice, start: g.At}, game: g, bare: &bare.dungeon}
	r.redealSpaces()
	r.redealThings()
	*m = r.dungeon
	g.redealDoors(&r.dice)
}

// mapRedeal lays out again the parts of a game's dungeon that the player cannot see.
type mapRedeal struct {
	layout
	game *Game
	// bare is the map that the new seed gives before anything is scattered.
	bare *dungeon
}

// unsure reports whether a cell could be another kind of space than it appears to be.
func (r *mapRedeal) unsure(cell int) bool {
	if !r.known(cell) {
		return true
	}
	return !r.visited(cell) && (r.spaces[cell] == r.content.Normal || r.spaceAt(cell).Hidden)
}

// redealSpaces lifts the scattered spaces off the unsure cells, and scatters as many again.
func (r *mapRedeal) redealSpaces() {
	c := r.content
	dug := c.Parts().Drawing == nil && c.Rules().Map.Generate && r.Shape == c.Shape()
	lifted := make([]int, len(c.Spaces))
	var cleared []int
	for cell, index := range r.spaces {
		if c.Rules().Map.Fog {
			r.mark(cell, markDark, false) // in fog, darkness changes nothing, and it would show where a dark space was
		}
		_, placed := c.Places[cell]
		s, base := &c.Spaces[index], r.bare.spaces[cell]
		switch {
		case !r.unsure(cell) || placed || s.ID == rules.SpaceExit:
			continue
		case r.known(cell) && (dug || base == c.Normal):
			base = c.Normal
		case !dug && (r.known(cell) || base != c.Normal && base != c.SpaceIDs[s.On] && index != base):
			continue // the map's file put it here, or a script has changed what the file put here
		}
		if index != base && index != c.Normal && s.ID != rules.SpaceWall {
			lifted[index]++
		}
		r.spaces[cell], cleared = base, append(cleared, cell)
	}
	if dug {
		r.reconnect()
	}
	reachable := r.reachable(r.start)
	// Spaces that would show go first, since they have fewer cells to choose from.
	for _, hidden := range []bool{false, true} {
		for index, count := range lifted {
			if s := &c.Spaces[index]; count > 0 && s.Hidden == hidden {
				r.rescatter(uint8(index), count, cleared, reachable)
			}
		}
	}
}

// rescatter puts count of a kind of space on cleared cells, where the player would not see them.
func (r *mapRedeal) rescatter(index uint8, count int, cleared []int, reachable []bool) {
	c := r.content
	s := &c.Spaces[index]
	suits := func(cell int) bool {
		if r.known(cell) {
			return s.Hidden && r.spaces[cell] == c.Normal
		}
		return r.spaces[cell] == c.SpaceIDs[s.On] && (r.spaceAt(cell).Solid && r.Inner(cell) || reachable[cell])
	}
	free := slices.DeleteFunc(slices.Clone(cleared), func(cell int) bool { return !suits(cell) })
	if s.ID == rules.SpaceRoom && len(free) < count {
		// The game counts its rooms, so none may be lost for want of a suitable cell.
		free = slices.DeleteFunc(slices.Clone(cleared), func(cell int) bool { return r.known(cell) && !s.Hidden })
	}
	r.scatter(index, count, free)
}

// reconnect joins up a maze whose unseen part has just been replaced by part of another maze.
// It opens as few unseen walls as it can, until every open cell can be reached from the party.
func (r *mapRedeal) reconnect() {
	cameFrom := slices.Repeat([]int{rules.NoCell}, len(r.spaces))
	cameFrom[r.start] = r.start
	// All that can be walked to is searched before the next wall is.
	for open, walls := []int{r.start}, []int(nil); len(open)+len(walls) > 0; {
		var cell int
		if last := len(open) - 1; last >= 0 {
			cell, open = open[last], open[:last]
			for back := cameFrom[cell]; r.spaceAt(back).Solid; back = cameFrom[back] {
				r.spaces[back] = r.content.Normal
			}
		} else {
			cell, walls = walls[0], walls[1:]
		}
		for _, d := range rules.Directions() {
			switch to := r.Beside(cell, d); {
			case to == rules.NoCell || cameFrom[to] != rules.NoCell || r.walled(cell, d):
			case !r.spaceAt(to).Solid:
				cameFrom[to], open = cell, append(open, to)
			case !r.known(to) && r.Inner(to):
				cameFrom[to], walls = cell, append(walls, to)
			}
		}
	}
}

// redealThings moves each pile that the player has never seen, and each creature that is out of sight.
func (r *mapRedeal) redealThings() {
	if !r.obscured {
		return
	}
	outOfSight := func(t *thing, cell int) bool {
		return !r.known(cell) || r.content.Kinds()[t.kind].MoveChance > 0 && !r.game.visible(cell)
	}
	var stay, move []thing
	for _, t := range r.things {
		drawnHere := r.bare.thingIndex(t.cell, t.kind) >= 0 && r.content.Kinds()[t.kind].MoveChance == 0
		if outOfSight(&t, t.cell) && !drawnHere {
			move = append(move, t)
		} else {
			stay = append(stay, t)
		}
	}
	// The order of the list decides which creature rolls first, so it must not depend on the old cells.
	slices.SortStableFunc(stay, func(a, b thing) int { return cmp.Compare(a.cell, b.cell) })
	slices.SortFunc(move, func(a, b thing) int { return cmp.Or(cmp.Compare(a.kind, b.kind), cmp.Compare(a.count, b.count)) })
	r.things = stay
	free := slices.DeleteFunc(r.freeCells(), r.game.visible)
	for _, t := range move {
		// A pile skips the cells that the player has seen, which a creature may still use.
		for untried := len(free); untried > 0; untried-- {
			i := r.dice.Pick(untried)
			free[i], free[untried-1] = free[untried-1], free[i]
			if cell := free[untried-1]; outOfSight(&t, cell) {
				free[untried-1], free = free[len(free)-1], free[:len(free)-1]
				r.things = append(r.things, thing{cell, t.kind, t.count})
				break
			}
		}
	}
}

// redealDoors deals new monsters, of the same ratings, to the rooms that the player has not found.
func (g *Game) redealDoors(dice *Dice) {
	found := func(cell int) bool { return g.View().Space(cell) == rules.SpaceRoom }
	var ratings []int
	g.Doors = slices.DeleteFunc(g.Doors, func(d Door) bool {
		if !found(d.Cell) {
			ratings = append(ratings, d.Rating)
			listed := slices.Index(g.content.MonsterNames[d.Rating], d.Name)
			g.decks.monsters[d.Rating] = slices.DeleteFunc(g.decks.monsters[d.Rating], func(i int) bool { return i == listed })
		}
		return !found(d.Cell)
	})
	cells := slices.DeleteFunc(g.dungeon.cellsOf(rules.SpaceRoom), found)
	for _, rating := range ratings[:min(len(ratings), len(cells))] {
		var cell int
		cell, cells = drawCell(dice, cells)
		g.dealDoor(dice, cell, rating)
	}
	slices.SortStableFunc(g.Doors, func(a, b Door) int { return cmp.Compare(a.Rating, b.Rating) })
}
