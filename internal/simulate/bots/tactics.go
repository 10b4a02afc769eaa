package bots

import (
	"math"
	"slices"

	"dungeonescape/core"
	"dungeonescape/core/rules"
)

// longestFight caps the number of hits and blows that the bot looks ahead.
const longestFight = 8

// stakes holds the costs of taking one blow, of losing a fight and of fleeing.
type stakes struct {
	blow, loss float64
	// flight is infinite if the party can't flee.
	flight float64
	// tactic is the best other way to attack that can be used in every round. Its hit is 0 if there is none.
	tactic tactic
}

// tactic is a way to attack: its chance to hit from 0 to 1, what it costs for sure, and what a miss costs besides.
type tactic struct{ hit, price, blow float64 }

// costTable is a table of a fight's expected cost, indexed by the hits needed to win and the blows left before losing.
type costTable [longestFight + 1][longestFight + 1]float64

func (o *costTable) at(hits, blows int) float64 {
	return o[max(0, min(hits, longestFight))][max(0, min(blows, longestFight))]
}

// reckon fills in the table for a party that attacks each round, unless its tactic or fleeing is cheaper.
func (o *costTable) reckon(odds rules.Chance, hits, blows int, s stakes) {
	p := float64(odds) / 100
	for h := 1; h <= min(hits, longestFight); h++ {
		o[h][0] = s.loss
		for b := 1; b <= min(blows, longestFight); b++ {
			o[h][b] = min(s.flight, p*o[h-1][b]+(1-p)*(s.blow+o[h][b-1]))
			if t := &s.tactic; t.hit > 0 {
				o[h][b] = min(o[h][b], t.price+t.hit*o[h-1][b]+(1-t.hit)*(t.blow+o[h][b-1]))
			}
		}
	}
}

// mustWin returns the expected cost of a fight that must be retried until it is won.
func mustWin(odds rules.Chance, hits, blows int, blow, defeat float64) float64 {
	const retrying = 12 // the cost of getting back into the room
	var o costTable
	o.reckon(odds, hits, blows, stakes{blow: blow, loss: defeat + retrying, flight: math.Inf(1)})
	// Count the chance of victory as at least 30%, since items and skills improve the worst odds.
	return o.at(hits, blows) / max(0.3, float64(core.VictoryChance(odds, hits, blows))/100)
}

// fight takes the option with the least expected cost.
func (b *careful) fight(p *core.Prompt) string {
	j, foe := b.judge(p), p.View().Foe()
	if len(p.Options) == 2 && !foe.Rounds {
		return attackOrSurrender(p)
	}
	f, boss := j.FightForecast(), foe.Rating == rules.BossRating && foe.InRoom
	if foe.Round != b.round || foe.Name != b.foe {
		b.round, b.foe, b.taken = foe.Round, foe.Name, b.taken[:0]
	}
	if foe.Round == 1 {
		b.opening = [2]int{foe.Hits, foe.Blows}
	}
	s := stakes{blow: j.blow(f.Harm), loss: j.defeat(boss), flight: math.Inf(1)}
	// again is the cost of not winning now: the lost spoils, or for a room, a second attempt.
	again, passing := j.spoils(foe.Rating), j.spoils(foe.Rating)
	if foe.InRoom {
		again = min(lostGame, 15+mustWin(f.Odds, max(b.opening[0], foe.Hits), max(b.opening[1], foe.Blows), s.blow, s.loss))
	}
	s.loss += again
	// Each flight makes the next look worse, or one that is free would be taken for ever.
	weariness := 20 * float64(b.flights)
	for i := range p.Options {
		if o := &p.Options[i]; o.Ends == core.Fled {
			s.flight = min(s.flight, again+j.cost(o.Cost)+weariness)
		} else if hit := float64(o.Odds) / 100; i > 0 && o.Hits == 1 && hit > s.tactic.hit && !slices.ContainsFunc(o.Cost, runsOut) {
			s.tactic = tactic{hit, s.blow*float64(o.Suffers)/100 - j.value(o), s.blow}
			if o.Suffers > 0 {
				s.tactic.blow = 0 // the move has landed already
			}
		}
	}
	var now costTable
	now.reckon(f.Odds, foe.Hits+foe.Intent.Heals, foe.Blows, s)
	round := roundInHand{judge: j, foe: foe, now: &now, odds: f.Odds, stakes: s, again: again, passing: passing}
	best, least := &p.Options[0], math.Inf(1)
	attacking := round.costOf(best)
	for i := range p.Options {
		o := &p.Options[i]
		cost := round.costOf(o) - j.value(o)
		subject, isSubject := b.lessons.subject(p, o)
		switch {
		case o.Unlisted, !o.HasOdds && o.Hits == 0 && o.Ends == "" && slices.Contains(b.taken, o.ID):
			continue
		case isSubject:
			worth, _ := b.lessons.worth(subject)
			cost = attacking - worth - j.value(o)
		case o.OddsAfter > 0:
			cost = round.after(o.OddsAfter) - j.value(o)
		case !o.HasOdds && o.Hits == 0 && o.Ends == "" && !o.Undescribed:
			cost = attacking - j.value(o) - round.relief(o)
		case o.Hits > 0 && !o.HasOdds && o.Blows > 0: // the option poses a puzzle, so its odds depend on wits
			puzzle := *o
			puzzle.Odds, puzzle.HasOdds = b.wits+(100-b.wits)/5, true
			cost = round.costOf(&puzzle) - j.value(o)
		}
		if o.Ends == core.Fled {
			cost += weariness
		}
		if o.Undescribed && o.Cost == nil && !isSubject {
			cost += unknownCost
		}
		if cost < least {
			best, least = o, cost
		}
	}
	b.taken = append(b.taken, best.ID)
	if best.Ends == core.Fled {
		b.flights++
	}
	return best.ID
}

