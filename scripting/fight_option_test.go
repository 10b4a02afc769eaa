package scripting_test

import (
	"strings"
	"testing"

	"dungeonescape/core"
	"dungeonescape/core/rules"
	"dungeonescape/internal/gametest"
	"dungeonescape/internal/load"
	"dungeonescape/internal/ui"
)

// arenaRules make w 5, d 0, a 1 and c 5, so that an attack hits when its first die is the higher.
const arenaRules = `
weapons.club.start = 5
armor.start = 1
combat.key_chance = 0
fights = { enabled = true, blows = 3, might = [5], hits = [2], moves.strike = { text = "strikes", fullness = 10, target = "leader" } }
monsters.ogre = { name = "Ogre", rating = 2, toll = 7 }
`

// arenaScript has the actions "duel", which says how a fight with the Ogre came out, and "rest".
const arenaScript = `
action("duel", { run = function(game) print(game:fight("Ogre")) end })
action("rest", { run = function() end })`

// arena is the first edition with fights of rounds, and a mod.
func arena(t *testing.T, rules, script string, sets ...string) *gametest.Table {
	t.Helper()
	mod := gametest.Folder(t, map[string]string{
		"mod.toml": `name = "arena"`, "rules.toml": arenaRules, "tables/more.toml": rules, "events/arena.lua": arenaScript, "events/mod.lua": script,
	})
	return gametest.Sit(t, load.Request{Mods: []string{mod}, Sets: gametest.Quiet(sets...)}.AtEdition(1))
}

// said is what scripts printed, with a bar between lines.
func said(g *gametest.Table) string {
	var lines []string
	for _, e := range g.Events {
		if e.Message.Key == core.EventSay {
			lines = append(lines, e.Message.Text)
		}
	}
	return strings.Join(lines, "|")
}

func TestABribeIsOfferedWhenItCanBePaid(t *testing.T) {
	g := arena(t, "fight_options.bribe.gold_per_rating = 30", `
		fight_option("bribe", {
			label = function(game) return "Bribe the " .. game:foe() end,
			cost = function(game, params) return { gold = params.gold_per_rating * select(2, game:foe()) } end,
			run = function() return "passed" end,
		})
		fight_option("late", { when = function(game) return game:fighting().round > 1 end, flees = true })`)
	g.Do("duel")
	gametest.List(t, "menu", g.Menu(), "attack", "surrender", "bribe")
	gametest.Equal(t, "label", g.Option("bribe").Label, "Bribe the Ogre")
	gametest.List(t, "cost", g.Option("bribe").Cost, core.Charge{ID: rules.Gold, Count: 60})
	g.Do("bribe")
	gametest.Equal(t, "outcome", said(g), "passed")
	gametest.Equal(t, "gold", g.Count(rules.Gold), 40)
	g.Do("duel")
	g.Refused("bribe", "unknown_choice")
	g.Do("attack")
	gametest.List(t, "menu in round 2", g.Menu(), "attack", "surrender", "late")
	g.Do("late")
	gametest.Equal(t, "outcome", said(g), "fled")
	gametest.Equal(t, "members", len(g.Party), 5)
}

func TestAFightOptionTakesArgumentsAndCompletesThem(t *testing.T) {
	g := arena(t, "", `fight_option("cast", {
		cost = { gold = 1 },
		args = { { choices = function(game) return { "fire", "frost", (game:foe()) } end }, { choices = { "2", "5" } } },
		run = function(game, _, spell, power) print(spell, power) game:hit() end,
	})`)
	g.Do("duel")
	for line, want := range map[string]string{"ca": "cast", "cast f": "fire frost", "cast o": "ogre"} {
		_, words := ui.Complete(g.Prompt, line)
		gametest.Equal(t, line, strings.Join(words, " "), want)
	}
	g.Refused("cast mud", "unknown_choice")
	g.Do("cast", "cancel")
	gametest.Equal(t, "gold after cancelling", g.Count(rules.Gold), 100)
	g.Do("cast frost 2", "cast", "ogre", "5")
	gametest.Equal(t, "said", said(g), "frost 2|Ogre 5|won")
}

func TestArgumentsOutlastAQuestionThatPayingLeadsTo(t *testing.T) {
	g := arena(t, "", `
		local spec = { cost = { anger = 1 }, args = { { choices = { "fire" } } }, run = function(_, _, spell) print(spell) end }
		action("cast", spec)
		fight_option("cast", spec)
		on("anger", "peddler", function(game) game:trade() end)`)
	for _, before := range []string{"rest", "duel"} {
		g.Do(before, "cast fire", "buy armor 1", "n", "leave", "y")
		gametest.Equal(t, "after "+before, said(g), "fire")
	}
}

func TestAnOptionThatIsCalledOffCostsNothing(t *testing.T) {
	g := arena(t, "items.charm.start = 1", `
		item("charm", { run = function(game) return game:confirm("Sure?") end })
		action("dare", { cost = { gold = 5, anger = 2, fullness = 3 }, run = function(game) game:feed(1, -10) game:add_anger(4) return false end })`)
	g.Do("charm", "n", "duel", "charm", "n")
	gametest.Equal(t, "charms", g.Count("charm"), 1)
	g.Do("charm", "y")
	gametest.Equal(t, "charms once used", g.Count("charm"), 0)

	g.Deal(1)
	g.Do("dare")
	gametest.List(t, "gold and anger", []int{g.Count(rules.Gold), g.Anger}, 100, 4)
	gametest.List(t, "fullness", g.Fullness(), 40, 50, 50, 50, 50)
}

