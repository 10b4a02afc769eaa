package load_test

import (
	"fmt"
	"strconv"
	"strings"
	"testing"

	"dungeonescape/internal/gametest"
	"dungeonescape/internal/load"
)

func TestARuleThatCannotWorkIsRefusedUnlessItIsStored(t *testing.T) {
	for rule, want := range map[string]string{
		`modify.price = { percent = "-50%", things = ["axx"] }`:          `did you mean "axe"?`,
		`modify.w = { add = 1, things = "axe" }`:                         "has no things",
		`modify.d = { add = 1, causes = "move" }`:                        "has no causes",
		`modify.anger = { set = 0, causes = "steps" }`:                   `did you mean "step"?`,
		`modify.w = { add = 1, when = "gold", at_least = 9, below = 2 }`: "no count is both",
		`modify.gold = { add = 1, odds = 500 }`:                          "from 0 to 100",
		`modify.gold = { add = 1, odds = 0.5 }`:                          `write 50 for that many in a hundred, or "0.5%"`,
		`offer.bmob.label = "Boom"`:                                      `did you mean "bomb"?`,
		`modify.gold = { add = 1, odds = "0.5%" }`:                       "",
		`modify.price = { add = 1, things = "axe", causes = "buy" }`:     "",
	} {
		r := load.Request{BuiltIn: true, Mods: []string{gametest.Folder(t, map[string]string{"rules.toml": "[relics.fang]\n" + rule})}}
		game, faults := load.Load(r)
		if (game != nil) != (want == "") || !strings.Contains(faults.Error(), want) || want != "" && faults[0].Line != 2 {
			t.Errorf("%s: got %v, want %q at line 2", rule, faults, want)
		}
		bundle, _ := load.Gather(r)
		stored, faults := load.Build(bundle)
		if stored == nil {
			t.Fatalf("%s, when stored: %v", rule, faults)
		}
		kept := stored.Content.Rules().Behaviours["relics.fang"]
		gametest.Equal(t, rule+", when stored, is kept", len(kept.Modify)+len(kept.Offer), 1)
	}
}

func TestAHandlerWithTheBareIDOfARelicIsQuestioned(t *testing.T) {
	mod := gametest.Folder(t, map[string]string{"rules.toml": "relics.fang.w = 1", "events/a.lua": `on("hit", "fang", function() end)`})
	if game, faults := load.Load(load.Request{BuiltIn: true, Mods: []string{mod}}); game == nil || !strings.Contains(faults.Error(), `did you mean "relics.fang"?`) {
		t.Errorf("got %v", faults)
	}
}

func TestAModCanReplaceTheRiddles(t *testing.T) {
	mod := gametest.Folder(t, map[string]string{"mod.toml": `replaces = ["riddles"]`, "riddles.txt": "What has keys but no locks?,piano"})
	riddles := gametest.Fresh(t, load.Request{BuiltIn: true, Mods: []string{mod}}).Content.Parts().Riddles
	gametest.Equal(t, "riddles", len(riddles), 1)
	gametest.List(t, "answers", riddles[0].Answers, "piano")
}

func BenchmarkAddingToAList(b *testing.B) {
	for _, count := range []int{3000, 30_000} {
		var names strings.Builder
		for i := range count {
			fmt.Fprintf(&names, `"N%d",`, i)
		}
		r := load.Request{BuiltIn: true, Sets: []string{"party.names.add=[" + names.String() + "]"}}
		b.Run(strconv.Itoa(count), func(b *testing.B) {
			for b.Loop() {
				load.Load(r)
			}
		})
	}
}
