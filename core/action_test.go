package core_test

import (
	"testing"

	"dungeonescape/core"
	"dungeonescape/core/rules"
	"dungeonescape/internal/gametest"
)

func TestEachSpaceHasItsMenu(t *testing.T) {
	g := quiet(t)
	g.SetSpace(0, rules.SpaceExplored)
	for space, want := range map[string][]string{
		rules.SpaceNormal:   {"move", "investigate", "fight", "cook", "giveup"},
		rules.SpaceExplored: {"move", "investigate", "fight", "cook", "giveup"},
		rules.SpaceNPC:      {"move", "talk", "giveup"},
		rules.SpaceRoom:     {"move", "open", "giveup"},
		rules.SpaceExit:     {"move", "giveup"},
	} {
		g.Visit(space)
		gametest.List(t, space, g.Menu(), want...)
	}
}

func TestACancelledActionCostsNothing(t *testing.T) {
	g := lively(t)
	g.Hold("pan", 1)
	g.Hold(rules.Ingredients, 20)
	before := gametest.Fingerprint(t, g.Game)
	for _, lines := range [][]string{{"move", "0"}, {"cook", "cancel"}, {"cook", "pan", "0"}, {"cook pan 0"}, {"giveup", "n"}} {
		g.Do(lines...)
		gametest.Equal(t, "prompt", g.Prompt.ID, core.PromptAction)
		gametest.Equal(t, "state", gametest.Fingerprint(t, g.Game), before)
	}
}
