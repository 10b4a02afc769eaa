package bots

import (
	"slices"

	"dungeonescape/core"
)

const (
	// preparedAt is how many explored spaces the careful bot wants behind it at the boss.
	preparedAt = 20
	// safeOdds is the least chance at which it risks a fight that it could avoid.
	safeOdds = 85
	// angerReserve is the share of the anger limit, in percent, that it keeps for the boss.
	angerReserve = 40
)

// careful shops by the prices in the rules, keeps the party fed, talks to
// whoever it meets, and explores to prepare for a boss of several phases.
type careful struct {
	adventurer
	// tried is the cells where it has done a script's action, with the losses it had then.
	tried [][2]int
}

func newCareful(wits core.Chance) *careful {
	return &careful{adventurer: adventurer{mind: mind{wits: wits}}}
}

func (b *careful) Start(seed uint64) {
	b.adventurer.Start(seed)
	b.tried = b.tried[:0]
}

func (b *careful) Answer(p *core.Prompt) (string, error) {
	if answer, ok := b.routine(p); ok {
		return answer, nil
	}
	if p.ID == core.PromptShop {
		return carefulShop(p.View()), nil
	}
	if answer := b.useThisSpace(p); answer != "" {
		return answer, nil
	}
	return b.travel(p), nil
}

func (b *careful) useThisSpace(p *core.Prompt) string {
	v := p.View()
	space := v.Space(v.At())
	switch {
	case space == core.SpaceRoom && !(atBoss(v) && wantsToExplore(v)):
		return core.ActionOpen
	case offers(p, core.ActionTalk) && goalSpace(v) == core.SpaceRoom:
		return core.ActionTalk
	case space != core.SpaceNormal && space != core.SpaceExplored:
		return b.tryScript(p)
	}
	if answer := meal(p, appetite(v)); answer != "" {
		return answer
	}
	if space == core.SpaceNormal && offers(p, core.ActionInvestigate) && wantsToExplore(v) {
		return core.ActionInvestigate
	}
	return ""
}

// tryScript does what a special space offers, such as a shrine, once for each loss.
func (b *careful) tryScript(p *core.Prompt) string {
	v := p.View()
	state := [2]int{v.At(), len(v.Fallen())}
	if slices.Contains(b.tried, state) {
		return ""
	}
	b.tried = append(b.tried, state)
	return b.anyOf(p, func(o *core.Option) bool { return isScriptAction(v, o.ID) && !o.Flees })
}

func atBoss(v core.View) bool {
	cleared, rooms := v.Rooms()
	return cleared == rooms-1
}

func wantsToExplore(v core.View) bool {
	rules := v.Content().Rules()
	if len(rules.Boss.Phases) < 2 || rules.Investigate == nil || goalSpace(v) != core.SpaceRoom || v.Explored() >= preparedAt {
		return false
	}
	if r := rules.Sorcerer; r != nil && 100*(r.AngerLimit-v.Anger()) < angerReserve*r.AngerLimit {
		return false
	}
	cleared, _ := v.Rooms()
	rating := min(rules.Combat.WanderingRating+cleared, core.BossRating-1)
	return 4*hungriest(v) > rules.Party.Fullness && v.Count(core.GroupWeapons) > 0 && v.Content().Odds(v.Strength(), rating) >= safeOdds
}

// appetite is the kg to cook now. Each meal risks a misfortune, so they are few and large.
func appetite(v core.View) int {
	rules := v.Content().Rules()
	if rules.Cooking == nil || rules.Hunger == nil {
		return 0
	}
	least, most, food := hungriest(v), rules.Party.Fullness, v.Count(core.Ingredients)
	kg := (most - least) / rules.Cooking.Fullness * rules.Cooking.Portion
	const largeMeal = 8 // portions
	hungry := 10*least <= 3*most
	worthwhile := min(kg, food) >= largeMeal*rules.Cooking.Portion && (goalSpace(v) == core.SpaceRoom || 2*least < most)
	if hungry && (food >= 2*rules.Cooking.Portion || least <= 2) || worthwhile {
		return kg
	}
	return 0
}

func (b *careful) travel(p *core.Prompt) string {
	v := p.View()
	if atBoss(v) && wantsToExplore(v) {
		if step := b.explorer.toward(v, func(cell int) bool { return v.Space(cell) == core.SpaceNormal }); step != "" {
			return step
		}
	}
	return b.explorer.headFor(p, &b.mind, goalSpace(v))
}
