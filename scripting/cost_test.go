package scripting_test

import (
	"strconv"
	"strings"
	"testing"
	"testing/synctest"
)

// A call that does much work for its price would meet the clock, which decides nothing, before the budget.
// The clock stands still under synctest, so only the count of instructions can stop these scripts.
func TestACallPaysForItsWork(t *testing.T) { synctest.Test(t, payForWork) }

func payForWork(t *testing.T) {
	for call, affordable := range map[string]int{
		`game:matches(greek, "river")`:  10_000,
		`game:nearly(long, long .. "")`: 1000,
		`game:set_status("a", greek)`:   10_000,
		`game:pick(emptied)`:            1000,
	} {
		content := withMods(t, "", asAction(`local greek, long, emptied = ("ω"):rep(400), ("a"):rep(500), {}
			for i = 1, 1e5 do emptied[i] = i end
			for i = 2, 1e5 do emptied[i] = nil end
			for _ = 1, `+strconv.Itoa(affordable)+` do `+call+` end`))
		if _, r := play(content, content.Scripts.NewRuntime(), "x"); len(r.failures) != 1 || !strings.Contains(r.failures[0], "instructions") {
			t.Errorf("%d of %s failed with %q", affordable, call, r.failures)
		}
	}
}

func TestPcallCatchesAFaultButNoLimitOrEnding(t *testing.T) {
	for body, want := range map[string]string{
		`assert(not pcall(game.give, game, "gld")) error("caught")`:           "caught",
		`pcall(function() while true do game:say("la") end end) error("on")`:  "said between prompts",
		`pcall(function() game:lose("a", "b") game:ask("?") end) error("on")`: "",
		`pcall(function() game:ask("The input ends here") end) error("on")`:   "",
	} {
		content := withMods(t, "", asAction(body))
		if _, r := play(content, content.Scripts.NewRuntime(), "x"); (want == "") != (r.failures == nil) || !strings.Contains(strings.Join(r.failures, ""), want) {
			t.Errorf("%s failed with %q", body, r.failures)
		}
	}
}
