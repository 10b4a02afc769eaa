package load

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"dungeonescape/core/rules"
	"dungeonescape/internal/load/tomltree"
	"dungeonescape/internal/problem"
	"dungeonescape/internal/textfile"
)

// allRiddles stands, in a mod's replaces, for the riddles of every earlier layer.
const allRiddles = "riddles"

// Manifest is the contents of a mod.toml.
type Manifest struct {
	Name        string   `json:"name"`
	Version     string   `json:"version"`
	Description string   `json:"description"`
	Author      string   `json:"author"`
	License     string   `json:"license"`
	Homepage    string   `json:"homepage"`
	Adventure   string   `json:"adventure"`
	Game        string   `json:"game"`
	Requires    []string `json:"requires"`
	Conflicts   []string `json:"conflicts"`
	// Replaces has the keys of the game's entries that the mod leaves out, to use their ids for things of its own.
	Replaces []string `json:"replaces,omitempty"`
}

func (m *Manifest) read(tree *tomltree.Node, faults *problem.List) {
	name := ""
	texts := map[string]*string{
		"name": &name, "version": &m.Version, "description": &m.Description, "author": &m.Author,
		"license": &m.License, "homepage": &m.Homepage, "adventure": &m.Adventure, "game": &m.Game,
	}
	lists := map[string]*[]string{"requires": &m.Requires, "conflicts": &m.Conflicts, "replaces": &m.Replaces}
	for _, n := range tree.Items {
		values := []*tomltree.Node{n}
		if lists[n.Key] != nil && n.Kind == tomltree.List {
			values = n.Items
		}
		for _, value := range values {
			switch text := textfile.Line(value.Text); {
			case texts[n.Key] == nil && lists[n.Key] == nil:
				known := slices.AppendSeq(slices.Collect(maps.Keys(texts)), maps.Keys(lists))
				faults.Add(n.File, n.Line, "unknown key %s; %s", n.Key, problem.Hint(n.Key, slices.Sorted(slices.Values(known))))
			case value.Kind != tomltree.Text:
				faults.Add(n.File, n.Line, "%s must be text, but is %s; put it in quotes", n.Key, value.Kind)
			case n.Key == "replaces" && text != allRiddles && !rules.ValidID(rules.OwnerOf(text).ID):
				faults.Add(n.File, n.Line, `replaces has %.60q; write a section and an id, as in "items.bomb", or "riddles"`, text)
			case texts[n.Key] != nil:
				*texts[n.Key] = text
			default:
				*lists[n.Key] = append(*lists[n.Key], text)
			}
		}
	}
	m.Name, m.Adventure = cmp.Or(name, m.Name), strings.ToLower(m.Adventure)
	if at := tree.Child("version"); m.Version != "" {
		noticeOddVersion(m.Version, at, faults)
	}
}
