package prose

import (
	"strings"

	"dungeonescape/core"
	"dungeonescape/internal/problem"
)

// DoorNotes is what a list of doors says under a monster's name: its traits, or the chance in each of a boss's phases.
func (w Writer) DoorNotes(d core.DoorForecast) []string {
	if len(d.Fights) == 1 {
		return problem.Names(d.Fights[0].Traits, w.briefTrait)
	}
	return problem.Names(d.Fights, func(p core.Prospect) string { return strings.ReplaceAll(p.Phase, "_", " ") + " " + wholePercent(p.Win) })
}
