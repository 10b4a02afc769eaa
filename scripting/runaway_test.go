package scripting_test

import (
	"fmt"
	"testing"
	"testing/synctest"

	"dungeonescape/core"
	"dungeonescape/core/rules"
	"dungeonescape/internal/gametest"
	"dungeonescape/internal/load"
	"dungeonescape/internal/problem"
	"dungeonescape/internal/simulate/bots"
)

const endlessTerms = `modify("terms", "l", function()
	while true do end
end)`

func TestAnEndlessModifierIsReportedOnceWhenOnlyQuestionsCallIt(t *testing.T) {
	content := gametest.Fresh(t, load.Request{BuiltIn: true, Mods: []string{gametest.Folder(t, map[string]string{"events/l.lua": endlessTerms})}})
	var warnings problem.List
	scripts := content.Scripts.NewRuntime().Warn(func(err error) { warnings = append(warnings, problem.From(err)) })
	g := core.New(content.Content, core.Setup{Scripts: scripts})
	for range 1000 { // which would take minutes if each waited
		g.View().RatingForecast(1)
	}
	gametest.Equal(t, "warnings", len(warnings), 1)
	gametest.Equal(t, "its line", warnings[0].Line, 2)
	gametest.Equal(t, "unranked", g.Unranked, false)
}

// The clock stands still under synctest, so a busy machine cannot stop the loop before its instructions run out.
func TestAStoredGameRunsAModifierAgainAfterItHasRunAway(t *testing.T) { synctest.Test(t, runAwayTwice) }

func runAwayTwice(t *testing.T) {
	const script = `modify("terms", "l", function(game, change)
		while game:count("gold") > 0 do end
		change.w = 77
	end)`
	content := gametest.Fresh(t, load.Request{BuiltIn: true, Mods: []string{gametest.Folder(t, map[string]string{"events/l.lua": script})}})
	for revision, runsAgain := range map[int]bool{2: true, 3: false} {
		g := core.New(content.Content, core.Setup{Revision: revision, Player: &bots.Seat{}, Scripts: content.Scripts.NewRuntime()})
		g.Terms(0)
		g.Take(rules.Gold, rules.MaxCount)
		gametest.Equal(t, fmt.Sprint("revision ", revision), g.Terms(0).W == 77, runsAgain)
	}
}
