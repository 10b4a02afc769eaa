package bots

import (
	"math"
	"slices"

	"dungeonescape/core"
	"dungeonescape/core/rules"
)

// careful is the strongest built-in bot. It prices every choice in gold (see values.go) from the odds, costs and worths
// that menus show, and knows no content by name.
type careful struct {
	adventurer
	lessons *Lessons
	prices  judge
	plan    plan
	basket  []string
	// learnt caches each weapon's effect on each foe between merchants, since that seldom changes within a game.
	learnt map[matchup][]edge
	// oneKind keeps it to one kind of weapon at a time. See HoldOneKind.
	oneKind bool
	// tried lists the scripted actions already taken, each with its cell and the number of fallen members at the time.
	tried []attempt
	// balked is the cell of the door whose puzzle the bot last backed away from.
	balked int
	// flights counts the fights that it has fled from.
	flights int

	// These describe the current fight.
	foe     string
	round   int
	opening [2]int
	taken   []string
}

type attempt struct {
	deed
	fallen int
}

func newCareful(wits rules.Chance) *careful {
	return &careful{adventurer: adventurer{mind: mind{wits: wits}}, lessons: &Lessons{}, learnt: map[matchup][]edge{}}
}

// HoldOneKind has a careful bot carry only one kind of weapon at a time, to measure what a choice of weapons is worth.
func HoldOneKind(bot Bot) { bot.(*careful).oneKind = true }

func (b *careful) Start(seed uint64) {
	b.adventurer.Start(seed)
	clear(b.learnt)
	b.plan, b.basket, b.tried, b.balked, b.foe = plan{}, nil, b.tried[:0], rules.NoCell, ""
	b.flights = 0
}

func (b *careful) judge(p *core.Prompt) *judge {
	v := p.View()
	b.prices = judge{View: v, rules: v.Content().Rules(), stepsLeft: b.plan.stepsFrom(v), thrift: 1, lessons: b.lessons}
	if foe := v.Foe(); foe != nil && foe.InRoom && foe.Rating == rules.BossRating {
		phases := v.Phases()
		b.prices.stepsLeft = 0
		b.prices.thrift = 0.1 + 0.4*float64(len(phases)-1-slices.Index(phases, foe.Phase))/2
	}
	return &b.prices
}

func (b *careful) Answer(p *core.Prompt) (string, error) {
	switch {
	case p.ID == core.PromptFight:
		return b.fight(p), nil
	case p.ID == core.PromptChoose && !b.knows(p), p.ID == core.PromptConfirm && p.Scripted && p.Solution == "":
		return b.choose(p), nil
	case p.ID == core.PromptChoose:
		return p.Solution, nil
	}
	if answer, ok := b.routine(p); ok {
		return answer, nil
	}
	if p.ID == core.PromptShop {
		return b.shop(p), nil
	}
	b.basket, b.foe = nil, ""
	return b.act(p), nil
}

// choose answers a script's menu with the option of best value. If no option has a worth or a cost, it goes by its
// lessons, or else guesses.
func (b *careful) choose(p *core.Prompt) string {
	j, top := b.judge(p), math.Inf(-1)
	if !slices.ContainsFunc(p.Options, func(o core.Option) bool { return j.worth(&o) != 0 || len(o.Cost) > 0 }) {
		if id := b.lessons.learntChoice(p); id != "" {
			return id
		}
		return b.guess(p)
	}
	// It comes back to a door that it has backed away from only if there is no other way in.
	atDoor := j.Space(j.At()) == rules.SpaceRoom && j.Foe() == nil
	values, ease := make([]float64, len(p.Options)), j.relicAppraiser(nil)
	for i := range p.Options {
		o := &p.Options[i]
		values[i] = j.value(o)
		for _, gift := range o.Gives {
			values[i] += ease(j.Content().Kind(gift.ID))
		}
		if o.Flees && atDoor && b.balked == j.At() {
			values[i] -= lostGame
		}
		if !o.Unlisted {
			top = max(top, values[i])
		}
	}
	// Worths are rough, so pick at random among the options close to the best.
	near := 0.15 * math.Abs(top)
	id := b.anyOf(p, func(o *core.Option) bool {
		return values[slices.IndexFunc(p.Options, func(other core.Option) bool { return other.ID == o.ID })] >= top-near
	})
	if atDoor && p.Option(id).Flees {
		b.balked = j.At()
	}
	return id
}

func (b *careful) act(p *core.Prompt) string {
	j := b.judge(p)
	b.plan.update(j)
	j.stepsLeft = b.plan.stepsFrom(j.View)
	goal := b.goal(j)
	atDoor := j.At() == goal && j.Space(goal) == rules.SpaceRoom
	nearDoor := goal != rules.NoCell && j.Space(goal) == rules.SpaceRoom && j.Shape().Distance(j.At(), goal) <= 1
	if answer := b.useAction(p, j, nearDoor); answer != "" {
		return answer
	}
	meal, gain := j.bestMeal(nearDoor)
	switch space := j.Space(j.At()); {
	case meal != "" && offers(p, rules.ActionCook):
		return meal
	case atDoor && gain > 20+j.anger(2):
		if step := b.explorer.toward(j.View, j.canCookAt); step != "" {
			return step
		}
		fallthrough
	case atDoor:
		return b.wayIn(p, j)
	case j.At() == goal && offers(p, rules.ActionTalk):
		return rules.ActionTalk
	case space == rules.SpaceNormal && offers(p, rules.ActionInvestigate) && j.searchValue(p.Option(rules.ActionInvestigate), &b.plan.wanderer) > 0:
		return rules.ActionInvestigate
	case offers(p, rules.ActionFight) && b.worthPicking(p, j):
		return rules.ActionFight
	case j.At() == goal:
		b.plan.spurned = append(b.plan.spurned, goal)
		goal = b.goal(j)
	}
	if step := b.plan.stepTo(j.View, goal); step != "" && offers(p, step) {
		return step
	}
	return b.explorer.headFor(p, &b.mind, goalSpace(j.View))
}

