package rulefile

import (
	"bytes"
	"io/fs"
	"strings"
	"testing"

	"github.com/BurntSushi/toml"
	"github.com/santhosh-tekuri/jsonschema/v6"

	"dungeonescape/content"
	"dungeonescape/internal/load/tomltree"
)

func TestSchemaTakesTheShippedRulesAndRefusesSlips(t *testing.T) {
	var custom []string
	rules, _ := fs.Glob(content.Files(), "adventures/*/rules.toml")
	for _, path := range rules {
		data, _ := fs.ReadFile(content.Files(), path)
		if tree, _ := tomltree.Parse(path, string(data)); tree.Child("custom") != nil {
			custom = append(custom, tree.Child("custom").Keys()...)
		}
	}
	document, _ := jsonschema.UnmarshalJSON(bytes.NewReader(Schema(custom...)))
	compiler := jsonschema.NewCompiler()
	if err := compiler.AddResource("rules.json", document); err != nil {
		t.Fatal(err)
	}
	root := compiler.MustCompile("rules.json")
	wants := map[string]bool{
		"party.gld = 1": false, "party.size = 21": false, "weapons.a.price = 'x'": false, "turn.misfortune_chance = '5%'": true,
		"partyy.gold = 5": false, "custom.mine = 'table'\nmine.gold = 5": true, "spaces.room.symbol = 'RR'": false, "spaces.room.symbol = 'é'": true,
		"turn.misfortune_chance = '150%'": false, "turn.misfortune_chance = '100%'": true, "actions.raid.caught_chance = 101": false,
		"party.names.add = ['Jo']": true, "party.names.ad = ['Jo']": false, "fights.hits.remove = ['x']": false,
	}
	_ = fs.WalkDir(content.Files(), ".", func(path string, _ fs.DirEntry, _ error) error {
		if data, _ := fs.ReadFile(content.Files(), path); strings.HasSuffix(path, ".toml") && !strings.HasSuffix(path, "params.toml") && !strings.HasSuffix(path, "look.toml") {
			wants[string(data)] = true
		}
		return nil
	})
	for text, want := range wants {
		var file map[string]any
		if err := toml.Unmarshal([]byte(text), &file); err != nil {
			t.Fatal(err)
		}
		if err := root.Validate(file); (err == nil) != want {
			t.Errorf("%.80s: want %v, got %v", text, want, err)
		}
	}
}
