// Package rulefile turns layers of TOML into rules.Rules. The tags on those
// types drive everything here: merging, decoding, the JSON Schema and the
// reference page.
package rulefile

import (
	"cmp"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"sync"

	"dungeonescape/core/rules"
	"dungeonescape/internal/load/tomltree"
	"dungeonescape/internal/problem"
)

const largestNumber = 1_000_000

// key describes one struct field that has a rule tag.
type key struct {
	name  string
	index []int
	typ   reflect.Type
	tag   reflect.StructTag
	// standard is the text of its default.
	standard string
	required bool
	// open is true if entries may have extra keys, for scripts to read.
	open bool
}

// id is an element of a rules.IDs, which rule files write as a list.
type id string

// knownKeys has the keys of each struct type that keysOf has been given.
var knownKeys sync.Map

func keysOf(t reflect.Type) []key {
	if keys, ok := knownKeys.Load(t); ok {
		return keys.([]key)
	}
	var keys []key
	for _, f := range reflect.VisibleFields(t) {
		if rule, ok := f.Tag.Lookup("rule"); ok {
			name, option, _ := strings.Cut(rule, ",")
			if f.Type == reflect.TypeFor[rules.IDs]() {
				f.Type = reflect.TypeFor[[]id]()
			}
			keys = append(keys, key{name: name, index: f.Index, typ: f.Type, tag: f.Tag, standard: f.Tag.Get("default"), required: option == "required", open: option == "open"})
		}
	}
	knownKeys.Store(t, keys)
	return keys
}

func rulesType() reflect.Type { return reflect.TypeFor[rules.Rules]() }

func sections() []key { return keysOf(rulesType()) }

func find(keys []key, name string) *key {
	if i := slices.IndexFunc(keys, func(k key) bool { return k.name == name }); i >= 0 {
		return &keys[i]
	}
	return nil
}

func namesOf(keys []key) []string { return problem.Names(keys, func(k key) string { return k.name }) }

// tableType returns the struct type of a section, or of its entries. It returns nil if that is not a struct.
func (k key) tableType() reflect.Type {
	t := k.typ
	if t.Kind() == reflect.Pointer || t.Kind() == reflect.Map {
		t = t.Elem()
	}
	if t.Kind() == reflect.Struct {
		return t
	}
	return nil
}

// inner lists the keys of a table, or of each of its entries. A nil key has none.
func (k *key) inner() []key {
	if k == nil || k.tableType() == nil {
		return nil
	}
	return keysOf(k.tableType())
}

func (k *key) hasEntries() bool { return k != nil && k.typ.Kind() == reflect.Map }

func (k key) isFigure() bool { return k.typ == reflect.TypeFor[rules.Figure]() }

func (k key) bounds() (least, most float64) {
	if k.typ == reflect.TypeFor[rules.Chance]() {
		return 0, 100
	}
	from, to, _ := strings.Cut(cmp.Or(k.tag.Get("range"), "0.."+strconv.Itoa(largestNumber)), "..")
	least, _ = strconv.ParseFloat(from, 64)
	switch to {
	case "party":
		return least, rules.MaxParty
	case "boss":
		return least, rules.BossRating
	case "rating":
		return least, rules.BossRating - 1
	}
	most, _ = strconv.ParseFloat(to, 64)
	return least, most
}

func (k key) choices() []string {
	if list := k.tag.Get("oneof"); list != "" {
		return strings.Split(list, ",")
	}
	return nil
}

func join(path, name string) string {
	if path == "" {
		return name
	}
	return path + "." + name
}

func formatNumber(n float64) string { return strconv.FormatFloat(n, 'f', -1, 64) }

// KeysOf lists the keys that the engine knows in a section, or in each of its entries.
func KeysOf(section string) []string { return namesOf(find(sections(), section).inner()) }

// HasEntries reports whether a section is one of the engine's keyed tables, to which any layer may add.
func HasEntries(section string) bool { return find(sections(), section).hasEntries() }

// IsOpen reports whether the entries of a section may have keys that only scripts read.
func IsOpen(section string) bool { return HasEntries(section) && find(sections(), section).open }

// IsDecimal reports whether the rule at a path of the form section.key is a floating-point number.
func IsDecimal(path string) bool {
	section, name, _ := strings.Cut(path, ".")
	k := find(find(sections(), section).inner(), name)
	return k != nil && k.typ.Kind() == reflect.Float64
}

// keyHint says how to fix an unknown key of the table at path, which takes the known keys.
func keyHint(unknown *tomltree.Node, path string, known []string) string {
	if path != "" && unknown.Kind == tomltree.Table && find(sections(), unknown.Key) != nil {
		return "this line is read as part of [" + path + "], the heading above it, so move it above the first heading"
	}
	return problem.Hint(unknown.Key, known)
}
