package core

import "dungeonescape/core/rules"

// dig carves a maze by a depth-first walk from the start, so that every cell
// can be reached. Junctions lie on odd rows and columns.
func (l *layout) dig() (exit int) {
	m, dice, normal := &l.dungeon, &l.dice, l.content.Normal
	l.fill(l.content.SpaceIDs[rules.SpaceWall])
	lastRow, lastColumn := (m.Rows-1)/2*2-1, (m.Columns-1)/2*2-1
	m.spaces[l.start] = normal
	for trail := []int{l.start}; len(trail) > 0; {
		cell := trail[len(trail)-1]
		p := m.Position(cell)
		var ways [4]int
		n := 0
		for i, inside := range [...]bool{p.Row > 1, p.Column < lastColumn, p.Row < lastRow, p.Column > 1} {
			if step := [...]int{-m.Columns, 1, m.Columns, -1}[i]; inside && m.spaces[cell+2*step] != normal {
				ways[n] = step
				n++
			}
		}
		if n == 0 {
			trail = trail[:len(trail)-1]
			continue
		}
		step := ways[dice.Pick(n)]
		m.spaces[cell+step], m.spaces[cell+2*step] = normal, normal
		trail = append(trail, cell+2*step)
	}
	for row := 1; row <= lastRow; row++ {
		for column := 1 + row%2; column <= lastColumn; column += 2 {
			if dice.Chance(l.content.Rules().Map.LoopChance) {
				m.spaces[row*m.Columns+column] = normal
			}
		}
	}
	return m.Cell(rules.Position{Row: lastRow, Column: lastColumn})
}
