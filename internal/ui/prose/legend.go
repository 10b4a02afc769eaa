package prose

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"dungeonescape/core/rules"
	"dungeonescape/internal/lang"
)

func (w Writer) legend() []string {
	r := w.rules()
	var symbols, entries []string
	add := func(symbol, name string) {
		name = lang.Shown(name)
		if i := slices.Index(symbols, symbol); i < 0 {
			symbols, entries = append(symbols, symbol), append(entries, "  ["+symbol+"] "+name)
		} else if !strings.Contains(entries[i]+",", " "+name+",") {
			entries[i] += ", " + name
		}
	}
	add(r.Map.PartySymbol, w.Word("label_party"))
	if r.Map.Fog || slices.ContainsFunc(slices.Collect(maps.Values(r.Spaces)), func(s rules.Space) bool { return s.Enabled && s.Darkness > 0 }) {
		add(r.Map.UnseenSymbol, w.Word("map_unseen"))
	}
	for _, id := range slices.Sorted(maps.Keys(r.Spaces)) {
		if s := r.Spaces[id]; s.Enabled && s.Name != "" {
			add(s.Symbol, s.Name)
		}
	}
	if r.Doors != nil && r.Rooms != nil {
		add("1-"+strconv.Itoa(rules.BossRating), w.Word("map_door"))
	}
	for _, kind := range w.view.Content().Kinds() {
		if item := r.Items[kind.ID]; item.Enabled && item.Count > 0 {
			add(item.Symbol, kind.Name)
		} else if creature := r.Creatures[kind.ID]; creature.Enabled {
			add(creature.Symbol, kind.Name)
		}
	}
	return entries
}
