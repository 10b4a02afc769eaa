package jsonplay_test

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"dungeonescape/core"
	"dungeonescape/core/rules"
	"dungeonescape/internal/gametest"
	"dungeonescape/internal/load"
	"dungeonescape/internal/scene"
)

func withAction(t *testing.T, body string) load.Request {
	r := gametest.Cellar(t)
	r.Mods = []string{gametest.Folder(t, map[string]string{"events/try.lua": `action("try", { label = "Try", run = function(game) ` + body + ` end })`})}
	return r
}

func TestAScriptsDataIsSentBesideItsWords(t *testing.T) {
	objects := converse(t, withAction(t, `
game:say("Warm.", { right = 2, hands = { "a", "b\27[2J" }, mixed = { 7, far = true }, none = {}, endless = 1 / 0 })
game:say(("a b"):gsub("a", "c"))
game:ask("Next?", { solution = 3, data = { row = { 1, 2 } } })
game:confirm("Sure?")`), "try", "3")
	objects = objects[len(objects)-4:]
	gametest.List(t, "the events", objects[:2],
		`{"type":"event","kind":"say","text":"Warm.","data":{"endless":null,"hands":["a","b"],"mixed":{"1":7,"far":true},"none":[],"right":2}}`,
		`{"type":"event","kind":"say","text":"c b"}`)
	if !strings.Contains(objects[2], `"script":"try","data":{"row":[1,2]}`) || strings.Contains(objects[3], `"data"`) {
		t.Errorf("the prompts are %s", objects[2:])
	}
}

func TestDataThatCannotBeSentIsAScriptError(t *testing.T) {
	for body, want := range map[string]string{
		`game:say("Hm.", { next = next })`:           "was given data holding a function",
		`local t = {} t.t = t game:say("Hm.", t)`:    "was given data holding itself",
		`game:ask("Hm?", { data = 3 })`:              "needs data to be a table",
		`game:say("Hm.", { ("x"):rep(300 * 1000) })`: "said between prompts",
	} {
		if all := strings.Join(converse(t, withAction(t, body), "try"), "\n"); !strings.Contains(all, want) {
			t.Errorf("%s gives %s", body, all)
		}
	}
}

func TestTermsGoodsAndTraitsAreData(t *testing.T) {
	r := load.Request{Content: gametest.Release11sGame(t), Sets: []string{"weapons.axe.bonus=9"}}
	content, names := gametest.Load(t, r).Content, []string{"", "", "", ""}
	shop := lastPrompt(t, converse(t, r, names...))
	axe := shop.Goods[slices.IndexFunc(shop.Goods, func(g scene.Goods) bool { return g.ID == "axe" })]
	gametest.Equal(t, "the axe's bonus", axe.Bonus, 9)

	fight := lastPrompt(t, converse(t, r, append(names, "buy axe 3", "y", "buy armor 5", "y", "leave", "y", "fight")...))
	oddsOf := func(terms *core.Terms) rules.Chance {
		return content.Odds(core.Terms{W: terms.W, D: terms.D, A: terms.A, C: terms.C})
	}
	gametest.Equal(t, "the odds by the foe's terms", oddsOf(fight.State.Foe.Terms), *fight.Options[0].Odds)
	weaknesses := 0
	for _, door := range fight.State.Doors {
		gametest.Equal(t, "the odds by a door's terms", oddsOf(door.Terms), *door.Hit)
		for _, id := range door.Traits {
			gametest.Equal(t, id, fight.State.Traits[id].Weakness, content.Rules().Traits[id].Weakness)
			weaknesses += fight.State.Traits[id].WeaknessBonus
		}
	}
	if weaknesses == 0 {
		traits, _ := json.Marshal(fight.State.Traits)
		t.Errorf("no door has a weakness, in %s", traits)
	}
}
