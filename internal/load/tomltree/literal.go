package tomltree

import (
	"math"
	"slices"
	"sort"
	"strings"

	"github.com/BurntSushi/toml"

	"dungeonescape/internal/textfile"
)

// batchSize is how many literals go to the TOML library in one call. Each call has a high fixed cost, but a batch with
// an error must be decoded again one literal at a time.
const batchSize = 256

// literal is a string, number or boolean as written, and the node that will hold its value.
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
				o.fail(l.faultyLine(), "%s", literalFix(l.token))
			}
		}
	}
}

// faultyLine returns the line of an invalid literal, or the first invalid line of a multiline string.
func (l literal) faultyLine() int {
	if !isMultiline(l.token) || l.node.Line == 0 {
		return l.node.Line
	}
	quotes := l.token[:3]
	// Binary search works here: if the first lines fail to decode, so does any longer prefix.
	lines := strings.SplitAfter(l.token[3:len(l.token)-3], "\n")
	sound := sort.Search(len(lines)-1, func(i int) bool {
		return !decode([]literal{{new(Node), quotes + strings.Join(lines[:i+1], "") + quotes}})
	})
	return l.node.Line + sound
}

// decode passes the literals to the TOML library as one list and fills in their nodes. It reports whether all were
// valid.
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

// mayBeLiteral reports whether unquoted text is a single word, and so is safe to put in the list that decode builds.
func mayBeLiteral(token string) bool {
	s := scanner{text: token}
	for s.bareKey() != "" || s.accept('.') || s.accept('+') {
	}
	return token != "" && s.done()
}

func isMultiline(token string) bool {
	return strings.HasPrefix(token, `"""`) || strings.HasPrefix(token, "'''")
}
