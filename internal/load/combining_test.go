package load_test

import (
	"path/filepath"
	"strings"
	"testing"

	"dungeonescape/internal/gametest"
	"dungeonescape/internal/load"
	"dungeonescape/internal/modkit/check"
	"dungeonescape/internal/problem"
)

// combine loads the mods a and b from their files.
func combine(t *testing.T, files map[string]string) (*load.Loaded, problem.List) {
	dir := gametest.Folder(t, files)
	return load.Inspect(load.Request{Mods: []string{filepath.Join(dir, "a"), filepath.Join(dir, "b")}, BuiltIn: true})
}

func TestPhasesSayWhereTheyGo(t *testing.T) {
	phase := func(id string) string { return `boss_phase("` + id + `", function() return "won" end) ` }
	game, faults := combine(t, map[string]string{
		"a/rules.toml": "boss_phases.moat.before = 'wards'\nboss_phases.gate.after = 'moat'", "a/events/a.lua": phase("moat") + phase("gate"),
		"b/rules.toml": "boss_phases.ghost.after = 'duel'\nboss_phases.bridge.before = 'wards'\nboss_phases.lost.after = 'dule'", "b/events/b.lua": phase("ghost") + phase("bridge") + phase("lost"),
	})
	gametest.List(t, "phases", game.Content.Rules().Boss.Phases, "bridge", "moat", "gate", "wards", "runes", "auction", "siege", "trial", "duel", "ghost")
	gametest.Equal(t, "as scripts see them", len(game.Content.Rules().Tree.Find("boss.phases").List), 10)
	if len(faults) != 1 || !strings.Contains(faults.Error(), `did you mean "duel"?`) {
		t.Error(faults)
	}
}

func TestEveryClashIsNamedFirstUnlessOneModRequiresTheOther(t *testing.T) {
	for _, c := range []struct{ file, a, b, want string }{
		{"events/x.lua", `on("start", "setup", print)`, `on("start", "setup", print)`, `both have on("start", "setup")`},
		{"events/x.lua", `formula("f", { text = "f", odds = print })`, `formula("g", { text = "g", odds = print })`, "both have a formula"},
		{"rules.toml", "items.potion = { name = 'red', heals = 1 }", "items.potion = { name = 'blue', feeds = 2 }", "both define items.potion"},
		{"rules.toml", "party.gold = 1", "party.gold = 2", "both set party.gold"},
		{"rules.toml", "weapons.axe.price = 1", "weapons.axe.price = 2", "both set weapons.axe.price"},
		{"rules.toml", "boss.phases = ['duel']", "boss.phases = ['wards']", "before or after"},
		{"monsters.txt", "Lich,6", "Dragon,6", "both have a boss"},
	} {
		files := map[string]string{"a/" + c.file: c.a, "b/" + c.file: c.b}
		if _, faults := combine(t, files); len(faults) == 0 || !faults[0].Advisory || !strings.Contains(faults[0].Text, "the mods a and b clash") || !strings.Contains(faults[0].Text, c.want) {
			t.Errorf("%s gave:\n%v", c.b, faults)
		}
		files["b/mod.toml"] = "requires = 'a'"
		if _, faults := combine(t, files); strings.Contains(faults.Error(), "clash") {
			t.Errorf("%s, with requires, gave:\n%v", c.b, faults)
		}
	}
	if _, faults := combine(t, map[string]string{"a/rules.toml": "party.gold = 1\nweapons.axe.price = 1", "b/rules.toml": "party.gold = 1\nweapons.axe.bonus = 1"}); faults != nil {
		t.Errorf("mods that agree gave %v", faults)
	}
}

func TestACheckCreditsEachModWithItsOwn(t *testing.T) {
	files := map[string]string{
		"a/rules.toml": "formulas.f.sides = 1\nitems.potion.name = 'potion'", "a/events/a.lua": `formula("f", { text = "f", odds = print })`,
		"b/rules.toml": "formulas.g.enabled = false", "b/events/b.lua": "\n" + `action("drink", { run = function(game) game:take("potion") game:take("gold") end })`,
		"b/events/more/hi.lua": "",
	}
	game, faults := combine(t, files)
	if summary := strings.Join(check.Summary(game), "\n"); !strings.Contains(summary, "Mod a:\n  adds formulas.f, items.potion\nMod b:\n  adds formulas.g, actions.drink") {
		t.Error(summary)
	}
	if len(faults) != 1 || !faults[0].Advisory || !strings.Contains(faults.Error(), "hi.lua: is not read") {
		t.Error(faults)
	}
	if got := check.Borrowings(game); len(got) != 1 || got[0].Line != 2 || !strings.Contains(got[0].Text, `"potion" is from the mod a, which b does not require`) {
		t.Error(got)
	}
	files["b/mod.toml"] = "requires = 'a'"
	game, _ = combine(t, files)
	gametest.Equal(t, "borrowings, with requires", len(check.Borrowings(game)), 0)
}
