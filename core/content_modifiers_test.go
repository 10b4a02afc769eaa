package core_test

import (
	"strings"
	"testing"

	"dungeonescape/core/rules"
	"dungeonescape/internal/gametest"
	"dungeonescape/internal/load"
)

// withCharm starts a game with 100 gold and a mod's relic, whose entry ends with the given lines.
func withCharm(t *testing.T, lines, script string) *gametest.Table {
	mod := gametest.Folder(t, map[string]string{"rules.toml": "[relics.charm]\nprice = 5\nsome = 7\n" + lines, "events/charm.lua": script})
	g := gametest.Sit(t, load.Request{Mods: []string{mod}, Sets: gametest.Quiet("party.callings=false")})
	g.Hold("charm", 1)
	return g
}

func TestAnAdjustmentDoesWhatItsKeysSay(t *testing.T) {
	for table, want := range map[string]int{
		`add = 3`:            3,
		`add = "some"`:       7,
		`add = "-some"`:      -7,
		`add = "party.size"`: 5,
		`add = 1, per = "gold", every = 8, round = "down"`: 12,
		`add = 1, per = "gold", every = 8, round = "up"`:   13,
		`add = 1, per = "gold", most = "some"`:             7,
		`add = 2, per = "members", short_of = 8`:           6,
		`set = 9, per = "members", short_of = 5`:           0,
		`set = 10, percent = 50, times = 2`:                30,
		`add = -4, least = -1`:                             -1,
		`add = 3, when = "gold", at_least = 100`:           3,
		`add = 3, when = "gold", below = 100`:              0,
		`add = 3, when = "keys"`:                           0,
		`add = 3, when = "relics.charm"`:                   3,
		`add = 3, when = "fights.enabled"`:                 3,
		`add = 1, per = "fed", fed = 50`:                   5,
		`add = 1, per = "fed", fed = 51`:                   0,
		`add = 1, per = "relics"`:                          1,
	} {
		g := withCharm(t, "modify.d = { "+table+" }", "")
		gametest.Equal(t, "d with "+table, g.Terms(0).D, want)
		g.Take("charm", 1)
		gametest.Equal(t, "d without the relic that has "+table, g.Terms(0).D, 0)
	}
}

func TestAdjustmentsAndScriptsGoInOneOrder(t *testing.T) {
	double := func(priority string) string {
		return `modify("terms", "double", function(_, change) change.d = 2 * change.d + 1 end, ` + priority + `)`
	}
	gametest.Equal(t, "the script first", withCharm(t, "modify.d = { add = 3 }", double("-1")).Terms(0).D, 4)
	gametest.Equal(t, "the script last", withCharm(t, "modify.d = { add = 3 }", double("1")).Terms(0).D, 7)
	replaces := `modify("terms", "relics.charm", function(_, change, params) change.d = params.some end)`
	gametest.Equal(t, "a script with the entry's key", withCharm(t, "modify.d = { add = 3 }", replaces).Terms(0).D, 7)
}

func TestARuleFileChangesABuiltInAdjustmentByItsOldKeyOrItsOwn(t *testing.T) {
	for set, want := range map[string]int{"relics.purse.worth=1": 33, "relics.purse.most=4": 4, "relics.purse.modify.d.every=10": 10} {
		g := gametest.Sit(t, load.Request{Sets: gametest.Quiet("party.callings=false", set)})
		g.Hold("purse", 1)
		gametest.Equal(t, "d with 100 gold and "+set, g.Terms(0).D, want)
	}
}

func TestAnOfferSaysWhenAnOptionIsShownAndWhatItIsCalled(t *testing.T) {
	g := withCharm(t, `offer.rub = { label = "Rub it for {hungriest}: {some} gold", when = "gold", below = 101 }`,
		`action("rub", { of = "relics.charm", run = function(game, params) game:give("gold", params.some) end })`)
	g.Refresh()
	gametest.Equal(t, "the label", g.Option("rub").Label, "Rub it for "+g.Party[4].Name+": 7 gold")
	g.Do("rub")
	gametest.Equal(t, "the gold", g.Count(rules.Gold), 107)
	g.Refused("rub", "unknown_choice")
}

func TestAMistakeInATableIsNamedWithItsLine(t *testing.T) {
	for line, want := range map[string]string{
		`modify.dd = { add = 1 }`:                `did you mean "d"?`,
		`modify.d = { ad = 1 }`:                  `did you mean "add"?`,
		`modify.d = { add = "smoe" }`:            `did you mean "some"?`,
		`modify.d = { add = 1, per = "golf" }`:   `did you mean "gold"?`,
		`modify.d = { per = "gold" }`:            "changes nothing",
		`modify.d = { add = 1, every = 0 }`:      "use a number above 0",
		`modify.d = { add = 1, odds = 50 }`:      "remove odds",
		`modify.d = { add = 1, below = 3 }`:      "nothing to count",
		`offer.brce = { when = "gold" }`:         `did you mean "brace"?`,
		`offer.brace = { label = "Pay {smoe}" }`: `did you mean "some"?`,
	} {
		mod := gametest.Folder(t, map[string]string{"rules.toml": "[relics.charm]\nsome = 7\n" + line})
		_, faults := load.Load(load.Request{BuiltIn: true, Mods: []string{mod}})
		if len(faults) != 1 || faults[0].Line != 3 || !strings.Contains(faults[0].Text, want) {
			t.Errorf("%s gave %v, want %q at line 3", line, faults, want)
		}
	}
}

func TestAnAngerHandlerWithMarksRunsOnlyAsTheAngerPassesOne(t *testing.T) {
	g := withCharm(t, "steps = [10, 12]", `on("anger", "relics.charm", function(game) game:give("keys") end, { marks = "steps" })`)
	for _, step := range []struct{ change, keys int }{{9, 0}, {1, 1}, {1, 1}, {-5, 1}, {10, 2}, {1, 2}} {
		g.AddAnger(step.change)
		gametest.Equal(t, "times run", g.Count(rules.Keys), step.keys)
	}
}
