package screen

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"dungeonescape/internal/problem"
	"dungeonescape/internal/scene"
)

const (
	// frameWidth is the columns that the frame and the row numbers add to a map's width.
	frameWidth  = 3 + numberWidth
	numberWidth = 3
	// mostKeyed is the most lines that a map's key may take. "help map" shows the full key.
	mostKeyed = 2
)

// Map draws as much of the party's floor as fits, in a frame, and its key. Cells are two columns wide, so that the grid looks square.
func (s Screen) Map(seen *scene.Scene, rows, width int) (drawn, key []string) {
	_, floorColumns, passages := seen.Floor()
	columns, height := (width-frameWidth)/2, rows
	if max(1, columns) < min(floorColumns, leastRows) {
		return s.crampedMap(seen.Map(rows, width)), nil
	}
	if passages {
		height, columns = (rows+1)/2, columns/2
	}
	for {
		m := seen.Map(height, columns)
		lines := s.mapLines(m)
		if len(lines) <= rows || len(m.Cells) == 1 {
			return s.frame(lines, m), s.key(m)
		}
		// Walls between rows take extra lines, so the window shrinks until it fits.
		height = len(m.Cells) - (len(lines)-rows+1)/2
	}
}

func (s Screen) key(m *scene.Map) []string {
	width := s.Columns - len(indent)
	var entries []string
	for _, place := range slices.Insert(m.Places, 0, scene.Place{Tile: m.Tiles[0]}) {
		entry := Wrap(place.Symbol+" "+place.Name, width)
		entry[0] = strings.Replace(entry[0], place.Symbol, s.Paint(styleOfLook(place.Look), place.Symbol), 1)
		entries = append(entries, entry...)
	}
	lines := pack(entries, "  ", width)
	return problem.Names(lines[:min(len(lines), mostKeyed)], func(line string) string { return indent + line })
}

// onTop is what shows on a cell: the party, or else the cell's own tile.
func onTop(m *scene.Map, row, column int) *scene.Tile {
	if m.Party == [2]int{row, column} {
		return &m.Tiles[0]
	}
	return &m.Tiles[m.Cells[row][column]]
}

func (s Screen) crampedMap(m *scene.Map) (lines []string) {
	for r, cells := range m.Cells {
		row := ""
		for c := range cells {
			row += onTop(m, r, c).Symbol
		}
		lines = append(lines, Wrap(row, s.Columns)...)
	}
	return lines
}

// frame draws a border round the rows. A side is dotted if the map continues beyond it.
func (s Screen) frame(rows []string, m *scene.Map) []string {
	side := func(more bool, solid, dotted string) string {
		if more {
			return dotted
		}
		return solid
	}
	inner, height, columns := Width(rows[0])+1, len(m.Cells), len(m.Cells[0])
	margin := strings.Repeat(" ", numberWidth)
	edge := func(more bool) []byte {
		return []byte(Pad("", numberWidth) + "+" + strings.Repeat(side(more, "-", "."), inner) + "+")
	}
	// Omit the numbers if walls take extra lines or columns, since they would not line up.
	numbered, top := len(rows) == height && inner == 2*columns+1, edge(m.Origin[0] > 0)
	for c := 0; numbered && c < columns; c++ {
		top[numberWidth+2+2*c] = '0' + byte((m.Origin[1]+c)%10)
	}
	left := s.Paint(Faint, side(m.Origin[1] > 0, "|", ":"))
	right := s.Paint(Faint, side(m.Origin[1]+columns < m.Size[1], "|", ":"))
	lines := []string{s.Paint(Faint, string(top))}
	for r, row := range rows {
		if numbered {
			margin = s.Paint(Faint, fmt.Sprintf("%*d", numberWidth, (m.Origin[0]+r)%1000))
		}
		lines = append(lines, margin+left+" "+row+right)
	}
	return append(lines, s.Paint(Faint, string(edge(m.Origin[0]+height < m.Size[0]))))
}

// mapLines draws each row of cells, and below it any walls or passages.
func (s Screen) mapLines(m *scene.Map) (lines []string) {
	// A side is drawn as the first of a pair if it has no mark, and as the second if it has.
	easts, souths := [2]string{" ", "|"}, [2]string{"  ", "~~"}
	if m.Passages {
		easts, souths = [2]string{"   ", "---"}, [2]string{"    ", "|   "}
	}
	for r, row := range m.Cells {
		var cells, under strings.Builder
		for c, index := range row {
			tile, top, gap, below := &m.Tiles[index], onTop(m, r, c), easts[0], souths[0]
			if !m.Passages && top.Look == "solid" && c+1 < len(row) && onTop(m, r, c+1).Symbol == top.Symbol {
				gap = top.Symbol
			} else if tile.East {
				gap = easts[1]
			}
			if tile.South {
				below = souths[1]
			}
			symbol := top.Symbol
			switch Width(symbol) {
			case 0:
				symbol = " "
			case 2:
				gap = string([]rune(gap)[1:])
			}
			cells.WriteString(s.Paint(styleOfLook(top.Look), symbol))
			cells.WriteString(s.Paint(Faint, gap))
			under.WriteString(below)
		}
		lines = append(lines, cells.String())
		if r < len(m.Cells)-1 && (m.Passages || strings.TrimSpace(under.String()) != "") {
			lines = append(lines, under.String())
		}
	}
	return lines
}

// styleOfLook gives each kind of tile its colour.
func styleOfLook(look string) Style {
	styles := map[string]Style{
		"party": Reverse, "door": Danger, "creature": Bad, "person": Person, "thing": Loot, "loot": Loot, "exit": Way, "stairs": Way, "place": Notable,
	}
	return cmp.Or(styles[look], Faint)
}
