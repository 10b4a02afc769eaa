package scripting_test

import (
	"fmt"
	"testing"

	"dungeonescape/core"
	"dungeonescape/core/rules"
	"dungeonescape/internal/gametest"
)

// Each field is doubled and then raised by 1, against the order of the ids and of the file.
func TestModifiersRunByPriority(t *testing.T) {
	const text = `
		cookware.pan = { start = 1, break_chance = 0 }
		ingredients.start = 10`
	const script = `
		action("pay", { cost = { gold = 10 }, run = function(game) game:add_anger(3) end })
		action("shop", { run = function(game) game:trade() end })`
	for _, c := range []struct {
		what, field string
		sets        []string
		measure     func(g *gametest.Table) int
		plain       int
	}{
		{"terms", "c", nil, func(g *gametest.Table) int { g.Do("duel"); return g.Terms(0).C }, 5},
		{"foe", "hits", nil, func(g *gametest.Table) int { g.Do("duel"); return g.View().Foe().Hits }, 2},
		{"harm", "fullness", nil, func(g *gametest.Table) int { g.Rig(1, 6); g.Do("duel", "attack"); return 50 - g.Party[0].Fullness }, 10},
		{"cost", "count", nil, func(g *gametest.Table) int { g.Do("pay"); return 100 - g.Count(rules.Gold) }, 10},
		{"price", "price", nil, func(g *gametest.Table) int { g.Do("shop", "buy armor 1", "y"); return 100 - g.Count(rules.Gold) }, 5},
		{"meal", "fullness", nil, func(g *gametest.Table) int { g.Feed(0, -50); g.Do("cook pan 10"); return g.Party[0].Fullness }, 2},
		{"hunger", "loss", []string{"hunger.move_chance=100"}, func(g *gametest.Table) int { g.Do("east"); return 50 - g.Party[4].Fullness }, 1},
		{"anger", "amount", nil, func(g *gametest.Table) int { g.Do("pay"); return g.Anger }, 3},
		{"spoils", "gold", nil, func(g *gametest.Table) int {
			g.Rig(6, 1, 6, 1)
			g.Do("duel", "attack", "attack")
			return g.Count(rules.Gold) - 100
		}, 20},
		{"find", "count", nil, func(g *gametest.Table) int {
			g.Do("east")
			g.Rig(1)
			g.Do("investigate")
			return g.Count(rules.Keys)
		}, 1},
	} {
		g := arena(t, text, script+fmt.Sprintf(`
			modify(%[1]q, "a", function(_, change) change.%[2]s = change.%[2]s + 1 end, { priority = 5 })
			modify(%[1]q, "b", function(_, change) change.%[2]s = change.%[2]s * 2 end, -1)`, c.what, c.field), c.sets...)
		gametest.Equal(t, c.what, c.measure(g), 2*c.plain+1)
	}
}

func TestModifiersBringSwapAndAvertMisfortunes(t *testing.T) {
	g := arena(t, `
		misfortunes.rain.weight = 1
		items.charm.start = 1`, `
		misfortune("rain", function() print("rain") end)
		modify("misfortune_chance", "a", function(_, change) change.chance = change.chance * 10 end, 1)
		modify("misfortune_chance", "b", function(_, change) change.chance = change.after == "rest" and 10 or 0 end)
		modify("misfortune", "items.charm", function(game, change) print("no " .. change.id) game:take("charm") change.id = nil end, 1)
		modify("misfortune", "wet", function(_, change) change.id = "rain" end)`)
	g.Do("rest", "rest", "investigate")
	gametest.Equal(t, "said", said(g), "no rain|rain")
}

func TestAMerchantNeverPaysMoreThanHeAsks(t *testing.T) {
	g := arena(t, "merchant.resale_percent = 50", `
		modify("price", "haggle", function(_, change) change.price = change.selling and 50 or 3 end)
		action("shop", { run = function(game) game:trade() end })`)
	g.Do("shop", "buy armor 1", "y", "sell armor 1", "y")
	gametest.Equal(t, "gold", g.Count(rules.Gold), 100)
}

func TestAnEffectsScriptsLastAsLongAsItAndHearItsEnd(t *testing.T) {
	g := arena(t, `effects.curse.turns = 2`, `
		action("sin", { effect = "curse" })
		on("turn", "effects.curse", function(game) print(game:effect("curse")) end)
		on("effect_end", "effects.curse", function(game, event) print(event.id, game:effect("curse")) end)`)
	g.Do("sin")
	g.Refused("sin", "unknown_choice")
	g.Do("rest", "rest", "rest")
	gametest.Equal(t, "said", said(g), "2|1|curse nil")
}

func TestAnEffectStartedAgainAsItIsDueGoesOn(t *testing.T) {
	g := arena(t, "effects = { a.turns = 1, b.turns = 1 }", `
		on("start", "both", function(game) game:start_effect("a") game:start_effect("b") end)
		on("effect_end", "relapse", function(game, event) if event.id == "a" then game:start_effect("b", 5) end end)`)
	g.Do("rest")
	gametest.List(t, "effects", g.Snapshot().Effects, core.ActiveEffect{ID: "b", Turns: 5})
}
