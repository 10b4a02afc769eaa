package bots

import (
	"math"

	"dungeonescape/core"
	"dungeonescape/core/rules"
)

// The careful bot values everything in gold. These are its prices.
const (
	lostGame = 700.0
	// fullnessWorth is the value of a point of fullness to a member in no danger. The larger dangerScale is, the more
	// fullness it takes to feel safe.
	fullnessWorth = 0.7
	dangerScale   = 9.0
	// angerWorth is the cost of a point of anger far from the limit. The larger hasteScale is, the earlier that cost
	// starts to rise.
	angerWorth = 1.6
	hasteScale = 7.0
	// angerPerRoom is the anger that the bot budgets for each remaining room, and angerForBoss for the last.
	angerPerRoom = 3
	angerForBoss = 8
	skillWorth   = 9.0
	foodWorth    = 0.6 // per kg
	// misfortuneWorth is the average cost of a misfortune.
	misfortuneWorth = 8.0
	// unknownCost is the assumed cost of an option that states none.
	unknownCost = 12.0
)

// curve is a function of a whole number. It keeps the values near 0, since the bot asks for them thousands of times a game.
type curve struct {
	of   func(n float64) float64
	near [512]float64
}

func newCurve(of func(n float64) float64) *curve {
	c := &curve{of: of}
	for i := range c.near {
		c.near[i] = of(float64(i - len(c.near)/2))
	}
	return c
}

func (c *curve) at(n int) float64 {
	if i := n + len(c.near)/2; i >= 0 && i < len(c.near) {
		return c.near[i]
	}
	return c.of(float64(n))
}

var (
	// danger is how near to death a member with that much fullness is, from 0 to 1.
	danger = newCurve(func(fullness float64) float64 { return math.Exp(-fullness / dangerScale) })
	// haste is the cost of having only that much anger to spare.
	haste = newCurve(func(spare float64) float64 { return lostGame / (1 + math.Exp((spare+angerForBoss)/hasteScale*1.5)) })
)

// judge prices items, harm and options in gold, using only what a player can see.
type judge struct {
	core.View
	rules   *rules.Rules
	lessons *Lessons
	// stepsLeft is how far the party still means to walk before the boss.
	stepsLeft int
	// thrift scales the value of saving things for later. It is 1 for most of the game, and falls to nearly 0 in the
	// last fight.
	thrift float64
	// phases keeps the result of phasesLeft for the rest of the prompt.
	phases []string
}

func (j *judge) roomsLeft() int {
	cleared, rooms := j.Rooms()
	return rooms - cleared
}

func (j *judge) lifeWorth(member int) float64 {
	companions := len(j.Party()) - 1
	if member == 0 || companions == 1 && j.rules.Party.NeedsCompanion {
		return lostGame
	}
	return 60 + 280/float64(max(1, companions))
}

// plight returns the cost of a member being at the given fullness. It rises steeply near starvation.
func (j *judge) plight(member, fullness int) float64 {
	life := j.lifeWorth(member)
	if fullness <= 0 {
		return life
	}
	fullness = min(fullness, j.rules.Party.Fullness)
	return 0.6*life*danger.at(fullness) - fullnessWorth*j.thrift*float64(fullness)
}

// harm returns the cost of a member losing fullness. A negative loss gives a negative cost.
func (j *judge) harm(member, loss int) float64 {
	now := j.Party()[member].Fullness
	return j.plight(member, now-loss) - j.plight(member, max(now, 1))
}

func (j *judge) harmToAll(loss int, spareLast bool) (cost float64) {
	for i, m := range j.Party() {
		if spareLast {
			cost += j.harm(i, min(loss, max(0, m.Fullness-1)))
		} else {
			cost += j.harm(i, loss)
		}
	}
	return cost
}

// blow returns the average cost of an attack that takes the given fullness from a random member.
func (j *judge) blow(fullness float64) float64 {
	return j.harmToAll(int(math.Round(min(fullness, 0.4*float64(j.rules.Party.Fullness)))), false)/float64(len(j.Party())) +
		fullnessWorth*max(0, fullness-0.4*float64(j.rules.Party.Fullness)) + 2
}

