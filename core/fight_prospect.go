package core

import (
	"math"
	"slices"

	"dungeonescape/core/rules"
)

// Prospect is a Forecast that follows the whole fight, for a party that only attacks. Unlike a Forecast, it counts the
// scripts that run as a fight starts, the foe's healing, and odds that change with the round or the move. It costs many times as much, so bots use Forecasts.
// Its Odds are those of the first attack, averaged over the moves that the foe may announce.
type Prospect struct {
	Forecast
	// Win is the chance of winning, so a foe that runs away does not count. It leaves out what the foe's moves would take from the party.
	Win rules.Chance
	// Partial is true if it leaves out a script that rolls dice or asks a question as the fight starts, or that acts in each round.
	Partial bool

	// facing is the party and the foe as the fight starts, and unmeasured is that foe before perks and scripts have changed it.
	facing     situation
	unmeasured foe
}

// DoorForecast is a door, and the fight behind it.
type DoorForecast struct {
	Door
	// Fights has one prospect for a monster, and for the boss one for each phase that BossForecasts gives.
	Fights []Prospect
}

// Win is the chance of winning all of its fights, one after another.
func (d DoorForecast) Win() rules.Chance {
	win := rules.Chance(100)
	for i := range d.Fights {
		win = win * d.Fights[i].Win / 100
	}
	return win
}

// MeanWin is the average of its fights' chances. It is the one number that a player is shown, since
// the chance of winning several phases running, by attacks alone, is too small to compare.
func (d DoorForecast) MeanWin() (mean rules.Chance) {
	for i := range d.Fights {
		mean += d.Fights[i].Win / rules.Chance(len(d.Fights))
	}
	return mean
}

// DoorForecasts describes each of Doors. If more is given, it supposes that the party also holds
// those things, so it answers "what would the doors show if I bought this?". See [View.Purchase].
func (v View) DoorForecasts(more ...Charge) []DoorForecast {
	doors := v.Doors()
	forecasts := make([]DoorForecast, len(doors))
	for i, door := range doors {
		forecasts[i] = v.DoorForecast(door, more...)
	}
	return forecasts
}

// FightsAhead is DoorForecasts, and then the boss, whose Cell is NoCell until only his room is left.
// It leaves out a fight whose odds are not known.
func (v View) FightsAhead(more ...Charge) (ahead []DoorForecast) {
	if v.g.rules.Combat != nil {
		ahead = v.DoorForecasts(more...)
	}
	if len(ahead) > 0 && ahead[0].Rating < rules.BossRating {
		ahead = append(ahead, v.BossProspects(more...))
	}
	return slices.DeleteFunc(ahead, func(d DoorForecast) bool { return len(d.Fights) == 0 })
}

// BossProspects is the DoorForecast of the boss, wherever he will be.
func (v View) BossProspects(more ...Charge) DoorForecast {
	return v.DoorForecast(Door{Cell: rules.NoCell, Monster: v.g.content.Boss()}, more...)
}

// DoorForecast describes the fight with a door's monster. Its Cell is NoCell for a monster that is met anywhere else.
func (v View) DoorForecast(door Door, more ...Charge) DoorForecast {
	s, d := v.asking().holding(more, nil).afterThisFight(), DoorForecast{Door: door}
	if door.Rating < rules.BossRating {
		f := s.content.listedFoe(door.Monster)
		f.InRoom = door.Cell != rules.NoCell
		p := s.prospectAgainst(f)
		p.facing, p.Partial = p.facing.afterHandlers(door.Cell, rules.OnFightStart)
		d.Fights = []Prospect{p.reckonedAt(door.Cell)}
		return d
	}
	boss := bareFoe(door.Monster)
	boss.InRoom = true
	started, partial := s.against(&boss).afterHandlers(door.Cell, rules.OnFightStart)
	v.g.eachPhaseLeft(func(f foe) {
		f.bonus, f.InRoom = started.foe.bonus, true
		p := started.prospectAgainst(f)
		p.Partial = partial
		d.Fights = append(d.Fights, p.reckonedAt(door.Cell))
	})
	return d
}

func (s situation) prospectAgainst(f foe) Prospect {
	p := Prospect{unmeasured: f, facing: s.against(&f)}
	p.facing.measureUp()
	return p
}

