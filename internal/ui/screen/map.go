package screen

import (
	"fmt"
	"strings"

	"dungeonescape/core"
	"dungeonescape/core/rules"
	"dungeonescape/internal/textfile"
	"dungeonescape/internal/ui/prose"
)

const (
	// frameWidth is the columns that the frame and the row numbers add to a map's width.
	frameWidth  = 3 + numberWidth
	numberWidth = 3
	// mostKeyed is the most lines that a map's key may take. "help map" shows the full key.
	mostKeyed = 2
)

// Map draws as much of the party's floor as fits, in a frame, with a key below it.
func (s Screen) Map(v core.View, rows, width int) []string {
	drawn, key := s.keyedMap(v, rows, width)
	return append(drawn, key...)
}

func (s Screen) key(v core.View, window core.Window) []string {
	var entries []string
	width := s.Columns - len(indent(s.Columns))
	for _, entry := range prose.For(v).Key(window) {
		entries = append(entries, Wrap(entry, width)...)
	}
	lines := pack(entries, "  ", width)
	for i := range lines {
		lines[i] = indent(s.Columns) + s.Paint(Faint, lines[i])
	}
	return lines[:min(len(lines), mostKeyed)]
}

// keyedMap returns the framed map and its key separately. Cells are two columns wide, so that the grid looks square.
func (s Screen) keyedMap(v core.View, rows, width int) (drawn, key []string) {
	window := v.Window(rows, (width-frameWidth)/2)
	if window.Columns < min(v.Shape().Columns, leastRows) {
		return s.crampedMap(v, v.Window(rows, width)), nil
	}
	d := drawing{s, v, v.Content().Rules()}
	if d.passages() {
		window = v.Window((rows+1)/2, (width-frameWidth)/4)
	}
	lines := d.lines(window)
	// Shrink the window until it fits, since walls between rows take extra lines.
	for len(lines) > rows && window.Rows > 1 {
		window = v.Window(window.Rows-(len(lines)-rows+1)/2, window.Columns)
		lines = d.lines(window)
	}
	return s.frame(lines, v.Shape(), window), s.key(v, window)
}

// marked draws a window of the map, showing each room whose monster is known as that monster's rating.
func marked(v core.View, w core.Window) [][]rune {
	rows := v.Draw(w)
	for _, door := range v.Doors() {
		at := v.Shape().Position(door.Cell)
		r, c := at.Row-w.Origin.Row, at.Column-w.Origin.Column
		if door.Cell != v.At() && v.Thing(door.Cell) == nil && at.Floor == w.Origin.Floor && r >= 0 && r < w.Rows && c >= 0 && c < w.Columns {
			rows[r][c] = '0' + rune(door.Rating)
		}
	}
	return rows
}

func (s Screen) crampedMap(v core.View, window core.Window) []string {
	var lines []string
	for _, row := range marked(v, window) {
		lines = append(lines, Wrap(textfile.Clean(string(row)), s.Columns)...)
	}
	return lines
}

// frame draws a border round the rows. A side is dotted if the map continues beyond it.
func (s Screen) frame(rows []string, shape rules.Shape, w core.Window) []string {
	side := func(more bool, solid, dotted string) string {
		if more {
			return dotted
		}
		return solid
	}
	inner := Width(rows[0]) + 1
	margin := strings.Repeat(" ", numberWidth)
	edge := func(more bool) []byte {
		return []byte(margin + "+" + strings.Repeat(side(more, "-", "."), inner) + "+")
	}
	// Omit the numbers if walls take extra lines or columns, since they would not line up.
	numbered, top := len(rows) == w.Rows && inner == 2*w.Columns+1, edge(w.Origin.Row > 0)
	for c := 0; numbered && c < w.Columns; c++ {
		top[numberWidth+2+2*c] = '0' + byte((w.Origin.Column+c)%10)
	}
	left := s.Paint(Faint, side(w.Origin.Column > 0, "|", ":"))
	right := s.Paint(Faint, side(w.Origin.Column+w.Columns < shape.Columns, "|", ":"))
	lines := []string{s.Paint(Faint, string(top))}
	for r, row := range rows {
		if numbered {
			lines = append(lines, s.Paint(Faint, fmt.Sprintf("%*d", numberWidth, (w.Origin.Row+r)%1000))+left+" "+row+right)
		} else {
			lines = append(lines, margin+left+" "+row+right)
		}
	}
	return append(lines, s.Paint(Faint, string(edge(w.Origin.Row+w.Rows < shape.Rows))))
}

type drawing struct {
	Screen
	view  core.View
	rules *rules.Rules
}

// passages reports whether the map is rooms cut from solid rock. Such a map is drawn with lines for the passages
// between rooms, and an open map with lines for walls.
func (d drawing) passages() bool {
	return d.rules.Spaces[d.rules.Map.Fill].Solid && len(d.rules.Places) > 0
}

func (d drawing) lines(w core.Window) []string {
	var lines []string
	for r, symbols := range marked(d.view, w) {
		first := d.view.Shape().Cell(rules.Position{Floor: w.Origin.Floor, Row: w.Origin.Row + r, Column: w.Origin.Column})
		row, under := d.row(first, symbols)
		lines = append(lines, row)
		if r < w.Rows-1 && (d.passages() || strings.TrimSpace(under) != "") {
			lines = append(lines, under)
		}
	}
	return lines
}

// row draws a row of cells, and the line of walls or passages below it.
func (d drawing) row(first int, symbols []rune) (row, under string) {
	var cells, between strings.Builder
	for c, symbol := range symbols {
		cell := first + c
		gap, below := " ", "  "
		switch {
		case d.passages():
			gap, below = "   ", "    "
			if d.joined(cell, rules.East) {
				gap = "---"
			}
			if d.joined(cell, rules.South) {
				below = "|   "
			}
		case d.rules.Spaces[d.view.Space(cell)].Solid && c+1 < len(symbols) && symbols[c+1] == symbol:
			gap = string(symbol)
		default:
			if d.view.Walled(cell, rules.East) {
				gap = "|"
			}
			if d.view.Walled(cell, rules.South) {
				below = "~~"
			}
		}
		text, style := string(symbol), d.style(cell)
		switch Width(text) {
		case 0:
			text = " "
		case 2:
			gap = string([]rune(gap)[1:])
		}
		cells.WriteString(d.Paint(style, text))
		cells.WriteString(d.Paint(Faint, gap))
		between.WriteString(below)
	}
	return cells.String(), between.String()
}

func (d drawing) joined(cell int, way rules.Direction) bool {
	other := d.view.Shape().Beside(cell, way)
	leads := func(from int, way rules.Direction) bool {
		return d.view.Visited(from) && d.view.Step(from, way) != rules.NoCell
	}
	return other != rules.NoCell && (leads(cell, way) || leads(other, way.Opposite()))
}

func (d drawing) style(cell int) Style {
	if !d.Colour {
		return ""
	}
	id, thing := d.view.Space(cell), d.view.Thing(cell)
	switch {
	case cell == d.view.At():
		return Reverse
	case thing != nil && thing.Group == rules.GroupCreatures:
		return Bad
	case thing != nil || id == rules.SpaceExit:
		return Good
	case id == "" || id == rules.SpaceNormal || d.rules.Spaces[id].Solid || d.rules.Spaces[id].Darkness > 0:
		return Faint
	}
	return Notable
}
