package bots

import (
	"math"
	"slices"

	"dungeonescape/core"
	"dungeonescape/core/rules"
)

const (
	// mostOrdered is the most doors for which every order is tried. With more, the nearest comes first.
	mostOrdered = 6
	// mostSurveyed is the largest map, in cells, that the bot plans a route on.
	mostSurveyed = 10_000
)

// plan is the order in which the careful bot means to take the doors.
type plan struct {
	doors []int
	// sights are the special cells that may be worth a detour, such as merchants. spurned are those already used or
	// found unreachable.
	sights, spurned []int
	// made summarises the game state when the plan was made, so that update can tell when to plan again.
	made  [5]int
	steps []rules.Direction
	// from and to are the cells where steps starts and ends.
	from, to int
}

// stepsFrom is the length of the walk to the last door.
func (p *plan) stepsFrom(v core.View) (steps int) {
	at := v.At()
	for _, door := range p.doors {
		if v.Space(door) == rules.SpaceRoom && v.Shape().Distance(at, door) < rules.MaxCells {
			steps, at = steps+v.Shape().Distance(at, door), door
		}
	}
	return steps
}

// update remakes the plan if the rooms left, spaces explored, gold, party size or floor have changed.
func (p *plan) update(j *judge) {
	state := [5]int{1 + j.roomsLeft(), j.Explored(), j.Count(rules.Gold), len(j.Party()), j.Shape().Position(j.At()).Floor}
	if state == p.made || j.Shape().Cells() > mostSurveyed {
		return
	}
	p.made, p.doors, p.sights = state, p.doors[:0], p.sights[:0]
	for cell := range j.Shape().Cells() {
		switch space := j.Space(cell); {
		case space == rules.SpaceNormal || space == rules.SpaceExplored || j.Shape().Distance(j.At(), cell) >= rules.MaxCells:
		case space == rules.SpaceRoom:
			p.doors = append(p.doors, cell)
		case space != "" && !j.rules.Spaces[space].Solid:
			p.sights = append(p.sights, cell)
		}
	}
	slices.SortStableFunc(p.doors, func(a, b int) int { return j.Shape().Distance(j.At(), a) - j.Shape().Distance(j.At(), b) })
	if len(p.doors) > 1 && len(p.doors) <= mostOrdered {
		p.order(j)
	}
}

// order puts the doors in the order with the least expected cost. Later fights are discounted, since the party grows
// stronger, and the last door's monster is ignored, since the boss replaces it.
func (p *plan) order(j *judge) {
	const easing, stepCost = 0.8, 2.5
	var fights [mostOrdered]float64
	for i, door := range p.doors {
		if len(j.Doors()) > 0 {
			fights[i] = j.fightCost(p.forecastAt(j, door))
		}
	}
	var path, best [mostOrdered]int
	least, shape := math.Inf(1), j.Shape()
	var extend func(depth, at, used int, cost, weight float64)
	extend = func(depth, at, used int, cost, weight float64) {
		if depth == len(p.doors) {
			least, best = cost, path
			return
		}
		for i, door := range p.doors {
			next := cost + stepCost*float64(shape.Distance(at, door))
			if depth < len(p.doors)-1 {
				next += weight * fights[i]
			}
			if used&(1<<i) == 0 && next < least {
				path[depth] = door
				extend(depth+1, door, used|1<<i, next, weight*easing)
			}
		}
	}
	extend(0, j.At(), 0, 0, 1)
	copy(p.doors, best[:])
}

// forecastAt forecasts the fight behind a door, using a typical monster if the real one is hidden.
func (p *plan) forecastAt(j *judge, cell int) core.Forecast {
	if j.roomsLeft() == 1 {
		if phases, _ := j.BossForecasts(); len(phases) > 0 {
			return phases[0]
		}
	}
	if i := slices.IndexFunc(j.Doors(), func(d core.Door) bool { return d.Cell == cell }); i >= 0 {
		return j.Forecast(j.Doors()[i].Monster)
	}
	return j.Forecast(j.usualMonster(j.rules.Rooms.Rating, 0))
}

func (j *judge) usualMonster(firstRating, roomsOn int) rules.Monster {
	cleared, _ := j.Rooms()
	return rules.Monster{Rating: min(firstRating+cleared+roomsOn, rules.BossRating-1)}
}

func (j *judge) fightCost(f core.Forecast) float64 {
	return mustWin(f.Odds, f.Hits, f.Blows, j.blow(f.Harm), j.defeat(false))
}

