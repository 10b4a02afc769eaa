package prose

import (
	"slices"
	"strconv"
	"strings"

	"dungeonescape/core"
	"dungeonescape/core/rules"
	"dungeonescape/internal/lang"
	"dungeonescape/internal/problem"
	"dungeonescape/internal/textfile"
)

// Gauge is a value and its maximum, such as a member's fullness.
type Gauge struct {
	Label string `json:"label"`
	Value int    `json:"value"`
	Most  int    `json:"most"`
	// Danger is true if the value is near the point where something is lost.
	Danger bool `json:"danger"`
	// Member is the id of the member whose fullness it is, or 0. Note names that member's Calling, whose skill may be Spent.
	Member  int    `json:"member"`
	Note    string `json:"note"`
	Calling string `json:"calling,omitempty"`
	Spent   bool   `json:"spent,omitempty"`
}

// Text is the gauge in figures.
func (g Gauge) Text() string { return strconv.Itoa(g.Value) + "/" + strconv.Itoa(g.Most) }

// Line is a label and its text.
type Line struct {
	core.Line
	// ID says what it tells, such as gold or weapons. It is "" for a script's line.
	ID string `json:"id,omitempty"`
	// Items are the parts of its text, if that is a list.
	Items []string `json:"-"`
}

func lineOf(label, text string) Line {
	return Line{Line: core.Line{Label: textfile.Line(label), Text: textfile.Line(text)}}
}

// ScriptLine is a line that a script has given, in the reader's language.
func ScriptLine(line core.Line) Line { return lineOf(lang.Shown(line.Label), lang.Shown(line.Text)) }

func (w Writer) statusLine(id, text string) Line {
	return Line{Line: core.Line{Label: w.Word("status_" + id), Text: text}, ID: id}
}

// ListLine is a line of the status that lists things, or says that there are none.
func (w Writer) ListLine(id string, items []string) Line {
	line := w.statusLine(id, w.listed(items))
	line.Items = items
	return line
}

func (w Writer) listed(items []string) string {
	if len(items) == 0 {
		return w.Word("label_none")
	}
	return strings.Join(items, ", ")
}

// Status is what the player is shown each turn.
type Status struct {
	// Counts are short, so several share a line on the screen. Each of Lines has its own.
	Counts []Line  `json:"counts,omitempty"`
	Lines  []Line  `json:"lines,omitempty"`
	Gauges []Gauge `json:"gauges,omitempty"`
}

// All lists the whole status as text.
func (s Status) All() (all []core.Line) {
	for _, line := range slices.Concat(s.Counts, s.Lines) {
		all = append(all, line.Line)
	}
	for _, g := range s.Gauges {
		all = append(all, core.Line{Label: g.Label, Text: strings.TrimSpace(g.Text() + " " + g.Note)})
	}
	return all
}

// Status describes the party, leaving out mechanics that the game lacks.
func (w Writer) Status() Status {
	v, inForce, s := w.view, w.rules(), w.Inventory()
	if shape := v.Shape(); shape.Floors > 1 {
		s.Counts = slices.Insert(s.Counts, 0, w.statusLine("floor", Gauge{Value: shape.Position(v.At()).Floor + 1, Most: shape.Floors}.Text()))
	}
	if cleared, rooms := v.Rooms(); rooms > 0 {
		s.Counts = slices.Insert(s.Counts, 0, w.statusLine("rooms", Gauge{Value: cleared, Most: rooms}.Text()))
	}
	if len(v.Effects()) > 0 {
		s.Lines = append(s.Lines, w.ListLine("effects", problem.Names(v.Effects(), w.Effect)))
	}
	for _, line := range v.Status() {
		s.Lines = append(s.Lines, ScriptLine(line))
	}
	if r := inForce.Sorcerer; r != nil {
		s.Gauges = append(s.Gauges, Gauge{Label: w.Word("status_anger"), Value: v.Anger(), Most: r.AngerLimit, Danger: 4*v.Anger() >= 3*r.AngerLimit})
	}
	for _, m := range v.Party() {
		if inForce.Hunger != nil {
			s.Gauges = append(s.Gauges, w.fullness(m))
		}
	}
	return s
}

func (w Writer) fullness(m core.Member) Gauge {
	most := w.rules().Party.Fullness
	g := Gauge{Label: textfile.Line(m.Name), Value: m.Fullness, Most: most, Danger: 4*m.Fullness <= most || w.AtRisk(m), Member: m.ID, Calling: m.Calling, Spent: m.Spent}
	if m.Calling != "" {
		g.Note = w.NameOf("callings", m.Calling)
	}
	if m.Calling != "" && m.Spent {
		g.Note = w.Text(core.Message{Key: "label_spent", Name: g.Note})
	}
	return g
}

// AtRisk reports whether a misfortune could kill a member. A misfortune that takes fullness has the amount in its key "fullness".
func (w Writer) AtRisk(m core.Member) bool {
	all := w.rule("misfortunes")
	for id, misfortune := range w.rules().Misfortunes {
		harm := all.Find(id).Find("fullness")
		if misfortune.Enabled && misfortune.Weight > 0 && harm != nil && harm.Kind == rules.NumberValue && float64(m.Fullness) <= harm.Number && w.rules().Hunger != nil {
			return true
		}
	}
	return false
}

// Effect names an effect, with the turns that it has left.
func (w Writer) Effect(e core.ActiveEffect) string {
	if e.Turns == 0 {
		return w.NameOf("effects", e.ID)
	}
	return w.Text(core.Message{Key: "label_turns_left", Name: w.NameOf("effects", e.ID), Count: e.Turns})
}

// Inventory is the part of the status that tells what the party holds.
func (w Writer) Inventory() Status {
	inForce := w.rules()
	var s Status
	count := func(id string, always bool) {
		if n := w.view.Count(id); always || n > 0 {
			s.Counts = append(s.Counts, w.statusLine(id, strconv.Itoa(n)))
		}
	}
	count(rules.Keys, inForce.Rooms != nil)
	count(rules.Gold, inForce.Merchant != nil)
	count(rules.Armor, inForce.Armor != nil)
	if kg := w.view.Count(rules.Ingredients); inForce.Ingredients != nil || kg > 0 {
		s.Counts = append(s.Counts, w.statusLine(rules.Ingredients, w.Text(core.Message{Key: "label_kg", Count: kg})))
	}
	group := func(id string, always bool) {
		if held := w.holdings(id); always || held != nil {
			s.Lines = append(s.Lines, w.ListLine(id, held))
		}
	}
	group(rules.GroupCookware, len(inForce.Cookware) > 0)
	group(rules.GroupWeapons, len(inForce.Weapons) > 0)
	group(rules.GroupTreasures, len(inForce.Treasures) > 0)
	group(rules.GroupItems, false)
	group(rules.GroupRelics, false)
	return s
}

// holdings lists what the party holds of a group.
func (w Writer) holdings(group string) (held []string) {
	kinds := w.view.Content().Kinds()
	for i := range kinds {
		kind := &kinds[i]
		if kind.Group != group || !kind.Listed {
			continue
		}
		if n := w.view.Held(kind); n == 1 {
			held = append(held, w.Text(core.Message{Key: "label_one", Item: kind.ID}))
		} else if n > 1 {
			held = append(held, w.Text(core.Message{Key: "label_several", Item: kind.ID, Count: n}))
		}
	}
	return held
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
