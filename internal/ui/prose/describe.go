package prose

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"dungeonescape/core"
	"dungeonescape/internal/problem"
	"dungeonescape/internal/textfile"
)

// This file has entries of the rules describe themselves, from their own numbers.

func (w Writer) entry(section, id string) *core.Value { return w.rule(section + "." + id) }

func (w Writer) nameOf(section, id string) string {
	return textfile.Line(cmp.Or(w.entry(section, id).Find("name").String(), strings.ReplaceAll(id, "_", " ")))
}

// description fills {key} from the entry itself, and {section.key} from the rules.
func (w Writer) description(text string, entry *core.Value) string {
	return textfile.Line(textfile.Expand(w.chosen(text, entry), func(name string) string {
		return cmp.Or(valueText(entry.Find(name)), ruleText(w.rules(), name))
	}))
}

// Entry is the name of a trait, a calling, an effect or a hardship, and what it does.
func (w Writer) Entry(section, id string) string {
	return w.labelled(w.nameOf(section, id), w.does(section, id))
}

func (w Writer) labelled(name, text string) string {
	if text == "" {
		return name
	}
	return name + ": " + text
}

func (w Writer) does(section, id string) string {
	return sentences(w.perk(section, id), w.weakness(section, id, "trait_weakness", "trait_needs"))
}

func (w Writer) perk(section, id string) string {
	r := w.rules()
	perk := map[string]core.Perk{"traits": r.Traits[id].Perk, "callings": r.Callings[id].Perk, "effects": r.Effects[id].Perk, "hardships": r.Hardships[id]}[section]
	shifts := cmp.Or(w.description(perk.Description, w.entry(section, id)), w.shifts(perk.Shift))
	if unless := r.Traits[id].Unless; section == "traits" && unless != "" && shifts != "" && perk.Description == "" {
		return w.Text(core.Message{Key: "trait_unless", Name: w.tagged(unless), Text: strings.TrimSuffix(shifts, ".")})
	}
	return shifts
}

// weakness says which weapons tell against a trait. In a fight, its messages add how many are wielded.
func (w Writer) weakness(section, id, weakKey, needsKey string) (text string) {
	trait := w.rules().Traits[id]
	if section == "traits" && trait.Weakness != "" {
		text = w.Text(core.Message{Key: weakKey, Name: w.tagged(trait.Weakness), Count: trait.WeaknessBonus, Total: w.view.Wields(trait.Weakness)})
	}
	if section == "traits" && trait.Needs != "" {
		text += " " + w.Text(core.Message{Key: needsKey, Name: w.tagged(trait.Needs), Total: w.view.Wields(trait.Needs)})
	}
	return text
}

// tagged is a tag, with the weapons on sale that have it.
func (w Writer) tagged(tag string) string {
	var ids []string
	for _, k := range w.view.Content().Kinds() {
		if k.Group == core.GroupWeapons && k.Enabled && k.Tags.Has(tag) {
			ids = append(ids, k.ID)
		}
	}
	if ids == nil {
		return tag
	}
	return tag + " (" + strings.Join(ids, ", ") + ")"
}

func sentences(parts ...string) string {
	return strings.Join(strings.Fields(strings.Join(parts, " ")), " ")
}

func (w Writer) shifts(s core.Shift) string {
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
		parts = append(parts, w.Text(core.Message{Key: "shift_grants", Text: strings.Join(s.Grants.List(), ", ")}))
	}
	if parts == nil {
		return ""
	}
	return strings.Join(parts, ", ") + "."
}

// Purpose is what a kind of goods is for, or "".
func (w Writer) Purpose(k *core.Kind) string {
	entry := w.entry(k.Group, k.ID)
	if k.Group == k.ID {
		entry = w.rules().Tree.Find(k.ID)
	}
	return cmp.Or(w.description(k.Description, entry), w.shifts(w.rules().Relics[k.ID].Shift))
}

