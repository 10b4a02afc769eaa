package jsonplay_test

import (
	"fmt"
	"slices"
	"testing"

	"dungeonescape/core"
	"dungeonescape/internal/gametest"
	"dungeonescape/internal/load"
	"dungeonescape/internal/problem"
	"dungeonescape/internal/ui/jsonplay"
)

func figures(o jsonplay.DoorOdds) string {
	if o.Odds == nil {
		return fmt.Sprint(*o.Win)
	}
	return fmt.Sprint(*o.Odds, *o.Win)
}

func wantPromiseKept(t *testing.T, what string, promised jsonplay.Outcome, before, after jsonplay.State) {
	t.Helper()
	shown := func(s jsonplay.State) []string {
		return problem.Names(s.Doors, func(d jsonplay.Door) string { return figures(d.DoorOdds) })
	}
	gametest.List(t, "the doors after "+what, shown(after), problem.Names(promised.Doors, func(d jsonplay.DoorAfter) string { return figures(d.DoorOdds) })...)
	gametest.Equal(t, "the boss after "+what, *after.Boss, *promised.Boss)
	gametest.Equal(t, what+" moves nothing", slices.Equal(shown(after), shown(before)), false)
}

func TestGoodsAndOptionsCarryTheDoorsThatTheyLeadTo(t *testing.T) {
	mod := gametest.Folder(t, map[string]string{
		"rules.toml": "[relics.idol]\nname = 'Idol'",
		"events/idol.lua": `
			modify("terms", "relics.idol", function(_, change) change.w = 2 * change.w end)
			action("loot", { run = function(game)
				game:choose("Which?", { { id = "idol", label = "Take the Idol" }, "Nothing" })
				game:give("idol")
			end })`,
	})
	g := gametest.Sit(t, load.Request{Mods: []string{mod}, Sets: append(gametest.Quiet("armor.start=5", "weapons.spear.start=5"), "merchant.at_start=true")})
	option := func(p jsonplay.Prompt, id string) jsonplay.Outcome {
		return p.Options[slices.IndexFunc(p.Options, func(o jsonplay.Option) bool { return o.ID == id })].Outcome
	}
	shop := jsonplay.Describe(g.Prompt)
	g.Do("buy axe 1")
	confirm := jsonplay.Describe(g.Prompt)
	g.Do(core.Yes)
	bought := jsonplay.Describe(g.Prompt).State
	wantPromiseKept(t, "a trade-in", shop.Goods[slices.IndexFunc(shop.Goods, func(k jsonplay.Goods) bool { return k.ID == "axe" })].Outcome, shop.State, bought)
	wantPromiseKept(t, "its confirmation", option(confirm, core.Yes), shop.State, bought)

	g.Do("sell")
	selling := jsonplay.Describe(g.Prompt)
	g.Do("spear 1", core.Yes)
	wantPromiseKept(t, "a sale", option(selling, "spear"), bought, jsonplay.Describe(g.Prompt).State)

	g.Do(core.Leave, core.Yes, "loot")
	choosing := jsonplay.Describe(g.Prompt)
	g.Do("idol")
	wantPromiseKept(t, "a mod's relic", option(choosing, "idol"), choosing.State, jsonplay.Describe(g.Prompt).State)
	gametest.Equal(t, "doors for an option that gives nothing", len(option(choosing, "nothing").Doors), 0)
}
