package prose

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"dungeonescape/core"
	"dungeonescape/internal/problem"
	"dungeonescape/internal/textfile"
)

// This file has the lists on the pages of help. Between them they tell every number of the rules.

// enabled lists the entries of a keyed table that are switched on.
func (w Writer) enabled(section string) (ids []string) {
	for _, f := range cmp.Or(w.rule(section), new(core.Value)).Fields {
		if f.Value.Holds() && (section != "actions" || !w.isStranded(f.Key.Text)) {
			ids = append(ids, f.Key.Text)
		}
	}
	return ids
}

// isStranded is true of an action that only spaces which are switched off offer.
func (w Writer) isStranded(action string) (stranded bool) {
	for id, space := range w.rules().Spaces {
		if slices.Contains(space.Actions, action) || slices.Contains(w.rules().Actions[action].At, id) {
			if space.Enabled {
				return false
			}
			stranded = true
		}
	}
	return stranded
}

// account is what an entry does: its description, and whichever numbers of its own that leaves out.
func (w Writer) account(section, id string) string {
	entry := w.entry(section, id)
	text := entry.Find("description").String()
	switch section {
	case "traits", "callings", "effects", "hardships":
		told := []string{"weakness_bonus"}
		if text == "" {
			told = append(told, shiftKeys()...)
		}
		return sentences(w.perk(section, id), w.weakness(section, id, "about_weakness", "about_needs"), w.numbers(entry, text, told...))
	}
	numbers := w.numbers(entry, text)
	if isDrawn(section) {
		numbers = w.numbers(entry, text, "weight")
	}
	if text == "" && numbers != "" {
		return numbers[1:len(numbers)-1] + "."
	}
	return sentences(w.description(text, entry), numbers)
}

func isDrawn(section string) bool {
	return section == "misfortunes" || section == "puzzles" || section == "encounters"
}

func shiftKeys() []string {
	return []string{"w", "d", "a", "c", "w_percent", "a_percent", "c_percent", "blows"}
}

func (w Writer) accounts(section string) (lines []string) {
	for _, id := range w.enabled(section) {
		lines = append(lines, "  "+w.labelled(w.nameOf(section, id), w.account(section, id)))
	}
	return lines
}

// numbers lists those of an entry that are neither placeholders of a text nor told elsewhere.
func (w Writer) numbers(entry *core.Value, text string, told ...string) string {
	listed := listNumbers(entry, slices.Concat(told, textfile.Placeholders(text), []string{"worth"}))
	if listed == "" {
		return ""
	}
	return "(" + listed + ")"
}

func listNumbers(table *core.Value, told []string) string {
	var parts []string
	for _, f := range cmp.Or(table, new(core.Value)).Fields {
		key, value := f.Key.String(), ""
		switch v := &f.Value; {
		case slices.Contains(told, key):
		case v.Kind == core.NumberValue && v.Number != 0 && strings.HasSuffix(key, "chance"):
			value = Percent(core.Chance(v.Number))
		case v.Kind == core.NumberValue && v.Number != 0, v.List != nil && v.List[0].Kind == core.NumberValue, key == "effect":
			value = valueText(v)
		default:
			inner := []string{listNumbers(v, nil)}
			for i := range v.List {
				inner = append(inner, listNumbers(&v.List[i], nil))
			}
			value = strings.Join(slices.DeleteFunc(inner, func(s string) bool { return s == "" }), "; ")
			if strings.ContainsAny(value, ",;") {
				value = "(" + value + ")"
			}
		}
		if value != "" {
			parts = append(parts, strings.ReplaceAll(key, "_", " ")+" "+value)
		}
	}
	return textfile.Line(strings.Join(parts, ", "))
}

