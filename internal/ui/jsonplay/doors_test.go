package jsonplay_test

import (
	"fmt"
	"slices"
	"testing"

	"dungeonescape/core"
	"dungeonescape/internal/gametest"
	"dungeonescape/internal/load"
	"dungeonescape/internal/problem"
	"dungeonescape/internal/scene"
)

func figures(o scene.Odds) string {
	if o.Hit == nil {
		return fmt.Sprint(*o.Win)
	}
	return fmt.Sprint(*o.Hit, *o.Win)
}

func wantPromiseKept(t *testing.T, what string, promised scene.Option, before, after scene.State) {
	t.Helper()
	shown := func(s scene.State) []string {
		return problem.Names(s.Doors, func(d scene.Door) string { return figures(d.Odds) })
	}
	gametest.List(t, "the doors after "+what, shown(after), problem.Names(promised.Doors, figures)...)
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
	option := func(p *scene.Scene, id string) scene.Option {
		return p.Options[slices.IndexFunc(p.Options, func(o scene.Option) bool { return o.ID == id })]
	}
	shop := scene.ForProgram(g.Prompt, true)
	g.Do("buy axe 1")
	confirm := scene.ForProgram(g.Prompt, true)
	g.Do(core.Yes)
	bought := scene.ForProgram(g.Prompt, true).State
	wantPromiseKept(t, "a trade-in", shop.Goods[slices.IndexFunc(shop.Goods, func(k scene.Goods) bool { return k.ID == "axe" })].Option, shop.State, bought)
	wantPromiseKept(t, "its confirmation", option(confirm, core.Yes), shop.State, bought)

	g.Do("sell")
	selling := scene.ForProgram(g.Prompt, true)
	g.Do("spear 1", core.Yes)
	wantPromiseKept(t, "a sale", option(selling, "spear"), bought, scene.ForProgram(g.Prompt, true).State)

	g.Do(core.Leave, core.Yes, "loot")
	choosing := scene.ForProgram(g.Prompt, true)
	g.Do("idol")
	wantPromiseKept(t, "a mod's relic", option(choosing, "idol"), choosing.State, scene.ForProgram(g.Prompt, true).State)
	gametest.Equal(t, "doors for an option that gives nothing", len(option(choosing, "nothing").Doors), 0)
}
