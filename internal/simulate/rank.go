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
)

// Lever is how far a rule moves the win rate, between half its value and double.
type Lever struct {
	Key              string
	Value, Low, High float64
	// Comparison has the games played at High as its First, and those at Low as its Second.
	Comparison
}

// RankRound is one round of Rank: how many rules it tries, on how many games at each of two values.
type RankRound struct{ Rules, Games int }

// RankRounds lists the rounds that Rank will play. The early ones are short, since a few games show that most rules matter little.
func RankRounds(content *load.Loaded, games int) []RankRound {
	const listed, semifinalists = 12, 48
	rules := len(rankable(content))
	return []RankRound{{rules, max(min(games, 8), games/25)}, {min(rules, semifinalists), max(min(games, 16), games/5)}, {min(rules, listed), games}}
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
	each, jobs := plan.Each, plan.Jobs
	plan.Jobs, plan.Each = 1, func(g Result) {
		counting.Lock()
		defer counting.Unlock()
		if each != nil {
			each(g)
		}
	}
	for _, round := range RankRounds(content, plan.Games) {
		levers, plan.Games = levers[:min(len(levers), round.Rules)], round.Games
		failures := make([]error, len(levers))
		parallel.Each(len(levers), jobs, func(i int) { failures[i] = levers[i].pull(ctx, content, plan) })
		if ctx.Err() != nil || !slices.Contains(failures, nil) {
			return nil, nil, cmp.Or(ctx.Err(), cmp.Or(failures...))
		}
		for i, failure := range failures {
			if failure != nil {
				failed = append(failed, levers[i].Key)
			}
		}
		levers = slices.DeleteFunc(levers, func(l Lever) bool { return l.First == nil })
		slices.SortStableFunc(levers, func(a, b Lever) int { return cmp.Compare(math.Abs(b.Lead.Sum), math.Abs(a.Lead.Sum)) })
		plan.Seed += uint64(round.Games)
	}
	return levers, failed, nil
}

// pull plays a rule at its low and high values. If the rules refuse one of those, it uses the present value instead.
func (l *Lever) pull(ctx context.Context, content *load.Loaded, plan Plan) error {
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
	_, comparisons, err := Compare(ctx, at(&l.High), []*load.Loaded{at(&l.Low)}, plan)
	if len(comparisons) == 0 {
		return cmp.Or(err, ctx.Err())
	}
	l.Comparison = comparisons[0]
	return nil
}