// draws lists entries that are drawn by weight, each with its share among those that suit the same place.
func (w Writer) draws(section string) (lines []string) {
	placesOf := func(id string) []string {
		if section == "misfortunes" {
			return nil
		}
		return strings.Fields(strings.ReplaceAll(valueText(w.entry(section, id).Find("at")), ",", ""))
	}
	weightOf := func(id string) core.Chance { return core.Chance(w.entry(section, id).Find("weight").Number) }
	ids, totals := w.enabled(section), map[string]core.Chance{} // "" has those that suit anywhere
	for _, id := range ids {
		for _, place := range placesOf(id) {
			totals[place] += weightOf(id)
		}
		if len(placesOf(id)) == 0 {
			totals[""] += weightOf(id)
		}
	}
	slices.SortStableFunc(ids, func(a, b string) int { return slices.Compare(placesOf(a), placesOf(b)) })
	for _, id := range ids {
		places := placesOf(id)
		if len(places) == 0 {
			places = slices.DeleteFunc(slices.Sorted(maps.Keys(totals)), func(place string) bool { return place == "" })
		}
		shares := problem.Names(places, func(place string) string {
			return w.Text(core.Message{Key: "about_share", Text: Percent(100 * weightOf(id) / (totals[place] + totals[""])), Name: cmp.Or(w.rules().Spaces[place].Name, place)})
		})
		if len(shares) == 0 {
			shares = []string{Percent(100 * weightOf(id) / totals[""])}
		}
		lines = append(lines, "  "+sentences(w.nameOf(section, id)+": "+strings.Join(shares, ", ")+".", w.account(section, id)))
	}
	return lines
}

// ownNumbers are those of a kind of goods that its line in a shop leaves out.
func (w Writer) ownNumbers(k *core.Kind, told ...string) string {
	if k.Description == "" {
		told = append(told, shiftKeys()...)
	}
	told = append(told, map[string]string{core.GroupWeapons: "bonus", core.GroupCookware: "break_chance", core.GroupTreasures: "rooms"}[k.Group])
	return w.numbers(cmp.Or(w.entry(k.Group, k.ID), w.rule(k.ID)), k.Description, told...)
}

func (w Writer) isPriced(k *core.Kind) bool {
	return w.rules().Merchant != nil && k.Enabled && k.Price > 0 && (k.Group == core.GroupTreasures || w.view.ForSale(k))
}

func (w Writer) prices() (lines []string) {
	for _, k := range w.view.Content().Kinds() {
		if w.isPriced(&k) {
			lines = append(lines, "  "+sentences(k.ID+": "+w.goods(&k), w.ownNumbers(&k, "price")))
		}
	}
	return lines
}

func (w Writer) relics() (lines []string) {
	for _, k := range w.view.Content().Kinds() {
		if k.Group == core.GroupRelics && k.Enabled {
			lines = append(lines, "  "+sentences(w.labelled(k.Name, w.Purpose(&k)), w.ownNumbers(&k)))
		}
	}
	return lines
}

func (w Writer) treasures() (lines []string) {
	for _, k := range w.view.Content().Kinds() {
		if k.Group == core.GroupTreasures && k.Enabled {
			lines = append(lines, "  "+w.Text(core.Message{Key: "about_treasure", Item: k.ID, Count: w.rules().Treasures[k.ID].Rooms, Total: k.Price}))
		}
	}
	return lines
}

func (w Writer) fightOptions() []string { return w.described("fight_options") }

// described lists the entries that have anything to say.
func (w Writer) described(section string) (lines []string) {
	for _, id := range w.enabled(section) {
		if account := w.account(section, id); account != "" {
			lines = append(lines, "  "+w.labelled(w.nameOf(section, id), account))
		}
	}
	return lines
}

// details has whatever no other page does, but for where places are.
func (w Writer) details() (lines []string) {
	add := func(name, text string) {
		if text != "" {
			lines = append(lines, "  "+w.labelled(name, text))
		}
	}
	for _, k := range w.view.Content().Kinds() {
		if k.Enabled && !w.isPriced(&k) && k.Group != core.GroupRelics && k.Group != core.GroupCreatures && k.Group != core.GroupTreasures {
			add(k.Name, sentences(append(w.traits(&k), w.Purpose(&k), w.ownNumbers(&k, "price"))...))
		}
	}
	for _, section := range []string{"features", "actions", "handlers", "formulas", "creatures", "spaces"} {
		lines = append(lines, w.described(section)...)
	}
	if m := w.rules().Map; m.Fog || m.Generate {
		add("map", w.numbers(w.rule("map"), "", "rows", "columns"))
	}
	for _, section := range slices.Sorted(maps.Keys(w.rules().Custom)) {
		table := w.rules().Tree.Find(section)
		if w.rules().Custom[section] == "table" {
			add(section, w.numbers(table, ""))
			continue
		}
		for _, f := range table.Fields {
			if f.Value.Find("enabled").String() != "false" {
				add(section+", "+textfile.Line(cmp.Or(f.Value.Find("name").String(), f.Key.Text)), w.numbers(&f.Value, ""))
			}
		}
	}
	return lines
}
