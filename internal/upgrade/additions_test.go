package upgrade_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"dungeonescape/core"
	"dungeonescape/core/rules"
	"dungeonescape/internal/gametest"
	"dungeonescape/internal/load"
	"dungeonescape/internal/simulate/bots"
	"dungeonescape/internal/upgrade"
)

// entryKeys lists the dotted keys of a game's entries, sorted.
func entryKeys(game *load.Loaded) (keys []string) {
	for _, section := range game.Content.Rules().Tree.Fields {
		for _, entry := range section.Value.Fields {
			if entry.Value.Find("enabled") != nil {
				keys = append(keys, section.Key.Text+"."+entry.Key.Text)
			}
		}
	}
	return slices.Sorted(slices.Values(keys))
}

func playSome(t *testing.T, game *load.Loaded) {
	t.Helper()
	for seed := range uint64(3) {
		seat := &bots.Seat{Bot: bots.Careful(seed), MaxTurns: bots.DefaultMaxTurns}
		if _, err := core.New(game.Content, core.Setup{Seed: seed, Player: seat, Scripts: game.Scripts.NewRuntime()}).Play(); err != nil {
			t.Errorf("seed %d: %v", seed, err)
		}
	}
}

func TestRulesForTheThirdEditionGetTodaysGameWithOneNote(t *testing.T) {
	dir, _ := gametest.Release(t, "1.2-readings")
	printed := gametest.Fresh(t, load.Request{BuiltIn: true, Rules: []string{filepath.Join(dir, "printed.toml")}})
	if len(printed.Notes) != 1 || !strings.Contains(printed.Notes[0], "export DIR with release 1.2") {
		t.Errorf("the notes are %q", printed.Notes)
	}
	playSome(t, printed)
	pinned := gametest.Fresh(t, load.Request{BuiltIn: true, Rules: []string{gametest.File(t, "old.toml", "adventure.edition = 3")}})
	gametest.Equal(t, "the board", pinned.Board(), "escape v4")

	old, today := entryKeys(gametest.Fresh(t, load.Request{Content: filepath.Join(dir, "exported")})), entryKeys(pinned)
	var additions []string
	for line := range strings.Lines(gametest.Read(t, "additions.txt")) {
		additions = append(additions, strings.Fields(line)[0])
	}
	gametest.List(t, "the old entries and the additions", slices.Sorted(slices.Values(slices.Concat(old, additions))), today...)
}

func TestAnInstalledModKeepsTheIdsThatTheGameHasSinceTaken(t *testing.T) {
	home := gametest.Folder(t, map[string]string{
		"old/rules.toml": `
			relics.tightrope = { name = "Rope", price = 5, worth = 5, length = 30 }
			items.woad = { name = "dye", price = 3 }
			boss_phases.siege = { after = "duel", towers = 2 }
			puzzles.toll_door = { at = "npc", weight = 1, coins = 3 }
			traits.parrying = { name = "Fences", c = 5 }
			effects.soggy = { name = "Wet", w = -1 }`,
		"old/events/old.lua": `
			boss_phase("siege", function(_, params) return params.towers == 2 and "won" end)
			puzzle("toll_door", function(_, params) return params.coins == 3 end)`,
	})
	gametest.Equal(t, "converting", upgrade.Installed(home), nil)
	if _, err := os.Stat(filepath.Join(home, "old", upgrade.Stamp)); err != nil {
		t.Fatal(err)
	}
	game := gametest.Fresh(t, load.Request{BuiltIn: true, Installed: home, Mods: []string{"old"}})
	inForce := game.Content.Rules()
	gametest.Equal(t, "the rope's powers", inForce.Relics["tightrope"].Shift, rules.Shift{})
	gametest.Equal(t, "the dye's group", game.Content.Kind("woad").Group, rules.GroupItems)
	gametest.Equal(t, "being wet is a curse", inForce.Effects["soggy"].Curse, false)
	gametest.List(t, "phases", inForce.Boss.Phases, "wards", "runes", "auction", "trial", "duel", "siege")
	gametest.Equal(t, "the siege is the game's", game.Content.PhaseForms["siege"] != nil || inForce.Find("boss_phases.siege.dealt") != nil, false)
	playSome(t, game)
}
