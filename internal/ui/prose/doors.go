package prose

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"dungeonescape/core"
	"dungeonescape/core/rules"
	"dungeonescape/internal/problem"
	"dungeonescape/internal/textfile"
)

// Doors has a line for each room whose monster is known: what it is, what
// it is weak to, and how plain attacks would fare.
func (w Writer) Doors() []string {
	return problem.Names(w.view.DoorForecasts(), func(d core.DoorForecast) string {
		at := w.view.Shape().Position(d.Cell)
		line := w.Text(core.Message{Key: "door_place", Name: doorName(d.Door), Count: at.Row, Total: at.Column})
		if w.view.Shape().Floors > 1 {
			line = w.Text(core.Message{Key: "door_floor", Text: line, Count: at.Floor + 1})
		}
		if len(d.Fights) == 0 {
			return line
		}
		traits := problem.Names(d.Fights[0].Traits, w.briefTrait)
		if w.view.Count(rules.GroupWeapons) > 0 {
			traits = slices.Insert(traits, 0, w.Text(core.Message{Key: "door_chance", Text: w.labelledChance(d)}))
		}
		return strings.TrimSuffix(line+": "+strings.Join(traits, "; "), ": ")
	})
}

// BossAhead gives the chance against the boss while he has no room yet, and otherwise "".
func (w Writer) BossAhead() string {
	for _, d := range w.view.FightsAhead() {
		if d.Cell == rules.NoCell {
			return w.Text(core.Message{Key: "door_last", Name: doorName(d.Door), Text: w.Text(core.Message{Key: "door_chance", Text: w.labelledChance(d)})})
		}
	}
	return ""
}

// Prospects is the chance of winning each fight ahead by plain attacks. It is nil in a game that does not show what is behind doors.
func (w Writer) Prospects() []core.Line {
	chances := problem.Names(w.view.FightsAhead(), func(d core.DoorForecast) string { return doorName(d.Door) + " " + w.labelledChance(d) })
	if len(chances) == 0 {
		return nil
	}
	return []core.Line{{Label: w.Word("status_doors"), Text: strings.Join(chances, ", ")}}
}

// Callings has a line for each member who has a calling.
func (w Writer) Callings() (lines []core.Line) {
	for _, m := range w.view.Party() {
		if m.Calling != "" {
			lines = append(lines, core.Line{Label: textfile.Line(m.Name) + ", " + w.NameOf("callings", m.Calling), Text: w.doesNow("callings", m.Calling)})
		}
	}
	return lines
}

func (w Writer) doorAt(cell int) int {
	return slices.IndexFunc(w.view.Doors(), func(door core.Door) bool { return door.Cell == cell })
}

// doorName starts with the rating, which is what marks the room on the map. The boss has none until he has a room.
func doorName(door core.Door) string {
	if door.Cell == rules.NoCell {
		return textfile.Line(door.Name)
	}
	return "[" + strconv.Itoa(door.Rating) + "] " + textfile.Line(door.Name)
}

// winning is a door's chance, with a question mark if it leaves a script out.
func winning(d core.DoorForecast) string {
	if isPartial(d.Fights) {
		return wholePercent(d.MeanWin()) + "?"
	}
	return wholePercent(d.MeanWin())
}

// labelledChance is winning, and says so if it is the average of several phases.
func (w Writer) labelledChance(d core.DoorForecast) string {
	if len(d.Fights) > 1 {
		return w.Text(core.Message{Key: "door_phases", Text: winning(d)})
	}
	return winning(d)
}

// wholePercent rounds down, so that only a certainty is 100%.
func wholePercent(chance rules.Chance) string { return strconv.Itoa(int(chance+1e-9)) + "%" }

// tellingTag is the tag of the weapons that tell against a trait, or "".
func (w Writer) tellingTag(id string) string {
	trait := w.rules().Traits[id]
	return cmp.Or(trait.Needs, trait.Weakness, trait.Unless)
}

func (w Writer) briefTrait(id string) string {
	if tag := w.tellingTag(id); tag != "" {
		return w.Text(core.Message{Key: "door_weakness", Name: w.tagged(tag)})
	}
	return strings.ToLower(w.NameOf("traits", id))
}
