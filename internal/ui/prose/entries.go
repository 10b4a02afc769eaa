package prose

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"dungeonescape/core"
	"dungeonescape/core/rules"
	"dungeonescape/internal/lang"
	"dungeonescape/internal/problem"
	"dungeonescape/internal/textfile"
)

// This file describes the entries of the rules, such as a trait or a puzzle. Help's lists, help on one name and the handout all use it.

func (w Writer) entry(section, id string) *rules.Value { return w.rule(section + "." + id) }

// NameOf is what an entry of the rules is called: its name, or else its id.
func (w Writer) NameOf(section, id string) string {
	return textfile.Line(lang.Text(cmp.Or(w.entry(section, id).Find("name").String(), strings.ReplaceAll(id, "_", " "))))
}

// description fills {key} from the entry itself, and {section.key} from the rules. {key.rated} is the key times the monster's rating.
func (w Writer) description(text string, entry *rules.Value) string {
	text = textfile.Choose(lang.Template(text, int(cmp.Or(entry.Find("count"), new(rules.Value)).Number)), func(key string) (string, bool) { return w.condition(key, entry) })
	return textfile.Line(textfile.Expand(text, func(name string) string {
		if key, rated := strings.CutSuffix(name, ".rated"); rated && entry.Find(key) != nil {
			return figure(entry.Find(key).Number * float64(max(1, w.rating)))
		}
		return cmp.Or(valueText(entry.Find(name)), ruleText(w.rules(), name))
	}))
}

// enabled lists the entries of a section that can be met in this game.
func (w Writer) enabled(section string) (ids []string) {
	for _, f := range cmp.Or(w.rule(section), new(rules.Value)).Fields {
		if f.Value.Holds() && !w.omitsEntry(&f.Value) && (section != "actions" || !w.isOfferedNowhere(f.Key.Text)) {
			ids = append(ids, f.Key.Text)
		}
	}
	return ids
}

// omitsFeature is true in a handout if the rules have a feature of that name, and switch it off.
func (w Writer) omitsFeature(name string) bool {
	return w.inHandout && w.rule("features."+name+".enabled").String() == "false"
}

// omitsEntry is true of an entry with a key such as curse = true, if the feature "curses" is omitted.
func (w Writer) omitsEntry(entry *rules.Value) bool {
	return slices.ContainsFunc(entry.Fields, func(f rules.Field) bool { return f.Value.Bool && w.omitsFeature(f.Key.Text+"s") })
}

// isOfferedNowhere is true of an action whose spaces are all switched off.
func (w Writer) isOfferedNowhere(action string) (hasSpaces bool) {
	for id, space := range w.rules().Spaces {
		if slices.Contains(space.Actions, action) || slices.Contains(w.rules().Actions[action].At, id) {
			if space.Enabled {
				return false
			}
			hasSpaces = true
		}
	}
	return hasSpaces
}

// describe is an entry's name and its account.
func (w Writer) describe(section, id string) string {
	return w.labelled(w.NameOf(section, id), w.account(section, id))
}

// list describes each entry of a section, as the items of a page.
func (w Writer) list(section string) (lines []string) {
	for _, id := range w.enabled(section) {
		if isPerk(section) || w.account(section, id) != "" {
			lines = append(lines, "  "+w.describe(section, id))
		}
	}
	return lines
}

// isPerk is true of the sections whose entries can shift the terms of a fight.
func isPerk(section string) bool {
	return section == "traits" || section == "callings" || section == "effects" || section == "hardships"
}

func isDrawn(section string) bool {
	return section == "misfortunes" || section == "puzzles" || section == "encounters"
}

// account says what an entry does: its description, and then any of its numbers that the description leaves out.
func (w Writer) account(section, id string) string {
	entry := w.entry(section, id)
	text := entry.Find("description").String()
	var told []string
	switch {
	case isPerk(section):
		told = append(shiftKeysUnless(text), "weakness_bonus")
		return sentences(w.does(section, id, "about_weakness", "about_needs"), w.numbers(entry, text, told...))
	case section == "encounters" && text == "":
		choices := problem.Names(w.view.EncounterMenu(id, w.Word("cost_companion")), func(o core.Option) string { return w.Option(o) + "." })
		return sentences(append(choices, w.numbers(entry, text, "weight"))...)
	case isDrawn(section):
		told = []string{"weight"}
	}
	numbers := w.numbers(entry, text, told...)
	if bare, bracketed := strings.CutPrefix(numbers, "("); text == "" && bracketed {
		return strings.TrimSuffix(bare, ")") + "."
	}
	return sentences(w.description(text, entry), numbers)
}

