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
	// edges has, for each weapon on sale, what each number of it does in this fight, from none to one for each hand.
	edges  []edge
	weight float64
	blow   float64
	// costs remembers the cost at each w against the bare might, without the variety bonus and with it. It is 0 where it is not yet known.
	costs [2][64]float64
}

// edge is what some weapons of one kind do against one foe: what they add to w, what share they add to its might,
// and whether they make a hit possible at all.
type edge struct {
	w       int
	might   float64
	enables bool
}

// matchup is the key under which edges are cached: a foe, its boss phase, and what else they depend on.
type matchup struct {
	rules.Monster
	phase          string
	weapons, hands int
	// pair is what two weapons add against a plain foe, which shows whether a relic has changed what weapons do.
	pair int
}

func (s *shopper) hands() int { return min(len(s.Party()), s.rules.Party.WeaponLimit) }

// opponents lists the fights to come. The first doors of them are monsters shown behind doors. The hardest of those is
// never fought, because the boss takes the last room.
func (s *shopper) opponents(weapons []*rules.Kind) (all []opponent, doors int) {
	unarmed := []core.Charge{{ID: rules.Armor, Count: max(0, s.plannedArmor()-s.Count(rules.Armor))}}
	for _, k := range weapons {
		if s.Held(k) > 0 {
			unarmed = append(unarmed, core.Charge{ID: k.ID, Count: -s.Held(k)})
		}
	}
	unarmed = append(unarmed, core.Charge{ID: rules.Armor}) // a place for the weapons that are tried
	pair := -s.RatingForecast(1, unarmed...).Terms.W
	unarmed[len(unarmed)-1] = core.Charge{ID: weapons[0].ID, Count: 2}
	pair += s.RatingForecast(1, unarmed...).Terms.W
	all = make([]opponent, 0, s.roomsLeft()+len(s.Phases()))
	survey := func(weight float64, forecast func(more ...core.Charge) core.Forecast) {
		unarmed[len(unarmed)-1].Count = 0
		f := forecast(unarmed...)
		key := matchup{f.Monster, f.Phase, len(weapons), s.hands(), pair}
		if s.learnt[key] == nil {
			s.learnt[key] = s.learn(weapons, f.Terms, func(more core.Charge) core.Terms {
				unarmed[len(unarmed)-1] = more
				return forecast(unarmed...).Terms
			})
		}
		all = append(all, opponent{bare: f, edges: s.learnt[key], weight: weight, blow: s.blow(f.Harm)})
	}
	monster := func(weight float64, m rules.Monster) {
		survey(weight, func(more ...core.Charge) core.Forecast { return s.Forecast(m, more...) })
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
	boss, whole := 1/float64(s.roomsLeft()), true
	if s.rules.Fights == nil {
		// Without fights in rounds, weight the boss more: one roll stands for all his phases, and this may be the last merchant.
		boss = 3
	}
	for _, phase := range s.Phases() {
		if s.Content().PhaseForms[phase] == nil {
			whole = false
		} else {
			survey(boss, func(more ...core.Charge) core.Forecast { return s.PhaseForecast(phase, more...) })
		}
	}
	if !whole { // some phase is no fight, so assume a much higher rating for each extra phase
		survey(boss, func(more ...core.Charge) core.Forecast {
			return s.RatingForecast(rules.BossRating*(3*len(s.Phases())-2), more...)
		})
	}
	return all, doors
}

// learn works out the edges against one foe. Where a whole hand of a weapon is worth about as much each as the first,
// it takes the numbers between to be so too.
func (s *shopper) learn(weapons []*rules.Kind, bare core.Terms, with func(core.Charge) core.Terms) []edge {
	hands := s.hands()
	edges := make([]edge, len(weapons)*(hands+1))
	for i, k := range weapons[:len(weapons)*min(1, hands)] {
		edgeOf := func(n int) edge {
			t := with(core.Charge{ID: k.ID, Count: n})
			return edge{t.W - bare.W, float64(t.C-bare.C) / float64(max(1, bare.C)), !t.Futile}
		}
		all := edgeOf(hands)
		one := edge{1 + k.Bonus, 0, all.enables}
		if all.w != hands*one.w || all.might != 0 {
			one = edgeOf(1)
		}
		isEven := all.might == 0 && math.Abs(float64(all.w-hands*one.w)) <= float64(hands)/2
		for n := 1; n <= hands; n++ {
			switch e := &edges[i*(hands+1)+n]; {
			case n == 1:
				*e = one
			case n == hands || isEven:
				*e = edge{all.w * n / hands, all.might, all.enables}
			default:
				*e = edgeOf(n)
			}
		}
	}
	return edges
}

func (s *shopper) plannedArmor() int {
	armor := s.Content().Kind(rules.Armor)
	if !s.ForSale(armor) || !s.needsArmor {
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
	hands, defeat := s.hands(), s.defeat(false)
	budget := s.gold - max(0, s.plannedArmor()-s.Count(rules.Armor))*s.Price(s.Content().Kind(rules.Armor))
	if s.cookware == 0 && s.roomsLeft() > 1 && s.rules.Cooking != nil {
		const forKitchen, leastForWeapons = 25, 20
		budget = max(min(budget, leastForWeapons), budget-forKitchen)
	}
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
		if price > budget || s.oneKind && types > 1 {
			return math.Inf(1)
		}
		total, worst := (s.keeping+0.6)*float64(price), 0.0
		for i := range opponents {
			fight := opponents[i].cost(s, counts, hands, types == len(s.Party()), defeat)
			total += fight
			if i < doors {
				worst = max(worst, fight)
			}
		}
		// Penalise weapons beyond what the party can wield, since they add nothing.
		return total - worst + 1000*float64(max(0, carried-hands))
	}
	// One swap at a time may never lead to a whole hand of another kind, so each of those is tried first.
	least, start := cost(), slices.Clone(counts)
	for i := range counts {
		clear(counts)
		counts[i] = hands
		if c := cost(); c < least {
			least = c
			copy(start, counts)
		}
	}
	copy(counts, start)
	for improved := true; improved; {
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

func (o *opponent) cost(s *shopper, counts []int, hands int, varied bool, defeat float64) float64 {
	t, might := o.bare.Terms, 0.0
	for i, n := range counts {
		e := &o.edges[i*(hands+1)+min(n, hands)]
		t.W, might, t.Futile = t.W+e.w, might+e.might, t.Futile && !e.enables
	}
	costs, cost := &o.costs[0], new(0.0)
	if varied {
		t.D, costs = t.D+s.rules.Combat.VarietyBonus, &o.costs[1]
	}
	if !t.Futile && might == 0 && t.W >= 0 && t.W < len(costs) {
		cost = &costs[t.W]
	}
	if *cost == 0 {
		t.C += int(might * float64(t.C))
		// The last term rewards a higher w even where it doesn't change the odds, as when they are 0.
		*cost = o.weight * (mustWin(s.OddsOf(t), o.bare.Hits, o.bare.Blows, o.blow, defeat) + 200/float64(2+max(0, t.W)))
	}
	return *cost
}
