package tomltree

import (
	"math"
	"strconv"
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"

	"dungeonescape/internal/textfile"
)

const (
	maxDepth = 100
	hopeless = 1000 // faults after which the rest of a file is not read
)

// builder makes a tree from the statements that the library parses. A method that returns false or nil has recorded a fault.
type builder struct {
	text          string
	root, section *Node
	depth         int // of the section
	entries       map[place]entry
	faults        textfile.Faults
	// base is the offset in the text that the library's offsets count from, and end is where its last statement ended.
	base, end int
	// line is the line of the offset counted. It stays 0 if lines are not numbered.
	line, counted int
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

// moveTo makes an offset's line the current one.
func (b *builder) moveTo(offset int) {
	if b.line > 0 && offset > b.counted {
		b.line += strings.Count(b.text[b.counted:offset], "\n")
		b.counted = offset
	}
}

func (b *builder) fail(format string, args ...any) bool {
	b.faults.Add(b.line, format, args...)
	return false
}

func (b *builder) statement(n *unstable.Node) {
	if n.Kind == unstable.KeyValue {
		b.assign(b.section, b.depth, n)
		b.end = b.base + int(n.Raw.Offset+n.Raw.Length)
		return
	}
	path := b.path(n)
	b.section, b.depth = nil, len(path)
	b.end = lineEnd(b.text, b.base+int(n.Child().Raw.Offset))
	if n.Kind == unstable.ArrayTable {
		b.fail("[[%s]] makes a list of tables, which is not used here; give each entry a name of its own, as in [%[1]s.first]", textfile.Excerpt(strings.Join(path, ".")))
	} else if b.withinDepth(b.depth) {
		b.section = b.define(b.root, path, headed)
	}
	if b.section == nil {
		b.section, b.depth = &Node{}, 0 // the keys below are still checked
	}
}

// path returns the dotted key of a header or an assignment.
func (b *builder) path(n *unstable.Node) (path []string) {
	for keys := n.Key(); keys.Next(); {
		b.moveTo(b.base + int(keys.Node().Raw.Offset))
		path = append(path, strings.ToLower(string(keys.Node().Data)))
	}
	return path
}

func (b *builder) assign(table *Node, depth int, n *unstable.Node) bool {
	path := b.path(n)
	if !b.withinDepth(depth + len(path)) {
		return false
	}
	node := b.define(table, path, assigned)
	return node != nil && b.fill(node, depth+len(path), n.Value())
}

func (b *builder) withinDepth(depth int) bool { return depth <= maxDepth || b.fail(tooDeep, maxDepth) }

// define adds the node at path, and any tables on the way to it.
func (b *builder) define(table *Node, path []string, how origin) *Node {
	for i, key := range path {
		wanted := implied
		if i == len(path)-1 {
			wanted = how
		}
		at := place{table, key}
		known, found := b.entries[at]
		switch {
		case !found:
			known = entry{&Node{Key: key, File: b.root.File, Line: b.line}, wanted}
			table.Items = append(table.Items, known.node)
			b.entries[at] = known
		case known.origin == implied && wanted == headed:
			known.node.Line = b.line
			b.entries[at] = entry{known.node, headed}
		case known.origin == assigned || wanted != implied:
			b.fail("%s", repeatFix(path[:i+1], known.node.Line, wanted))
			return nil
		}
		table = known.node
	}
	return table
}

// fill gives a node the value that the library has parsed.
func (b *builder) fill(node *Node, depth int, value *unstable.Node) bool {
	token, sound := string(value.Data), true
	switch value.Kind {
	case unstable.Array:
		node.Kind, sound = List, b.withinDepth(depth)
		for items := value.Children(); sound && items.Next(); {
			b.moveTo(b.base + int(items.Node().Raw.Offset))
			item := &Node{File: node.File, Line: b.line}
			node.Items, sound = append(node.Items, item), b.fill(item, depth+1, items.Node())
		}
		return sound
	case unstable.InlineTable:
		sound = b.withinDepth(depth)
		for items := value.Children(); sound && items.Next(); {
			sound = b.assign(node, depth, items.Node())
		}
		return sound
	case unstable.String:
		node.Kind, node.Text = Text, token
	case unstable.Bool:
		node.Kind, node.Bool = Bool, token == "true"
	case unstable.Integer:
		n, err := strconv.ParseInt(token, 0, 64)
		node.Kind, node.Int, sound = Integer, n, err == nil
	default:
		f, err := strconv.ParseFloat(strings.ReplaceAll(token, "_", ""), 64)
		node.Kind, node.Float, sound = Float, f, err == nil && !math.IsNaN(f) && !math.IsInf(f, 0)
		node.Grouped = strings.HasSuffix(token, ".000") && f != 0 && math.Abs(f) < 1000
	}
	return sound || b.fail("%s", bareFix(token))
}
