package rulefile

import (
	"encoding/json"
	"io/fs"
	"regexp"
	"strings"
	"testing"
	"unicode/utf8"

	"dungeonescape/content"
	"dungeonescape/internal/load/tomltree"
)

// fits reports whether n is valid under s. It implements only enough of JSON Schema to check keys and types.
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
	letters := utf8.RuneCountInString(n.Text)
	if letters < s.MinLength || s.MaxLength > 0 && letters > s.MaxLength || !regexp.MustCompile(s.Pattern).MatchString(n.Text) ||
		s.If != nil && n.Child(s.If.Required[0]) == nil && !fits(s.Else, n) {
		return false
	}
	for _, child := range n.Items {
		var patterned *schema
		for pattern, inner := range s.Patterned {
			if regexp.MustCompile(pattern).MatchString(child.Key) {
				patterned = inner
			}
		}
		for _, inner := range []*schema{s.Properties[child.Key], patterned, s.Items, s.Additional} {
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
	var custom []string
	rules, _ := fs.Glob(content.Files(), "adventures/*/rules.toml")
	for _, path := range rules {
		data, _ := fs.ReadFile(content.Files(), path)
		if tree, _ := tomltree.Parse(path, string(data)); tree.Child("custom") != nil {
			custom = append(custom, keysOf(tree.Child("custom"))...)
		}
	}
	var root schema
	if err := json.Unmarshal(Schema(custom...), &root); err != nil {
		t.Fatal(err)
	}
	wants := map[string]bool{
		"party.gld = 1": false, "party.size = 21": false, "weapons.a.price = 'x'": false, "turn.misfortune_chance = '5%'": true,
		"partyy.gold = 5": false, "custom.mine = 'table'\nmine.gold = 5": true, "spaces.room.symbol = 'RR'": false, "spaces.room.symbol = 'é'": true,
		"turn.misfortune_chance = '150%'": false, "turn.misfortune_chance = '100%'": true, "actions.raid.caught_chance = 101": false,
		"party.names.add = ['Jo']": true, "party.names.ad = ['Jo']": false, "fights.hits.remove = ['x']": false,
	}
	_ = fs.WalkDir(content.Files(), ".", func(path string, _ fs.DirEntry, _ error) error {
		if data, _ := fs.ReadFile(content.Files(), path); strings.HasSuffix(path, ".toml") && !strings.HasSuffix(path, "params.toml") {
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
