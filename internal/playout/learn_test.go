package playout_test

import (
	"fmt"
	"slices"
	"testing"

	"dungeonescape/core"
	"dungeonescape/internal/gametest"
	"dungeonescape/internal/load"
	"dungeonescape/internal/playout"
	"dungeonescape/internal/simulate"
	"dungeonescape/internal/simulate/bots"
)

func withMod(t *testing.T, rules, script string, games, jobs int) *simulate.Tally {
	t.Helper()
	content := gametest.Load(t, load.Request{Mods: []string{gametest.Folder(t, map[string]string{"rules.toml": rules, "events/mod.lua": script})}})
	careful, _ := bots.Find("careful", bots.DefaultWits)
	tally, err := simulate.Run(t.Context(), content, simulate.Plan{Games: games, Seed: 1, Jobs: jobs, MaxTurns: bots.DefaultMaxTurns, Bot: careful})
	if err != nil {
		t.Fatal(err)
	}
	return tally
}

func TestTheBotTakesWhatHelpsAndLeavesWhatHarms(t *testing.T) {
	const script = `
		fight_option("poison", { label = "Drink poison", run = function(game) game:hurt(1, 20) end })
		fight_option("smite", { label = "Smite", run = function(game) game:hit(1) end })
		fight_option("hum", { label = "Hum", run = function(game) game:say("Hmm.") end })
		action("litter", { label = "Litter", run = function(game) game:take("gold", 30) game:add_anger(5) end })
		action("wish", { label = "Wish", when = function(game) return game:stat("turns") % 10 == 1 end, run = function(game)
			if game:choose("For what?", { "Doom", "Gold" }) == 2 then game:give("gold", 50) else game:lose_member(2) end
		end })`
	tally := withMod(t, "", script, 20, 2)
	for prompt, ids := range map[string][]string{core.PromptFight: {"poison", "hum"}, core.PromptAction: {"litter"}, core.PromptChoose: {"doom"}} {
		for _, id := range ids {
			if c := tally.Choices[prompt][id]; c.Offered == 0 || c.Taken > 0 {
				t.Errorf("%s: %+v", id, c)
			}
		}
	}
	for prompt, id := range map[string]string{core.PromptFight: "smite", core.PromptAction: "wish", core.PromptChoose: "gold"} {
		if c := tally.Choices[prompt][id]; 2*c.Taken <= c.Offered {
			t.Errorf("%s: %+v", id, c)
		}
	}
	gametest.List(t, "what it could not value", tally.Lessons.Unvalued(), "fight_options.hum")
	gametest.Equal(t, "the score on one core", withMod(t, "", script, 20, 1).Score.Summary().Mean, tally.Score.Summary().Mean)
}

func TestTheBotTakesAStrongRelicThatHasNoWorth(t *testing.T) {
	const relic = "[relics.%s]\nname = \"A %[1]s\"\nprice = 900\n%s\n"
	tally := withMod(t, fmt.Sprintf(relic, "sunblade", "w = 30")+fmt.Sprintf(relic, "pebble", ""), "", 60, 2)
	if c := tally.Choices[core.PromptChoose]; 10*c["sunblade"].Taken < 8*c["sunblade"].Offered || c["sunblade"].Taken == 0 || c["pebble"].Taken > 0 {
		t.Errorf("%+v, %+v", c["sunblade"], c["pebble"])
	}
	gametest.List(t, "what it could not value", tally.Lessons.Unvalued(), "relics.pebble")
}

func TestThereIsNothingToLearnOfTheBuiltInGames(t *testing.T) {
	requests := []load.Request{{Rules: []string{"classic"}}, {Content: "../../content"}}
	for _, adventure := range load.Adventures(load.Request{BuiltIn: true}) {
		requests = append(requests, load.Request{Adventure: adventure.ID})
	}
	if i := slices.IndexFunc(requests, func(r load.Request) bool { return playout.New(gametest.Load(t, r)).Lessons().Worth != nil }); i >= 0 {
		t.Errorf("%+v", requests[i])
	}
}
