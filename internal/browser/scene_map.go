package browser

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"dungeonescape/core"
	"dungeonescape/core/rules"
	"dungeonescape/internal/textfile"
	"dungeonescape/internal/ui/prose"
)

// The page is sent at most this much of a floor, around the party.
const (
	mostRows    = 25
	mostColumns = 35
)

// Map is a window on the party's floor.
type Map struct {
	// Origin is the row and column of the first cell.
	Origin [2]int `json:"origin"`
	// Cells has an index into Tiles for each cell, a row at a time.
	Cells [][]int `json:"cells"`
	Tiles []Tile  `json:"tiles"`
	// Passages is true of a map of rooms in solid rock, which is drawn with the ways between them.
	Passages bool `json:"passages"`
	// InWords is the map for a screen reader.
	InWords string `json:"inWords"`
}

// Tile is how a cell looks.
type Tile struct {
	// Look is unseen, solid, floor, trodden, door, exit, person, stairs, place, thing or creature.
	Look   string `json:"look"`
	Symbol string `json:"symbol"`
	// Name is "" for plain ground and walls.
	Name string `json:"name"`
	// East and South are true if that side has a thin wall, or on a map of passages, a known way through.
	East  bool `json:"east,omitempty"`
	South bool `json:"south,omitempty"`
}

func mapOf(v core.View) *Map {
	inForce, words := v.Content().Rules(), prose.For(v)
	if !inForce.Map.Shown {
		return nil
	}
	window := v.Window(mostRows, mostColumns)
	m := &Map{
		Origin: [2]int{window.Origin.Row, window.Origin.Column}, InWords: strings.Join(words.Surroundings(), " "),
		Passages: inForce.Spaces[inForce.Map.Fill].Solid && len(inForce.Places) > 0,
	}
	for r, symbols := range v.Draw(window) {
		first := v.Shape().Cell(rules.Position{Floor: window.Origin.Floor, Row: window.Origin.Row + r, Column: window.Origin.Column})
		row := make([]int, len(symbols))
		for c, symbol := range symbols {
			tile := tileAt(v, first+c, symbol)
			tile.East, tile.South = m.marksSide(v, first+c, rules.East), m.marksSide(v, first+c, rules.South)
			row[c] = slices.Index(m.Tiles, tile)
			if row[c] < 0 {
				row[c], m.Tiles = len(m.Tiles), append(m.Tiles, tile)
			}
		}
		m.Cells = append(m.Cells, row)
	}
	return m
}

func (m *Map) marksSide(v core.View, cell int, side rules.Direction) bool {
	other := v.Shape().Beside(cell, side)
	if other == rules.NoCell || !m.Passages {
		return other != rules.NoCell && v.Walled(cell, side)
	}
	return v.Visited(cell) && v.Step(cell, side) != rules.NoCell || v.Visited(other) && v.Step(other, side.Opposite()) != rules.NoCell
}

func tileAt(v core.View, cell int, symbol rune) Tile {
	id, thing := v.Space(cell), v.Thing(cell)
	space := v.Content().Rules().Spaces[id]
	tile := Tile{Symbol: textfile.Clean(string(symbol)), Name: textfile.Line(prose.For(v).Landmark(cell))}
	if cell == v.At() {
		tile.Symbol = textfile.Clean(space.Symbol) // the page draws the party on top
	}
	switch {
	case thing != nil && thing.Group == rules.GroupCreatures:
		tile.Look = "creature"
	case thing != nil:
		tile.Look = "thing"
	case id == "" || space.Darkness > 0:
		tile.Look = "unseen"
	case space.Solid:
		tile.Look = "solid"
		if id != rules.SpaceWall && id != v.Content().Rules().Map.Fill {
			tile.Name = textfile.Line(space.Name)
		}
	case tile.Name == "" && (id == rules.SpaceExplored || v.Visited(cell) && v.Content().Rules().Investigate == nil):
		tile.Look = "trodden"
	case tile.Name == "":
		tile.Look = "floor"
	case space.Stairs != 0:
		tile.Look = "stairs"
	default:
		tile.Look = cmp.Or(map[string]string{rules.SpaceRoom: "door", rules.SpaceExit: "exit", rules.SpaceNPC: "person"}[id], "place")
	}
	if i := slices.IndexFunc(v.Doors(), func(d core.Door) bool { return d.Cell == cell }); i >= 0 && thing == nil {
		tile.Symbol = strconv.Itoa(v.Doors()[i].Rating)
	}
	return tile
}
