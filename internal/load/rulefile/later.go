package rulefile

import (
	"cmp"
	"reflect"
	"slices"
	"strings"

	"dungeonescape/core/rules"
	"dungeonescape/internal/load/tomltree"
)

// In release 1.0, a mod could give its own section any unused name, by declaring it under [custom], and could add any
// key to an open entry. Later releases use some of those names themselves. This file keeps such mods working. When a
// custom section has the name of a newer engine section, the engine's is said to be "covered": the engine still reads
// it, but scripts see the custom one.

// InFirstRelease reports whether release 1.0 had a section.
func InFirstRelease(section string) bool {
	const sections = " adventure party map spaces places turn hunger sorcerer investigate cooking rooms combat boss merchant ingredients armor" +
		" cookware weapons treasures items creatures misfortunes puzzles boss_phases actions handlers score custom messages "
	return strings.Contains(sections, " "+section+" ")
}

// sharedWithScripts reports whether a key of an entry was unused by the engine in release 1.0, so that an old mod's
// scripts may use it.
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
	case "effects":
		return name == "curse" // release 1.1 left this key to scripts
	default:
		return false
	}
	return name != "enabled" && !strings.Contains(" "+taken+" ", " "+name+" ")
}

// shared decodes a key for which sharedWithScripts is true. Scripts get the value as written. The engine gets it too if
// it is valid, and otherwise uses the default, with a warning.
func (d *decoder) shared(n *tomltree.Node, k key, into reflect.Value, path string) rules.Value {
	trial := &decoder{shapes: d.shapes, settings: Settings{}}
	trial.value(n, k, into, path)
	if n == nil {
		return rules.Value{}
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

// UsesLaterSections reports whether a layer uses an engine section that was added after release 1.0.
func (s *Stack) UsesLaterSections(layer *tomltree.Node) bool {
	return slices.ContainsFunc(layer.Items, func(n *tomltree.Node) bool {
		return s.laterSection(n.Key) != nil && layer.Child("custom").Child(n.Key) == nil && !s.isCustom(n.Key)
	})
}

func (s *Stack) isCustom(name string) bool { return s.Root.Child("custom").Child(name) != nil }

// cover moves an engine section to s.covered when a layer declares a custom section of the same name.
func (s *Stack) cover(declared *tomltree.Node) {
	for _, n := range declared.Items {
		if section := s.Root.Child(n.Key); section != nil && s.laterSection(n.Key) != nil && !s.isCustom(n.Key) {
			s.covered.Items = append(s.covered.Items, section)
			s.Root.Items = slices.DeleteFunc(s.Root.Items, func(other *tomltree.Node) bool { return other == section })
		}
	}
}

// sortCovered splits a later layer's section, such as a preset's, between a covered section and the custom section of
// the same name. It merges the covered section's keys, and returns the rest.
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

// Yield removes one of the adventure's entries, so that a layer can use the id for something else.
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

// forEngine returns the merged rules with the covered sections put back. It also returns the custom sections that were
// taken out to make room.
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

// uncover puts the custom sections back in the tree that scripts read, and moves the engine's sections of the same
// names to rules.Covered.
func (d *decoder) uncover(inForce *rules.Rules, covering []*tomltree.Node) {
	fields := inForce.Tree.Fields
	for _, n := range covering {
		games := field(n.Key, rules.Value{})
		if i := slices.IndexFunc(fields, func(f rules.Field) bool { return f.Key.Text == n.Key }); i >= 0 {
			games = fields[i]
			fields = slices.Delete(fields, i, i+1)
		}
		inForce.Covered = sortedTable(append(inForce.Covered.Fields, games))
		fields = append(fields, field(n.Key, d.untyped(n, n.Key)))
	}
	inForce.Tree = sortedTable(fields)
}
