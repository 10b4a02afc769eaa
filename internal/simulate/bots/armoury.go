package bots

import (
	"cmp"
	"math"
	"slices"
	"strconv"

	"dungeonescape/core"
	"dungeonescape/core/rules"
)

// opponent is an expected future fight. Its cost method prices the fight for a given set of weapons.
type opponent struct {
	bare core.Forecast
	edges
	weight float64
	blow   float64
	// costs remembers the cost at each w, without the variety bonus and with it. It is 0 where it is not yet known.
	costs      [2][48]float64
	futileCost float64
}

// edges holds each weapon's effect against one foe: how much it adds to w in the combat formula, and whether it makes a
// hit possible at all.
type edges struct {
	adds    []int
	enables []bool
	// most is the most that a weapon's kind adds beyond its own bonus, however many are held. It is only learnt for a boss.
	most []int
}

// matchup is the key under which edges are cached: a foe, its boss phase, and the number of kinds of weapon on sale.
type matchup struct {
	rules.Monster
	phase   string
	weapons int
}

// opponents lists the fights to come. The first doors of them are monsters shown behind doors. The hardest of those is
// never fought, because the boss takes the last room.
func (s *shopper) opponents(weapons []*rules.Kind) (all []opponent, doors int) {
	base := []core.Charge{{ID: rules.Armor, Count: max(0, s.plannedArmor()-s.Count(rules.Armor))}}
	for _, k := range weapons {
		base = append(base, core.Charge{ID: k.ID, Count: -s.Held(k)})
	}
	all = make([]opponent, 0, s.roomsLeft()+len(s.rules.Boss.Phases))
	survey := func(weight float64, forecasts func(more ...core.Charge) []core.Forecast) {
		first, known := len(all), true
		for _, f := range forecasts(base...) {
			o := opponent{bare: f, edges: s.learnt[matchup{f.Monster, f.Phase, len(weapons)}], weight: weight, blow: s.blow(f.Harm)}
			all, known = append(all, o), known && o.adds != nil
		}
		if known {
			return
		}
		for i := first; i < len(all); i++ {
			all[i].edges = edges{adds: make([]int, len(weapons)), enables: make([]bool, len(weapons)), most: slices.Repeat([]int{rules.MaxCount}, len(weapons))}
			s.learnt[matchup{all[i].bare.Monster, all[i].bare.Phase, len(weapons)}] = all[i].edges
		}
		withOne := append(slices.Clip(base), core.Charge{Count: 1})
		for w, k := range weapons {
			withOne[len(base)].ID = k.ID
			for i, f := range forecasts(withOne...) {
				o := &all[first+i]
				o.adds[w], o.enables[w] = f.Terms.W-o.bare.Terms.W, !f.Terms.Futile
			}
		}
		if all[first].bare.Phase != "" {
			s.learnLimits(all[first:], weapons, func(more core.Charge) []core.Forecast { return forecasts(append(withOne[:len(base)], more)...) })
		}
	}
	one := make([]core.Forecast, 1)
	monster := func(weight float64, m rules.Monster) {
		survey(weight, func(more ...core.Charge) []core.Forecast { return append(one[:0], s.Forecast(m, more...)) })
	}
	for _, door := range s.Doors() {
		if door.Rating < rules.BossRating {
			// Later doors count for less, since there will be other merchants before them.
			monster(math.Pow(0.8, float64(max(0, slices.Index(s.plan.doors, door.Cell)))), door.Monster)
			doors++
		}
	}
	for room := 0; doors == 0 && room < min(s.roomsLeft()-1, 4) && s.rules.Rooms != nil; room++ {
		monster(1, s.usualMonster(s.rules.Rooms.Rating, room))
	}
	boss := 1 / float64(s.roomsLeft())
	if s.rules.Fights == nil {
		// Without fights in rounds, weight the boss more: one roll stands for all his phases, and this may be the last
		// merchant.
		boss = 3
	}
	survey(boss, func(more ...core.Charge) []core.Forecast {
		forecasts, whole := s.BossForecasts(more...)
		if !whole { // the forecast is incomplete, so assume a much higher rating for each extra phase
			forecasts = append(forecasts, s.RatingForecast(rules.BossRating*(3*len(s.rules.Boss.Phases)-2), more...))
		}
		return forecasts
	})
	return all, doors
}

// learnLimits finds out whether a whole hand of each weapon that is good against a boss is worth less than the first suggests.
func (s *shopper) learnLimits(phases []opponent, weapons []*rules.Kind, forecasts func(core.Charge) []core.Forecast) {
	hands := min(len(s.Party()), s.rules.Party.WeaponLimit)
	for w, k := range weapons {
		if phases[0].adds[w] <= 1+k.Bonus {
			continue
		}
		for i, f := range forecasts(core.Charge{ID: k.ID, Count: hands}) {
			phases[i].most[w] = f.Terms.W - phases[i].bare.Terms.W - hands*(1+k.Bonus)
		}
	}
}

