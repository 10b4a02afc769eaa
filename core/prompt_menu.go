package core

import (
	"cmp"
	"slices"

	"dungeonescape/core/rules"
)

func (c *Content) buildMenus() {
	c.cancel = Option{ID: rules.Cancel, Label: c.Label("label_cancel"), Unlisted: true}
	c.yesNo = []Option{
		{ID: Yes, Label: c.Label("label_yes"), Aliases: []string{"yes"}},
		{ID: No, Label: c.Label("label_no"), Aliases: []string{"no"}},
	}
	c.buildDirections()
	c.shop = c.shopMenu((*rules.Kind).ForSale)
	listed := map[string]bool{}
	for _, s := range c.Spaces {
		for _, id := range s.Actions {
			listed[id] = true
		}
	}
	c.menus = make([]spaceMenu, len(c.Spaces))
	for i := range c.menus {
		s := &c.menus[i]
		conditional := false
		for _, id := range c.actionsAt(&c.Spaces[i], listed) {
			if offer, ok := c.Rules().Actions[id]; !ok || offer.Enabled {
				a := c.actions[id]
				s.actions, conditional = append(s.actions, a), conditional || a.script != nil && a.script.Conditional || id == rules.ActionOpen && c.Rules().Doors != nil || id == rules.ActionTalk
			}
		}
		if !conditional {
			s.options = c.menuOf(s, nil, func(*action, *Option) bool { return true })
		}
	}
}

// actionsAt lists a space's own actions, and those that the rules or scripts add to it. Giving up stays last.
func (c *Content) actionsAt(s *rules.SpaceKind, listed map[string]bool) []string {
	var ids []string
	for _, id := range s.Actions {
		if !slices.Contains(ids, id) {
			ids = append(ids, id)
		}
	}
	for _, id := range c.ActionIDs() {
		at := c.Rules().Actions[id].At
		everywhere := c.actions[id].script != nil && !listed[id] && len(at) == 0
		if (everywhere || slices.Contains(at, s.ID)) && !slices.Contains(ids, id) {
			end := len(ids)
			if end > 0 && ids[end-1] == rules.ActionGiveUp {
				end--
			}
			ids = slices.Insert(ids, end, id)
		}
	}
	return ids
}

// menuOf appends a space's menu to options. If no action is offered, it offers giving up, so the menu is never empty.
func (c *Content) menuOf(s *spaceMenu, options []Option, offered func(*action, *Option) bool) []Option {
	moves := false
	for _, a := range s.actions {
		options = append(options, a.option)
		if !offered(a, &options[len(options)-1]) {
			options = options[:len(options)-1]
		}
		moves = moves || a.script == nil && a.option.ID == rules.ActionMove
	}
	if len(options) == 0 {
		options = append(options, c.actions[rules.ActionGiveUp].option)
	}
	if moves {
		for _, o := range c.directions[:rules.West+1] {
			o.Unlisted = true
			options = append(options, o)
		}
	}
	return options
}

func (g *Game) menuAt(cell int) *spaceMenu { return &g.content.menus[g.dungeon.spaces[cell]] }

func (g *Game) actionMenu() []Option {
	s := g.menuAt(g.At)
	if s.options != nil {
		return s.options
	}
	g.dialogue.menu = g.content.menuOf(s, g.dialogue.menu[:0], g.offered)
	return g.dialogue.menu
}

// offered reports whether an action is on the menu now, and fills in the details of its option.
func (g *Game) offered(a *action, option *Option) bool {
	s := a.script
	switch {
	case s == nil && option.ID == rules.ActionOpen && g.rules.Doors != nil:
		option.Note.Key = "note_puzzle"
		if g.pack.counts[rules.KeysKind] > 0 {
			option.Note.Key = "note_key"
		} else if id := g.puzzleHere(); id != "" {
			option.Note = Message{Key: "note_own_puzzle", Name: cmp.Or(g.rules.Find("puzzles."+id+".name").String(), id)}
		} else if g.content.DoorPuzzles.Total == 0 {
			option.Note.Key = ""
		}
		return true
	case s == nil && option.ID == rules.ActionTalk:
		option.Cost = g.View().TalkCost()
		return g.priceOption(option, rules.Owner{})
	case s == nil || !s.Conditional:
		return true
	case s.Opens && (g.here().ID != rules.SpaceRoom || g.rules.Rooms == nil || g.rules.Combat == nil):
		return false
	}
	if now := g.now(); !now.applies(&a.owner) || !now.passes(&a.test, nil) || s.Effect != "" && effectIndex(g.Effects, s.Effect) >= 0 {
		return false
	}
	ok, err := g.scripts.Describe(g, s, option)
	if g.failed(err) || !ok || !g.priceOption(option, s.Owner) {
		return false
	}
	g.describe(a, option)
	if s.InFight && s.Effect != "" && (g.oddsAreRead() || a.offering.OnlyBetter) {
		after := g.now().under(s.Effect)
		option.OddsAfter = after.odds(after.terms(0))
	}
	return !s.InFight || !a.offering.OnlyBetter || g.beatsAttack(option)
}
