package scene

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"dungeonescape/core"
	"dungeonescape/core/rules"
	"dungeonescape/internal/lang"
	"dungeonescape/internal/textfile"
)

// Map is a window on the party's floor.
type Map struct {
	// Origin is the row and column of the first cell, Size is that of the whole floor, and Party is the party's place in Cells.
	Origin [2]int `json:"origin"`
	Size   [2]int `json:"size"`
	Party  [2]int `json:"party"`
	// Cells has an index into Tiles for each cell, a row at a time. The first tile is the party's, which no cell has.
	Cells [][]int `json:"cells"`
	Tiles []Tile  `json:"tiles"`
	// Passages is true of a map of rooms in solid rock, which is drawn with the ways between them.
	Passages bool `json:"passages"`
	// Places is the map's key. It leaves out walls, and the rooms that are among the scene's doors.
	Places []Place `json:"places,omitempty"`
}

// Tile is how a cell looks.
type Tile struct {
	// Look is party, unseen, solid, floor, trodden, door, exit, person, stairs, place, loot, thing or creature.
	Look    string `json:"look"`
	Symbol  string `json:"symbol"`
	Picture string `json:"picture"`
	// Name is "" for plain ground and walls.
	Name string `json:"name"`
	// East and South are true if that side has a thin wall, or on a map of passages, a known way through.
	East  bool `json:"east,omitempty"`
	South bool `json:"south,omitempty"`
}

// Place is a kind of place that a map shows. Go is the line that walks to the nearest one.
type Place struct {
	Tile
	Go string `json:"go"`
}

// cellFacts is all that decides a cell's tile.
type cellFacts struct {
	space                string
	thing                *rules.Kind
	symbol               rune
	door                 int // its place among the doors, or -1
	visited, east, south bool
}

// HasMap is false in an adventure that shows no map.
func (s *Sight) HasMap() bool { return s.builder.view.Content().Rules().Map.Shown }

// Floor returns the size of the party's floor, and whether it is one of passages.
func (s *Sight) Floor() (rows, columns int, passages bool) {
	shape, r := s.builder.view.Shape(), s.builder.view.Content().Rules()
	return shape.Rows, shape.Columns, r.Spaces[r.Map.Fill].Solid && len(r.Places) > 0
}

// Map returns as much of the floor around the party as a front end has room for. It is nil if the adventure shows no map.
func (s *Sight) Map(rows, columns int) *Map {
	if !s.HasMap() {
		return nil
	}
	b, v, m := s.builder, s.builder.view, new(Map)
	m.Size[0], m.Size[1], m.Passages = s.Floor()
	window, here := v.Window(rows, columns), v.Shape().Position(v.At())
	m.Origin, m.Party = [2]int{window.Origin.Row, window.Origin.Column}, [2]int{here.Row - window.Origin.Row, here.Column - window.Origin.Column}
	m.Tiles = []Tile{{Look: "party", Picture: "party", Symbol: textfile.Clean(v.Content().Rules().Map.PartySymbol), Name: b.words.Word("label_party")}}
	known := []cellFacts{{}}
	for r, symbols := range v.Draw(window) {
		first, row := v.Shape().Cell(rules.Position{Floor: here.Floor, Row: m.Origin[0] + r, Column: m.Origin[1]}), make([]int, len(symbols))
		for c, symbol := range symbols {
			cell := first + c
			facts := cellFacts{v.Space(cell), v.Thing(cell), symbol, b.words.DoorAt(cell), v.Visited(cell), m.marksSide(v, cell, rules.East), m.marksSide(v, cell, rules.South)}
			row[c] = slices.Index(known, facts)
			if row[c] < 0 {
				row[c], known, m.Tiles = len(known), append(known, facts), append(m.Tiles, b.tile(cell, facts))
			}
		}
		m.Cells = append(m.Cells, row)
	}
	for _, sight := range b.words.Sights(window) {
		at := v.Shape().Position(sight.Cell)
		tile := m.Tiles[m.Cells[at.Row-m.Origin[0]][at.Column-m.Origin[1]]]
		isListed := slices.ContainsFunc(m.Places, func(p Place) bool { return p.Name == tile.Name && p.Symbol == tile.Symbol })
		if !isListed && sight.Cell != v.At() && b.words.DoorAt(sight.Cell) < 0 {
			m.Places = append(m.Places, Place{tile, goTo(at.Row, at.Column)})
		}
	}
	slices.SortFunc(m.Places, func(a, b Place) int {
		return cmp.Or(strings.Compare(a.Symbol, b.Symbol), strings.Compare(a.Name, b.Name))
	})
	return m
}

func (m *Map) marksSide(v core.View, cell int, side rules.Direction) bool {
	if !m.Passages {
		return v.Walled(cell, side) && v.Shape().Beside(cell, side) != rules.NoCell
	}
	other := v.Shape().Beside(cell, side)
	return other != rules.NoCell && (v.Visited(cell) && v.Step(cell, side) != rules.NoCell || v.Visited(other) && v.Step(other, side.Opposite()) != rules.NoCell)
}

func (b *builder) tile(cell int, f cellFacts) Tile {
	r := b.view.Content().Rules()
	space := r.Spaces[f.space]
	tile := Tile{Picture: "spaces." + f.space, Symbol: textfile.Clean(string(f.symbol)), Name: textfile.Line(b.words.Landmark(cell)), East: f.east, South: f.south}
	if f.door >= 0 && f.thing == nil {
		tile.Symbol = strconv.Itoa(b.doors[f.door].Rating)
	} else if cell == b.view.At() {
		tile.Symbol = textfile.Clean(space.Symbol) // what the party stands on
	}
	switch {
	case f.thing != nil && f.thing.Group == rules.GroupCreatures:
		tile.Look, tile.Picture = "creature", pictureOf(f.thing)
	case f.thing != nil:
		tile.Look, tile.Picture = "thing", pictureOf(f.thing)
	case f.space == "" || space.Darkness > 0:
		tile.Look = "unseen"
	case space.Solid:
		tile.Look = "solid"
		if f.space != rules.SpaceWall && f.space != r.Map.Fill {
			tile.Name = textfile.Line(lang.Shown(space.Name))
		}
	case tile.Name == "" && (f.space == rules.SpaceExplored || f.visited && r.Investigate == nil):
		tile.Look = "trodden"
	case tile.Name == "":
		tile.Look = "floor"
	case space.Stairs != 0:
		tile.Look = "stairs"
	case space.Worth > 0 && f.space != rules.SpaceNPC:
		tile.Look = "loot"
	default:
		tile.Look = cmp.Or(map[string]string{rules.SpaceRoom: "door", rules.SpaceExit: "exit", rules.SpaceNPC: "person"}[f.space], "place")
	}
	return tile
}
