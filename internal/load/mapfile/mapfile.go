// Package mapfile reads a maze of one or more floors, drawn as text.
package mapfile

import (
	"cmp"
	"fmt"
	"slices"

	"dungeonescape/internal/problem"
	"dungeonescape/internal/textfile"
)

const maxCells = 1_000_000

// The IDs that every map knows, whether or not the legend has them.
const (
	normalID = "normal"
	wallID   = "wall"
	startID  = "start"
	exitID   = "exit"
)

// Indexes into Map.Marks.
const (
	normal = 0
	wall   = 1
)

// Mark is a kind of space or thing that a map can show.
type Mark struct {
	ID     string
	Symbol rune // 0 if it has none
	Solid  bool
	Stairs int // +1 leads to the same row and column of the next floor, -1 of the one before
}

// Map is a maze in which Goal can be reached from Start.
type Map struct {
	Floors, Rows, Columns int
	// Marks are "normal", "wall" and then the rest of the legend. The file's settings can change their symbols. A mark
	// whose symbol was given to something else has Symbol 0.
	Marks []Mark
	// Cells are indexes into Marks, floor by floor and row by row.
	Cells []uint8
	// Start and Goal are indexes into Cells. Both cells hold 0, which is normal floor.
	Start, Goal int
	// Notes tell the user what the reader assumed. They count rows and columns from 0.
	Notes []string
	// Symbols holds the symbols that the file's settings define, by ID. The floor is "normal", the start is "start" and
	// the goal is "exit".
	Symbols map[string]rune
}

// reader holds the state of reading one map file.
type reader struct {
	Map
	faults textfile.Faults
	floors [][]row
	size   declaredSize
	// titleLine is the first line that was skipped as text, or 0.
	titleLine int
	// setOn is the line on which each entry of Symbols was set.
	setOn map[string]int
	// further holds any extra symbols set for floor or wall, with the ID of each.
	further      map[rune]string
	gapsAreCells bool
}

// Read reads a map whose symbols are those of legend, which has at most rules.MaxSpaces marks. The map is nil if there
// are faults. With gapsAreCells, each cell of a wide gap in the border counts as a separate opening.
func Read(file, text string, legend []Mark, gapsAreCells bool) (*Map, problem.List) {
	r := reader{
		Map:     Map{Marks: marksOf(legend), Symbols: map[string]rune{}, Start: nowhere, Goal: nowhere},
		faults:  textfile.Faults{File: file},
		setOn:   map[string]int{},
		further: map[rune]string{},

		gapsAreCells: gapsAreCells,
	}
	r.sortLines(text)
	// Stop at the first step that finds a fault, since each depends on those before it.
	for _, step := range []func(){r.shapeGrid, r.fillCells, r.checkStairs, r.findWay} {
		if r.faults.Count() == 0 {
			step()
		}
	}
	if r.faults.Count() > 0 {
		return nil, r.faults.List()
	}
	m := r.Map // a copy, so that the text of the file can be freed
	return &m, nil
}

func marksOf(legend []Mark) []Mark {
	marks := []Mark{normal: {ID: normalID, Symbol: '.'}, wall: {ID: wallID, Symbol: '#', Solid: true}}
	for _, mark := range legend {
		if i := slices.Index([]string{normal: normalID, wall: wallID}, mark.ID); i >= 0 {
			marks[i].Symbol = cmp.Or(mark.Symbol, marks[i].Symbol)
		} else {
			marks = append(marks, mark)
		}
	}
	return marks
}

func (r *reader) note(format string, args ...any) {
	r.Notes = append(r.Notes, fmt.Sprintf(format, args...))
}

// place describes a cell's position for a message, as in "row 2, column 5".
func (r *reader) place(cell int) string {
	place := fmt.Sprintf("row %d, column %d", cell/r.Columns%r.Rows, cell%r.Columns)
	if r.Floors > 1 {
		place += fmt.Sprintf(" of floor %d", 1+cell/(r.Rows*r.Columns))
	}
	return place
}

// lineOf returns the line of the file that holds a cell, or the nearest line if the cell is padding.
func (r *reader) lineOf(cell int) int {
	rows := r.floors[cell/(r.Rows*r.Columns)]
	return rows[min(cell/r.Columns%r.Rows, len(rows)-1)].line
}