func TestAnOptionThatKillsTheLeaderWinsNothing(t *testing.T) {
	g := arena(t, "", `fight_option("charge", { suffers = 500, ends = "won" })`)
	g.Hold(rules.Keys, 1)
	g.Visit(rules.SpaceRoom)
	g.Do("open", "charge")
	gametest.Equal(t, "result", g.Result(), "lost: leader_died")
	gametest.Equal(t, "rooms cleared", g.RoomsCleared, 0)
}

func TestItemsAreUsedInAFightOrOutAndSoldBack(t *testing.T) {
	g := arena(t, `
		merchant.resale_percent = 50
		items.bomb = { price = 18, start = 3 }
		items.salve = { price = 8, start = 2 }`, `
		item("bomb", { where = "fight", odds = 75, hits = 2 })
		item("salve", { feeds = 4 })
		action("shop", { run = function(game) game:trade() end })`)
	g.Refused("bomb", "unknown_choice")
	g.Do("duel")
	gametest.Equal(t, "odds", g.Option("bomb").Odds, 75)
	g.Rig(76)
	g.Do("bomb", "salve")
	gametest.List(t, "blows and the leader", []int{g.View().Foe().Blows, g.Party[0].Fullness}, 2, 44)
	g.Rig(75)
	g.Do("bomb")
	gametest.Equal(t, "outcome", said(g), "won")
	g.Do("salve")
	gametest.Equal(t, "the leader", g.Party[0].Fullness, 48)
	g.Refused("salve", "unknown_choice")
	g.Do("shop", "sell bomb 1", "y")
	gametest.List(t, "bombs and gold", []int{g.Count("bomb"), g.Count(rules.Gold)}, 0, 129)
	g.Do("buy bomb 2", "y")
	gametest.List(t, "bombs and gold", []int{g.Count("bomb"), g.Count(rules.Gold)}, 2, 93)
}

func TestASkillIsSpentUntilAMeal(t *testing.T) {
	g := arena(t, `
		party.callings = true
		callings.knight = { skill = true }
		cookware.pan = { start = 1, break_chance = 0 }
		ingredients.start = 5`,
		`fight_option("smite", { of = "callings.knight", cost = { skill = 1 }, ends = "won" })`, "party.size=2")
	g.Do("duel", "smite", "duel", "smite", "duel")
	gametest.List(t, "menu", g.Menu(), "attack", "surrender")
	g.Rig(6, 1, 6, 1)
	g.Do("attack", "attack", "cook pan 5", "duel", "smite")
}

func TestAMonstersScriptsServeThoseLikeItWithTheirOwnParams(t *testing.T) {
	g := arena(t, `monsters.cub = { like = "ogre", rating = 1, toll = 3 }
		monsters.twin = { like = "ogre", rating = 1 }`, `
		action("meet", { args = { {} }, run = function(game, _, name) game:fight(name) end })
		fight_option("pay", { of = "monsters.ogre", cost = function(_, params) return { gold = params.toll } end, ends = "passed" })
		on("fight_start", "monsters.ogre", function(game, _, params) print(params.toll, game:monster().toll) end)`)
	g.Do("meet Ogre", "pay", "meet cub", "pay", "meet twin", "pay", "meet Harpy")
	gametest.Equal(t, "said", said(g), "7 7|3 3|7 7")
	gametest.Equal(t, "gold", g.Count(rules.Gold), 83)
	gametest.List(t, "menu against another", g.Menu(), "attack", "surrender")
}

func TestAReplacedFormulaIsShownForecastAndRolled(t *testing.T) {
	g := arena(t, "formulas.d20.target = 16", `
		formula("d20", {
			text = "d20 + w",
			odds = function(_, terms, params) return 5 * (21 - params.target + terms.w) end,
			roll = function(game, terms, params) return game:roll(20) + terms.w >= params.target end,
		})
		modify("terms", "luck", function(_, change) change.w = change.w + 1 end)`)
	gametest.Equal(t, "forecast", g.View().Forecast(rules.Monster{Name: "Ogre", Rating: 2}).Odds, 55)
	gametest.Equal(t, "at a rating", g.View().RatingForecast(3).Odds, 55)
	g.Do("duel")
	gametest.Equal(t, "menu", g.Option("attack").Odds, 55)
	gametest.Equal(t, "within the fight", g.View().FightForecast().Odds, 55)
	g.Rig(9, 10)
	g.Do("attack", "attack")
	gametest.List(t, "hits and blows", []int{g.View().Foe().Hits, g.View().Foe().Blows}, 1, 2)
}

func TestAFormulaWithNoRollIsRolledAtItsOdds(t *testing.T) {
	g := arena(t, "", `formula("flat", { text = "30%", odds = function() return 30 end })`)
	g.Do("duel")
	g.Rig(31, 31, 30)
	g.Do("attack", "attack", "attack")
	gametest.List(t, "hits and blows", []int{g.View().Foe().Hits, g.View().Foe().Blows}, 1, 1)
}

func TestABossPhaseUsesTheSameFight(t *testing.T) {
	g := arena(t, `monsters.last_stand = { phase = "duel", might = 10, hits = 3 }`, `
		boss_phase("duel", function(game) return game:battle() end)
		fight_option("zap", { of = "boss_phases.duel", hits = 3 })`, `boss.phases=["duel"]`)
	forecasts, whole := g.View().BossForecasts()
	var outcome core.Outcome
	g.Rehearse(1, func() { outcome = g.RehearseBossPhase("duel") })
	if !whole || len(forecasts) != 1 || forecasts[0].Odds != g.Option("attack").Odds || forecasts[0].Hits != 3 || g.Terms(0).C != 10 {
		t.Errorf("forecast %+v, and fought at %+v", forecasts, g.Terms(0))
	}
	g.Do("zap")
	gametest.Equal(t, "outcome", outcome, core.Won)
}
