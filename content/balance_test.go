package content_test

import (
	"cmp"
	"flag"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"dungeonescape/core"
	"dungeonescape/internal/gametest"
	"dungeonescape/internal/load"
	"dungeonescape/internal/problem"
)

var (
	balanceGames  = flag.Int("balance", 0, "measure every target of the default game over this many games, and hold it to the exact bounds")
	balanceSeed   = flag.Uint64("balance-seed", 1, "the first seed of that")
	balanceKits   = flag.String("balance-kits", "club spear rapier rapier axe,club spear rapier axe axe,spear rapier rapier rapier axe,rapier rapier rapier axe axe,rapier rapier rapier rapier rapier,club spear rapier axe sword", "fixed sets of weapons to open with, with commas between")
	balanceExtras = flag.String("balance-extras", "net salve oil,net bomb", "what each buys next, likewise")
	balanceSets   = flag.String("balance-set", "", "settings to try, with spaces between")
)

// quickGames is enough for the targets that have room to spare.
const quickGames = 300

func percent(part, whole int) float64 { return 100 * float64(part) / float64(max(1, whole)) }

func (s *study) winRate() float64 { return percent(s.wins, s.games) }

func median(values []int) float64 {
	if len(values) == 0 {
		return 0
	}
	return float64(slices.Sorted(slices.Values(values))[len(values)/2])
}

// target holds a figure to its bounds. A quick run is allowed the margin.
func target(t *testing.T, what string, got, least, most, margin float64) {
	t.Helper()
	if *balanceGames > 0 {
		margin = 0
	}
	t.Logf("%-58s %6.1f  (%g to %g)", what, got, least, most)
	if got < least-margin || got > most+margin {
		t.Errorf("%s is %.1f, and is meant to be from %g to %g", what, got, least, most)
	}
}

func measuring(t *testing.T, quickToo bool) {
	if testing.Short() || *balanceGames == 0 && !quickToo {
		t.Skip("plays many games; see -balance")
	}
}

func TestBalanceOfCarefulPlay(t *testing.T) {
	measuring(t, true)
	s := trial{}.run(t)
	lost := s.games - s.wins
	target(t, "careful wins, %", s.winRate(), 55, 80, 7)
	target(t, "fight prompts with attack at 95% or more, %", percent(s.sureAttacks, s.fightPrompts), 0, 25, 0)
	for _, id := range slices.Sorted(maps.Keys(s.offeredFree)) {
		target(t, id+" taken when free, %", percent(s.takenFree[id], s.offeredFree[id]), 0, 60, 15)
	}
	rules := gametest.Load(t, load.Request{}).Content.Rules()
	for _, id := range slices.Sorted(maps.Keys(rules.Weapons)) {
		target(t, id+" bought, % of games", percent(s.bought[id], s.games), 10, 100, 6)
	}
	target(t, "losses before four rooms, %", percent(s.lostEarly, lost), 35, 100, 15)
	for _, cause := range []string{core.CauseAlone, core.CauseLeaderDied, core.CauseAnger} {
		target(t, "losses by "+cause+", %", percent(s.losses[cause], lost), 10, 100, 7)
	}
	target(t, "winners' median gold", median(s.gold), 0, 79, 15)
	target(t, "winners' median anger", median(s.anger), 51, 100, 3)
	keyless, keyed := percent(s.doors[0][1], s.doors[0][0]), percent(s.doors[1][1], s.doors[1][0])
	target(t, "members lost at 100 keyless doors", keyless, 0, 100, 0)
	target(t, "members lost at 100 keyed doors", keyed, 0, keyless, 5)
	target(t, "median rounds of a fight", median(s.rounds), 2, 4, 0)
	target(t, "median answers of a won game", median(s.answers), 0, 219, 0)

	attacking := trial{instead: func() func(*core.Prompt) string {
		return func(p *core.Prompt) string { return map[string]string{core.PromptFight: "attack"}[p.ID] }
	}}
	target(t, "points lost by only attacking", s.winRate()-attacking.run(t).winRate(), 15, 100, 6)
	if *balanceGames > 0 {
		wantEverythingUsed(t, s)
	}
}

