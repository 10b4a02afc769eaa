package prose

import (
	"slices"
	"strconv"
	"strings"

	"dungeonescape/core"
	"dungeonescape/internal/problem"
	"dungeonescape/internal/textfile"
)

// Doors has a line for each room whose monster is known: what it is, what
// it is weak to, and how plain attacks would fare.
func (w Writer) Doors() []string {
	return problem.Names(w.view.Doors(), func(door core.Door) string {
		at := w.view.Shape().Position(door.Cell)
		line := w.Text(core.Message{Key: "door_place", Name: doorName(door), Count: at.Row, Total: at.Column})
		if door.Rating == core.BossRating {
			return line
		}
		f := w.view.Forecast(door.Monster)
		traits := problem.Names(f.Traits, w.briefTrait)
		if w.view.Count(core.GroupWeapons) > 0 {
			traits = append(traits, w.Text(core.Message{Key: "door_chance", Text: winning(f)}))
		}
		return strings.TrimSuffix(line+": "+strings.Join(traits, "; "), ": ")
	})
}

// Prospects is the chance of winning each fight ahead by plain attacks. It is nil in a game that does not show what is behind doors.
func (w Writer) Prospects() (lines []core.Line) {
	var chances []string
	doors := w.view.Doors()
	for _, door := range doors {
		if door.Rating < core.BossRating {
			chances = append(chances, doorName(door)+" "+winning(w.view.Forecast(door.Monster)))
		}
	}
	if chances != nil {
		lines = append(lines, core.Line{Label: w.Word("status_doors"), Text: strings.Join(chances, ", ")})
	}
	if phases, _ := w.view.BossForecasts(); len(doors) > 0 && len(phases) > 0 {
		chances = problem.Names(phases, func(f core.Forecast) string { return strings.ReplaceAll(f.Phase, "_", " ") + " " + winning(f) })
		lines = append(lines, core.Line{Label: textfile.Line(phases[0].Name), Text: strings.Join(chances, ", ")})
	}
	return lines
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

// doorName starts with the rating, which is what marks the room on the map.
func doorName(door core.Door) string {
	return "[" + strconv.Itoa(door.Rating) + "] " + textfile.Line(door.Name)
}

func winning(f core.Forecast) string {
	chance := f.Odds
	if f.Rounds {
		chance = core.VictoryChance(f.Odds, f.Hits, f.Blows)
	}
	return strconv.Itoa(int(chance)) + "%"
}

func (w Writer) briefTrait(id string) string {
	trait := w.rules().Traits[id]
	if tags := slices.DeleteFunc([]string{trait.Needs, trait.Weakness, trait.Unless}, func(tag string) bool { return tag == "" }); len(tags) > 0 {
		return w.Text(core.Message{Key: "door_weakness", Name: w.tagged(tags[0])})
	}
	return strings.ToLower(w.NameOf("traits", id))
}