func (s *shopper) plannedArmor() int {
	armor := s.Content().Kind(rules.Armor)
	if !s.ForSale(armor) {
		return 0
	}
	return min(len(s.Party()), s.Count(rules.Armor)+s.gold/2/max(1, s.Price(armor)))
}

// shortlist keeps the best buys of a long list of weapons, since weighing them all takes time with the square of their number.
// Weapons with the same bonus and tags differ only in price, and two of those are enough for variety.
func shortlist(weapons []*rules.Kind) []*rules.Kind {
	const longest, mostAlike = 32, 2
	if len(weapons) <= longest {
		return weapons
	}
	dearness := func(k *rules.Kind) float64 { return float64(1+k.Price) / math.Pow(float64(max(1, 1+k.Bonus)), 2) }
	slices.SortStableFunc(weapons, func(a, b *rules.Kind) int { return cmp.Compare(dearness(a), dearness(b)) })
	alike := map[string]int{}
	weapons = slices.DeleteFunc(weapons, func(k *rules.Kind) bool {
		likeness := strconv.Itoa(k.Bonus) + " " + string(k.Tags)
		alike[likeness]++
		return alike[likeness] > mostAlike
	})
	return weapons[:min(len(weapons), longest)]
}

// arm chooses the weapons to buy and sell. It adds, drops or swaps one weapon at a time for as long as that lowers the
// expected cost.
func (s *shopper) arm() {
	weapons := shortlist(s.onSale(rules.GroupWeapons))
	if s.rules.Combat == nil || weapons == nil {
		return
	}
	opponents, doors := s.opponents(weapons)
	hands, defeat := min(len(s.Party()), s.rules.Party.WeaponLimit), s.defeat(false)
	budget := s.gold - max(0, s.plannedArmor()-s.Count(rules.Armor))*s.Price(s.Content().Kind(rules.Armor))
	counts := make([]int, len(weapons))
	for i, k := range weapons {
		counts[i] = s.Held(k)
	}
	cost := func() float64 {
		price, carried, types := 0, 0, 0
		for i, k := range weapons {
			if more := counts[i] - s.Held(k); more > 0 {
				price += more * s.Price(k)
			} else {
				price += more * s.Bid(k)
			}
			carried, types = carried+counts[i], types+min(1, counts[i])
		}
		if price > budget {
			return math.Inf(1)
		}
		total, worst := (s.keeping+0.6)*float64(price), 0.0
		for i := range opponents {
			fight := opponents[i].cost(s, weapons, counts, types == len(s.Party()), defeat)
			total += fight
			if i < doors {
				worst = max(worst, fight)
			}
		}
		// Penalise weapons beyond what the party can wield, since they add nothing.
		return total - worst + 1000*float64(max(0, carried-hands))
	}
	for least, improved := cost(), true; improved; {
		improved = false
		var best [2]int
		for out := -1; out < len(counts); out++ {
			for in := -1; in < len(counts); in++ {
				if in == out || out >= 0 && counts[out] == 0 {
					continue
				}
				swap(counts, out, in, 1)
				if c := cost(); c < least-0.01 {
					least, best, improved = c, [2]int{out, in}, true
				}
				swap(counts, out, in, -1)
			}
		}
		if improved {
			swap(counts, best[0], best[1], 1)
		}
	}
	for i, k := range weapons {
		s.trade(k, counts[i]-s.Held(k))
	}
}

// swap moves n from counts[out] to counts[in]. An index of -1 is skipped.
func swap(counts []int, out, in, n int) {
	if out >= 0 {
		counts[out] -= n
	}
	if in >= 0 {
		counts[in] += n
	}
}

func (o *opponent) cost(s *shopper, weapons []*rules.Kind, counts []int, varied bool, defeat float64) float64 {
	t := o.bare.Terms
	for i, n := range counts {
		t.W, t.Futile = t.W+min(n*o.adds[i], n*(1+weapons[i].Bonus)+o.most[i]), t.Futile && !(n > 0 && o.enables[i])
	}
	costs, unkept := &o.costs[0], 0.0
	if varied {
		t.D, costs = t.D+s.rules.Combat.VarietyBonus, &o.costs[1]
	}
	cost := &unkept
	if t.Futile {
		cost = &o.futileCost
	} else if t.W >= 0 && t.W < len(costs) {
		cost = &costs[t.W]
	}
	if *cost == 0 {
		// The last term rewards a higher w even where it doesn't change the odds, as when they are 0.
		*cost = o.weight * (mustWin(s.OddsOf(t), o.bare.Hits, o.bare.Blows, o.blow, defeat) + 200/float64(2+t.W))
	}
	return *cost
}
