package rulefile

import (
	"slices"
	"strings"

	"dungeonescape/internal/load/tomltree"
	"dungeonescape/internal/problem"
)

const messagesSection = "messages"

// Stack holds layers of rules, merged key by key.
type Stack struct {
	Root *tomltree.Node
	// replaced has the keys of the entries that Replace has left out.
	replaced []string
	// layerOf numbers the files in the order they were added, so that a fault involving several keys is reported at the
	// one set last.
	layerOf map[string]int
	// layer is the one being added.
	layer   *tomltree.Node
	faults  problem.List
	changes []Change
}

// Change is a value that a layer set or added.
type Change struct {
	Key      string
	Old, New *tomltree.Node // Old is nil for a new key
}

// NewStack returns a stack whose first layer is the built-in messages.
func NewStack(messages *tomltree.Node) *Stack {
	return &Stack{Root: messages, layerOf: map[string]int{}}
}

// Add merges a layer into the stack and returns what changed. Decode reports any unknown keys that merging lets
// through.
func (s *Stack) Add(layer *tomltree.Node, file string) ([]Change, problem.List) {
	s.layerOf[file], s.faults, s.changes = len(s.layerOf)+1, nil, nil
	s.layer = layer
	s.applyEdits(layer, make([]string, 0, 8))
	for _, n := range layer.Items {
		s.mergeSection(n)
	}
	return s.changes, s.faults
}

// Replace removes an entry, so that a layer can use its id for something else.
func (s *Stack) Replace(key string) {
	section, id, _ := strings.Cut(key, ".")
	if table := s.Root.Child(section); table.Child(id) != nil {
		table.Items = slices.DeleteFunc(table.Items, func(n *tomltree.Node) bool { return n.Key == id })
		s.replaced = append(s.replaced, key)
	}
}

// mergeSection merges one of the engine's sections, or a custom one.
func (s *Stack) mergeSection(n *tomltree.Node) {
	old, section := s.Root.Child(n.Key), find(sections(), n.Key)
	switch custom := s.Root.Child("custom").Child(n.Key); {
	case !areTables(old, n):
		s.set(s.Root, n, n.Key)
	case n.Key == messagesSection:
		s.mergeKnown(old, n, n.Key, nil, false)
	case section == nil && custom != nil && custom.Text == "entries", section.hasEntries() && section.inner() != nil:
		s.mergeEntries(old, n, n.Key, section)
	case section == nil:
		s.mergeKnown(old, n, n.Key, nil, true)
	default:
		for _, value := range n.Items {
			s.mergeValue(old, value, join(n.Key, value.Key), find(section.inner(), value.Key))
		}
	}
}

// areTables reports whether a layer's value is a table, and so is the one that it changes, which may be nil.
func areTables(old, n *tomltree.Node) bool {
	return old != nil && old.Kind == tomltree.Table && n.Kind == tomltree.Table
}

func (s *Stack) set(table, n *tomltree.Node, path string) {
	i := slices.IndexFunc(table.Items, func(old *tomltree.Node) bool { return old.Key == n.Key })
	if i < 0 {
		table.Items, s.changes = append(table.Items, own(n)), append(s.changes, Change{Key: path, New: n})
		return
	}
	if old := table.Items[i]; old.Literal() != n.Literal() {
		table.Items[i], s.changes = own(n), append(s.changes, Change{Key: path, Old: old, New: n})
	}
}

// own copies a layer's tables, so that later merges don't alter the nodes that a Change refers to.
func own(n *tomltree.Node) *tomltree.Node {
	if n.Kind != tomltree.Table {
		return n
	}
	copied := *n
	copied.Items = make([]*tomltree.Node, len(n.Items))
	for i, child := range n.Items {
		copied.Items[i] = own(child)
	}
	return &copied
}

// mergeValue replaces a value. A table of entries, such as a monster's moves, is merged entry by entry instead.
func (s *Stack) mergeValue(table, n *tomltree.Node, path string, k *key) {
	if old := table.Child(n.Key); k.hasEntries() && areTables(old, n) {
		s.mergeEntries(old, n, path, k)
	} else {
		s.set(table, n, path)
	}
}

