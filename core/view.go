package core

import "dungeonescape/core/rules"

// View is a game as its player may know it. Lists that it returns must not be changed.
type View struct{ g *Game }

// Content is what the game is played with.
func (v View) Content() *Content { return v.g.content }

// Turn is how many turns have been played.
func (v View) Turn() int { return v.g.Turn }

// At is the party's cell.
func (v View) At() int { return v.g.At }

// Previous is the cell that the party came from.
func (v View) Previous() int { return v.g.Previous }

// Shape is the size of the map.
func (v View) Shape() rules.Shape { return v.g.dungeon.Shape }

// Party lists the living, the leader first.
func (v View) Party() []Member { return v.g.Party }

// Fallen lists the names of the lost.
func (v View) Fallen() []string { return v.g.Fallen }

// Effects lists the effects in force.
func (v View) Effects() []ActiveEffect { return v.g.Effects }

// Anger is the Sorcerer's anger.
func (v View) Anger() int { return v.g.Anger }

// Rooms is how many rooms are cleared, and how many there are.
func (v View) Rooms() (cleared, total int) { return v.g.RoomsCleared, v.g.Rooms }

// Explored is how many cells have been explored.
func (v View) Explored() int { return v.g.Explored }

// Status lists the lines that scripts have set.
func (v View) Status() []Line { return v.g.Status }

// Space is the id of the kind of space that a cell appears to be, or "" if it is unseen.
func (v View) Space(cell int) string {
	if s := v.apparent(cell); s != nil {
		return s.ID
	}
	return ""
}

func (v View) apparent(cell int) *rules.SpaceKind {
	g := v.g
	if g.dungeon.obscured && !g.dungeon.known(cell) {
		return nil
	}
	if s := g.dungeon.spaceAt(cell); !s.Hidden || v.Visited(cell) {
		return s
	}
	return &g.content.Spaces[g.content.Normal]
}

// Visited reports whether the party has stood on a cell.
func (v View) Visited(cell int) bool { return v.g.dungeon.visited(cell) }

// Walled reports whether a wall is known to stand on that side of a cell.
func (v View) Walled(cell int, d rules.Direction) bool {
	return v.g.dungeon.known(cell) && v.g.dungeon.walled(cell, d)
}

// Step is where a step from a cell is known to lead, or NoCell.
func (v View) Step(cell int, d rules.Direction) int {
	to := v.g.dungeon.Beside(cell, d)
	if to == rules.NoCell || v.g.dungeon.walled(cell, d) {
		return rules.NoCell
	}
	if s := v.apparent(to); s == nil || s.Solid {
		return rules.NoCell
	}
	return to
}

// Thing is the kind of what can be seen on a cell, or nil.
func (v View) Thing(cell int) *rules.Kind {
	if t := v.g.dungeon.topThing(cell); t != nil && v.g.visible(cell) {
		return &v.g.content.Kinds()[t.kind]
	}
	return nil
}

// Window is a rectangle of one floor.
type Window struct {
	Origin        rules.Position
	Rows, Columns int
}

// Window returns the part of the party's floor, of at most that size, that has the party nearest its middle.
func (v View) Window(rows, columns int) Window {
	m, p := v.g.dungeon.Shape, v.g.dungeon.Position(v.g.At)
	rows, columns = max(1, min(rows, m.Rows)), max(1, min(columns, m.Columns))
	p.Row = max(0, min(p.Row-rows/2, m.Rows-rows))
	p.Column = max(0, min(p.Column-columns/2, m.Columns-columns))
	return Window{Origin: p, Rows: rows, Columns: columns}
}

// Draw returns the symbols of a window, a row at a time.
func (v View) Draw(w Window) [][]rune {
	g := v.g
	rows := make([][]rune, w.Rows)
	for r := range rows {
		rows[r] = make([]rune, w.Columns)
		first := g.dungeon.Cell(rules.Position{Floor: w.Origin.Floor, Row: w.Origin.Row + r, Column: w.Origin.Column})
		for c := range rows[r] {
			if s := v.apparent(first + c); s != nil {
				rows[r][c] = s.Rune
			} else {
				rows[r][c] = rules.SymbolOf(g.rules.Map.UnseenSymbol)
			}
		}
	}
	spot := func(cell int) *rune {
		p := g.dungeon.Position(cell)
		if r, c := p.Row-w.Origin.Row, p.Column-w.Origin.Column; p.Floor == w.Origin.Floor && r >= 0 && r < w.Rows && c >= 0 && c < w.Columns {
			return &rows[r][c]
		}
		return nil
	}
	for _, t := range g.dungeon.things {
		if symbol := spot(t.cell); symbol != nil && g.visible(t.cell) {
			*symbol = v.Thing(t.cell).Symbol
		}
	}
	if symbol := spot(g.At); symbol != nil {
		*symbol = rules.SymbolOf(g.rules.Map.PartySymbol)
	}
	return rows
}
