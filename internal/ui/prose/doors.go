package prose

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"dungeonescape/core"
	"dungeonescape/core/rules"
	"dungeonescape/internal/lang"
	"dungeonescape/internal/problem"
	"dungeonescape/internal/textfile"
)

// Callings has a line for each member who has a calling, whose ID is the member's.
func (w Writer) Callings() (lines []Line) {
	for _, m := range w.view.Party() {
		if m.Calling != "" {
			line := lineOf(m.Name+", "+w.NameOf("callings", m.Calling), w.doesNow("callings", m.Calling))
			line.ID = strconv.Itoa(m.ID)
			lines = append(lines, line)
		}
	}
	return lines
}

// DoorAt is the place among the doors of the one on a cell, or -1.
func (w Writer) DoorAt(cell int) int {
	return slices.IndexFunc(w.view.Doors(), func(door core.Door) bool { return door.Cell == cell })
}

// DoorName starts with the rating, which is what marks the room on the map. The boss has none until he has a room.
func DoorName(door core.Door) string {
	if door.Cell == rules.NoCell {
		return textfile.Line(lang.Shown(door.Name))
	}
	return "[" + strconv.Itoa(door.Rating) + "] " + textfile.Line(lang.Shown(door.Name))
}

// Winning is a door's chance, with a question mark if it leaves a script out.
func Winning(d core.DoorForecast) string {
	if IsPartial(d.Fights) {
		return WholePercent(d.MeanWin()) + "?"
	}
	return WholePercent(d.MeanWin())
}

// WholePercent rounds down, so that only a certainty is 100%.
func WholePercent(chance rules.Chance) string { return strconv.Itoa(int(chance+1e-9)) + "%" }

// TellingTag is the tag of the weapons that tell against a trait, or "".
func (w Writer) TellingTag(id string) string {
	trait := w.rules().Traits[id]
	return cmp.Or(trait.Needs, trait.Weakness, trait.Unless)
}

// BriefTrait is a trait in a word or two: the weapons that tell against it, or else its name.
func (w Writer) BriefTrait(id string) string {
	if tag := w.TellingTag(id); tag != "" {
		return w.Text(core.Message{Key: "door_weakness", Name: w.tagged(tag)})
	}
	return strings.ToLower(w.NameOf("traits", id))
}

// ShortName is the last word of a monster's name, or all of it if that word would also fit another of the fights ahead.
func ShortName(m rules.Monster, ahead []core.DoorForecast) string {
	name := textfile.Line(m.Name)
	last := name[strings.LastIndex(name, " ")+1:]
	if slices.ContainsFunc(ahead, func(d core.DoorForecast) bool { return d.Name != m.Name && strings.HasSuffix(" "+d.Name, " "+last) }) {
		return lang.Shown(name)
	}
	if lang.Text(last) == last && lang.Shown(name) != name {
		return lang.Shown(name)
	}
	return lang.Text(last)
}

// ShortNames has the short name of each fight ahead, as it could be typed.
func ShortNames(ahead []core.DoorForecast) []string {
	return problem.Names(ahead, func(d core.DoorForecast) string { return strings.ToLower(ShortName(d.Monster, ahead)) })
}

// FromTo says how a chance moves.
func (w Writer) FromTo(name, before, after string) string {
	return name + " " + w.Text(core.Message{Key: "odds_from_to", Name: before, Text: after})
}
