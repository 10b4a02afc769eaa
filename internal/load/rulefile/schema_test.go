package rulefile

import (
	"encoding/json"
	"io/fs"
	"strings"
	"testing"

	"dungeonescape/content"
	"dungeonescape/internal/load/tomltree"
)

// fits is enough of a JSON Schema validator for the keywords that Schema uses on keys and types.
func fits(s *schema, n *tomltree.Node) bool {
	for _, alternative := range s.AnyOf {
		if fits(alternative, n) {
			return true
		}
	}
	kinds := map[tomltree.Kind]string{
		tomltree.Table: "object", tomltree.List: "array", tomltree.Text: "string", tomltree.Integer: "integer number", tomltree.Float: "number", tomltree.Bool: "boolean",
	}
	if s.AnyOf != nil || s.Not != nil || !strings.Contains(kinds[n.Kind], s.Type) || s.Maximum != nil && numberOf(n) > *s.Maximum {
		return false
	}
	for _, child := range n.Items {
		for _, inner := range []*schema{s.Properties[child.Key], s.Items, s.Additional} {
			if inner != nil {
				if !fits(inner, child) {
					return false
				}
				break
			}
		}
	}
	return true
}

func TestSchemaTakesTheShippedRulesAndRefusesSlips(t *testing.T) {
	var root schema
	if err := json.Unmarshal(Schema(), &root); err != nil {
		t.Fatal(err)
	}
	wants := map[string]bool{"party.gld = 1": false, "party.size = 21": false, "weapons.a.price = 'x'": false, "turn.misfortune_chance = '5%'": true}
	_ = fs.WalkDir(content.Files(), ".", func(path string, _ fs.DirEntry, _ error) error {
		if data, _ := fs.ReadFile(content.Files(), path); strings.HasSuffix(path, ".toml") {
			wants[string(data)] = true
		}
		return nil
	})
	for text, want := range wants {
		if tree, _ := tomltree.Parse("rules.toml", text); fits(&root, tree) != want {
			t.Errorf("%.80s: want %v", text, want)
		}
	}
}
