package rules

// NoCell stands for a cell that is off the map.
const NoCell = -1

// Direction is one of the four ways to step.
type Direction uint8

// The directions, clockwise.
const (
	North Direction = iota
	East
	South
	West
)

// Directions lists the four, clockwise from north.
func Directions() [4]Direction { return [...]Direction{North, East, South, West} }

func (d Direction) String() string { return [...]string{"north", "east", "south", "west"}[d] }

// Opposite is the way back.
func (d Direction) Opposite() Direction { return (d + 2) % 4 }

// ParseDirection reads the name that String gives.
func ParseDirection(name string) (Direction, bool) {
	for _, d := range Directions() {
		if d.String() == name {
			return d, true
		}
	}
	return North, false
}

// Position is where a cell is, counted from 0.
type Position struct{ Floor, Row, Column int }

// Shape is the size of a map. Its cells are numbered floor by floor, row by row.
type Shape struct {
	Floors  int `json:"floors"`
	Rows    int `json:"rows"`
	Columns int `json:"columns"`
}

// Cells is how many cells there are.
func (s Shape) Cells() int { return s.Floors * s.Rows * s.Columns }

// Cell returns the number of the cell at p, or NoCell.
func (s Shape) Cell(p Position) int {
	if p.Floor < 0 || p.Floor >= s.Floors || p.Row < 0 || p.Row >= s.Rows || p.Column < 0 || p.Column >= s.Columns {
		return NoCell
	}
	return (p.Floor*s.Rows+p.Row)*s.Columns + p.Column
}

// Position returns where a cell is.
func (s Shape) Position(cell int) Position {
	line := cell / s.Columns
	p := Position{Row: line, Column: cell - line*s.Columns}
	if line >= s.Rows {
		p.Floor, p.Row = line/s.Rows, line%s.Rows
	}
	return p
}

// Beside returns the next cell in a direction, or NoCell.
func (s Shape) Beside(cell int, d Direction) int {
	switch p := s.Position(cell); {
	case d == North && p.Row > 0:
		return cell - s.Columns
	case d == South && p.Row < s.Rows-1:
		return cell + s.Columns
	case d == West && p.Column > 0:
		return cell - 1
	case d == East && p.Column < s.Columns-1:
		return cell + 1
	}
	return NoCell
}

// Distance counts the steps between two cells as if nothing stood in the
// way. Cells on different floors are further apart than any two on one.
func (s Shape) Distance(a, b int) int {
	p, q := s.Position(a), s.Position(b)
	return abs(p.Row-q.Row) + abs(p.Column-q.Column) + abs(p.Floor-q.Floor)*MaxCells
}

// Inner reports whether a cell is off the border of its floor.
func (s Shape) Inner(cell int) bool {
	p := s.Position(cell)
	return p.Row > 0 && p.Column > 0 && p.Row < s.Rows-1 && p.Column < s.Columns-1
}

// Around visits the square of cells within radius of a cell, on its floor.
func (s Shape) Around(cell, radius int, visit func(cell int)) {
	p := s.Position(cell)
	for row := max(0, p.Row-radius); row <= min(s.Rows-1, p.Row+radius); row++ {
		for column := max(0, p.Column-radius); column <= min(s.Columns-1, p.Column+radius); column++ {
			visit((p.Floor*s.Rows+row)*s.Columns + column)
		}
	}
}

func abs(n int) int { return max(n, -n) }
