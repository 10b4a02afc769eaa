package prose

import (
	"math"
	"strconv"
	"strings"

	"dungeonescape/core"
	"dungeonescape/core/rules"
	"dungeonescape/internal/lang"
)

// This file words an entry's modify table, for an entry that has no description of its own.

func (w Writer) adjustments(key string) string {
	var parts []string
	for _, target := range rules.Targets() {
		if a, ok := w.rules().Behaviours[key].Modify[target.Name]; ok {
			parts = append(parts, lang.Capital(w.adjustment(target.Name, a))+".")
		}
	}
	return sentences(parts...)
}

func (w Writer) adjustment(target string, a rules.Adjustment) string {
	parts := []string{w.numberName(target)}
	add := func(f rules.Figure, key string, word func(float64) string, name string) {
		if f != nil {
			parts = append(parts, w.Text(core.Message{Key: key, Text: word(*f), Name: name}))
		}
	}
	add(a.Set, "adjust_set", figure, "")
	add(a.Add, "adjust_add", signed, "")
	add(a.Percent, "adjust_percent", signed, "")
	if a.Per != "" && a.Every == nil {
		parts = append(parts, w.Text(core.Message{Key: "adjust_each", Name: w.countName(a.Per)}))
	}
	add(a.Every, "adjust_every", figure, w.countName(a.Per))
	add(a.ShortOf, "adjust_short_of", figure, "")
	add(a.Most, "adjust_most", figure, "")
	add(a.Times, "adjust_times", figure, "")
	add(a.Least, "adjust_least", figure, "")
	if a.When != "" && a.AtLeast == nil && a.Below == nil {
		parts = append(parts, w.Text(core.Message{Key: "adjust_when", Name: w.countName(a.When)}))
	}
	add(a.AtLeast, "adjust_at_least", figure, w.countName(a.When))
	add(a.Below, "adjust_below", figure, w.countName(a.When))
	add(a.Fed, "adjust_fed", figure, "")
	for _, only := range []rules.IDs{a.Things, a.Causes} {
		if only != "" {
			parts = append(parts, w.Text(core.Message{Key: "adjust_only", Text: inWords(only.List()...)}))
		}
	}
	add(a.Odds, "adjust_odds", figure, "")
	return strings.ReplaceAll(strings.Join(parts, " "), " ,", ",")
}

// numberName is the player's word for a number of the game, such as "power" for w.
func (w Writer) numberName(target string) string { return w.Word("number_" + target) }

// countName is the player's word for one of what a count counts.
func (w Writer) countName(count string) string {
	section, id, _ := strings.Cut(count, ".")
	switch kind := w.view.Content().Kind(count); {
	case w.rules().Messages["count_"+count] != nil:
		return w.Word("count_" + count)
	case kind != nil:
		return lang.Text(kind.Name)
	case section == "tags":
		return w.Text(core.Message{Key: "count_tagged", Name: lang.Text(id)})
	case w.rule(count).Find("name") != nil:
		return w.NameOf(section, id)
	}
	return inWords(strings.ReplaceAll(count, ".", " "))
}

// figure is a number to two decimals at most.
func figure(n float64) string { return strconv.FormatFloat(math.Round(n*100)/100+0, 'f', -1, 64) }

func signed(n float64) string {
	if n < 0 {
		return figure(n)
	}
	return "+" + figure(n)
}
