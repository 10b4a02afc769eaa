package tomltree

import (
	"strings"

	"dungeonescape/internal/textfile"
)

// outline builds the tree from headers, keys and brackets, and collects the literals for the TOML library to decode. A
// method that returns false or nil has recorded a fault.
type outline struct {
	scanner
	faults   textfile.Faults
	entries  map[place]entry
	literals []literal
}

type place struct {
	table *Node
	key   string
}

type entry struct {
	node   *Node
	origin origin
}

// origin is how a key was defined, which decides whether it may appear again.
type origin uint8

const (
	implied  origin = iota // the a of a.b
	headed                 // [a]
	assigned               // a = ...
)

func (o *outline) fail(line int, format string, args ...any) bool {
	o.faults.Add(line, format, args...)
	return false
}

func (o *outline) document() *Node {
	root := &Node{File: o.faults.File}
	section, depth := root, 0
	for o.skipBlank(); !o.done(); o.skipBlank() {
		start, sound := o.scanner, false
		if o.accept('[') {
			section, depth = o.header(root)
			if section != nil {
				sound = o.lineEnds("header")
			} else {
				section = &Node{} // the keys below are still checked
			}
		} else {
			sound = o.assignment(section, depth, "#\n") && o.lineEnds("value")
		}
		if !sound {
			faultAt := o.pos
			o.scanner = start
			o.skipStatement(faultAt)
		}
	}
	return root
}

func (o *outline) lineEnds(after string) bool {
	o.skipSpaces()
	return o.atLineEnd() || o.fail(o.line, "%s", trailingFix(after, o.restOfLine()))
}

func (o *outline) header(root *Node) (section *Node, depth int) {
	if o.peek() == '[' {
		name := textfile.Excerpt(strings.Trim(o.until("]#\n"), "[ "))
		o.fail(o.line, "[[%s]] makes a list of tables, which is not used here; give each entry a name of its own, as in [%[1]s.first]", name)
		return nil, 0
	}
	path := o.path(0, ']')
	if path == nil {
		return nil, 0
	}
	return o.define(root, path, headed), len(path)
}

// assignment reads key = value. An unquoted value ends at the first byte that is in stops.
func (o *outline) assignment(table *Node, depth int, stops string) bool {
	path := o.path(depth, '=')
	if path == nil {
		return false
	}
	node := o.define(table, path, assigned)
	o.skipSpaces()
	return node != nil && o.value(node, depth+len(path), stops)
}

// path reads a dotted key and the byte that ends it.
func (o *outline) path(depth int, end byte) []string {
	start := o.scanner
	var path []string
	for {
		o.skipSpaces()
		key, ok := o.key()
		o.skipSpaces()
		if !ok || o.peek() != '.' && o.peek() != end {
			o.fail(start.line, "%s", keyFix(start.restOfLine(), end))
			return nil
		}
		path = append(path, strings.ToLower(key))
		if !o.withinDepth(depth + len(path)) {
			return nil
		}
		if o.accept(end) {
			return path
		}
		o.accept('.')
	}
}

func (o *outline) key() (string, bool) {
	if !o.atQuote() {
		key := o.bareKey()
		return key, key != ""
	}
	token, closed := o.quoted()
	if !closed || isMultiline(token) {
		return "", false
	}
	return decodeKey(token)
}

func (o *outline) withinDepth(depth int) bool {
	return depth <= maxDepth ||
		o.fail(o.line, "this is nested deeper than the limit of %d; use fewer levels of tables and lists", maxDepth)
}

// define adds the node at path, and any tables on the way to it.
func (o *outline) define(table *Node, path []string, how origin) *Node {
	for i, key := range path {
		wanted := implied
		if i == len(path)-1 {
			wanted = how
		}
		at := place{table, key}
		known, found := o.entries[at]
		switch {
		case !found:
			known = entry{&Node{Key: key, File: o.faults.File, Line: o.line}, wanted}
			table.Items = append(table.Items, known.node)
			o.entries[at] = known
		case known.origin == implied && wanted == headed:
			known.node.Line = o.line
			o.entries[at] = entry{known.node, headed}
		case known.origin == assigned || wanted != implied:
			o.fail(o.line, "%s", repeatFix(path[:i+1], known.node.Line, wanted))
			return nil
		}
		table = known.node
	}
	return table
}

func (o *outline) value(node *Node, depth int, stops string) bool {
	line := o.line
	switch {
	case o.accept('['):
		node.Kind = List
		return o.withinDepth(depth) && o.items(']', func() bool {
			item := &Node{File: o.faults.File, Line: o.line}
			node.Items = append(node.Items, item)
			return o.value(item, depth+1, ",]#\n")
		})
	case o.accept('{'):
		return o.withinDepth(depth) && o.items('}', func() bool {
			return o.assignment(node, depth, ",}#\n")
		})
	case o.atQuote():
		token, closed := o.quoted()
		if !closed {
			return o.fail(line, "%s", unclosedFix(token))
		}
		o.literals = append(o.literals, literal{node, token})
		return true
	}
	token := strings.TrimRight(o.until(stops), " \t")
	if !mayBeLiteral(token) {
		return o.fail(line, "%s", bareFix(token))
	}
	o.literals = append(o.literals, literal{node, token})
	return true
}

// items reads up to the bracket that closes a list or an inline table.
func (o *outline) items(closer byte, item func() bool) bool {
	opened, separated := o.line, true
	for {
		o.skipBlank()
		switch {
		case o.accept(closer):
			return true
		case o.done(), o.atStatement() && (closer == ']' || o.peek() == '['):
			return o.fail(opened, "the bracket opened here is never closed; add %c after the last item", closer)
		case !separated:
			return o.fail(o.line, "a comma or %c is missing before %s; add it", closer, textfile.Excerpt(o.restOfLine()))
		case o.peek() == ',':
			return o.fail(o.line, "there is a comma with no item before it; remove it")
		case !item():
			return false
		}
		o.skipBlank()
		separated = o.accept(',')
	}
}
