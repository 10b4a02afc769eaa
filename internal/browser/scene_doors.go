package browser

import (
	"slices"

	"dungeonescape/core"
	"dungeonescape/core/rules"
	"dungeonescape/internal/textfile"
	"dungeonescape/internal/ui/prose"
)

// Door is a fight that lies ahead.
type Door struct {
	Name   string       `json:"name"`
	Rating int          `json:"rating"`
	Chance rules.Chance `json:"chance"`
	// Partial is true if the chance leaves out a script.
	Partial bool `json:"partial,omitempty"`
	// Traits are the monster's, or for the boss, the chance in each phase.
	Traits []string `json:"traits,omitempty"`
	// Position is the row and column of its room, if that is known and on this floor.
	Position *[2]int `json:"position,omitempty"`
}

func doorsOf(v core.View) []Door {
	words := prose.For(v)
	return each(v.FightsAhead(), func(d core.DoorForecast) Door {
		door := Door{Name: textfile.Line(d.Name), Rating: d.Rating, Chance: d.MeanWin(), Traits: words.DoorNotes(d)}
		if len(d.Fights) > 1 {
			door.Traits[0] = "the average of " + door.Traits[0]
		}
		door.Partial = slices.ContainsFunc(d.Fights, func(p core.Prospect) bool { return p.Partial })
		if at := v.Shape().Position(d.Cell); d.Cell != rules.NoCell && at.Floor == v.Shape().Position(v.At()).Floor {
			door.Position = &[2]int{at.Row, at.Column}
		}
		return door
	})
}

// chancesAfter is the chance at each door after some changes to the party's things. It is nil if there are none.
func chancesAfter(v core.View, changes []core.Charge) []rules.Chance {
	if changes == nil {
		return nil
	}
	return each(v.FightsAhead(changes...), core.DoorForecast.MeanWin)
}
