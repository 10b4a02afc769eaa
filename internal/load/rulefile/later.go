package rulefile

import (
	"cmp"
	"reflect"
	"slices"
	"strings"

	"dungeonescape/core"
	"dungeonescape/internal/load/tomltree"
)

// Release 1.0 left names free for mods: every other section, by way of
// [custom], and every other key of an open entry. This file keeps those
// names working for them as the engine takes some for itself.

// InFirstRelease reports whether release 1.0 had a section.
func InFirstRelease(section string) bool {
	const sections = " adventure party map spaces places turn hunger sorcerer investigate cooking rooms combat boss merchant ingredients armor" +
		" cookware weapons treasures items creatures misfortunes puzzles boss_phases actions handlers score custom messages "
	return strings.Contains(sections, " "+section+" ")
}

// sharedWithScripts reports whether an entry's key was free for scripts in release 1.0.
func sharedWithScripts(path, name string) bool {
	section, _, _ := strings.Cut(path, ".")
	taken := ""
	switch section {
	case "spaces":
		taken = "count cells_each name symbol actions text on hidden calm solid opaque stairs darkness"
	case "places":
		taken = "row column floor space exits start"
	case "items":
		taken = "name start count cells_each symbol price most points listed"
	case "creatures":
		taken = "count cells_each name symbol health move_chance hunt_range"
	case "misfortunes", "puzzles", "actions":
		taken = "weight at"
	case "boss_phases", "handlers":
	default:
		return false
	}
	return name != "enabled" && !strings.Contains(" "+taken+" ", " "+name+" ")
}

// shared reads such a key for the engine if it can, and for scripts as it is written.
func (d *decoder) shared(n *tomltree.Node, k key, into reflect.Value, path string) core.Value {
	trial := &decoder{shapes: d.shapes, settings: Settings{}}
	trial.value(n, k, into, path)
	if n == nil {
		return core.Value{}
	}
	if trial.faults != nil {
		trial.value(nil, k, into, path)
		d.faults.Advise(n.File, n.Line, "only scripts will read this, since %s", trial.faults[0].Text)
	}
	return d.untyped(n, path)
}

func (s *Stack) laterSection(name string) *key {
	if InFirstRelease(name) {
		return nil
	}
	return find(s.shapes.keysOf(rulesType()), name)
}

// UsesLaterSections reports whether a layer was written for a release after 1.0.
func (s *Stack) UsesLaterSections(layer *tomltree.Node) bool {
	return slices.ContainsFunc(layer.Items, func(n *tomltree.Node) bool {
		return s.laterSection(n.Key) != nil && layer.Child("custom").Child(n.Key) == nil && !s.isCustom(n.Key)
	})
}

func (s *Stack) isCustom(name string) bool { return s.Root.Child("custom").Child(name) != nil }

// cover sets the game's sections aside, where a layer declares their names as its own.
func (s *Stack) cover(declared *tomltree.Node) {
	for _, n := range declared.Items {
		if section := s.Root.Child(n.Key); section != nil && s.laterSection(n.Key) != nil && !s.isCustom(n.Key) {
			s.covered.Items = append(s.covered.Items, section)
			s.Root.Items = slices.DeleteFunc(s.Root.Items, func(other *tomltree.Node) bool { return other == section })
		}
	}
}

// sortCovered merges what a later layer, such as a preset, means for a covered
// section. It returns the rest, which is for the custom one.
func (s *Stack) sortCovered(n *tomltree.Node) *tomltree.Node {
	games, customs := s.covered.Child(n.Key), s.Root.Child(n.Key)
	if games == nil || customs == nil || n.Kind != tomltree.Table {
		return n
	}
	known := s.KeysOf(n.Key)
	forGame, rest := *n, *n
	forGame.Items, rest.Items = nil, nil
	for _, child := range n.Items {
		belongs := slices.Contains(known, child.Key) && customs.Child(child.Key) == nil
		if games.Child(child.Key) != nil && child.Kind == tomltree.Table {
			belongs = !slices.ContainsFunc(child.Items, func(k *tomltree.Node) bool { return customs.Child(child.Key).Child(k.Key) != nil })
		}
		if belongs {
			forGame.Items = append(forGame.Items, child)
		} else {
			rest.Items = append(rest.Items, child)
		}
	}
	s.mergeSection(s.covered, &forGame, s.laterSection(n.Key))
	return &rest
}

// Yield drops one of the adventure's entries, so that a layer can have its id.
func (s *Stack) Yield(section, id string) {
	if table := cmp.Or(s.covered.Child(section), s.Root.Child(section)); table != nil {
		table.Items = slices.DeleteFunc(slices.Clone(table.Items), func(n *tomltree.Node) bool { return n.Key == id })
	}
	s.yielded = append(s.yielded, section+"."+id)
}

// KeysOf lists the keys that the engine knows in a section, or in each of its entries.
func (s *Stack) KeysOf(section string) []string {
	if k := find(s.shapes.keysOf(rulesType()), section); k != nil && k.tableType() != nil {
		return namesOf(s.shapes.keysOf(k.tableType()))
	}
	return nil
}

// forEngine is the merged rules with the covered sections back in place, and
// the custom sections that stood there.
func (s *Stack) forEngine() (root tomltree.Node, covering []*tomltree.Node) {
	root = *s.Root
	root.Items = slices.Clone(s.covered.Items)
	for _, n := range s.Root.Items {
		if s.isCustom(n.Key) && s.laterSection(n.Key) != nil {
			covering = append(covering, n)
		} else {
			root.Items = append(root.Items, n)
		}
	}
	return root, covering
}

// uncover gives scripts the custom sections under their own names.
func (d *decoder) uncover(rules *core.Rules, covering []*tomltree.Node) {
	fields := rules.Tree.Fields
	for _, n := range covering {
		games := field(n.Key, core.Value{})
		if i := slices.IndexFunc(fields, func(f core.Field) bool { return f.Key.Text == n.Key }); i >= 0 {
			games = fields[i]
			fields = slices.Delete(fields, i, i+1)
		}
		rules.Covered = sortedTable(append(rules.Covered.Fields, games))
		fields = append(fields, field(n.Key, d.untyped(n, n.Key)))
	}
	rules.Tree = sortedTable(fields)
}
