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

// Gauge is a value and its maximum, such as a member's fullness.
type Gauge struct {
	Label       string
	Value, Most int
	// Danger is true if the value is near the point where something is lost.
	Danger bool
	// Note is a member's calling.
	Note string
}

// Text is the gauge in figures.
func (g Gauge) Text() string { return strconv.Itoa(g.Value) + "/" + strconv.Itoa(g.Most) }

// Status is what the player is shown each turn.
type Status struct {
	// Counts are short, so several share a line on the screen. Each of Lines has its own.
	Counts, Lines []core.Line
	Gauges        []Gauge
}

// All lists the whole status as text.
func (s Status) All() []core.Line {
	all := append(append([]core.Line(nil), s.Counts...), s.Lines...)
	for _, g := range s.Gauges {
		all = append(all, core.Line{Label: g.Label, Text: strings.TrimSpace(g.Text() + " " + g.Note)})
	}
	return all
}

// Status describes the party, leaving out mechanics that the game lacks.
func (w Writer) Status() Status {
	v, rules := w.view, w.rules()
	var s Status
	if cleared, rooms := v.Rooms(); rooms > 0 {
		s.Counts = append(s.Counts, core.Line{Label: w.Word("status_rooms"), Text: Gauge{Value: cleared, Most: rooms}.Text()})
	}
	if shape := v.Shape(); shape.Floors > 1 {
		s.Counts = append(s.Counts, core.Line{Label: w.Word("status_floor"), Text: Gauge{Value: shape.Position(v.At()).Floor + 1, Most: shape.Floors}.Text()})
	}
	inventory := w.Inventory()
	s.Counts, s.Lines = append(s.Counts, inventory.Counts...), inventory.Lines
	if effects := w.effects(); effects != "" {
		s.Lines = append(s.Lines, core.Line{Label: w.Word("status_effects"), Text: effects})
	}
	for _, line := range v.Status() {
		s.Lines = append(s.Lines, core.Line{Label: textfile.Line(line.Label), Text: textfile.Line(line.Text)})
	}
	if r := rules.Sorcerer; r != nil {
		s.Gauges = append(s.Gauges, Gauge{w.Word("status_anger"), v.Anger(), r.AngerLimit, 4*v.Anger() >= 3*r.AngerLimit, ""})
	}
	for _, m := range v.Party() {
		if rules.Hunger != nil {
			s.Gauges = append(s.Gauges, Gauge{textfile.Line(m.Name), m.Fullness, rules.Party.Fullness, 4*m.Fullness <= rules.Party.Fullness || w.AtRisk(m), w.calling(m)})
		}
	}
	return s
}

// Compact returns a status that takes fewer rows. It lists the cookware among the counts, and leaves out the treasures if there are none.
func (w Writer) Compact(s Status) Status {
	compact := Status{Counts: slices.Clip(s.Counts), Gauges: s.Gauges}
	for i, line := range s.Lines {
		switch isScripts := i >= len(s.Lines)-len(w.view.Status()); {
		case !isScripts && line.Label == w.Word("status_cookware"):
			compact.Counts = append(compact.Counts, line)
		case isScripts || line.Label != w.Word("status_treasures") || w.view.Count(rules.GroupTreasures) > 0:
			compact.Lines = append(compact.Lines, line)
		}
	}
	return compact
}

// AtRisk reports whether a misfortune could kill a member. A misfortune that takes fullness has the amount in its key "fullness".
func (w Writer) AtRisk(m core.Member) bool {
	for id, misfortune := range w.rules().Misfortunes {
		harm := w.entry("misfortunes", id).Find("fullness")
		if misfortune.Enabled && misfortune.Weight > 0 && harm != nil && harm.Kind == rules.NumberValue && float64(m.Fullness) <= harm.Number && w.rules().Hunger != nil {
			return true
		}
	}
	return false
}

func (w Writer) calling(m core.Member) string {
	switch {
	case m.Calling == "":
		return ""
	case m.Spent:
		return w.Text(core.Message{Key: "label_spent", Name: w.NameOf("callings", m.Calling)})
	}
	return w.NameOf("callings", m.Calling)
}

func (w Writer) effects() string {
	return strings.Join(problem.Names(w.view.Effects(), func(e core.ActiveEffect) string {
		if e.Turns == 0 {
			return w.NameOf("effects", e.ID)
		}
		return w.Text(core.Message{Key: "label_turns_left", Name: w.NameOf("effects", e.ID), Count: e.Turns})
	}), ", ")
}

// Inventory is the part of the status that tells what the party holds.
func (w Writer) Inventory() Status {
	inForce := w.rules()
	var s Status
	count := func(id string, always bool) {
		if n := w.view.Count(id); always || n > 0 {
			s.Counts = append(s.Counts, core.Line{Label: w.Word("status_" + id), Text: strconv.Itoa(n)})
		}
	}
	count(rules.Keys, inForce.Rooms != nil)
	count(rules.Gold, inForce.Merchant != nil)
	count(rules.Armor, inForce.Armor != nil)
	if kg := w.view.Count(rules.Ingredients); inForce.Ingredients != nil || kg > 0 {
		s.Counts = append(s.Counts, core.Line{Label: w.Word("status_ingredients"), Text: w.Text(core.Message{Key: "label_kg", Count: kg})})
	}
	group := func(id string, always bool) {
		if held := w.holdings(id); always || held != "" {
			s.Lines = append(s.Lines, core.Line{Label: w.Word("status_" + id), Text: cmp.Or(held, w.Word("label_none"))})
		}
	}
	group(rules.GroupCookware, len(inForce.Cookware) > 0)
	group(rules.GroupWeapons, len(inForce.Weapons) > 0)
	group(rules.GroupTreasures, len(inForce.Treasures) > 0)
	group(rules.GroupItems, false)
	group(rules.GroupRelics, false)
	return s
}

// holdings lists what the party holds of a group, or "" for nothing.
func (w Writer) holdings(group string) string {
	var held []string
	for _, kind := range w.view.Content().Kinds() {
		switch n := w.view.Count(kind.ID); {
		case kind.Group != group || !kind.Listed || n == 0:
		case n == 1:
			held = append(held, w.Text(core.Message{Key: "label_one", Item: kind.ID}))
		default:
			held = append(held, w.Text(core.Message{Key: "label_several", Item: kind.ID, Count: n}))
		}
	}
	return strings.Join(held, ", ")
}

// Changes lists the lines of a status that are new or different, and those that have gone.
func (w Writer) Changes(before, after []core.Line) []core.Line {
	var changed []core.Line
	for _, line := range after {
		if !slices.Contains(before, line) {
			changed = append(changed, line)
		}
	}
	for _, line := range before {
		switch {
		case slices.ContainsFunc(after, func(now core.Line) bool { return now.Label == line.Label }):
		case slices.Contains(w.view.Fallen(), line.Label):
			changed = append(changed, core.Line{Label: line.Label, Text: w.Word("status_gone")})
		default:
			changed = append(changed, core.Line{Label: line.Label, Text: w.Word("label_none")})
		}
	}
	return changed
}

// Sentences runs lines of a status together, for reading aloud.
func Sentences(lines []core.Line) string {
	return strings.Join(problem.Names(lines, func(l core.Line) string { return l.Label + ": " + strings.TrimSuffix(l.Text, ".") + "." }), " ")
}
