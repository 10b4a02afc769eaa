package rulefile

import (
	"cmp"
	"reflect"
	"slices"
	"strings"

	"dungeonescape/core/rules"
	"dungeonescape/internal/load/tomltree"
	"dungeonescape/internal/problem"
	"dungeonescape/internal/textfile"
)

// A layer can edit a list instead of replacing it, by giving a table with these keys in its place.
const (
	addKey    = "add"
	removeKey = "remove"
)

// EditsList reports whether n, which a layer has at a dotted key, is a table that edits a list.
func (s *Stack) EditsList(n *tomltree.Node, path string) bool {
	if n.Child(addKey) == nil && n.Child(removeKey) == nil {
		return false
	}
	old := s.At(path)
	if old != nil && old.Kind != tomltree.Text {
		return old.Kind == tomltree.List
	}
	return isEngineList(path)
}

// isEngineList reports whether the engine reads a list at a dotted key.
func isEngineList(path string) bool {
	k := &key{typ: rulesType()}
	for i, part := range strings.Split(path, ".") {
		switch {
		case k.hasEntries():
			k = &key{typ: k.typ.Elem()}
		case i == 2 && part == modifyKey && k.inner() != nil:
			k = &key{typ: reflect.TypeFor[map[string]rules.Adjustment]()}
		default:
			k = find(k.inner(), part)
		}
	}
	return k != nil && k.typ.Kind() == reflect.Slice
}

// applyEdits replaces each table in a layer that edits a list with the list that results.
func (s *Stack) applyEdits(table *tomltree.Node, path []string) {
	for i, n := range table.Items {
		if n.Kind != tomltree.Table {
			continue
		}
		inner := append(path, n.Key)
		if (n.Child(addKey) != nil || n.Child(removeKey) != nil) && s.EditsList(n, strings.Join(inner, ".")) {
			table.Items[i] = s.edited(s.listBefore(table, inner), n, strings.Join(inner, "."))
		} else {
			s.applyEdits(n, inner)
		}
	}
}

// listBefore returns the list that an edit starts from, or nil. A monster that has none starts from that of the monster it is like.
func (s *Stack) listBefore(entry *tomltree.Node, path []string) *tomltree.Node {
	old := s.At(strings.Join(path, "."))
	if path[0] != monstersSection || len(path) != 3 {
		return old
	}
	monsters := s.At(monstersSection)
	like := cmp.Or(entry.Child("like"), monsters.Child(path[1]).Child("like"))
	const mostAncestors = 100 // Decode reports a circle of likes
	for i := 0; old == nil && like != nil && i < mostAncestors; i++ {
		id := strings.ToLower(like.Text)
		parent := cmp.Or(monsters.Child(id), s.layer.Child(monstersSection).Child(id))
		old, like = parent.Child(path[2]), parent.Child("like")
	}
	return old
}

// itemsOf returns a list's items. A single value stands for a list of one.
func itemsOf(n *tomltree.Node) []*tomltree.Node {
	switch {
	case n == nil:
		return nil
	case n.Kind == tomltree.List:
		return n.Items
	}
	return []*tomltree.Node{n}
}

// edited removes items from a list, and then adds items at its end. A text that the list already has is not added again.
func (s *Stack) edited(old, edit *tomltree.Node, path string) *tomltree.Node {
	list := &tomltree.Node{Key: edit.Key, Kind: tomltree.List, File: edit.File, Line: edit.Items[0].Line, Items: slices.Clone(itemsOf(old))}
	for _, n := range edit.Items {
		if n.Key != addKey && n.Key != removeKey {
			s.faults.Add(n.File, n.Line, "%s is a list, so it has no key %s; use add or remove", path, n.Key)
		}
	}
	present, removed := map[string]bool{}, map[string]bool{}
	for _, item := range list.Items {
		present[valueOf(item)] = true
	}
	for _, item := range itemsOf(edit.Child(removeKey)) {
		if !present[valueOf(item)] && len(s.faults) <= textfile.MostFaults {
			s.faults.Advise(item.File, item.Line, "%s has no %.60s to remove; %s", path, item.Literal(), removalHint(item, list.Items))
		}
		present[valueOf(item)], removed[valueOf(item)] = false, true
	}
	list.Items = slices.DeleteFunc(list.Items, func(item *tomltree.Node) bool { return removed[valueOf(item)] })
	for _, item := range itemsOf(edit.Child(addKey)) {
		if item.Kind != tomltree.Text || !present[valueOf(item)] {
			list.Items, present[valueOf(item)] = append(list.Items, item), true
		}
	}
	return list
}

// valueOf writes a list's item so that equal ones, such as 2 and 2.0, are written alike.
func valueOf(item *tomltree.Node) string {
	if isNumber(item) {
		return formatNumber(item.Number())
	}
	return item.Literal()
}

func removalHint(item *tomltree.Node, items []*tomltree.Node) string {
	texts := problem.Names(items, func(n *tomltree.Node) string { return cmp.Or(n.Text, n.Literal()) })
	starts := func(text string) bool {
		return item.Text != "" && strings.HasPrefix(strings.ToLower(text), strings.ToLower(item.Text))
	}
	if i := slices.IndexFunc(texts, starts); i >= 0 {
		return "write it in full: " + items[i].Literal()
	}
	return problem.HintOr(item.Text, texts, "see dungeon rules for what the list holds")
}
