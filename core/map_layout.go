package core

import "slices"

// layOut makes the map of a new game.
func (g *Game) layOut() {
	c, dice := g.content, NewDice(g.seed, mapStream)
	shape := c.shape()
	both := make([]uint8, 2*shape.Cells())
	g.grid = grid{Shape: shape, spaces: both[:shape.Cells()], marks: both[shape.Cells():], obscured: g.rules.Map.Fog}
	exit, open := NoCell, false
	g.At = c.usualStart()
	switch {
	case c.parts.Drawing != nil:
		g.trace(c.parts.Drawing)
		exit = c.parts.Drawing.Goal
	case g.rules.Map.Generate:
		exit = g.dig(&dice)
	default:
		g.fill(c.spaceIDs[g.rules.Map.Fill])
		exit, open = shape.Cell(Position{Row: shape.Rows - 1, Column: shape.Columns / 2}), len(c.places) == 0
	}
	placedExit := g.setPlaces()
	if index, ok := c.spaceIDs[SpaceExit]; ok && !placedExit {
		g.grid.spaces[exit] = index
	}
	if c.furnished() {
		g.furnish(&dice, open)
	}
	for cell := range g.grid.spaces {
		s := g.spaceAt(cell)
		if s.id == SpaceRoom {
			g.Rooms++
		}
		if s.Darkness > 0 {
			g.SetDark(cell, s.Darkness, true)
		}
	}
	g.Previous = g.At
	g.grid.marks[g.At] |= markVisited
	g.look()
}

func (c *Content) furnished() bool {
	return c.parts.Drawing == nil || !c.parts.Drawing.Imported || c.rules.Map.FurnishImports
}

func (g *Game) fill(space uint8) {
	for cell := range g.grid.spaces {
		g.grid.spaces[cell] = space
	}
}

func (g *Game) trace(d *Drawing) {
	spaces, things := make([]uint8, len(d.Marks)), make([]bool, len(d.Marks))
	for i, id := range d.Marks {
		index, isSpace := g.content.spaceIDs[id]
		if !isSpace || !g.content.spaces[index].Enabled {
			index = g.content.normal
		}
		spaces[i], things[i] = index, !isSpace && g.content.Kind(id).Enabled
	}
	for cell, mark := range d.Cells {
		g.grid.spaces[cell] = spaces[mark]
		if things[mark] {
			g.spawn(cell, g.content.kindIndex[d.Marks[mark]])
		}
	}
}

func (g *Game) setPlaces() (placedExit bool) {
	// Each place decides only its own cell and walls, so the order is free.
	for cell, id := range g.content.places {
		p := g.rules.Places[id]
		g.grid.spaces[cell] = g.content.spaceIDs[p.Space]
		placedExit = placedExit || p.Space == SpaceExit
		if p.Start {
			g.At = cell
		}
		for _, d := range Directions() {
			if len(p.Exits) == 0 || slices.Contains(p.Exits, d.String()) {
				continue
			}
			g.grid.mark(cell, 1<<d, true)
			other := g.grid.Beside(cell, d)
			if other != NoCell && len(g.rules.Places[g.content.places[other]].Exits) == 0 {
				g.grid.mark(other, 1<<d.Opposite(), true)
			}
		}
	}
	return placedExit
}

// furnish scatters spaces and things. Rooms and NPCs come first, so that
// they stay where they are when a mod adds something.
func (g *Game) furnish(dice *Dice, open bool) {
	c := g.content
	free := g.freeCells(open)
	room := len(free)
	for _, first := range []bool{true, false} {
		for i := len(c.spaces) - 1; i >= 0; i-- {
			s := &c.spaces[i]
			if !s.Enabled || s.Count == 0 || first != (s.id == SpaceRoom || s.id == SpaceNPC) {
				continue
			}
			if s.On == SpaceNormal {
				free = g.scatter(dice, uint8(i), s.among(room), free)
			} else {
				g.scatter(dice, uint8(i), s.among(room), g.innerCells(c.spaceIDs[s.On]))
			}
		}
	}
	for kind := range c.kinds {
		for n := c.kinds[kind].scatter.among(room); n > 0 && len(free) > 0 && c.kinds[kind].Enabled; n-- {
			var cell int
			cell, free = drawCell(dice, free)
			g.spawn(cell, kind)
		}
	}
}

func (s Scatter) among(cells int) int {
	if s.CellsEach > 0 {
		return min(s.Count, cells/s.CellsEach)
	}
	return s.Count
}

func (g *Game) scatter(dice *Dice, space uint8, count int, cells []int) (rest []int) {
	for count > 0 && len(cells) > 0 {
		var cell int
		cell, cells = drawCell(dice, cells)
		if !g.content.spaces[space].Solid || g.spaceAt(cell).Solid || g.canWalkAround(cell) {
			g.grid.spaces[cell] = space
			count--
		}
	}
	return cells
}

// canWalkAround reports whether blocking a cell would cut nothing off.
func (g *Game) canWalkAround(cell int) bool {
	clear := 0
	g.grid.around(cell, 1, func(near int) {
		if !g.spaceAt(near).Solid && g.grid.marks[near]&(markVisited-1) == 0 {
			clear++
		}
	})
	return clear == 9
}

// freeCells lists the bare normal cells that the party can reach, but for
// the start. On an open field all can be reached.
func (g *Game) freeCells(open bool) []int {
	var usable []bool
	if !open {
		usable = g.reachable()
		for cell := range g.content.places {
			usable[cell] = false
		}
		for _, t := range g.things {
			usable[t.cell] = false
		}
	}
	free := make([]int, 0, min(len(g.grid.spaces), 1024))
	for cell, space := range g.grid.spaces {
		if space == g.content.normal && cell != g.At && (open || usable[cell]) {
			free = append(free, cell)
		}
	}
	return free
}

func (g *Game) reachable() []bool {
	reached := make([]bool, len(g.grid.spaces))
	reached[g.At] = true
	for pending := []int{g.At}; len(pending) > 0; {
		cell := pending[len(pending)-1]
		pending = pending[:len(pending)-1]
		for _, to := range [...]int{g.stepFrom(cell, North), g.stepFrom(cell, East), g.stepFrom(cell, South), g.stepFrom(cell, West), g.stairsFrom(cell)} {
			if to != NoCell && !reached[to] {
				reached[to], pending = true, append(pending, to)
			}
		}
	}
	return reached
}

// innerCells lists the cells of one kind that are not on the border.
func (g *Game) innerCells(space uint8) []int {
	var cells []int
	for cell, s := range g.grid.spaces {
		if s != space || cell == g.At {
			continue
		}
		if p := g.grid.Position(cell); p.Row > 0 && p.Column > 0 && p.Row < g.grid.Rows-1 && p.Column < g.grid.Columns-1 {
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
