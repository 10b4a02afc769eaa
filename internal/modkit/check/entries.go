package check

import (
	"cmp"
	"fmt"
	"strings"

	"dungeonescape/core"
	"dungeonescape/core/rules"
	"dungeonescape/internal/textfile"
)

// Entries returns the monsters, riddles and map as text, so that an author can see how they were read.
func Entries(content *core.Content) string {
	var b strings.Builder
	parts := content.Parts()
	for _, m := range parts.Monsters {
		fmt.Fprintf(&b, "Monster: %s, rating %d", m.Name, m.Rating)
		if id := parts.Species[m]; id != "" && !parts.Rules.Monsters[id].Describes(id, m.Name) {
			b.WriteString(", like " + id)
		}
		b.WriteString("\n")
	}
	for _, r := range parts.Riddles {
		fmt.Fprintf(&b, "Riddle: %s\n  Answer: %s\n", r.Question, strings.Join(r.Answers, "\n  Or: "))
	}
	if parts.Drawing != nil {
		draw(&b, parts.Drawing, parts.Rules)
	}
	return textfile.Clean(b.String())
}

func draw(b *strings.Builder, d *rules.Drawing, inForce *rules.Rules) {
	for cell, mark := range d.Cells {
		if cell%(d.Rows*d.Columns) == 0 {
			fmt.Fprintf(b, "Floor %d:\n", 1+cell/(d.Rows*d.Columns))
		}
		switch id := d.Marks[mark]; cell {
		case d.Start:
			b.WriteString("S")
		case d.Goal:
			b.WriteString("E")
		default:
			b.WriteString(cmp.Or(inForce.Spaces[id].Symbol, inForce.Items[id].Symbol, inForce.Creatures[id].Symbol))
		}
		if (cell+1)%d.Columns == 0 {
			b.WriteString("\n")
		}
	}
}
