package upgrade

import (
	_ "embed"
	"slices"
	"strings"

	"dungeonescape/internal/load"
)

// additions has a line for each entry that the default game gained in release 1.3. Any further keys on it are of entries that serve only that one.
//
//go:embed additions.txt
var additions string

// takenSince lists the additions whose ids an installed mod uses. It was written before they were, so it means things of its own.
func takenSince(base, mod load.Layer) (keys []string) {
	games, mods := entriesOf(base), entriesOf(mod)
	for line := range strings.Lines(additions) {
		entries := strings.Fields(line)
		section, id, _ := strings.Cut(entries[0], ".")
		isThing := func(other string) bool { return slices.Contains(thingSections, section) && mods[other+"."+id] }
		if games[entries[0]] && (mods[entries[0]] || slices.ContainsFunc(thingSections, isThing)) {
			keys = append(keys, entries...)
		}
	}
	return keys
}

func entriesOf(layer load.Layer) keySet {
	keys := keySet{}
	for _, file := range layer.Files {
		if file.HoldsRules() {
			tree, _ := file.Parse()
			for _, section := range tree.Children() {
				keys.add(section.Key, section.Children())
			}
		}
	}
	return keys
}
