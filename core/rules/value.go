package rules

import (
	"slices"
	"strconv"
	"strings"
)

// ValueKind tells which field of a Value holds it.
type ValueKind uint8

// The kinds of Value.
const (
	NilValue ValueKind = iota
	BoolValue
	NumberValue
	TextValue
	TableValue
)

// Value is plain data as scripts see it: a rule, or part of game.data.
// Tables keep their order, so that a restored one is walked as before.
// A Value is never changed once made, so it is shared freely.
type Value struct {
	Kind   ValueKind
	Bool   bool
	Number float64
	Text   string
	List   []Value
	Fields []Field
}

// Field is one entry of a table.
type Field struct{ Key, Value Value }

// Find follows a dotted path of keys. It returns nil if there is no such key.
func (v *Value) Find(path string) *Value {
	for key := range strings.SplitSeq(path, ".") {
		v = v.field(key)
		if v == nil {
			return nil
		}
	}
	return v
}

// String is a text, a number or a boolean as it stands in a sentence. It is "" for anything else.
func (v *Value) String() string {
	switch {
	case v == nil:
		return ""
	case v.Kind == NumberValue:
		return strconv.FormatFloat(v.Number, 'f', -1, 64)
	case v.Kind == BoolValue:
		return strconv.FormatBool(v.Bool)
	}
	return v.Text
}

// Holds reports whether a rule is switched on: true, not 0 and not empty. A section or an entry
// holds if it is enabled and has any weight, and a keyed table if one of its entries holds.
func (v *Value) Holds() bool {
	switch {
	case v == nil:
		return false
	case v.field("enabled") != nil:
		return v.field("enabled").Bool && (v.field("weight") == nil || v.field("weight").Holds())
	}
	return v.Bool || v.Number != 0 || v.Text != "" || len(v.List) > 0 || slices.ContainsFunc(v.Fields, func(f Field) bool { return f.Value.Holds() })
}

func (v *Value) field(key string) *Value {
	if v == nil {
		return nil
	}
	for i := range v.Fields {
		if v.Fields[i].Key.Text == key {
			return &v.Fields[i].Value
		}
	}
	return nil
}
