package upgrade

import (
	"slices"
	"strings"

	"dungeonescape/core/rules"
	"dungeonescape/internal/load/rulefile"
	"dungeonescape/internal/load/tomltree"
)

// isLaterSection reports whether the game took a section's name after release 1.0, when it was free for [custom].
func isLaterSection(name string) bool {
	return strings.Contains(" fights doors monsters traits fight_options formulas callings relics effects hardships encounters features ", " "+name+" ")
}

// keySet holds the dotted keys that the files so far have set, three deep.
type keySet map[string]bool

func (s keySet) add(section string, items []*tomltree.Node) {
	s[section] = true
	for _, n := range items {
		s[section+"."+n.Key] = true
		for _, inner := range n.Children() {
			s[section+"."+n.Key+"."+inner.Key] = true
		}
	}
}

// renameOwnSections gives rules.OwnPrefix to each [custom] section that has the name of one of the game's.
// A later file, such as a preset, may set keys of both under the one name, so its section is split.
func renameOwnSections(files []ruleFile) {
	declared, games, own := map[string]bool{}, keySet{}, keySet{}
	for _, f := range files {
		for _, n := range f.tree.Child("custom").Children() {
			if isLaterSection(n.Key) {
				declared[n.Key], n.Key = true, rules.OwnPrefix+n.Key
			}
		}
		for _, section := range f.tree.Items {
			name := section.Key
			if !declared[name] {
				games.add(name, section.Children())
				continue
			}
			forGame := *section
			forGame.Items = nil
			section.Items = slices.DeleteFunc(section.Items, func(n *tomltree.Node) bool {
				key := name + "." + n.Key
				isGames := slices.Contains(rulefile.KeysOf(name), n.Key) && !own[key]
				if games[key] && n.Kind == tomltree.Table {
					isGames = !slices.ContainsFunc(n.Items, func(inner *tomltree.Node) bool { return own[key+"."+inner.Key] })
				}
				if isGames && games[name] && own[name] {
					forGame.Items = append(forGame.Items, n)
					return true
				}
				return false
			})
			section.Key = rules.OwnPrefix + name
			own.add(name, section.Children())
			if forGame.Items != nil {
				games.add(name, forGame.Items)
				f.tree.Items = append(f.tree.Items, &forGame)
			}
		}
	}
}
