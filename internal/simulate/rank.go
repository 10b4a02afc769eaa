package simulate

import (
	"cmp"
	"context"
	"math"
	"slices"
	"strings"
	"sync"

	"dungeonescape/internal/load"
	"dungeonescape/internal/load/rulefile"
	"dungeonescape/internal/parallel"
	"dungeonescape/internal/playout"
)

// Lever is how far a rule moves the win rate, between half its value and double.
type Lever struct {
	Key              string
	Value, Low, High float64
	// Comparison has the games played at High as its First, and those at Low as its Second.
	Comparison
	// lead adds up the leads of the short rounds, and is then that of the last round alone.
	lead float64
}

// idleGames is how many games a rule is given in the first round, if it changes nothing in them.
const idleGames = 4

// RankRound is one round of Rank: how many rules it tries, on how many games at each of two values.
type RankRound struct{ Rules, Games int }

// RankRounds lists the rounds that Rank will play. The early ones are short, since a few games show that most rules matter little.
func RankRounds(content *load.Loaded, games int) []RankRound {
	const listed = 12
	rules := len(rankable(content))
	short := func(share int) int { return max(min(games, 2*idleGames), games/share) }
	return []RankRound{{rules, short(60)}, {min(rules, 4*listed), short(30)}, {min(rules, 3*listed/2), short(10)}, {min(rules, listed), games}}
}

// rankable lists the numbers that are in force, except those that only keep score or advise bots.
func rankable(content *load.Loaded) []string {
	rules := &content.Content.Rules().Tree
	return slices.DeleteFunc(content.Keys(true), func(key string) bool {
		path := strings.Split(key, ".")
		for i := range path {
			if rules.Find(strings.Join(path[:i+1], ".")+".enabled").String() == "false" {
				return true
			}
		}
		return !rules.Find(key).Holds() || content.Stack.At(key) == nil || path[0] == "score" || path[0] == "adventure" || strings.HasSuffix(key, ".worth")
	})
}

// Rank finds the rules that move the win rate most, the strongest first. Each round has fresh
// seeds, so that luck in an early round cannot inflate the final figures.
// It also returns the rules that make a script fail when they are halved or doubled.
func Rank(ctx context.Context, content *load.Loaded, plan Plan) (levers []Lever, failed []string, err error) {
	for _, key := range rankable(content) {
		levers = append(levers, Lever{Key: key, Value: content.Content.Rules().Tree.Find(key).Number})
	}
	var counting sync.Mutex
	each := plan.Each
	plan.Each = func(g Result) {
		counting.Lock()
		defer counting.Unlock()
		if each != nil {
			each(g)
		}
	}
	base, rounds := playout.New(content), RankRounds(content, plan.Games)
	for n, round := range rounds {
		levers, plan.Games = levers[:min(len(levers), round.Rules)], round.Games
		failures := make([]error, len(levers))
		parallel.Each(len(levers), plan.Jobs, func(i int) { failures[i] = levers[i].pull(ctx, base, plan, n == 0) })
		if ctx.Err() != nil || !slices.Contains(failures, nil) {
			return nil, nil, cmp.Or(ctx.Err(), cmp.Or(failures...))
		}
		for i, failure := range failures {
			if failure != nil {
				failed = append(failed, levers[i].Key)
			}
		}
		levers = slices.DeleteFunc(levers, func(l Lever) bool { return l.First == nil })
		for i := range levers {
			if n == len(rounds)-1 {
				levers[i].lead = 0
			}
			levers[i].lead += levers[i].Lead.Sum
		}
		slices.SortStableFunc(levers, func(a, b Lever) int { return cmp.Compare(math.Abs(b.lead), math.Abs(a.lead)) })
		plan.Seed += uint64(round.Games)
	}
	return levers, failed, nil
}

// pull plays a rule at its low and high values. If the rules refuse one of those, it uses the present value instead.
// The bot plays both by what it has learnt of the present rules.
func (l *Lever) pull(ctx context.Context, base *playout.Games, plan Plan, mayBeIdle bool) error {
	content := base.Content
	l.Low, l.High, l.Comparison = math.Trunc(l.Value/2), 2*l.Value, Comparison{}
	if l.Value != math.Trunc(l.Value) {
		l.Low = thousandths(l.Value / 2)
	}
	if rulefile.IsChance(l.Key) {
		l.High = min(l.High, 100)
	}
	at := func(value *float64) *load.Loaded {
		varied, refused := vary(content, l.Key, *value)
		if refused != nil {
			*value, varied = l.Value, content
		}
		return varied
	}
	if ctx.Err() != nil {
		return ctx.Err()
	}
	high, low := playout.New(at(&l.High)), playout.New(at(&l.Low))
	// A seed's game at one value is played beside its game at the other, so that the round can end early.
	l.First, l.Second = newTally(), newTally()
	high.Lessons, low.Lessons = base.Lessons, base.Lessons
	tables, changed := [2]*table{newTable(high, plan), newTable(low, plan)}, false
	for i := 0; i < plan.Games && (changed || !mayBeIdle || i < idleGames); i++ {
		var pair [2]batch
		for side, tally := range []*Tally{l.First, l.Second} {
			b := &pair[side]
			b.first, b.count = i, 1
			tables[side].playBatch(ctx, b)
			if err := cmp.Or(b.err, ctx.Err()); err != nil {
				l.First = nil
				return err
			}
			tally.add(b)
			plan.Each(b.games[0])
		}
		changed = changed || pair[0].games[0] != pair[1].games[0]
		l.Lead.Add(playout.Score(pair[0].games[0].Won()) - playout.Score(pair[1].games[0].Won()))
	}
	return nil
}