func wantEverythingUsed(t *testing.T, s *study) {
	content := gametest.Load(t, load.Request{}).Content
	uses := map[string]int{}
	for id := range content.Rules().Callings {
		uses["calling "+id] = s.called[id]
	}
	for id := range content.Rules().Encounters {
		uses["encounter "+id] = s.met[id]
	}
	for _, k := range content.Kinds() {
		if k.Group == core.GroupItems || k.Group == core.GroupRelics {
			uses[k.Group+" "+k.ID] = s.held[k.ID]
		}
	}
	for _, a := range slices.Concat(content.Parts().FightOptions, content.Parts().Actions, []core.ScriptAction{{ID: "surrender"}}) {
		uses["option "+a.ID] = s.taken[a.ID]
	}
	rarest := slices.SortedFunc(maps.Keys(uses), func(a, b string) int { return cmp.Or(uses[a]-uses[b], strings.Compare(a, b)) })
	target(t, "uses of the rarest, "+rarest[0], float64(uses[rarest[0]]), 1, 1e6, 0)
	t.Log(strings.Join(problem.Names(rarest, func(id string) string { return fmt.Sprint(id, " ", uses[id]) }), ", "))
}

func TestBalanceOfBotsAndPresets(t *testing.T) {
	measuring(t, true)
	target(t, "rush wins, %", trial{bot: "rush"}.run(t).winRate(), 0, 24.9, 0)
	target(t, "random wins, %", trial{bot: "random"}.run(t).winRate(), 0, 1.9, 0)
	target(t, "careful wins on easy, %", trial{request: load.Request{Rules: []string{"easy"}}}.run(t).winRate(), 88.1, 100, 4)
	target(t, "careful wins on hard, %", trial{request: load.Request{Rules: []string{"hard"}}}.run(t).winRate(), 15, 40, 6)
	target(t, "careful wins at level 10, %", trial{request: load.Request{Level: 10}}.run(t).winRate(), 2, 15, 4)
}

func TestBalanceOfLevels(t *testing.T) {
	measuring(t, false)
	above := trial{}.run(t).winRate()
	for level := 1; level <= 10; level++ {
		rate := trial{request: load.Request{Level: level}}.run(t).winRate()
		target(t, fmt.Sprintf("careful wins at level %d, %%", level), rate, 0, above, 0)
		above = rate
	}
}

func TestBalanceWithoutEachPiece(t *testing.T) {
	measuring(t, false)
	rules, whole := gametest.Load(t, load.Request{}).Content.Rules(), trial{}.run(t).winRate()
	for section, ids := range map[string][]string{
		"callings": slices.Sorted(maps.Keys(rules.Callings)), "items": slices.Sorted(maps.Keys(rules.Items)), "relics": slices.Sorted(maps.Keys(rules.Relics)),
	} {
		for _, id := range ids {
			without := trial{request: load.Request{Sets: []string{section + "." + id + ".enabled=false"}}}
			target(t, "points moved without "+section+"."+id, without.run(t).winRate()-whole, -11.9, 11.9, 0)
		}
	}
}

// openingWith buys some weapons, the armor and a pan at the first merchant. It
// then goes down a list of extras, and puts what is left into food.
func openingWith(weapons, extras string) func() func(*core.Prompt) string {
	return func() func(*core.Prompt) string {
		wanted, left := strings.Fields(weapons+" armor armor armor armor armor pan "+extras), false
		return func(p *core.Prompt) string {
			if p.ID != core.PromptShop || left {
				return ""
			}
			v := p.View()
			for len(wanted) > 0 {
				kind := v.Content().Kind(wanted[0])
				wanted = wanted[1:]
				if v.Price(kind) <= v.Count(core.Gold) {
					return "buy " + kind.ID + " 1"
				}
			}
			if kg := v.Count(core.Gold) / 5 * 5; kg > 0 {
				return fmt.Sprint("buy ingredients ", kg)
			}
			left = true
			return core.Leave
		}
	}
}

func TestBalanceOfFixedKits(t *testing.T) {
	measuring(t, false)
	free := trial{}.run(t).winRate()
	for _, weapons := range strings.Split(*balanceKits, ",") {
		for _, extras := range strings.Split(*balanceExtras, ",") {
			target(t, "points lost with "+weapons+"; "+extras, free-trial{instead: openingWith(weapons, extras)}.run(t).winRate(), 5, 100, 0)
		}
	}
}
