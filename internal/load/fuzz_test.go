package load_test

import (
	"slices"
	"testing"

	"dungeonescape/core"
	"dungeonescape/internal/load"
	"dungeonescape/internal/simulate/bots"
)

// FuzzRules applies arbitrary text as a rule file. The text must either be rejected with a position, or give a game
// that plays without a panic.
func FuzzRules(f *testing.F) {
	var bases []*load.Bundle
	for i, a := range load.Adventures(load.Request{BuiltIn: true}) {
		game, _ := load.Load(load.Request{Adventure: a.ID, BuiltIn: true})
		bases = append(bases, game.Bundle)
		f.Add(uint8(i), game.TOML())
	}
	for _, text := range []string{
		"party.size = 2\nparty.gold = 0\nparty.weapon_limit = 0", "map.rows = 1\nmap.columns = 13", "map.generate = true", "map.fog = true\nmap.sight = 0",
		"hunger.enabled = false\nmerchant.enabled = false\nsorcerer.enabled = false", "ingredients.enabled = false\narmor.price = 0",
		"spaces.normal.actions = ['talk', 'open', 'climb', 'cook']\nspaces.room.count = 9", "spaces.wall.count = 30\nspaces.npc.on = 'room'",
		"[places.a]\nrow = 0\ncolumn = 0\nspace = 'wall'\nexits = ['east']", "[creatures.c]\nsymbol = 'c'\ncount = 9\nmove_chance = 50",
		"[items.i]\nprice = 1\nmost = 2\ncount = 3\nstart = 1", "custom.x = 'entries'\nx.a.b = [1]", "spaces.exit.stairs = 1\nactions.move.enabled = false",
		"weapons = 1\nmessages = 2\nspaces = 3", "boss.phases = 'duel'\nboss_phases.duel.enabled = false",
	} {
		f.Add(uint8(0), text)
		f.Add(uint8(3), text)
	}
	f.Fuzz(func(t *testing.T, adventure uint8, text string) {
		layer := load.Layer{Origin: load.Flags, Files: []load.File{{Role: load.RulesFile, Path: "fuzz.toml", Text: text}}}
		game, faults := load.Build(&load.Bundle{Layers: append(slices.Clip(bases[int(adventure)%len(bases)].Layers), layer)})
		if game == nil {
			if faults[0].File == "" {
				t.Errorf("a fault has no place: %v", faults)
			}
			return
		}
		for _, name := range bots.Names() {
			maker, _ := bots.Find(name, bots.DefaultWits)
			seat := &bots.Seat{Bot: maker(), MaxTurns: 60}
			seat.Start(1)
			setup := core.Setup{Seed: 1, Player: seat, Scripts: game.Scripts.NewRuntime()}
			g := core.New(game.Content, setup)
			if _, err := core.Restore(game.Content, g.Snapshot(), setup); err != nil {
				t.Fatalf("a new game would not resume: %v", err)
			}
			_, _ = g.Play() // random rules may stall the game or make a script fail
		}
	})
}
