package bots

import (
	"dungeonescape/core"
	"dungeonescape/core/rules"
)

// shop returns the next shop command. It plans all the commands for a visit at the first prompt.
func (b *careful) shop(p *core.Prompt) string {
	if len(b.basket) == 0 {
		b.basket = append(b.fillBasket(p), core.Leave)
	}
	b.plan.forget()
	line := b.basket[0]
	b.basket = b.basket[1:]
	return line
}

// Kit returns the commands, such as "buy axe 2", with which the careful bot would shop at this prompt.
func Kit(p *core.Prompt) []string { return newCareful(DefaultWits).fillBasket(p) }

func (b *careful) fillBasket(p *core.Prompt) []string {
	j := b.judge(p)
	b.plan.update(j)
	return (&shopper{judge: j, plan: &b.plan, learnt: b.learnt, oneKind: b.oneKind, ease: map[*rules.Kind]float64{}, gold: j.Count(rules.Gold), added: make([]int, len(j.Content().Kinds()))}).fill()
}

// shopper plans one visit to a merchant.
type shopper struct {
	*judge
	plan   *plan
	learnt map[matchup][]edge
	// needsArmor is false if something makes suits useless, and foodFights is true if the food that is held changes the odds.
	oneKind, needsArmor, foodFights bool
	gold                            int
	added                           []int // of each kind
	// cookware is the number of pieces of cookware that are held or added.
	cookware int
	// ease is what each relic on sale would do for the fights to come.
	ease map[*rules.Kind]float64
	// keeping is what a gold piece is worth if it is not spent here.
	keeping float64
}

func (s *shopper) held(k *rules.Kind) int { return s.Held(k) + s.added[k.Index] }

func (s *shopper) trade(k *rules.Kind, n int) {
	switch {
	case n > 0:
		s.gold -= n * s.Price(k)
	case n < 0:
		s.gold -= n * s.Bid(k)
	}
	s.added[k.Index] += n
	if k.Group == rules.GroupCookware {
		s.cookware += n
	}
}

// basket lists what has been bought and sold so far, with the armor that is still to be bought.
func (s *shopper) basket() (changes []core.Charge) {
	for kind, n := range s.added {
		if kind == rules.ArmorKind {
			n = max(n, len(s.Party())-s.Count(rules.Armor))
		}
		if n != 0 {
			changes = append(changes, core.Charge{ID: s.Content().Kinds()[kind].ID, Count: n})
		}
	}
	return changes
}

// onSale lists the goods of a group, or all of them if that is "".
func (s *shopper) onSale(group string) (kinds []*rules.Kind) {
	all := s.Content().Kinds()
	for i := range all {
		if k := &all[i]; (group == "" || k.Group == group) && s.ForSale(k) {
			kinds = append(kinds, k)
		}
	}
	return kinds
}

func (s *shopper) fill() (lines []string) {
	if s.roomsLeft() == 0 {
		return nil
	}
	s.keeping = 0.85
	if s.roomsLeft() == 1 {
		s.keeping = 0.15
	}
	s.cookware = s.Count(rules.GroupCookware)
	s.weighHoldings()
	kinds, kept := s.Content().Kinds(), 0
	for i := range kinds {
		// Sell treasures, but keep the cheapest few, which may help against a boss with several phases.
		if k := &kinds[i]; k.Group == rules.GroupTreasures {
			keep := min(s.Held(k), s.treasuresToKeep()-kept)
			kept += keep
			s.trade(k, keep-s.Held(k))
		}
	}
	s.arm()
	appraise := s.relicAppraiser(s.basket())
	for _, k := range s.onSale(rules.GroupRelics) {
		if s.Price(k) <= s.gold {
			s.ease[k] = appraise(k)
		}
	}
	goods := s.onSale("")
	for s.buyBest(goods) {
	}
	// Sell first, to free up gold and carrying space.
	for _, verb := range []string{core.Sell, core.Buy} {
		for i := range kinds {
			if n := s.added[i]; n > 0 && verb == core.Buy || n < 0 && verb == core.Sell && s.Bid(&kinds[i]) > 0 {
				lines = append(lines, command(verb, &kinds[i], max(n, -n)))
			}
		}
	}
	return lines
}