// runsOut reports whether a part of a cost is in something that the party has only a few of.
func runsOut(c core.Charge) bool { return c.ID != core.CostAnger }

// roundInHand prices the options in the current round of a fight.
type roundInHand struct {
	*judge
	foe    *core.Foe
	now    *costTable
	stakes stakes
	// odds are those of a plain attack.
	odds           rules.Chance
	again, passing float64
}

// costOf returns the expected cost of the rest of the fight if o is chosen. An option with no stated effect is assumed
// to land one hit.
func (r *roundInHand) costOf(o *core.Option) float64 {
	foe, intent := r.foe, &r.foe.Intent
	success := r.now.at(foe.Hits-max(1, o.Hits), foe.Blows)
	switch o.Ends {
	case core.Won:
		success = 0
	case core.Passed:
		success = r.passing
	case core.Fled:
		success = r.again
	case core.Lost:
		success = r.stakes.loss
	}
	sure, failure := 0.0, r.now.at(foe.Hits, foe.Blows-o.Blows)
	switch {
	case o.Suffers > 0:
		sure = r.move(intent, o.Suffers)
	case o.Blows > 0 && intent.Flees:
		failure = r.move(intent, 100) + r.passing
	case o.Blows > 0:
		failure = r.move(intent, 100) + r.now.at(foe.Hits+intent.Heals, foe.Blows-o.Blows)
	}
	if !o.HasOdds {
		return sure + success
	}
	p := float64(o.Odds) / 100
	return sure + p*success + (1-p)*failure
}

// after returns the cost of attacking for the rest of the fight at the given odds.
func (r *roundInHand) after(odds rules.Chance) float64 {
	var then costTable
	s := r.stakes
	if s.tactic.hit > 0 {
		s.tactic.hit = min(1, s.tactic.hit+0.7*float64(odds-r.odds)/100) // which gains nearly as much
	}
	then.reckon(odds, r.foe.Hits+r.foe.Intent.Heals, r.foe.Blows, s)
	changed := *r
	changed.now = &then
	return changed.costOf(&core.Option{Odds: odds, HasOdds: true, Hits: 1, Blows: max(1, r.foe.Intent.Blows)})
}

// relief estimates how much less the foe's announced move would cost if o fed the hungriest member first.
func (r *roundInHand) relief(o *core.Option) float64 {
	member, intent := r.Hungriest(), &r.foe.Intent
	m := r.Party()[member]
	if o.Feeds == 0 || intent.Target != 0 && intent.Target != m.ID {
		return 0
	}
	fed := m.Fullness + o.Feeds
	return 0.4 * (r.harm(member, intent.Fullness) - r.plight(member, fed-intent.Fullness) + r.plight(member, fed))
}