// Monster describes a listed one, with how a fight with it would stand.
func (w Writer) Monster(m core.Monster) []string {
	lines := []string{w.Text(core.Message{Key: "about_monster", Name: m.Name, Count: m.Rating})}
	species := w.rules().Monsters[w.view.Content().Parts().Species[m]]
	lines[0] = sentences(lines[0], species.Text)
	switch {
	case w.rules().Combat == nil:
		return lines
	case m.Rating == core.BossRating:
		return append(lines, w.bossOdds()...)
	}
	f := w.view.Forecast(m)
	lines = append(lines, w.Traits(&f.Foe)...)
	if f.Rounds {
		lines = append(lines, w.Text(core.Message{Key: "about_moves", Count: f.Hits}))
		for _, move := range w.moves(species, m.Rating) {
			lines = append(lines, "  "+move)
		}
	}
	return append(lines, w.Forecast(w.Word("label_attack"), f))
}

// subject is anything that help can describe by name.
type subject struct {
	id, name string
	lines    func() []string
}

func (w Writer) subjects() (all []subject) {
	content, r := w.view.Content(), w.rules()
	for _, m := range content.Parts().Monsters {
		all = append(all, subject{strings.ReplaceAll(strings.ToLower(m.Name), " ", "_"), m.Name, func() []string { return w.Monster(m) }})
	}
	for _, k := range content.Kinds() {
		if k.Enabled && k.Listed && k.Group != core.Gold && k.Group != core.Keys {
			all = append(all, subject{k.ID, k.Name, func() []string { return []string{w.goods(&k)} }})
		}
	}
	add := func(section string, ids []string) {
		for _, id := range ids {
			if w.entry(section, id).Find("enabled").Bool {
				all = append(all, subject{id, w.nameOf(section, id), func() []string { return []string{w.Entry(section, id)} }})
			}
		}
	}
	add("callings", slices.Sorted(maps.Keys(r.Callings)))
	add("traits", slices.Sorted(maps.Keys(r.Traits)))
	add("effects", slices.Sorted(maps.Keys(r.Effects)))
	add("hardships", slices.Sorted(maps.Keys(r.Hardships)))
	for _, section := range []string{"misfortunes", "puzzles", "boss_phases", "fight_options", "actions"} {
		for _, id := range w.enabled(section) {
			if account := w.account(section, id); account != "" {
				all = append(all, subject{id, w.nameOf(section, id), func() []string { return []string{w.labelled(w.nameOf(section, id), account)} }})
			}
		}
	}
	return all
}

// goods is a kind as a merchant lists it, with a price if it has one.
func (w Writer) goods(k *core.Kind) string {
	o := core.Option{Label: k.Name, Note: core.Message{Item: k.ID}}
	if k.Price > 0 && w.rules().Merchant != nil {
		o.Note.Key, o.Note.Total = "note_price", w.view.Price(k)
	}
	return w.Option(o)
}

// About describes whatever has a name, or a word of one. Unless exact, the start of a word will do.
func (w Writer) About(name string, exact bool) (text string, found bool) {
	name = textfile.Essence(name)
	fits := []func(id, whole string) bool{
		func(id, whole string) bool { return name == id || name == textfile.Essence(whole) },
		func(_, whole string) bool {
			return strings.Contains(" "+whole+" ", " "+name+" ") || strings.Contains(" "+whole+"s ", " "+name+" ")
		},
	}
	if !exact {
		fits = append(fits, func(_, whole string) bool { return strings.Contains(" "+whole, " "+name) })
	}
	const mostDescribed = 4
	var lines []string
	subjects, matches := w.subjects(), 0
	for i := 0; i < len(fits) && lines == nil; i++ {
		for _, s := range subjects {
			if matches < mostDescribed && fits[i](s.id, strings.ToLower(s.name)) {
				lines, matches = append(lines, s.lines()...), matches+1
			}
		}
	}
	return textfile.Clean(strings.Join(lines, "\n")), lines != nil
}

// Subjects lists the ids that About knows.
func (w Writer) Subjects() []string {
	return problem.Names(w.subjects(), func(s subject) string { return s.id })
}