// anger returns the cost of raising the sorcerer's anger by more.
func (j *judge) anger(more int) float64 {
	r := j.rules.Sorcerer
	if r == nil || j.roomsLeft() == 0 {
		return 0
	}
	if j.Anger()+more >= r.AngerLimit {
		return 2 * lostGame
	}
	spare := r.AngerLimit - j.Anger() - j.stepsLeft*r.AngerPerStep - angerPerRoom*(j.roomsLeft()-1) - angerForBoss
	return angerWorth*j.thrift*float64(more) + haste.at(spare-more) - haste.at(spare)
}

// worthOf returns the value of one item of a kind.
func (j *judge) worthOf(k *rules.Kind) float64 {
	switch {
	case k.ID == rules.Gold:
		return 1
	case k.ID == rules.Ingredients:
		return foodWorth
	case k.ID == rules.Keys:
		return 20
	case k.Worth > 0:
		return float64(k.Worth)
	case k.Group == rules.GroupTreasures:
		return 0.7 * float64(k.Price)
	case k.Group == rules.GroupRelics && j.lessons.Worth != nil:
		worth, _ := j.lessons.worth(Subject{k.Group, k.ID})
		return worth
	}
	return 1.5 * float64(k.Price)
}

func (j *judge) cost(cost core.Cost) (total float64) {
	for _, c := range cost {
		kind, n := j.Content().Kind(c.ID), float64(c.Count)
		switch {
		case kind != nil && j.roomsLeft() == 1 && j.Foe() != nil && (kind.Group == rules.GroupTreasures || kind.ID == rules.Gold):
			total += 0.1 * n * j.worthOf(kind) // there is no merchant left to spend it at
		case kind != nil:
			total += j.thrift * n * j.worthOf(kind)
		case c.ID == core.CostAnger:
			total += j.anger(c.Count)
		case c.ID == core.CostFullness:
			total += j.harmToAll(c.Count, true)
		case c.ID == core.CostSkill:
			total += j.thrift * skillWorth
		case c.ID == core.CostCompanion:
			total += n * j.lifeWorth(len(j.Party())-1)
		}
	}
	return total
}

// worth returns the worth that an option states, or if it states none and is named after a relic, the relic's.
func (j *judge) worth(o *core.Option) float64 {
	if o.Worth == 0 && j.lessons.Worth != nil {
		if k := j.Content().Kind(o.ID); k != nil && k.Group == rules.GroupRelics && k.Worth == 0 && j.Held(k) == 0 {
			return j.worthOf(k)
		}
	}
	return float64(o.Worth)
}

// value returns an option's benefit minus its cost, ignoring any effect on a fight.
func (j *judge) value(o *core.Option) float64 {
	value := j.worth(o) - j.cost(o.Cost)
	if o.Feeds > 0 {
		value -= j.harm(j.Hungriest(), -o.Feeds)
	}
	return value
}

// move returns the cost of a foe's announced move landing at the given percentage of its strength.
func (j *judge) move(i *core.Intent, percent int) (cost float64) {
	for member, m := range j.Party() {
		if i.Target == 0 || i.Target == m.ID {
			cost += j.harm(member, i.Fullness*percent/100)
		}
	}
	if taken := float64(i.Amount * percent / 100); i.Takes != "" {
		if kind := j.Content().Kind(i.Takes); kind != nil && kind.ID != rules.Armor && kind.Group != rules.GroupWeapons {
			cost += taken * j.worthOf(kind)
		} else {
			cost += taken * 20
		}
	}
	if i.Effect != "" && percent >= 100 {
		cost += 10
	}
	return cost + j.anger(i.Anger*percent/100)
}

// defeat returns the cost of losing a fight, not counting the blows taken in it.
func (j *judge) defeat(boss bool) float64 {
	r, last := j.rules.Combat, len(j.Party())-1
	cost := float64(j.Count(rules.Gold)*r.GoldLossPercent/100) + foodWorth*float64(min(j.Count(rules.Ingredients), r.IngredientsLoss)) +
		float64(last)*float64(r.ArmoredSlainChance)/100*j.lifeWorth(last)
	if boss {
		cost += j.lifeWorth(last) + j.anger(12)
	}
	return cost
}

func (j *judge) spoils(rating int) float64 {
	r := j.rules.Combat
	return float64(rating) * (float64(r.GoldPerRating) + foodWorth*float64(r.IngredientsPerRating))
}
