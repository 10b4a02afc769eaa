package core

import (
	"slices"

	"dungeonescape/core/rules"
)

// layout is a dungeon that is being laid out.
type layout struct {
	dungeon
	dice  Dice
	start int
	// open is true for a plain field, on which every cell can be reached.
	open bool
}

// layOut makes the dungeon of a new game, and returns the cell where the party starts.
func layOut(c *Content, seed uint64) (m dungeon, start int) {
	l := bareLayout(c, seed)
	if c.Furnished() {
		l.furnish()
	}
	for cell := range l.spaces {
		if radius := l.spaceAt(cell).Darkness; radius > 0 {
			l.setDark(cell, radius, true)
		}
	}
	return l.dungeon, l.start
}

// bareLayout has the walls, the exit and all that the content puts on a given cell. Nothing is scattered on it yet.
func bareLayout(c *Content, seed uint64) layout {
	shape := c.Shape()
	l := layout{dungeon: newDungeon(c, shape), dice: NewDice(seed, mapStream), start: c.UsualStart()}
	exit := rules.NoCell
	switch {
	case c.Parts().Drawing != nil:
		l.trace(c.Parts().Drawing)
		exit = c.Parts().Drawing.Goal
	case c.Rules().Map.Generate:
		exit = l.dig()
	default:
		l.fill(c.SpaceIDs[c.Rules().Map.Fill])
		exit, l.open = shape.Cell(rules.Position{Row: shape.Rows - 1, Column: shape.Columns / 2}), len(c.Places) == 0
	}
	placedExit := l.setPlaces()
	if index, ok := c.SpaceIDs[rules.SpaceExit]; ok && !placedExit {
		l.spaces[exit] = index
	}
	return l
}

func (l *layout) fill(space uint8) {
	for cell := range l.spaces {
		l.spaces[cell] = space
	}
}

func (l *layout) trace(d *rules.Drawing) {
	spaces, things := make([]uint8, len(d.Marks)), make([]bool, len(d.Marks))
	for i, id := range d.Marks {
		index, isSpace := l.content.SpaceIDs[id]
		if !isSpace || !l.content.Spaces[index].Enabled {
			index = l.content.Normal
		}
		spaces[i], things[i] = index, !isSpace && l.content.Kind(id).Enabled
	}
	for cell, mark := range d.Cells {
		l.spaces[cell] = spaces[mark]
		if things[mark] {
			l.spawn(cell, l.content.KindIndex[d.Marks[mark]])
		}
	}
}

func (l *layout) setPlaces() (placedExit bool) {
	// A place sets only its own cell and walls, so the map's random order does not matter.
	for cell, id := range l.content.Places {
		p := l.content.Rules().Places[id]
		l.spaces[cell] = l.content.SpaceIDs[p.Space]
		placedExit = placedExit || p.Space == rules.SpaceExit
		if p.Start {
			l.start = cell
		}
		for _, d := range rules.Directions() {
			if len(p.Exits) == 0 || slices.Contains(p.Exits, d.String()) {
				continue
			}
			l.mark(cell, 1<<d, true)
			other := l.Beside(cell, d)
			if other != rules.NoCell && len(l.content.Rules().Places[l.content.Places[other]].Exits) == 0 {
				l.mark(other, 1<<d.Opposite(), true)
			}
		}
	}
	return placedExit
}

// furnish scatters spaces and things. Rooms and NPCs come first, so that
// they stay where they are when a mod adds something.
func (l *layout) furnish() {
	c := l.content
	free := l.freeCells()
	room := len(free)
	for _, first := range []bool{true, false} {
		for i := len(c.Spaces) - 1; i >= 0; i-- {
			s := &c.Spaces[i]
			if !s.Enabled || s.Count == 0 || first != (s.ID == rules.SpaceRoom || s.ID == rules.SpaceNPC) {
				continue
			}
			if s.On == rules.SpaceNormal {
				free = l.scatter(uint8(i), s.Among(room), free)
			} else {
				l.scatter(uint8(i), s.Among(room), l.innerCells(s.On))
			}
		}
	}
	for kind := range c.Kinds() {
		for n := c.Kinds()[kind].Scatter.Among(room); n > 0 && len(free) > 0 && c.Kinds()[kind].Enabled; n-- {
			var cell int
			cell, free = drawCell(&l.dice, free)
			l.spawn(cell, kind)
		}
	}
}

// scatter turns count of the cells into a kind of space, and returns the cells that it has not drawn.
func (l *layout) scatter(space uint8, count int, cells []int) (rest []int) {
	for count > 0 && len(cells) > 0 {
		var cell int
		cell, cells = drawCell(&l.dice, cells)
		if !l.content.Spaces[space].Solid || l.spaceAt(cell).Solid || l.canWalkAround(cell) {
			l.spaces[cell] = space
			count--
		}
	}
	return cells
}

// canWalkAround reports whether blocking a cell would cut nothing off.
func (l *layout) canWalkAround(cell int) bool {
	clear := 0
	l.Around(cell, 1, func(near int) {
		if !l.spaceAt(near).Solid && l.marks[near]&(markVisited-1) == 0 {
			clear++
		}
	})
	return clear == 9
}

// freeCells lists the empty normal cells that the party can reach, other than the start.
func (l *layout) freeCells() []int {
	var usable []bool
	if !l.open {
		usable = l.reachable(l.start)
		for cell := range l.content.Places {
			usable[cell] = false
		}
		for _, t := range l.things {
			usable[t.cell] = false
		}
	}
	free := make([]int, 0, min(len(l.spaces), 1024))
	for cell, space := range l.spaces {
		if space == l.content.Normal && cell != l.start && (l.open || usable[cell]) {
			free = append(free, cell)
		}
	}
	return free
}

// innerCells lists the cells of one kind that are not on the border, other than the start.
func (l *layout) innerCells(space string) []int {
	return slices.DeleteFunc(l.cellsOf(space), func(cell int) bool { return cell == l.start || !l.Inner(cell) })
}