// reckonedAt works out a prospect whose foe has been measured up, for a fight on a cell.
func (p Prospect) reckonedAt(cell int) Prospect {
	before := p.facing
	after, partial := before.afterHandlers(cell, rules.OnRound)
	acted := after.foe.bonus != before.foe.bonus || after.foe.Hits != before.foe.Hits || after.foe.Blows != before.foe.Blows || len(after.effects) != len(before.effects)
	p.facing, p.Partial = after, p.Partial || partial || acted
	p.reckon()
	return p
}

// Prospect describes the fight with a listed monster, or a plain one, that is met outside a room. It must not be the boss.
func (v View) Prospect(m rules.Monster, more ...Charge) Prospect {
	return v.DoorForecast(Door{Cell: rules.NoCell, Monster: m}, more...).Fights[0]
}

// FightProspect describes the rest of the current fight.
func (v View) FightProspect() Prospect {
	p := Prospect{unmeasured: v.g.foe, facing: *v.asking()}
	p.unmeasured.bare = true // it has been measured up already, and how is no longer known
	p.reckon()
	return p
}

// longestReckoned is the most hits and blows, added together, of a fight that is followed round by round.
// A longer one is taken to keep the odds of its first attack.
const longestReckoned = 24

func (p *Prospect) reckon() {
	shift := p.facing.shifts()
	p.Forecast = p.facing.forecast(shift)
	f := *p.facing.foe
	r := reckoning{situation: p.facing, shift: shift, steadyOdds: p.Odds, varies: p.facing.modifies(rules.ModifyTerms)}
	switch {
	case !f.Rounds:
		p.Win = p.Odds
	case f.Hits+f.Blows > longestReckoned || f.mostHits > longestReckoned:
		p.Win = VictoryChance(p.Odds, f.Hits, f.Blows)
	default:
		r.situation, r.known = r.against(&f), map[standing]float64{}
		now, announced := standing{f.Hits, f.Blows, f.Round}, f.move
		win, odds := r.attack(now, announced)
		p.Win = rules.Chance(100 * min(1, win))
		if math.Abs(float64(odds-p.Odds)) > 1e-9 {
			p.Odds = odds
		}
	}
}

// standing is how a fight stands as a round starts.
type standing struct{ hits, blows, round int }

// reckoning follows every course that a fight can take. Its foe is a copy, which it changes.
type reckoning struct {
	situation
	shift shifts
	// varies is false if every attack has steadyOdds.
	varies     bool
	steadyOdds rules.Chance
	known      map[standing]float64
}

// win is the chance, from 0 to 1, of winning from a standing.
func (r *reckoning) win(at standing) float64 {
	if !r.varies {
		at.round = 1
	}
	win, known := r.known[at]
	switch {
	case at.hits <= 0:
		return 1
	case at.blows <= 0:
		return 0
	case !known:
		win, _ = r.attack(at, nil)
		r.known[at] = win
	}
	return win
}

// attack returns the chance of winning, and the odds of this attack. If no move is announced, it averages over those that may be.
func (r *reckoning) attack(at standing, announced *rules.ListedMove) (win float64, odds rules.Chance) {
	r.stand(at, nil)
	moves, total := r.possibleMoves()
	if announced != nil || total == 0 {
		return r.attackInto(at, announced)
	}
	for i := range moves {
		r.stand(at, nil)
		if m := &moves[i]; r.canMake(m) {
			share := float64(m.Weight) / float64(total)
			winThen, oddsThen := r.attackInto(at, m)
			win, odds = win+share*winThen, odds+rules.Chance(share)*oddsThen
		}
	}
	return win, odds
}

func (r *reckoning) attackInto(at standing, m *rules.ListedMove) (win float64, odds rules.Chance) {
	r.stand(at, m)
	odds = r.steadyOdds
	if r.varies && r.foe.benched != nil {
		r.pickWeapons()
		r.shift = r.shifts()
	}
	if r.varies {
		odds = r.odds(r.termsAgainst(r.foe.might, 0, r.shift))
	}
	intent, afterMiss := r.foe.Intent, 0.0
	if !intent.Flees {
		afterMiss = r.win(standing{max(at.hits, min(at.hits+intent.Heals, r.foe.mostHits)), at.blows - max(1, intent.Blows), at.round + 1})
	}
	hit := float64(odds) / 100
	return hit*r.win(standing{at.hits - 1, at.blows, at.round + 1}) + (1-hit)*afterMiss, odds
}

func (r *reckoning) stand(at standing, m *rules.ListedMove) {
	f := r.foe
	f.Hits, f.Blows, f.Round, f.Intent = at.hits, at.blows, at.round, Intent{}
	if m != nil {
		f.Intent = MoveIntent(m.ID, m.Move, f.Rating)
	}
}
