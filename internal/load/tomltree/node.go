// Package tomltree reads one TOML file as an ordered tree in which every key
// knows its line, and writes such a tree back.
//
// BurntSushi/toml reads every string, number and quoted key. The outline of
// headers, keys and brackets around them is scanned here, because the library
// keeps no lines, stops at the first fault, lets `a = 2` after `a.b = 1` pass
// unseen, and spends time and memory on the whole path of every key.
package tomltree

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

// String names the kind as a message would: "hp must be a whole number".
func (k Kind) String() string {
	return [...]string{"a table", "a list", "text", "a whole number", "a decimal number", "true or false"}[k]
}

// Node is one value. Of Text, Int, Float, Bool and Items, only the field for
// its Kind is set.
type Node struct {
	Key  string // in lower case; empty for the root and for a list's items
	Kind Kind
	Text string // as given, so not yet safe to print
	// Grouped marks a Float such as 1.000, which in much of the world is a thousand.
	Grouped bool
	Int     int64
	Float   float64
	Bool    bool
	Items   []*Node // a List's items, or a Table's children in file order
	File    string
	Line    int
}

// Child returns a table's value for key, or nil. The node itself may be nil.
func (n *Node) Child(key string) *Node {
	if n == nil || n.Kind != Table {
		return nil
	}
	for _, child := range n.Items {
		if child.Key == key {
			return child
		}
	}
	return nil
}