// useAction returns a scripted action that is worth its cost, or "". One of which nothing is stated or learnt is tried
// once, on a special space or next to a door.
func (b *careful) useAction(p *core.Prompt, j *judge, nearDoor bool) string {
	space := j.Space(j.At())
	special := space != rules.SpaceNormal && space != rules.SpaceExplored && space != rules.SpaceRoom
	for i := range p.Options {
		o := &p.Options[i]
		if o.Unlisted || o.Opens || o.Flees || !isScriptAction(j.View, o.ID) {
			continue
		}
		now := attempt{deed{j.At(), o.ID}, len(j.Fallen())}
		unknown, learnt := o.Worth == 0 && o.Feeds == 0, 0.0
		if subject, ok := b.lessons.subject(p, o); ok {
			worth, known := b.lessons.worth(subject)
			unknown, learnt = !known, worth-j.misfortune()
		}
		switch {
		case j.roomsLeft() == 0 && o.Feeds == 0, o.Feeds == 0 && slices.Contains(b.tried, now):
		case o.Feeds > 0 && !nearDoor && j.Party()[j.Hungriest()].Fullness > 10:
		case !unknown && j.value(o)+learnt > 0, unknown && (special || nearDoor && len(o.Cost) > 0):
			b.tried = append(b.tried, now)
			return o.ID
		}
	}
	return ""
}

// wayIn returns the cheapest way to open the door that the party is standing on.
func (b *careful) wayIn(p *core.Prompt, j *judge) string {
	f := b.plan.forecastAt(j, j.At())
	usual := j.fightCost(f)
	quieter := f
	if r := j.rules.Doors; r != nil && f.Rounds {
		quieter.Blows += r.KeyBlows
	}
	byWay := [...]float64{rules.Quietly: j.fightCost(quieter) - usual, rules.Loudly: j.blow(f.Harm)}
	best, least := rules.ActionOpen, 3+j.anger(2)
	switch {
	case j.Count(rules.Keys) > 0:
		least = byWay[rules.Quietly]
	case b.balked == j.At():
		least = lostGame
	}
	for i := range p.Options {
		if o := &p.Options[i]; o.Opens {
			cost := byWay[o.Way] - j.value(o)
			if j.roomsLeft() == 1 && o.Way == rules.Quietly {
				cost = byWay[o.Way] // ignore the cost, since there is no later door to save for
			}
			if cost < least {
				best, least = o.ID, cost
			}
		}
	}
	return best
}

func (b *careful) worthPicking(p *core.Prompt, j *judge) bool {
	if j.rules.Fights == nil || j.roomsLeft() == 0 {
		return false
	}
	price, f := 5+j.cost(p.Option(rules.ActionFight).Cost), &b.plan.wanderer
	if j.spoils(f.Rating) < price || j.wandererValue(f)-j.harmToAll(1, true)/2-j.misfortune() < price {
		return false
	}
	_, _, refused := p.Parse(rules.ActionFight)
	return refused == nil
}

// bestMeal returns the command to cook the most valuable meal, and its value. The command is "" if no meal is
// worthwhile yet.
func (j *judge) bestMeal(nearDoor bool) (line string, gain float64) {
	r, vessel := j.rules.Cooking, bestVessel(j.View)
	if r == nil || j.rules.Hunger == nil || vessel == nil {
		return "", 0
	}
	least := j.Party()[j.Hungriest()].Fullness
	if !nearDoor && least > 11 || j.roomsLeft() == 0 && least > 4 {
		return "", 0
	}
	// Uncooked food keeps its value for later, until the last door.
	keeping, skills := foodWorth, 0.0
	if j.roomsLeft() <= 1 {
		keeping = 0.05
	}
	for _, m := range j.Party() {
		if m.Spent {
			skills += 1.5 * skillWorth
		}
	}
	const sizesTried = 8
	most := min(j.Count(rules.Ingredients)/r.Portion, j.rules.Party.Fullness)
	for portions := most; portions > 0; portions -= 1 + most/sizesTried {
		kg := portions * r.Portion
		value := -j.harmToAll(-j.Meal(vessel.ID, kg), false)
		if kg >= r.SkillMeal {
			value += skills
		}
		breaks := float64(vessel.BreakChance) / 100
		value = (1-breaks)*value - breaks*2*j.worthOf(vessel) - keeping*float64(kg) - 2*j.misfortune()
		if value > gain && j.roomsLeft() == 1 && j.rules.Fights != nil {
			value -= j.nextCost(core.Charge{ID: rules.Ingredients, Count: -kg}) - j.nextCost()
		}
		if value > gain {
			line, gain = command(rules.ActionCook, vessel, kg), value
		}
	}
	return line, gain
}

func (j *judge) canCookAt(cell int) bool {
	return slices.Contains(j.rules.Spaces[j.Space(cell)].Actions, rules.ActionCook)
}
