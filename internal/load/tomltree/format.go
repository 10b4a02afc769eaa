package tomltree

import (
	"fmt"
	"math"
	"strconv"
	"strings"
	"unicode"
)

// Format writes a table as TOML that Parse reads back to the same tree.
func (n *Node) Format() string {
	var out strings.Builder
	n.writeSection(&out, "")
	return out.String()
}

func (n *Node) writeSection(out *strings.Builder, header string) {
	// Only the tables after the last plain value can have headers: an earlier
	// one would swallow the keys that follow it.
	plain := len(n.Items)
	for plain > 0 && n.Items[plain-1].Kind == Table {
		plain--
	}
	if header != "" {
		if plain > 0 || len(n.Items) == 0 {
			if out.Len() > 0 {
				out.WriteByte('\n')
			}
			out.WriteString("[" + header + "]\n")
		}
		header += "."
	}
	for _, child := range n.Items[:plain] {
		child.writeAssignments(out, formatKey(child.Key))
	}
	for _, child := range n.Items[plain:] {
		child.writeSection(out, header+formatKey(child.Key))
	}
}

func (n *Node) writeAssignments(out *strings.Builder, key string) {
	if n.Kind != Table || len(n.Items) == 0 {
		out.WriteString(key + " = " + n.Literal() + "\n")
		return
	}
	for _, child := range n.Items {
		child.writeAssignments(out, key+"."+formatKey(child.Key))
	}
}

// Literal writes one value as TOML, on one line.
func (n *Node) Literal() string {
	switch n.Kind {
	case Text:
		return quote(n.Text)
	case Integer:
		return strconv.FormatInt(n.Int, 10)
	case Float:
		return formatFloat(n.Float)
	case Bool:
		return strconv.FormatBool(n.Bool)
	}
	items := make([]string, len(n.Items))
	for i, item := range n.Items {
		items[i] = item.Literal()
		if n.Kind == Table {
			items[i] = formatKey(item.Key) + " = " + items[i]
		}
	}
	switch {
	case n.Kind == List:
		return "[" + strings.Join(items, ", ") + "]"
	case len(items) == 0:
		return "{}"
	}
	return "{ " + strings.Join(items, ", ") + " }"
}

func formatFloat(f float64) string {
	if size := math.Abs(f); size >= 1e15 || size != 0 && size < 1e-6 {
		return strconv.FormatFloat(f, 'e', -1, 64)
	}
	text := strconv.FormatFloat(f, 'f', -1, 64)
	if !strings.Contains(text, ".") {
		text += ".0"
	}
	return text
}

func formatKey(key string) string {
	if isBareKey(key) {
		return key
	}
	return quote(key)
}

func quote(text string) string {
	var out strings.Builder
	out.Grow(len(text) + 2)
	out.WriteByte('"')
	for _, r := range text {
		switch {
		case r == '"' || r == '\\':
			out.WriteByte('\\')
			out.WriteRune(r)
		case r == '\n':
			out.WriteString(`\n`)
		case r == '\t':
			out.WriteString(`\t`)
		case r < ' ', r > '~' && (r == '\ufeff' || unicode.In(r, unicode.Cc, unicode.Bidi_Control, unicode.Zl, unicode.Zp)):
			fmt.Fprintf(&out, `\u%04X`, r)
		default:
			out.WriteRune(r)
		}
	}
	out.WriteByte('"')
	return out.String()
}
