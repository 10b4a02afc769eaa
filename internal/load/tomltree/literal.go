package tomltree

import (
	"math"
	"slices"
	"sort"
	"strings"

	"github.com/BurntSushi/toml"

	"dungeonescape/internal/textfile"
)

// A call to the library costs far more than a literal does, but a batch with a
// fault in it has to be read again one by one.
const batchSize = 256

// literal is a string, number or truth value as written, and the node it fills.
type literal struct {
	node  *Node
	token string
}

func (o *outline) decodeLiterals() {
	faulty := 0
	for batch := range slices.Chunk(o.literals, batchSize) {
		if faulty > textfile.MostFaults {
			return
		}
		if decode(batch) {
			continue
		}
		for i, l := range batch {
			if !decode(batch[i : i+1]) {
				faulty++
				o.fail(l.faultyLine(), "%s", literalMend(l.token))
			}
		}
	}
}

// faultyLine finds the line at fault in a text of several.
func (l literal) faultyLine() int {
	if !isMultiline(l.token) || l.node.Line == 0 {
		return l.node.Line
	}
	quotes := l.token[:3]
	// Halving keeps a long text quick: if its first lines are at fault, so is any longer start.
	lines := strings.SplitAfter(l.token[3:len(l.token)-3], "\n")
	sound := sort.Search(len(lines)-1, func(i int) bool {
		return !decode([]literal{{new(Node), quotes + strings.Join(lines[:i+1], "") + quotes}})
	})
	return l.node.Line + sound
}

// decode has the library read the literals as one list, and fills their nodes.
func decode(batch []literal) bool {
	var list strings.Builder
	list.WriteString("v=[")
	for _, l := range batch {
		list.WriteString(l.token)
		list.WriteByte(',')
	}
	list.WriteString("]")
	var document map[string]any
	if _, err := toml.Decode(list.String(), &document); err != nil {
		return false
	}
	values, _ := document["v"].([]any)
	if len(values) != len(batch) {
		return false
	}
	for i, value := range values {
		switch node := batch[i].node; value := value.(type) {
		case string:
			node.Kind, node.Text = Text, value
		case int64:
			node.Kind, node.Int = Integer, value
		case bool:
			node.Kind, node.Bool = Bool, value
		case float64:
			if math.IsNaN(value) || math.IsInf(value, 0) {
				return false
			}
			node.Kind, node.Float = Float, value
			node.Grouped = strings.HasSuffix(batch[i].token, ".000") && value != 0 && math.Abs(value) < 1000
		default:
			return false
		}
	}
	return true
}

func decodeKey(token string) (string, bool) {
	if key := token[1 : len(token)-1]; !strings.Contains(key, `\`) && textfile.Clean(key) == key {
		return key, true
	}
	var key Node
	ok := decode([]literal{{&key, token}})
	return key.Text, ok
}

// mayBeLiteral keeps from the library any bare text that is not a single word.
func mayBeLiteral(token string) bool {
	for i := range len(token) {
		if c := token[i]; !isBare(c) && c != '.' && c != '+' {
			return false
		}
	}
	return token != ""
}

func isMultiline(token string) bool {
	return strings.HasPrefix(token, `"""`) || strings.HasPrefix(token, "'''")
}
