package core

import "dungeonescape/core/rules"

// These methods read and change the map for scripts. A cell must be on it.

// SpaceAt returns the id of a cell's kind of space.
func (g *Game) SpaceAt(cell int) string { return g.dungeon.spaceAt(cell).ID }

// PlaceAt returns the id of the place on a cell, or "".
func (g *Game) PlaceAt(cell int) string { return g.content.Places[cell] }

// Passable reports whether a step from a cell meets no wall or edge.
func (g *Game) Passable(cell int, d rules.Direction) bool {
	return g.dungeon.stepFrom(cell, d) != rules.NoCell
}

// SetSpace changes a cell's kind of space, and reports whether it could. It refuses
// to add or remove a room or an exit, and to put a wall on the party or a creature.
func (g *Game) SetSpace(cell int, id string) bool {
	index, known := g.content.SpaceIDs[id]
	old := g.dungeon.spaceAt(cell).ID
	switch {
	case !known, old == rules.SpaceRoom, old == rules.SpaceExit, id == rules.SpaceRoom, id == rules.SpaceExit:
		return false
	case g.content.Spaces[index].Solid && (cell == g.At || g.dungeon.creatureAt(cell) != nil):
		return false
	case id == rules.SpaceExplored:
		g.explore(cell)
	default:
		g.dungeon.spaces[cell] = index
	}
	g.look()
	return true
}

func (g *Game) explore(cell int) {
	if explored := g.content.SpaceIDs[rules.SpaceExplored]; g.dungeon.spaces[cell] != explored {
		g.dungeon.spaces[cell] = explored
		g.Explored++
	}
}

// SetWall builds or removes the wall between a cell and its neighbour in a direction.
func (g *Game) SetWall(cell int, d rules.Direction, walled bool) {
	g.dungeon.mark(cell, 1<<d, walled)
	if other := g.dungeon.Beside(cell, d); other != rules.NoCell {
		g.dungeon.mark(other, 1<<d.Opposite(), walled)
	}
	g.look()
}

// nearbyCells bounds RandomCell's search, so that it costs the same on any map.
const nearbyCells = 2000

// RandomCell draws a normal, empty cell that the party could walk to, or NoCell.
func (g *Game) RandomCell() int {
	queue, queued := []int{g.At}, map[int]bool{g.At: true}
	for i := 0; i < len(queue) && len(queue) < nearbyCells; i++ {
		for _, d := range rules.Directions() {
			if to := g.dungeon.stepFrom(queue[i], d); to != rules.NoCell && !queued[to] {
				queue, queued[to] = append(queue, to), true
			}
		}
	}
	for queue = queue[1:]; len(queue) > 0; {
		var cell int
		cell, queue = drawCell(&g.dice, queue)
		if g.dungeon.spaces[cell] == g.content.Normal && g.dungeon.topThing(cell) == nil {
			return cell
		}
	}
	return rules.NoCell
}

func drawCell(d *Dice, cells []int) (cell int, rest []int) {
	i, last := d.Pick(len(cells)), len(cells)-1
	cell, cells[i] = cells[i], cells[last]
	return cell, cells[:last]
}