// Account says what an entry of the rules does, or failing that, what it is called.
func (w Writer) Account(section, id string) string {
	return cmp.Or(w.account(section, id), w.NameOf(section, id))
}

func (w Writer) labelled(name, text string) string {
	if text == "" {
		return name
	}
	return name + ": " + text
}

// does says what a perk does. The two messages word a trait's weakness; those for a fight add how many such weapons are wielded.
func (w Writer) does(section, id, weakKey, needsKey string) string {
	r := w.rules()
	perk := map[string]rules.Perk{"traits": r.Traits[id].Perk, "callings": r.Callings[id].Perk, "effects": r.Effects[id].Perk, "hardships": r.Hardships[id]}[section]
	parts := []string{cmp.Or(w.description(perk.Description, w.entry(section, id)), sentences(w.shifts(perk.Shift), w.adjustments(section+"."+id)))}
	if section != "traits" {
		return parts[0]
	}
	trait := r.Traits[id]
	if trait.Unless != "" && parts[0] != "" && perk.Description == "" {
		parts[0] = w.Text(core.Message{Key: "trait_unless", Name: w.tagged(trait.Unless), Text: strings.TrimSuffix(parts[0], ".")})
	}
	if trait.Weakness != "" {
		parts = append(parts, w.Text(core.Message{Key: weakKey, Name: w.tagged(trait.Weakness), Count: trait.WeaknessBonus, Total: w.view.Wields(trait.Weakness)}))
	}
	if trait.Needs != "" {
		parts = append(parts, w.Text(core.Message{Key: needsKey, Name: w.tagged(trait.Needs), Total: w.view.Wields(trait.Needs)}))
	}
	return sentences(parts...)
}

// doesNow is does, for a game in play.
func (w Writer) doesNow(section, id string) string {
	return sentences(w.does(section, id, "trait_weakness", "trait_needs"))
}

// Entry is the name of a trait, a calling, an effect or a hardship, and what it does to the party as it stands.
func (w Writer) Entry(section, id string) string {
	return w.labelled(w.NameOf(section, id), w.doesNow(section, id))
}

// tagged is a tag, with the weapons on sale that have it.
func (w Writer) tagged(tag string) string {
	var ids []string
	kinds := w.view.Content().Kinds()
	for i := range kinds {
		if k := &kinds[i]; k.Group == rules.GroupWeapons && k.Enabled && k.Tags.Has(tag) {
			ids = append(ids, lang.Text(k.ID))
		}
	}
	if ids == nil {
		return lang.Text(tag)
	}
	return lang.Text(tag) + " (" + strings.Join(ids, ", ") + ")"
}

func sentences(parts ...string) string {
	return strings.Join(strings.Fields(strings.Join(parts, " ")), " ")
}

func (w Writer) shifts(s rules.Shift) string {
	var parts []string
	for _, term := range []struct {
		key             string
		amount, percent int
	}{{"shift_w", s.W, s.WPercent}, {"shift_d", s.D, 0}, {"shift_a", s.A, s.APercent}, {"shift_c", s.C, s.CPercent}, {"shift_blows", s.Blows, 0}} {
		if term.amount != 0 {
			parts = append(parts, w.Text(core.Message{Key: term.key, Text: fmt.Sprintf("%+d", term.amount)}))
		}
		if term.percent != 0 {
			parts = append(parts, w.Text(core.Message{Key: term.key, Text: fmt.Sprintf("%+d%%", term.percent)}))
		}
	}
	if s.Grants != "" {
		parts = append(parts, w.Text(core.Message{Key: "shift_grants", Text: inWords(s.Grants.List()...)}))
	}
	if parts == nil {
		return ""
	}
	return strings.Join(parts, ", ") + "."
}

// shiftKeysUnless lists the keys that shifts words, unless the entry has a description that is shown in place of that.
func shiftKeysUnless(description string) []string {
	if description != "" {
		return nil
	}
	return []string{"w", "d", "a", "c", "w_percent", "a_percent", "c_percent", "blows"}
}