// mergeEntries merges a table of entries by id, and reports a new id that looks like a misspelling. k is nil for a
// custom section.
func (s *Stack) mergeEntries(section, layer *tomltree.Node, at string, k *key) {
	keys, ids := k.inner(), section.Keys()
	for _, n := range layer.Items {
		path, old := join(at, n.Key), section.Child(n.Key)
		near := ""
		if old == nil && len(ids) < 1000 {
			near = problem.Nearest(n.Key, ids)
		}
		switch {
		case near != "" && n.Kind == tomltree.Table && fragment(n, section.Child(near), keys):
			s.faults.Add(n.File, n.Line, "there is no %s, and this is not a whole new entry; did you mean %q?", path, near)
		case !areTables(old, n):
			s.set(section, n, path)
		default:
			s.mergeKnown(old, n, path, keys, k == nil || k.open)
		}
	}
}

// fragment reports whether a new entry looks like a change to the similar entry under a misspelt id. It does if it
// lacks a required key, or if it has fewer than half of the similar entry's keys and no others.
func fragment(entry, similar *tomltree.Node, keys []key) bool {
	if slices.ContainsFunc(keys, func(k key) bool { return k.required && entry.Child(k.name) == nil }) {
		return true
	}
	// Any entry may lack these keys, so they are no sign of a fragment.
	others := slices.DeleteFunc(similar.Keys(), func(name string) bool {
		return (name == "description" || name == modifyKey || name == offerKey) && find(keys, name) == nil
	})
	own := slices.ContainsFunc(entry.Items, func(n *tomltree.Node) bool { return n.Key != "enabled" && !slices.Contains(others, n.Key) })
	return !own && 2*len(entry.Items) < len(others) && !slices.ContainsFunc(keys, func(k key) bool { return k.required })
}

// mergeKnown merges layer into table, accepting only keys that are already in table or in keys. If typed is set, a
// value with no Go field must keep its existing TOML type.
func (s *Stack) mergeKnown(table, layer *tomltree.Node, path string, keys []key, typed bool) {
	for _, n := range layer.Items {
		old, inner := table.Child(n.Key), join(path, n.Key)
		switch {
		case find(keys, n.Key) != nil || n.Key == "enabled" && keys == nil && typed && old == nil && strings.Contains(path, "."):
			s.mergeValue(table, n, inner, find(keys, n.Key))
		case strings.HasPrefix(inner, messagesSection+".words_"): // a layer may add synonyms under any name
			s.set(table, n, inner)
		case n.Key == "description" && n.Kind == tomltree.Text && typed && keys != nil && old == nil: // any open entry may describe itself
			s.set(table, n, inner)
		case isBehaviour(n) && typed && keys != nil:
			s.mergeBehaviour(table, n, inner)
		case old == nil:
			s.faults.Add(n.File, n.Line, "unknown key %s; %s", inner, keyHint(n, path, append(table.Keys(), namesOf(keys)...)))
		case areTables(old, n):
			s.mergeKnown(old, n, inner, nil, typed)
		case typed && old.Kind == tomltree.List && n.Kind == tomltree.Table:
			s.faults.Add(n.File, n.Line, "%s must be a list, but is a table; write %s = [...], or change the list with %[2]s.add or %[2]s.remove", inner, n.Key)
		case typed && !IsChance(n.Key) && old.Kind != n.Kind && !(isNumber(old) && isNumber(n)):
			s.faults.Add(n.File, n.Line, "%s must be %s, but is %s; write it like %s = %s", inner, old.Kind, n.Kind, n.Key, old.Literal())
		default:
			s.set(table, n, inner)
		}
	}
}

func isNumber(n *tomltree.Node) bool { return n.Kind == tomltree.Integer || n.Kind == tomltree.Float }

// At returns the node at a dotted key, or nil.
func (s *Stack) At(path string) *tomltree.Node { return s.Root.Find(path) }

// Later reports whether path was set by a later layer than other.
func (s *Stack) Later(path, other string) bool {
	return s.layerOf[s.At(path).File] > s.layerOf[s.At(other).File]
}

// Blame chooses where to report a fault involving several keys: it returns the one that was set last. If none is set,
// it returns the nearest enclosing table of the first, or nil.
func (s *Stack) Blame(paths ...string) (blamed *tomltree.Node) {
	for _, path := range paths {
		if n := s.At(path); n != nil && (blamed == nil || s.layerOf[n.File] > s.layerOf[blamed.File]) {
			blamed = n
		}
	}
	if i := strings.LastIndex(paths[0], "."); blamed == nil && i > 0 {
		return s.Blame(paths[0][:i])
	}
	return blamed
}
