package tomltree

import (
	"strings"
	"testing"

	"github.com/BurntSushi/toml"

	"dungeonescape/internal/textfile"
)

func TestFormat(t *testing.T) {
	const want = `say = "a\n\u001B\u202E"
big = 1e+21

[hero]
bag.rope = 1
pockets = {}
rate = 2.0

[room."great hall"]
exits = [[1], { to = "yard" }]

[room.yard]
`
	root := mustParse(t, `say = "a\n\e\u202e"
big = 1e21
Hero = {bag = {rope = 1}, pockets = {}, rate = 2.0}
room.'Great Hall'.exits = [[1], {to = 'yard'}]
room.yard = {}`)
	if got := root.Format(); got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}

// agrees reports whether n equals the value that the TOML library read from the whole file.
func agrees(n *Node, value any) bool {
	switch value := value.(type) {
	case map[string]any:
		for key, child := range value {
			if n.Child(key) == nil || !agrees(n.Child(key), child) {
				return false
			}
		}
		return n.Kind == Table && len(value) == len(n.Items)
	case []any:
		for i, item := range value {
			if i >= len(n.Items) || !agrees(n.Items[i], item) {
				return false
			}
		}
		return n.Kind == List && len(value) == len(n.Items)
	}
	return value == [...]any{Text: n.Text, Integer: n.Int, Float: n.Float, Bool: n.Bool}[n.Kind]
}

func FuzzParse(f *testing.F) {
	f.Add("a = 1\n[b.c]\nd = [1.5, 'x', {e = true}] # note\n\"f g\".h = \"\"\"\ni\\\n j\"\"\"")
	f.Add("a = 40%\nb: 2\n[[c]]\nd = [\n'''x'''', 0x1f\ne = 2020-01-01")
	f.Add(`a.b="\u00e9\\"`)
	f.Fuzz(func(t *testing.T, text string) {
		if root, problems := ParseSetting(text); problems == nil && len(root.Items) != 1 {
			t.Fatalf("a setting gave %s", root.Literal())
		}
		root, problems := Parse("f", text)
		for _, p := range problems {
			if p.Line < 1 || p.Line > 1+strings.Count(text, "\n") || textfile.Line(p.Text) != p.Text {
				t.Fatalf("bad report %q", p.Error())
			}
		}
		if problems != nil {
			return
		}
		formatted := root.Format()
		if again := mustParse(t, formatted); again.Literal() != root.Literal() || textfile.Clean(formatted) != formatted {
			t.Fatalf("%s became %q", root.Literal(), formatted)
		}
		// Unlike Parse, the library keeps the case of keys and the \r of line ends, so compare only text that has
		// neither.
		var whole map[string]any
		alike := text == strings.ToLower(text) && !strings.Contains(text, "\r") && !strings.Contains(text, `\u`) && !strings.Contains(text, `\x`)
		if _, err := toml.Decode(text, &whole); err == nil && alike && !agrees(root, whole) {
			t.Fatalf("got %s, and the library %v", root.Literal(), whole)
		}
	})
}
