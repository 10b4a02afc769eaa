package prose

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"dungeonescape/core"
	"dungeonescape/core/rules"
	"dungeonescape/internal/lang"
	"dungeonescape/internal/problem"
)

// draws lists entries that are drawn by weight, each with its share among those that suit the same place.
func (w Writer) draws(section string) (lines []string) {
	placesOf := func(id string) []string {
		if section == "misfortunes" {
			return nil
		}
		return idsIn(w.entry(section, id).Find("at"))
	}
	weightOf := func(id string) rules.Chance { return rules.Chance(w.entry(section, id).Find("weight").Number) }
	ids, totals := w.enabled(section), map[string]rules.Chance{} // "" has those that suit anywhere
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
			return w.Text(core.Message{Key: "about_share", Text: Percent(100 * weightOf(id) / (totals[place] + totals[""])), Name: lang.Text(cmp.Or(w.rules().Spaces[place].Name, place))})
		})
		if len(shares) == 0 {
			shares = []string{Percent(100 * weightOf(id) / totals[""])}
		}
		lines = append(lines, "  "+sentences(w.NameOf(section, id)+": "+strings.Join(shares, ", ")+".", w.account(section, id)))
	}
	return lines
}

func idsIn(v *rules.Value) []string {
	if v == nil || v.List == nil {
		return strings.Fields(v.String())
	}
	return problem.Names(v.List, func(item rules.Value) string { return item.String() })
}
