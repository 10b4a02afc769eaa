package load

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/Masterminds/semver/v3"

	"dungeonescape/internal/load/tomltree"
	"dungeonescape/internal/problem"
	"dungeonescape/internal/textfile"
)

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
}

func (m *Manifest) read(tree *tomltree.Node, faults *problem.List) {
	name := ""
	texts := map[string]*string{
		"name": &name, "version": &m.Version, "description": &m.Description, "author": &m.Author,
		"license": &m.License, "homepage": &m.Homepage, "adventure": &m.Adventure, "game": &m.Game,
	}
	lists := map[string]*[]string{"requires": &m.Requires, "conflicts": &m.Conflicts}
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
			case texts[n.Key] != nil:
				*texts[n.Key] = text
			default:
				*lists[n.Key] = append(*lists[n.Key], text)
			}
		}
	}
	m.Name, m.Adventure = cmp.Or(name, m.Name), strings.ToLower(m.Adventure)
}

// Need is an entry of requires or conflicts: a mod's name and an optional range of versions.
type Need struct{ Name, Range string }

// NeedOf parses text such as "classes" or "classes >= 1.2".
func NeedOf(text string) Need {
	if at := strings.IndexAny(text, "<>=~^!"); at > 0 && strings.ContainsAny(text[at:], "0123456789") {
		return Need{strings.TrimSpace(text[:at]), text[at:]}
	}
	return Need{Name: text}
}

// Allows reports whether version is in the range. An empty range allows anything, and any other range rejects a missing
// or malformed version.
func (n Need) Allows(version string) (bool, error) {
	if n.Range == "" {
		return true, nil
	}
	wanted, err := semver.NewConstraint(strings.ReplaceAll(n.Range, "==", "="))
	if err != nil {
		return false, fmt.Errorf(`%.60q is not a range of versions; write one like ">= 1.2" or ">= 1.2, < 2"`, n.Range)
	}
	wanted.IncludePrerelease = true
	found, err := semver.NewVersion(version)
	return err == nil && wanted.Check(found), nil
}