// weighHoldings finds out what gold, food and armor do in the next fights, since a relic or a foe may give them a use.
func (s *shopper) weighHoldings() {
	s.needsArmor = true
	if s.rules.Fights == nil {
		return
	}
	const purse = 80
	with := func(id string, n int) core.Charge { return core.Charge{ID: id, Count: n - s.Count(id)} }
	// Only half counts, since what is bought helps in later fights too.
	s.keeping += max(0, s.nextCost(with(rules.Gold, 0))-s.nextCost(with(rules.Gold, purse))) / purse / 2
	s.foodFights = s.roomsLeft() == 1 && s.nextCost(with(rules.Ingredients, 0)) != s.nextCost(with(rules.Ingredients, purse))
	s.needsArmor = s.RatingForecast(1, with(rules.Armor, 0)).Terms.A != s.RatingForecast(1, with(rules.Armor, 2)).Terms.A
}

func (s *shopper) treasuresToKeep() int {
	switch {
	case len(s.Phases()) < 2:
		return 0
	case s.rules.Fights == nil:
		return 3
	}
	return 1
}

// buyBest adds the item with the best value for its price, and reports whether anything was worth buying.
func (s *shopper) buyBest(goods []*rules.Kind) bool {
	var best *rules.Kind
	top, amount := s.keeping, 0
	for _, k := range goods {
		n := 1
		if k.ID == rules.Ingredients && s.rules.Cooking != nil {
			n = s.rules.Cooking.Portion
		}
		if n*s.Price(k) > s.gold || s.held(k)+n > k.Most {
			continue
		}
		if ratio := s.gain(k) / (float64(s.Price(k)) + 0.01); ratio > top {
			best, top, amount = k, ratio, n
		}
	}
	if best != nil {
		s.trade(best, amount)
	}
	return best != nil
}

// gain returns the value, in gold, of having one more of a kind.
func (s *shopper) gain(k *rules.Kind) float64 {
	held, members := s.held(k), len(s.Party())
	hungers := s.rules.Cooking != nil && s.rules.Hunger != nil
	switch {
	case k.ID == rules.Armor && !s.needsArmor:
		return 0
	case k.ID == rules.Ingredients && hungers && s.foodFights:
		const lot = 15 // kg, since odds move in steps
		more := core.Charge{ID: k.ID, Count: s.added[k.Index]}
		saved := s.nextCost(more) - s.nextCost(core.Charge{ID: k.ID, Count: more.Count + lot})
		return saved/lot + s.foodGain(held/2)
	case k.ID == rules.Armor && held < members:
		return 60
	case k.ID == rules.Armor:
		return 2.5 * float64(s.roomsLeft()-1) / float64(1+2*(held-members))
	case k.Group == rules.GroupCookware && hungers && s.cookware == 0:
		return 45 - 1.3*float64(k.BreakChance)
	case k.Group == rules.GroupCookware && hungers && s.cookware == 1 && s.roomsLeft() > 1:
		return 7
	case k.ID == rules.Ingredients && hungers && s.cookware > 0:
		return s.foodGain(held)
	case k.Group == rules.GroupRelics:
		return s.worthOf(k)*(0.6+0.12*float64(s.roomsLeft())) + s.ease[k]
	case k.Group == rules.GroupItems && held < 3:
		return s.worthOf(k) / (1 + 0.35*float64(held))
	}
	return 0
}

// foodGain returns the value of one more kg of food when the party already has kg. It assumes that all of it is eaten,
// and that coming fights will cost fullness.
func (s *shopper) foodGain(kg int) (gain float64) {
	r := s.rules.Cooking
	eaten, toCome := kg/r.Portion*r.Fullness, min(s.roomsLeft()-1, 3)*s.rules.Party.Fullness/6
	for i, m := range s.Party() {
		fullness := max(1, m.Fullness-toCome) + eaten
		gain += s.plight(i, fullness) - s.plight(i, fullness+r.Fullness)
	}
	return gain / float64(r.Portion)
}
