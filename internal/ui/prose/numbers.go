package prose

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"dungeonescape/core"
	"dungeonescape/core/rules"
	"dungeonescape/internal/lang"
	"dungeonescape/internal/textfile"
)

// This file words the numbers that no description mentions, so that help states every number of the rules.

// numbers words those of an entry's numbers that are not placeholders of its description, and not among the keys already told.
func (w Writer) numbers(entry *rules.Value, description string, told ...string) string {
	told = slices.Concat(told, textfile.Placeholders(description), []string{"worth"})
	if description != "" {
		// These tables are how an entry works, as a script would be. Its description says the same in words.
		told = append(told, "modify", "offer")
	}
	// These keys have sentences of their own. An encounter's choices are worded by its script.
	messages := map[string]string{"most": "about_most", "turns": "about_turns", "count": "about_count", "cells_each": "about_cells_each"}
	var parts []string
	for _, f := range cmp.Or(entry, new(rules.Value)).Fields {
		switch key := f.Key.String(); {
		case slices.Contains(told, key):
		case messages[key] != "" && f.Value.Number >= 1 && f.Value.Number == float64(int(f.Value.Number)):
			parts, told = append(parts, w.Text(core.Message{Key: messages[key], Count: int(f.Value.Number)})), append(told, key)
		case f.Value.Find("label") != nil && f.Value.Find("gives") != nil:
			told = append(told, key)
		}
	}
	if rest := listNumbers(entry, told); rest != "" {
		parts = append(parts, "("+rest+")")
	}
	return sentences(parts...)
}

// listNumbers lists the numbers of any table by their keys, except for the keys already told.
func listNumbers(table *rules.Value, told []string) string {
	var parts []string
	for _, f := range cmp.Or(table, new(rules.Value)).Fields {
		key, value := f.Key.String(), ""
		switch v := &f.Value; {
		case slices.Contains(told, key):
		case v.Kind == rules.NumberValue && v.Number != 0 && strings.HasSuffix(key, "chance"):
			value = Percent(rules.Chance(v.Number))
		case v.Kind == rules.NumberValue && v.Number != 0, v.List != nil && v.List[0].Kind == rules.NumberValue:
			value = valueText(v)
		case key == "effect":
			value = lang.Text(v.String())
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
			parts = append(parts, inWords(key)+" "+value)
		}
	}
	return textfile.Line(strings.Join(parts, ", "))
}

// details lists whatever no other page does. It leaves out where places are, since players must find that out.
func (w Writer) details() []string {
	lines := w.goodsOn("details")
	add := func(name, text string) {
		if text != "" {
			lines = append(lines, "  "+w.labelled(name, text))
		}
	}
	for _, section := range []string{"features", "actions", "handlers", "formulas", "creatures", "spaces"} {
		lines = append(lines, w.list(section)...)
	}
	if m := w.rules().Map; m.Fog || m.Generate {
		add(inWords("map"), w.numbers(w.rule("map"), "", "rows", "columns"))
	}
	for _, section := range slices.Sorted(maps.Keys(w.rules().Custom)) {
		table := w.rules().Tree.Find(section)
		if w.rules().Custom[section] == "table" {
			add(inWords(section), w.numbers(table, ""))
			continue
		}
		for _, f := range table.Fields {
			if f.Value.Find("enabled").String() != "false" {
				add(inWords(section)+", "+textfile.Line(lang.Text(cmp.Or(f.Value.Find("name").String(), f.Key.Text))), w.numbers(&f.Value, ""))
			}
		}
	}
	return lines
}
