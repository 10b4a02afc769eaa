package core

// dig carves a maze by a depth-first walk from the party, so every passage joins every
// other. Junctions lie on odd rows and columns.
func (g *Game) dig(dice *Dice) (exit int) {
	m, normal := &g.grid, g.content.normal
	g.fill(g.content.spaceIDs[SpaceWall])
	lastRow, lastColumn := (m.Rows-1)/2*2-1, (m.Columns-1)/2*2-1
	m.spaces[g.At] = normal
	for trail := []int{g.At}; len(trail) > 0; {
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
			if dice.Chance(g.rules.Map.LoopChance) {
				m.spaces[row*m.Columns+column] = normal
			}
		}
	}
	return m.Cell(Position{Row: lastRow, Column: lastColumn})
}
