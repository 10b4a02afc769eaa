package core

import "dungeonescape/core/rules"

// A cell's marks. The four lowest bits are its walls, by Direction.
const (
	markVisited uint8 = 1 << (4 + iota)
	markSeen
	markDark
)

// dungeon is the map, and the things and creatures on it.
type dungeon struct {
	rules.Shape
	content *Content
	spaces  []uint8 // for each cell, an index into content.Spaces
	marks   []uint8
	things  []thing
	// obscured is true if any cell may be in fog or darkness.
	obscured bool
}

func newDungeon(c *Content, shape rules.Shape) dungeon {
	n := shape.Cells()
	both := make([]uint8, 2*n)
	return dungeon{Shape: shape, content: c, spaces: both[:n:n], marks: both[n:], obscured: c.Rules().Map.Fog}
}

// copyTo makes other a copy of m, reusing other's memory.
func (m *dungeon) copyTo(other *dungeon) {
	spaces, marks, things := append(other.spaces[:0], m.spaces...), append(other.marks[:0], m.marks...), append(other.things[:0], m.things...)
	*other = *m
	other.spaces, other.marks, other.things = spaces, marks, things
}

func (m *dungeon) spaceAt(cell int) *rules.SpaceKind { return &m.content.Spaces[m.spaces[cell]] }

func (g *Game) here() *rules.SpaceKind { return g.dungeon.spaceAt(g.At) }

// cellsOf lists the cells of one kind of space.
func (m *dungeon) cellsOf(id string) (cells []int) {
	wanted, exists := m.content.SpaceIDs[id]
	for cell, space := range m.spaces {
		if space == wanted && exists {
			cells = append(cells, cell)
		}
	}
	return cells
}

func (m *dungeon) walled(cell int, d rules.Direction) bool { return m.marks[cell]&(1<<d) != 0 }

func (m *dungeon) visited(cell int) bool { return m.marks[cell]&markVisited != 0 }

func (m *dungeon) mark(cell int, mark uint8, on bool) {
	m.marks[cell] &^= mark
	if on {
		m.marks[cell] |= mark
	}
}

// stepFrom returns where a step leads, or NoCell if a wall or the edge stops it.
func (m *dungeon) stepFrom(cell int, d rules.Direction) int {
	to := m.Beside(cell, d)
	if to == rules.NoCell || m.walled(cell, d) || m.spaceAt(to).Solid {
		return rules.NoCell
	}
	return to
}

// stairsFrom returns where the stairs on a cell lead, or NoCell.
func (m *dungeon) stairsFrom(cell int) int {
	floors := m.spaceAt(cell).Stairs
	to := cell + floors*m.Rows*m.Columns
	if floors == 0 || to < 0 || to >= len(m.spaces) || m.spaceAt(to).Solid {
		return rules.NoCell
	}
	return to
}

// reachable reports, for each cell, whether steps and stairs lead to it from a start.
func (m *dungeon) reachable(start int) []bool {
	reached := make([]bool, len(m.spaces))
	reached[start] = true
	for pending := []int{start}; len(pending) > 0; {
		cell := pending[len(pending)-1]
		pending = pending[:len(pending)-1]
		for _, to := range [...]int{m.stepFrom(cell, rules.North), m.stepFrom(cell, rules.East), m.stepFrom(cell, rules.South), m.stepFrom(cell, rules.West), m.stairsFrom(cell)} {
			if to != rules.NoCell && !reached[to] {
				reached[to], pending = true, append(pending, to)
			}
		}
	}
	return reached
}

func (m *dungeon) canStand(cell int) bool { return !m.spaceAt(cell).Solid && m.creatureAt(cell) == nil }
