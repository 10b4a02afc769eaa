// Package tomltree reads one TOML file as an ordered tree in which every key records its line, and writes such a tree
// back.
//
// BurntSushi/toml decodes every string, number and quoted key. This package scans the headers, keys and brackets around
// them, because the library keeps no line numbers, stops at the first error, accepts `a = 2` after `a.b = 1`, and
// spends time and memory on the whole path of every key.
package tomltree

import (
	"cmp"
	"strings"

	"dungeonescape/internal/problem"
)

// Kind is the type of a value.
type Kind uint8

// The kinds of value.
const (
	Table Kind = iota
	List
	Text
	Integer
	Float
	Bool
)

// String returns the kind's name for messages, as in "hp must be a whole number".
func (k Kind) String() string {
	return [...]string{"a table", "a list", "text", "a whole number", "a decimal number", "true or false"}[k]
}

// Node is one value. Of Text, Int, Float, Bool and Items, only the field for
// its Kind is set.
type Node struct {
	Key  string // in lower case; empty for the root and for a list's items
	Kind Kind
	Text string // as given, so not yet safe to print
	// Grouped is true for a Float written like 1.000, which in many countries means a thousand.
	Grouped bool
	Int     int64
	Float   float64
	Bool    bool
	Items   []*Node // a List's items, or a Table's children in file order
	File    string
	Line    int
}

// Children returns what a table holds. Any other node, or nil, has none.
func (n *Node) Children() []*Node {
	if n == nil || n.Kind != Table {
		return nil
	}
	return n.Items
}

// Child returns a table's value for key, or nil. The node itself may be nil.
func (n *Node) Child(key string) *Node {
	for _, child := range n.Children() {
		if child.Key == key {
			return child
		}
	}
	return nil
}

// Find returns the value at a dotted key, or nil.
func (n *Node) Find(path string) *Node {
	for key := range strings.SplitSeq(path, ".") {
		n = n.Child(key)
	}
	return n
}

// At is like Find, but returns an empty table if there is no such key.
func (n *Node) At(path string) *Node { return cmp.Or(n.Find(path), new(Node)) }

// Keys lists a table's keys.
func (n *Node) Keys() []string {
	return problem.Names(n.Items, func(child *Node) string { return child.Key })
}

// Number returns the value of an Integer or a Float, and 0 for any other kind.
func (n *Node) Number() float64 { return cmp.Or(float64(n.Int), n.Float) }
