package bots

import (
	"strconv"

	"dungeonescape/core"
	"dungeonescape/core/rules"
)

// adventurer is the behaviour that the rush and careful bots share: everything except shopping and choosing an action.
type adventurer struct {
	mind
	explorer explorer
	// bought counts the shop prompts in this visit to a merchant, so that the bot eventually leaves.
	bought int
	// lastTurn and idle detect an action that doesn't advance the turn, which a mod can cause.
	lastTurn, idle int
}

func (a *adventurer) Start(seed uint64) {
	a.mind.Start(seed)
	a.explorer.start()
	a.bought, a.lastTurn, a.idle = 0, -1, 0
}

// routine answers the prompts that need no plan.
func (a *adventurer) routine(p *core.Prompt) (answer string, ok bool) {
	switch {
	case p.Scripted:
		return a.puzzle(p), true
	case p.ID == core.PromptName:
		return "", true
	case p.ID == core.PromptConfirm:
		return core.Yes, true
	case p.ID == core.PromptFight:
		return attackOrSurrender(p), true
	case p.ID == core.PromptShop:
		a.bought++
		return core.Leave, a.bought > 60
	case p.ID != core.PromptAction:
		return rules.Cancel, true
	}
	v := p.View()
	a.bought, a.idle = 0, a.idle+1
	if v.Turn() != a.lastTurn {
		a.lastTurn, a.idle = v.Turn(), 0
	}
	if _, rooms := v.Rooms(); rooms == 0 || a.idle > 1 {
		return a.explorer.act(p, &a.mind), true
	}
	return "", false
}

func attackOrSurrender(p *core.Prompt) string {
	if p.Options[0].Unlisted {
		return p.Options[1].ID
	}
	return p.Options[0].ID
}

// command is a line such as "buy axe 2".
func command(verb string, k *rules.Kind, n int) string {
	return verb + " " + k.ID + " " + strconv.Itoa(n)
}

// affordable returns how many of a kind the party can pay for, up to n.
func affordable(v core.View, kind *rules.Kind, n int) int {
	if kind == nil || !kind.Enabled {
		return 0
	}
	if price := v.Price(kind); price > 0 {
		return min(n, v.Count(rules.Gold)/price)
	}
	return n
}

// portions rounds kg down to what can be bought or cooked.
func portions(v core.View, kg int) int {
	if r := v.Content().Rules().Cooking; r != nil {
		return kg / r.Portion * r.Portion
	}
	return 0
}

// bestOf returns the enabled kind in a group with the highest score, or nil if none scores above 0.
func bestOf(v core.View, group string, score func(*rules.Kind) float64) (best *rules.Kind) {
	kinds, top := v.Content().Kinds(), 0.0
	for i := range kinds {
		if k := &kinds[i]; k.Group == group && k.Enabled {
			if s := score(k); s > top {
				best, top = k, s
			}
		}
	}
	return best
}

// bestVessel returns the party's least breakable cookware, or nil if it has none.
func bestVessel(v core.View) *rules.Kind {
	return bestOf(v, rules.GroupCookware, func(k *rules.Kind) float64 { return float64(min(1, v.Held(k))) * float64(101-k.BreakChance) })
}

// feast returns the command to cook all of the party's food, or "" if it can't cook here.
func feast(p *core.Prompt) string {
	v := p.View()
	kg, vessel := portions(v, v.Count(rules.Ingredients)), bestVessel(v)
	if kg == 0 || vessel == nil || !offers(p, rules.ActionCook) {
		return ""
	}
	return command(rules.ActionCook, vessel, kg)
}

// goalSpace is the kind of space to head for.
func goalSpace(v core.View) string {
	if cleared, rooms := v.Rooms(); cleared < rooms {
		return rules.SpaceRoom
	}
	return rules.SpaceExit
}
