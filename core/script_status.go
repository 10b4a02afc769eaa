package core

import "slices"

// MaxLines is the most status lines, and the most records, that scripts can set.
const MaxLines = 20

// Line is a script's own line in the status or the final statistics.
type Line struct {
	Label string `json:"label"`
	Text  string `json:"text"`
}

// SetStatus sets a line of the status, or with no text removes it. It
// reports whether there was room.
func (g *Game) SetStatus(label, text string) bool { return setLine(&g.Status, label, text) }

// SetRecord does the same for the final statistics.
func (g *Game) SetRecord(label, text string) bool { return setLine(&g.Records, label, text) }

// SetFightLine does the same for the panel of the fight in hand. The line goes when the fight ends.
func (g *Game) SetFightLine(label, text string) bool {
	g.foe.Lines = slices.Clone(g.foe.Lines) // a forecast's copy of the foe shares the old list
	return setLine(&g.foe.Lines, label, text)
}

func setLine(lines *[]Line, label, text string) bool {
	switch i := slices.IndexFunc(*lines, func(l Line) bool { return l.Label == label }); {
	case i >= 0 && text == "":
		*lines = slices.Delete(*lines, i, i+1)
	case i >= 0:
		(*lines)[i].Text = text
	case text == "":
	case len(*lines) == MaxLines:
		return false
	default:
		*lines = append(*lines, Line{label, text})
	}
	return true
}