// goal returns the cell to head for: the next door, or a special cell that is worth the detour. It returns NoCell if
// there is no door.
func (b *careful) goal(j *judge) int {
	if len(b.plan.doors) == 0 || j.rules.Rooms == nil {
		return rules.NoCell
	}
	door, shape := b.plan.doors[0], j.Shape()
	goal, best := door, 0.0
	for _, cell := range b.plan.sights {
		worth := j.sightWorth(cell)
		if worth <= 0 || slices.Contains(b.plan.spurned, cell) {
			continue
		}
		there := shape.Distance(j.At(), cell)
		detour := there + shape.Distance(cell, door) - shape.Distance(j.At(), door)
		// Skip a cell that is a shorter detour on the way to a later door.
		for i := 1; i < len(b.plan.doors) && detour > 0 && j.Space(cell) != rules.SpaceNPC; i++ {
			from, to := b.plan.doors[i-1], b.plan.doors[i]
			if shape.Distance(from, cell)+shape.Distance(cell, to)-shape.Distance(from, to) < detour {
				worth = 0
			}
		}
		if net := worth - j.anger(detour+1) - float64(detour); net > 0 && net/float64(there+1) > best {
			goal, best = cell, net/float64(there+1)
		}
	}
	return goal
}

func (j *judge) sightWorth(cell int) float64 {
	id := j.Space(cell)
	switch space := j.rules.Spaces[id]; {
	case id == rules.SpaceNormal || id == rules.SpaceExplored || id == rules.SpaceExit:
		return 0
	case slices.Contains(space.Actions, rules.ActionTalk):
		// A merchant is worth more when the party has more to spend, or lacks gear.
		spend := float64(j.Count(rules.Gold) + 15*j.Count(rules.GroupTreasures))
		spend -= 25
		return float64(space.Worth)/3 + 0.5*max(0, spend) + 25*float64(j.gearLacking())*min(1, float64(j.Count(rules.Gold))/15)
	case space.Worth == 0 && len(j.Fallen()) > 0 && len(space.Actions) > 2:
		return 70 // this space may revive the fallen
	default:
		return float64(space.Worth)
	}
}

func (j *judge) gearLacking() int {
	members := len(j.Party())
	lacking := max(0, min(members, j.rules.Party.WeaponLimit)-j.Count(rules.GroupWeapons))
	if j.Content().Kind(rules.Armor).Enabled {
		lacking += max(0, members-j.Count(rules.Armor))
	}
	if len(j.rules.Cookware) > 0 && j.Count(rules.GroupCookware) == 0 {
		lacking++
	}
	return lacking
}

func (p *plan) stepTo(v core.View, goal int) string {
	if goal == rules.NoCell {
		return ""
	}
	if len(p.steps) == 0 || p.from != v.At() || p.to != goal {
		p.steps, p.to = v.Route(func(cell int) bool { return cell == goal }), goal
	}
	if len(p.steps) == 0 {
		p.spurned = append(p.spurned, goal)
		return ""
	}
	step := p.steps[0]
	p.steps, p.from = p.steps[1:], v.Shape().Beside(v.At(), step)
	return step.String()
}

func (j *judge) misfortune() float64 {
	return float64(j.rules.Turn.MisfortuneChance) / 100 * (misfortuneWorth + 0.3*j.harmToAll(10, false)/float64(len(j.Party())) - 2)
}

// wandererValue returns the expected gain from fighting a wandering monster.
func (j *judge) wandererValue() float64 {
	if j.knowsWanderer {
		return j.wanderer
	}
	m := j.usualMonster(j.rules.Combat.WanderingRating, 0)
	f := j.Forecast(m)
	var o costTable
	o.reckon(f.Odds, f.Hits, f.Blows, stakes{blow: j.blow(f.Harm), loss: j.defeat(false) + j.spoils(m.Rating), flight: math.Inf(1)})
	j.wanderer, j.knowsWanderer = j.spoils(m.Rating)-o.at(f.Hits, f.Blows)-j.harmToAll(1, true)/2, true
	return j.wanderer
}

// searchValue returns the expected gain from investigating.
func (j *judge) searchValue(o *core.Option) float64 {
	r := j.rules.Investigate
	if j.roomsLeft() == 0 || j.rules.Combat == nil {
		return 0
	}
	cleared, _ := j.Rooms()
	value := float64(r.KeyChance)*0.2 + float64(r.TreasureChance)/100*float64(8+6*cleared) + 2 - j.misfortune() - j.cost(o.Cost) - j.harmToAll(1, true)/2
	// Add a bonus for exploring, which a boss with several phases is said to reward.
	if len(j.rules.Boss.Phases) > 1 && j.Explored() < 20 {
		value += 1.5
		if j.rules.Fights == nil {
			value += 5
		}
	}
	if value < -8 {
		return value
	}
	return value + float64(r.MonsterChance)/100*j.wandererValue()
}
