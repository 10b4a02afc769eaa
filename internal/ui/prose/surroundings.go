package prose

import (
	"cmp"
	"slices"
	"strings"

	"dungeonescape/core"
	"dungeonescape/core/rules"
	"dungeonescape/internal/lang"
)

const (
	surveyedSide   = 41
	mostLandmarks  = 12
	longestLookout = 40
)

// Surroundings is the map in words: where the party is, which ways are open
// if some are not, and the nearest things of note.
func (w Writer) Surroundings() []string {
	v, shape := w.view, w.view.Shape()
	here := shape.Position(v.At())
	lines := []string{w.Text(core.Message{Key: "map_position", Count: here.Row, Total: here.Column})}
	if ways := w.openWays(); ways != "" {
		lines = append(lines, w.Text(core.Message{Key: "map_ways", Text: ways}))
	}
	var said []string
	for _, sight := range w.Sights(v.Window(surveyedSide, surveyedSide)) {
		if sight.Cell != v.At() && (len(said) < mostLandmarks || v.Space(sight.Cell) == rules.SpaceExit) {
			said = append(said, sight.Name+" "+w.offset(here, shape.Position(sight.Cell)))
		}
	}
	if said != nil {
		lines = append(lines, w.Text(core.Message{Key: "map_landmarks", Text: strings.Join(said, "; ")}))
	}
	return lines
}

// Sight is a landmark, and where it is.
type Sight struct {
	Name string
	Cell int
}

// Sights lists the landmarks in a window, the nearest first.
func (w Writer) Sights(window core.Window) (sights []Sight) {
	shape, here := w.view.Shape(), w.view.At()
	for row := range window.Rows {
		first := shape.Cell(window.Origin) + row*shape.Columns
		for cell := first; cell < first+window.Columns; cell++ {
			if name := w.Landmark(cell); name != "" {
				sights = append(sights, Sight{name, cell})
			}
		}
	}
	slices.SortStableFunc(sights, func(a, b Sight) int { return shape.Distance(here, a.Cell) - shape.Distance(here, b.Cell) })
	return sights
}

// Landmark names what is of note on a cell, or is "" for plain ground and walls.
func (w Writer) Landmark(cell int) string {
	if thing := w.view.Thing(cell); thing != nil {
		return lang.Shown(thing.Name)
	}
	id := w.view.Space(cell)
	if i := w.DoorAt(cell); i >= 0 {
		return w.Text(core.Message{Key: "map_occupied", Name: w.view.Doors()[i].Name})
	}
	space := w.rules().Spaces[id]
	if id == "" || space.Solid || space.Symbol == w.rules().Spaces[rules.SpaceNormal].Symbol || id == rules.SpaceExplored || space.Darkness > 0 {
		return ""
	}
	return lang.Shown(cmp.Or(space.Name, id))
}

func (w Writer) direction(d rules.Direction, steps int) string {
	return w.Text(core.Message{Key: "map_steps", Count: steps, Text: w.Word("label_" + d.String())})
}

func (w Writer) offset(from, to rules.Position) string {
	var parts []string
	add := func(steps int, forward rules.Direction) {
		if steps > 0 {
			parts = append(parts, w.direction(forward, steps))
		} else if steps < 0 {
			parts = append(parts, w.direction(forward.Opposite(), -steps))
		}
	}
	add(to.Column-from.Column, rules.East)
	add(to.Row-from.Row, rules.South)
	return strings.Join(parts, ", ")
}

// openWays says how far each way is clear, or nothing where no wall is near.
func (w Writer) openWays() string {
	v := w.view
	var ways []string
	walled := false
	for _, d := range rules.Directions() {
		steps, cell := 0, v.At()
		for ; steps < longestLookout && v.Step(cell, d) != rules.NoCell; steps++ {
			cell = v.Step(cell, d)
		}
		walled = walled || steps < longestLookout && v.Shape().Beside(cell, d) != rules.NoCell
		if steps > 0 {
			ways = append(ways, w.direction(d, steps))
		}
	}
	if !walled {
		return ""
	}
	return cmp.Or(strings.Join(ways, ", "), w.Word("label_none"))
}
