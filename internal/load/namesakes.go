package load

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"dungeonescape/internal/load/rulefile"
	"dungeonescape/internal/load/tomltree"
	"dungeonescape/internal/problem"
)

// A later edition of an adventure adds entries in its tables/ folder. A mod or rule file written before that edition
// may use one of the same ids for something else. This file detects that, and drops the edition's entry so that the mod
// keeps working.

// addition is an entry that a later edition adds in its tables/ folder.
type addition struct {
	section string
	entry   *tomltree.Node
}

func (a addition) key() string { return a.section + "." + a.entry.Key }

// thingSections lists the sections whose ids must be unique across all of them.
func thingSections() []string {
	return []string{"cookware", "weapons", "treasures", "items", "creatures", "relics"}
}

func (b *builder) noteAdditions(table *tomltree.Node) {
	if editionOf(b.Stack.Root) < 2 {
		return // only later editions have additions
	}
	for _, section := range table.Items {
		for _, entry := range section.Items {
			if entry.Kind == tomltree.Table && b.Stack.Root.Child(section.Key).Child(entry.Key) == nil {
				b.added = append(b.added, addition{section.Key, entry})
			}
		}
	}
}

func (b *builder) isAddition(key string) bool {
	return slices.ContainsFunc(b.added, func(a addition) bool { return a.key() == key })
}

// yieldTo drops each addition whose id the layer uses for something of its own.
func (b *builder) yieldTo(layer *Layer, files []parsedFile) {
	var scripts strings.Builder
	for _, file := range layer.Files {
		if file.Role == ScriptFile || file.Role == ModuleFile {
			scripts.WriteString(file.Text)
		}
	}
	// A layer that names a later edition or uses newer sections knows about the additions, so it means to change them.
	aware := slices.ContainsFunc(files, func(f parsedFile) bool { return editionOf(f.tree) > 1 || b.Stack.UsesLaterSections(f.tree) })
	b.added = slices.DeleteFunc(b.added, func(a addition) bool {
		taken := !aware && a.registeredBy(scripts.String()) || slices.ContainsFunc(files, func(f parsedFile) bool {
			return a.isOtherThingIn(f.tree) || !aware && f.Role != Setting && b.defines(f.tree, a, scripts.String())
		})
		if taken {
			b.Stack.Yield(a.section, a.entry.Key)
			b.Notes = append(b.Notes, fmt.Sprintf("%s has its own %q, so the game's %s is left out.", cmp.Or(layer.Name, "A rule file"), a.entry.Key, a.key()))
		}
		return taken
	})
}

func (a addition) registeredBy(scripts string) bool {
	return strings.Contains(scripts, a.entry.Key) && rulefile.InFirstRelease(a.section) &&
		regexp.MustCompile(`\b`+strings.TrimSuffix(a.section, "s")+`\s*\(\s*["']`+regexp.QuoteMeta(a.entry.Key)+`["']`).MatchString(scripts)
}

func (a addition) isOtherThingIn(rules *tomltree.Node) bool {
	return slices.Contains(thingSections(), a.section) && slices.ContainsFunc(thingSections(), func(section string) bool {
		return section != a.section && rules.Child(section).Child(a.entry.Key) != nil && rules.Child("custom").Child(section) == nil
	})
}

// defines guesses whether a layer's entry is its own, rather than a change to the addition with the same id. It is the
// layer's own if the layer's scripts mention the id, if it has a key that the addition can't have, or if it sets a name
// or symbol along with other rules.
func (b *builder) defines(rules *tomltree.Node, a addition, scripts string) bool {
	entry := rules.Child(a.section).Child(a.entry.Key)
	if entry == nil || !rulefile.InFirstRelease(a.section) {
		return false
	}
	quoted := regexp.MustCompile(`["'.]` + regexp.QuoteMeta(entry.Key) + `["'.]`)
	worded := func(n *tomltree.Node) bool { return n.Key == "name" || n.Key == "symbol" }
	known := append(b.Stack.KeysOf(a.section), problem.Names(a.entry.Items, func(n *tomltree.Node) string { return n.Key })...)
	return quoted.MatchString(scripts) ||
		slices.ContainsFunc(entry.Items, func(n *tomltree.Node) bool {
			return problem.Nearest(n.Key, known) == "" && !slices.Contains(known, n.Key)
		}) ||
		slices.ContainsFunc(entry.Items, worded) && slices.ContainsFunc(entry.Items, func(n *tomltree.Node) bool { return !worded(n) && n.Key != "description" })
}
