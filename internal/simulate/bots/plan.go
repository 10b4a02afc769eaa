package bots

import (
	"math"
	"slices"
	"strings"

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
	// sights are the special cells that may be worth a detour, such as merchants. spurned are the cells already used or
	// found unreachable.
	sights  []sight
	spurned []int
	// wanderer is the fight with a usual wandering monster.
	wanderer core.Forecast
	// made summarises the game state when the plan was made, so that update can tell when to plan again.
	made     [4]int
	explored int
	steps    []rules.Direction
	// from and to are the cells where steps starts and ends.
	from, to int
}

type sight struct {
	cell  int
	space string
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

// update remakes the plan if the rooms left, the party's size, its floor or the amount of its gear have changed, or it has been told to forget.
// If only more has been explored, it keeps the order of the doors unless it has found another.
func (p *plan) update(j *judge) {
	shape := j.Shape()
	state := [4]int{1 + j.roomsLeft(), len(j.Party()), shape.Position(j.At()).Floor, j.Count(rules.GroupWeapons) + j.Count(rules.Armor)}
	if state == p.made && j.Explored() == p.explored || shape.Cells() > mostSurveyed {
		return
	}
	doors, floor := make([]int, 0, mostOrdered), shape.Rows*shape.Columns
	p.explored, p.sights = j.Explored(), p.sights[:0]
	for cell := state[2] * floor; cell < (state[2]+1)*floor; cell++ {
		switch space := j.Space(cell); {
		case space == rules.SpaceNormal || space == rules.SpaceExplored:
		case space == rules.SpaceRoom:
			doors = append(doors, cell)
		case space != "" && !j.rules.Spaces[space].Solid:
			p.sights = append(p.sights, sight{cell, space})
		}
	}
	// Sights of one kind are kept together, so that goal prices each kind once.
	slices.SortStableFunc(p.sights, func(a, b sight) int { return strings.Compare(a.space, b.space) })
	if state == p.made && len(doors) == len(p.doors) {
		return
	}
	p.made, p.doors = state, doors
	if j.rules.Combat != nil {
		p.wanderer = j.Forecast(j.usualMonster(j.rules.Combat.WanderingRating, 0))
	}
	slices.SortStableFunc(p.doors, func(a, b int) int { return shape.Distance(j.At(), a) - shape.Distance(j.At(), b) })
	if len(p.doors) > 1 && len(p.doors) <= mostOrdered {
		p.order(j)
	}
}

// forget has the next update make a whole new plan, as it must once the party has shopped.
func (p *plan) forget() { p.made = [4]int{} }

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
	space, usual := "", 0.0
	direct := shape.Distance(j.At(), door)
	for _, s := range b.plan.sights {
		if s.space != space {
			space, usual = s.space, j.sightWorth(s.space)
		}
		cell, worth := s.cell, usual
		if worth <= 0 || slices.Contains(b.plan.spurned, cell) {
			continue
		}
		there := shape.Distance(j.At(), cell)
		detour := there + shape.Distance(cell, door) - direct
		if worth <= float64(detour) {
			continue
		}
		// Skip a cell that is a shorter detour on the way to a later door.
		for i := 1; i < len(b.plan.doors) && detour > 0 && space != rules.SpaceNPC; i++ {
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

func (j *judge) sightWorth(id string) float64 {
	switch space := j.rules.Spaces[id]; {
	case id == rules.SpaceExit:
		return 0
	case slices.Contains(space.Actions, rules.ActionTalk):
		// A merchant is worth more when the party has more to spend, or lacks gear.
		gold, price := float64(j.Count(rules.Gold)), j.TalkCost()
		spend := gold + float64(15*j.Count(rules.GroupTreasures)) - 25
		return float64(space.Worth)/3 + 0.5*max(0, spend) + 25*float64(j.gearLacking())*min(1, gold/15) - j.cost(price)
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

// wandererValue returns the expected gain from fighting a wandering monster, not counting the hunger that follows.
func (j *judge) wandererValue(f *core.Forecast) float64 {
	var t costTable
	t.reckon(f.Odds, f.Hits, f.Blows, stakes{blow: j.blow(f.Harm), loss: j.defeat(false) + j.spoils(f.Rating), flight: math.Inf(1)})
	return j.spoils(f.Rating) - t.at(f.Hits, f.Blows)
}

// searchValue returns the expected gain from investigating.
func (j *judge) searchValue(o *core.Option, wanderer *core.Forecast) float64 {
	r := j.rules.Investigate
	if j.roomsLeft() == 0 || j.rules.Combat == nil {
		return 0
	}
	cleared, _ := j.Rooms()
	hunger := j.harmToAll(1, true) / 2
	value := float64(r.KeyChance)*0.2 + float64(r.TreasureChance)/100*float64(8+6*cleared) + 2 - j.misfortune() - j.cost(o.Cost) - hunger
	// Add a bonus for exploring, which a boss with several phases is said to reward.
	if len(j.rules.Boss.Phases) > 1 && j.Explored() < 20 {
		value += 1.5
		if j.rules.Fights == nil {
			value += 5
		}
	}
	meets := float64(r.MonsterChance) / 100
	if value+meets*j.spoils(wanderer.Rating) <= 0 {
		return value // even a monster that fell at once would not pay for it
	}
	return value + meets*(j.wandererValue(wanderer)-hunger)
}
