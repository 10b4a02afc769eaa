package check

import (
	"strings"
	"testing"

	"dungeonescape/internal/gametest"
	"dungeonescape/internal/load"
	"dungeonescape/internal/modkit/scaffold"
)

func TestFindsRulesThatCanHaveNoEffect(t *testing.T) {
	const script = `on("hit", "relics.lucky", function(game, _, p) game:attack(p.bonus) end)`
	slipsOf := map[string]string{
		"traits.mossy.needs = 'frie'":                                         `nothing has that tag; did you mean "fire"?`,
		"fights.moves.strike.unless = 'silvr'":                                `did you mean "silver"?`,
		"weapons.club.tags.add = ['blnt']":                                    `nothing asks for that tag; did you mean "blunt"?`,
		"relics.big = { attack = 2, description = 'Adds {attack}.' }":         "nothing reads relics.big.attack",
		"messages.label_kg = '{if cuont=2:two}'":                              `did you mean "count"?`,
		"messages.found_key = '{if count=2:two}'":                             "there is no count here",
		"messages.note_price = '{if total = 2:two}'":                          "is not a test",
		"messages.note_held = '{if count=two:two}'":                           `count is never "two"`,
		"messages.note_bonus = '{unless party.callings=yes:x}'":               "compare it with true or false",
		"relics.drum.description = '{if party.sise:x}'":                       `did you mean "party.size"?`,
		"relics.lucky = { bonus = 2, most = 3, modify.w = { add = 'most' } }": "",
		"messages.label_several = '{if count=2:a pair}{unless doors:!}'":      "",
		"weapons.spear.tags.add = ['wooden']":                                 "",
	}
	var lines []string
	for rule := range slipsOf {
		lines = append(lines, rule)
	}
	mod := gametest.Folder(t, map[string]string{"rules.toml": strings.Join(lines, "\n"), "events/a.lua": script})
	found := make([]string, len(lines))
	for _, p := range slips(gametest.Fresh(t, load.Request{BuiltIn: true, Mods: []string{mod}}), true) {
		found[p.Line-1] += p.Text
		gametest.Equal(t, p.Text+" is only a warning", p.Advisory, false)
	}
	for i, rule := range lines {
		if want := slipsOf[rule]; !strings.Contains(found[i], want) || want == "" && found[i] != "" {
			t.Errorf("%s: got %q, want %q", rule, found[i], want)
		}
	}
}

func TestAnExportHasNoSlips(t *testing.T) {
	dir := gametest.Folder(t, scaffold.Export(""))
	for _, r := range shippedGames(t) {
		r.Content = dir
		game := gametest.Fresh(t, r)
		if found := append(game.Faults, slips(game, true)...); len(found) > 0 {
			t.Error(found)
		}
	}
}

func TestFindsAMisspeltDeclaration(t *testing.T) {
	mod := gametest.Folder(t, map[string]string{
		"rules.toml": "relics.big = { each = 2, modify.w = { add = 'each' } }", "params.toml": "relics.big.eahc = 'number'\nrelics.big.optional = 'text'",
	})
	found := slips(gametest.Fresh(t, load.Request{BuiltIn: true, Mods: []string{mod}}), true)
	if len(found) != 1 || !strings.Contains(found.Error(), `did you mean "relics.big.each"?`) {
		t.Error(found)
	}
}

func TestARenamedEntryMayHaveBeenMeantAsANewThing(t *testing.T) {
	for text, want := range map[string]string{
		"[relics.boots]\nname = 'Iron Boots'":                             `:2: the game has relics.boots, so this renames it, and it keeps its description, price, worth, partners, modify and any script; if "Iron Boots" is`,
		"[relics.boots]\nname = 'Iron Boots'\nprice = 9\na = 1":           "it keeps its description, worth, partners, modify",
		"relics.boots.price = 9":                                          "",
		"[relics.iron_boots]\nname = 'Iron Boots'\na = 1":                 "",
		"relics.boots.name = 'Bottes'\nmessages.found_key = 'Une clef !'": "",
	} {
		found := slips(gametest.Fresh(t, load.Request{BuiltIn: true, Mods: []string{gametest.Folder(t, map[string]string{"rules.toml": text})}}), true)
		if faults, warnings := found.Split(); faults != nil || !strings.Contains(warnings.Error(), want) || want == "" && warnings != nil {
			t.Errorf("%s gave: %v", text, found)
		}
	}
}
