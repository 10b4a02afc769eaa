package content_test

import (
	"cmp"
	"flag"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"
	"testing"

	"dungeonescape/core"
	"dungeonescape/internal/gametest"
	"dungeonescape/internal/load"
	"dungeonescape/internal/problem"
	"dungeonescape/internal/simulate/bots"
)

var (
	balanceGames = flag.Int("balance", 0, "measure every target of the default game over this many games, and hold it to the exact bounds")
	balanceSeed  = flag.Uint64("balance-seed", 1, "the first seed of that")
	balanceSets  = flag.String("balance-set", "", "settings to try, with spaces between")
)

// quickGames is enough for the targets that have room to spare.
const quickGames = 300

// study is what some games came to.
type study struct {
	games, wins, lostEarly           int
	losses                           map[string]int
	fightPrompts, sureAttacks        int
	offeredFree, takenFree           map[string]int
	taken, bought, held, called, met map[string]int
	gold, anger, answers, rounds     []int
	// doors counts those tried, and then the companions lost at them, without a key and with one.
	doors [2][2]int
}

// observer watches one job's games, and may answer in the bot's place.
type observer struct {
	bots.Seat
	*study
	mu      *sync.Mutex
	instead func(*core.Prompt) string
	view    core.View
	given   int
	round   int
	door    *[2]int
	basket  map[string]bool
}

func (o *observer) Ask(p *core.Prompt) (answer string, err error) {
	if o.instead != nil {
		answer = o.instead(p)
	}
	if answer == "" {
		answer, err = o.Seat.Ask(p)
	}
	o.given++
	o.mu.Lock()
	defer o.mu.Unlock()
	o.taken[answer]++
	if foe := o.view.Foe(); p.ID == core.PromptFight && foe.Round <= o.round && foe.Round == 1 && o.round > 1 || p.ID == core.PromptAction {
		o.endFight()
	}
	switch p.ID {
	case core.PromptFight:
		o.noteFight(p, answer)
	case core.PromptAction:
		o.door = nil
		if i := slices.IndexFunc(p.Options, func(option core.Option) bool { return option.ID == answer }); i >= 0 && (p.Options[i].Opens || answer == core.ActionOpen) {
			o.door = &o.doors[0]
			if answer == core.ActionOpen && o.view.Count(core.Keys) > 0 {
				o.door = &o.doors[1]
			}
			o.door[0]++
		}
	}
	return answer, err
}

func (o *observer) endFight() {
	if o.round > 0 {
		o.rounds, o.round = append(o.rounds, o.round), 0
	}
}

func (o *observer) noteFight(p *core.Prompt, answer string) {
	o.fightPrompts++
	o.round = o.view.Foe().Round
	if p.Options[0].Odds >= 95 {
		o.sureAttacks++
	}
	for _, option := range p.Options[1:] {
		if len(option.Cost) == 0 {
			o.offeredFree[option.ID]++
			if option.ID == answer {
				o.takenFree[option.ID]++
			}
		}
	}
}

func (o *observer) Tell(e core.Event) {
	o.Seat.Tell(e)
	o.mu.Lock()
	defer o.mu.Unlock()
	switch {
	case e.Kind == "monster" || e.Kind == core.EventBossPhase:
		o.endFight()
	case e.Kind == core.EventEncounter:
		o.met[e.ID]++
	case e.Kind == core.EventMemberLost && o.door != nil:
		o.door[1]++
	case e.Kind == "bought" && !o.basket[e.Message.Item]:
		o.basket[e.Message.Item] = true
		o.bought[e.Message.Item]++
	}
}

func (o *observer) finish(g *core.Game, ending *core.Ending) {
	o.mu.Lock()
	defer o.mu.Unlock()
	o.games++
	o.endFight()
	for kind, n := range o.view.Gained() {
		o.held[g.Content().Kinds()[kind].ID] += min(n, 1)
	}
	for _, m := range slices.Concat(g.Party, g.Graves) {
		o.called[m.Calling]++
	}
	if ending.Outcome == core.Won {
		o.wins++
		o.gold, o.anger, o.answers = append(o.gold, ending.Stats.Gold), append(o.anger, g.Anger), append(o.answers, o.given)
		return
	}
	o.losses[ending.Cause]++
	if g.RoomsCleared < 4 {
		o.lostEarly++
	}
}

// trial is who plays under which rules.
type trial struct {
	bot     string
	request load.Request
	// instead makes, for each game, something that may answer in the bot's place.
	instead func() func(*core.Prompt) string
}

func (tr trial) run(t *testing.T) *study {
	tr.request.Sets = append(strings.Fields(*balanceSets), tr.request.Sets...)
	content := gametest.Load(t, tr.request)
	maker, _ := bots.Find(cmp.Or(tr.bot, "careful"), bots.DefaultWits)
	count := func() map[string]int { return map[string]int{} }
	s := &study{losses: count(), offeredFree: count(), takenFree: count(), taken: count(), bought: count(), held: count(), called: count(), met: count()}
	var mu sync.Mutex
	var jobs sync.WaitGroup
	const jobCount = 2
	for job := range jobCount {
		jobs.Go(func() {
			scripts, bot := content.Scripts.NewRuntime(), maker()
			for i := job; i < cmp.Or(*balanceGames, quickGames); i += jobCount {
				seed := *balanceSeed + uint64(i)
				o := &observer{Seat: bots.Seat{Bot: bot, MaxTurns: bots.DefaultMaxTurns}, study: s, mu: &mu, basket: map[string]bool{}}
				if tr.instead != nil {
					o.instead = tr.instead()
				}
				o.Start(seed)
				g := core.New(content.Content, core.Setup{Seed: seed, Player: o, Scripts: scripts})
				o.view = g.View()
				ending, err := g.Play()
				if err != nil || o.Failure != nil {
					t.Errorf("seed %d: %v, %v, refused %q", seed, err, o.Failure, o.Refused)
					return
				}
				o.finish(g, ending)
			}
		})
	}
	jobs.Wait()
	return s
}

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

// openingWith buys a fixed set of weapons and the armor at the first merchant.
// The bot then spends the rest as it likes, but may not change the weapons there.
func openingWith(weapons map[string]int) func() func(*core.Prompt) string {
	return func() func(*core.Prompt) string {
		var lines []string
		for _, id := range slices.Sorted(maps.Keys(weapons)) {
			lines = append(lines, fmt.Sprint("buy ", id, " ", weapons[id]))
		}
		return func(p *core.Prompt) (line string) {
			if p.ID == core.PromptShop && len(lines) > 0 {
				line, lines = lines[0], lines[1:]
			}
			return line
		}
	}
}
