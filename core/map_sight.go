package core

import "dungeonescape/core/rules"

// MaxSight is the furthest that the party can see in the dark.
const MaxSight = 20

// SetSight sets how far the party sees in fog and darkness.
func (g *Game) SetSight(cells int) {
	g.Sight = max(0, min(cells, MaxSight))
	g.look()
}

// SetDark darkens or lights the square of cells around one. The player's map forgets a darkened cell.
func (g *Game) SetDark(cell, radius int, dark bool) {
	g.dungeon.setDark(cell, radius, dark)
	if g.Opened {
		g.look()
	}
}

func (m *dungeon) setDark(cell, radius int, dark bool) {
	m.obscured = true
	m.Around(cell, min(radius, MaxSight), func(near int) {
		m.mark(near, markDark, dark)
		m.mark(near, markSeen, !dark)
	})
}

// unlit reports whether a cell is in fog or darkness.
func (m *dungeon) unlit(cell int) bool {
	return m.content.Rules().Map.Fog || m.marks[cell]&markDark != 0
}

// known reports whether the player's map shows what kind of space a cell is.
func (m *dungeon) known(cell int) bool { return !m.unlit(cell) || m.marks[cell]&markSeen != 0 }

// visible reports whether the player's map shows what is on a cell now.
func (g *Game) visible(cell int) bool {
	return !g.dungeon.unlit(cell) || g.dungeon.inSight(g.At, cell, g.Sight)
}

// look marks as seen the unlit cells that the party can see.
func (g *Game) look() {
	m := &g.dungeon
	if !m.obscured {
		return
	}
	m.Around(g.At, g.Sight, func(cell int) {
		if !m.known(cell) && m.inSight(g.At, cell, g.Sight) {
			m.marks[cell] |= markSeen
		}
	})
}

// inSight reports whether a straight line from the viewer's cell reaches another cell.
// Where the line passes exactly over a corner, it may go round either side.
func (m *dungeon) inSight(viewer, cell, reach int) bool {
	from, to := m.Position(viewer), m.Position(cell)
	rows, columns := max(to.Row-from.Row, from.Row-to.Row), max(to.Column-from.Column, from.Column-to.Column)
	if from.Floor != to.Floor || max(rows, columns) > reach {
		return false
	}
	down, across := rules.South, rules.East
	if to.Row < from.Row {
		down = rules.North
	}
	if to.Column < from.Column {
		across = rules.West
	}
	trace := func(lean int) bool {
		at := viewer
		for r, c := 0, 0; at != cell; {
			if s := m.spaceAt(at); at != viewer && (s.Solid || s.Opaque) {
				return false
			}
			d := across
			if (2*r+1)*columns < (2*c+1)*rows+lean && r < rows {
				d = down
				r++
			} else {
				c++
			}
			if m.walled(at, d) {
				return false
			}
			at = m.Beside(at, d)
		}
		return true
	}
	return trace(0) || trace(1)
}
