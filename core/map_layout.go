package core

import "slices"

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
	if c.furnished() {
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
	shape := c.shape()
	l := layout{dungeon: newDungeon(c, shape), dice: NewDice(seed, mapStream), start: c.usualStart()}
	exit := NoCell
	switch {
	case c.parts.Drawing != nil:
		l.trace(c.parts.Drawing)
		exit = c.parts.Drawing.Goal
	case c.rules.Map.Generate:
		exit = l.dig()
	default:
		l.fill(c.spaceIDs[c.rules.Map.Fill])
		exit, l.open = shape.Cell(Position{Row: shape.Rows - 1, Column: shape.Columns / 2}), len(c.places) == 0
	}
	placedExit := l.setPlaces()
	if index, ok := c.spaceIDs[SpaceExit]; ok && !placedExit {
		l.spaces[exit] = index
	}
	return l
}

func (c *Content) furnished() bool {
	return c.parts.Drawing == nil || !c.parts.Drawing.Imported || c.rules.Map.FurnishImports
}

func (l *layout) fill(space uint8) {
	for cell := range l.spaces {
		l.spaces[cell] = space
	}
}

func (l *layout) trace(d *Drawing) {
	spaces, things := make([]uint8, len(d.Marks)), make([]bool, len(d.Marks))
	for i, id := range d.Marks {
		index, isSpace := l.content.spaceIDs[id]
		if !isSpace || !l.content.spaces[index].Enabled {
			index = l.content.normal
		}
		spaces[i], things[i] = index, !isSpace && l.content.Kind(id).Enabled
	}
	for cell, mark := range d.Cells {
		l.spaces[cell] = spaces[mark]
		if things[mark] {
			l.spawn(cell, l.content.kindIndex[d.Marks[mark]])
		}
	}
}

func (l *layout) setPlaces() (placedExit bool) {
	// A place sets only its own cell and walls, so the map's random order does not matter.
	for cell, id := range l.content.places {
		p := l.content.rules.Places[id]
		l.spaces[cell] = l.content.spaceIDs[p.Space]
		placedExit = placedExit || p.Space == SpaceExit
		if p.Start {
			l.start = cell
		}
		for _, d := range Directions() {
			if len(p.Exits) == 0 || slices.Contains(p.Exits, d.String()) {
				continue
			}
			l.mark(cell, 1<<d, true)
			other := l.Beside(cell, d)
			if other != NoCell && len(l.content.rules.Places[l.content.places[other]].Exits) == 0 {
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
		for i := len(c.spaces) - 1; i >= 0; i-- {
			s := &c.spaces[i]
			if !s.Enabled || s.Count == 0 || first != (s.id == SpaceRoom || s.id == SpaceNPC) {
				continue
			}
			if s.On == SpaceNormal {
				free = l.scatter(uint8(i), s.among(room), free)
			} else {
				l.scatter(uint8(i), s.among(room), l.innerCells(c.spaceIDs[s.On]))
			}
		}
	}
	for kind := range c.kinds {
		for n := c.kinds[kind].scatter.among(room); n > 0 && len(free) > 0 && c.kinds[kind].Enabled; n-- {
			var cell int
			cell, free = drawCell(&l.dice, free)
			l.spawn(cell, kind)
		}
	}
}

func (s Scatter) among(cells int) int {
	if s.CellsEach > 0 {
		return min(s.Count, cells/s.CellsEach)
	}
	return s.Count
}

// scatter turns count of the cells into a kind of space, and returns the cells that it has not drawn.
func (l *layout) scatter(space uint8, count int, cells []int) (rest []int) {
	for count > 0 && len(cells) > 0 {
		var cell int
		cell, cells = drawCell(&l.dice, cells)
		if !l.content.spaces[space].Solid || l.spaceAt(cell).Solid || l.canWalkAround(cell) {
			l.spaces[cell] = space
			count--
		}
	}
	return cells
}

// canWalkAround reports whether blocking a cell would cut nothing off.
func (l *layout) canWalkAround(cell int) bool {
	clear := 0
	l.around(cell, 1, func(near int) {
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
		for cell := range l.content.places {
			usable[cell] = false
		}
		for _, t := range l.things {
			usable[t.cell] = false
		}
	}
	free := make([]int, 0, min(len(l.spaces), 1024))
	for cell, space := range l.spaces {
		if space == l.content.normal && cell != l.start && (l.open || usable[cell]) {
			free = append(free, cell)
		}
	}
	return free
}

// innerCells lists the cells of one kind that are not on the border.
func (l *layout) innerCells(space uint8) []int {
	var cells []int
	for cell, s := range l.spaces {
		if s == space && cell != l.start && l.inner(cell) {
			cells = append(cells, cell)
		}
	}
	return cells
}

// usualStart is where the party starts unless a place says otherwise.
func (c *Content) usualStart() int {
	switch {
	case c.parts.Drawing != nil:
		return c.parts.Drawing.Start
	case c.rules.Map.Generate:
		return c.shape().Cell(Position{Row: 1, Column: 1})
	}
	return 0
}
