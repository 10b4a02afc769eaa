package core

// MaxSight is the furthest that the party can see in the dark.
const MaxSight = 20

// SetSight sets how far the party sees in fog and darkness.
func (g *Game) SetSight(cells int) {
	g.Sight = max(0, min(cells, MaxSight))
	g.look()
}

// SetDark darkens or lights the cells around one. Darkened cells are forgotten.
func (g *Game) SetDark(cell, radius int, dark bool) {
	g.grid.obscured = true
	g.grid.around(cell, min(radius, MaxSight), func(near int) {
		g.grid.mark(near, markDark, dark)
		g.grid.mark(near, markSeen, !dark)
	})
	if g.Opened {
		g.look()
	}
}

func (g *Game) obscured(cell int) bool { return g.rules.Map.Fog || g.grid.marks[cell]&markDark != 0 }

// known reports whether the player's map shows what kind of space a cell is.
func (g *Game) known(cell int) bool { return !g.obscured(cell) || g.grid.marks[cell]&markSeen != 0 }

// visible reports whether the player's map shows what is on a cell now.
func (g *Game) visible(cell int) bool { return !g.obscured(cell) || g.inSight(cell, g.Sight) }

// look remembers the obscured cells that the party can see.
func (g *Game) look() {
	if !g.grid.obscured {
		return
	}
	g.grid.around(g.At, g.Sight, func(cell int) {
		if !g.known(cell) && g.inSight(cell, g.Sight) {
			g.grid.marks[cell] |= markSeen
		}
	})
}

// inSight traces a straight line from the party, a row or a column at a
// time. Where it passes exactly over a corner, either way round will do.
func (g *Game) inSight(cell, reach int) bool {
	from, to := g.grid.Position(g.At), g.grid.Position(cell)
	rows, columns := abs(to.Row-from.Row), abs(to.Column-from.Column)
	if from.Floor != to.Floor || max(rows, columns) > reach {
		return false
	}
	down, across := South, East
	if to.Row < from.Row {
		down = North
	}
	if to.Column < from.Column {
		across = West
	}
	trace := func(lean int) bool {
		at := g.At
		for r, c := 0, 0; at != cell; {
			if s := g.spaceAt(at); at != g.At && (s.Solid || s.Opaque) {
				return false
			}
			d := across
			if (2*r+1)*columns < (2*c+1)*rows+lean && r < rows {
				d = down
				r++
			} else {
				c++
			}
			if g.grid.walled(at, d) {
				return false
			}
			at = g.grid.Beside(at, d)
		}
		return true
	}
	return trace(0) || trace(1)
}
