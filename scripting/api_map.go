package scripting

import (
	lua "github.com/yuin/gopher-lua"

	"dungeonescape/core"
	"dungeonescape/core/rules"
	"dungeonescape/internal/problem"
)

// lookCost is charged by methods after which the game must work out again what the party can see.
const lookCost = 1000

func mapMethods() []method {
	return []method{
		{"here", "", "Cell", reads, "The party's cell. Wherever a cell is optional, this is the default.", func(c call) int { return c.pushInt(c.g.At) }},
		{"previous", "", "Cell", reads, "The cell that the party came from.", func(c call) int { return c.pushInt(c.g.Previous) }},
		{"size", "", "integer, integer, integer", reads, "The map's rows, columns and floors.",
			func(c call) int {
				s := c.g.View().Shape()
				return c.pushInt(s.Rows) + c.pushInt(s.Columns) + c.pushInt(s.Floors)
			}},
		{"cell", "row: integer, column: integer, floor?: integer", "Cell?", reads, "The cell there, counting from 0; nil off the map. The floor defaults to the party's.", cellAt},
		{"locate", "cell?: Cell", "integer, integer, integer", reads, "A cell's row, column and floor.", locate},
		{"beside", "cell: Cell, direction: Direction", "Cell?", reads, "The next cell that way, whatever it is; nil off the map.",
			func(c call) int { return c.push(cellValue(c.g.View().Shape().Beside(c.cell(1), c.direction(2)))) }},
		{"passable", "cell: Cell, direction: Direction", "boolean", reads, "Whether a step that way meets no wall or edge.",
			func(c call) int { return c.pushBool(c.g.Passable(c.cell(1), c.direction(2))) }},
		{"space", "cell?: Cell", "string", reads, "A cell's kind of space, hidden or not.", func(c call) int { return c.pushText(c.g.SpaceAt(c.cell(1))) }},
		{"place", "cell?: Cell", "string?", reads, "The id of the place on a cell.", func(c call) int { return c.pushText(c.g.PlaceAt(c.cell(1))) }},
		{"set_space", "cell: Cell, id: string", "boolean", changes,
			"Changes a cell's kind of space. False if it would make or unmake a room or an exit, or wall someone in.", setSpace},
		{"set_wall", "cell: Cell, direction: Direction, walled: boolean", "", changes, "Builds or removes the wall between a cell and the next.",
			func(c call) int { c.g.SetWall(c.lookedCell(1), c.direction(2), lua.LVAsBool(c.arg(3))); return 0 }},
		{"set_dark", "cell: Cell, radius: integer, dark: boolean", "", changes, "Darkens or lights the square around a cell.",
			func(c call) int {
				c.g.SetDark(c.lookedCell(1), c.between(2, 0, core.MaxSight, "a radius"), lua.LVAsBool(c.arg(3)))
				return 0
			}},
		{"set_sight", "cells: integer", "", changes, "Sets how far the party sees in fog and darkness, up to 20.",
			func(c call) int { c.r.vm.Charge(lookCost); c.g.SetSight(c.whole(1)); return 0 }},
		{"teleport", "cell: Cell", "boolean", changes, "Puts the party there, with no hunger or anger. False if a wall or a creature is in the way.",
			func(c call) int { c.speak(0); return c.pushBool(c.g.Teleport(c.lookedCell(1))) }},
		{"random_cell", "", "Cell?", changes, "Draws an empty normal cell from the 2,000 nearest that the party could walk to.",
			func(c call) int { c.r.vm.Charge(20 * lookCost); return c.push(cellValue(c.g.RandomCell())) }},
	}
}

func cellValue(cell int) lua.LValue {
	if cell == rules.NoCell {
		return lua.LNil
	}
	return lua.LNumber(cell)
}

// cell reads a cell. If the argument is left out, it means the party's cell. An explicit nil
// is an error, because it usually comes from a step off the map.
func (c call) cell(n int) int {
	if c.count() < n {
		return c.g.At
	}
	if !c.given(n) {
		c.fail("got nil for a cell; game:cell and game:beside give nil off the map, so test for that first")
	}
	return c.between(n, 0, c.g.View().Shape().Cells()-1, "a cell")
}

func (c call) lookedCell(n int) int {
	c.r.vm.Charge(lookCost)
	return c.cell(n)
}

func (c call) direction(n int) rules.Direction {
	return rules.Direction(c.known(c.text(n), "direction", directionNames()))
}

func directionNames() []string {
	all := rules.Directions()
	return problem.Names(all[:], rules.Direction.String)
}

func cellAt(c call) int {
	shape := c.g.View().Shape()
	return c.push(cellValue(shape.Cell(rules.Position{Row: c.whole(1), Column: c.whole(2), Floor: c.wholeOr(3, shape.Position(c.g.At).Floor)})))
}

func locate(c call) int {
	p := c.g.View().Shape().Position(c.cell(1))
	return c.pushInt(p.Row) + c.pushInt(p.Column) + c.pushInt(p.Floor)
}

func setSpace(c call) int {
	id := entryID(c, 2, "kind of space", c.r.lib.rules.Spaces)
	return c.pushBool(c.g.SetSpace(c.lookedCell(1), id))
}
