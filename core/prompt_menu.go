package core

import "slices"

func (c *Content) buildMenus() {
	c.cancel = Option{ID: Cancel, Label: c.label("label_cancel"), Unlisted: true}
	c.yesNo = []Option{
		{ID: Yes, Label: c.label("label_yes"), Aliases: []string{"yes"}},
		{ID: No, Label: c.label("label_no"), Aliases: []string{"no"}},
	}
	c.buildDirections()
	c.shop = c.shopMenu((*Kind).forSale)
	listed := map[string]bool{}
	for _, s := range c.spaces {
		for _, id := range s.Actions {
			listed[id] = true
		}
	}
	for i := range c.spaces {
		s := &c.spaces[i]
		conditional := false
		for _, id := range c.actionsAt(s, listed) {
			if offer, ok := c.rules.Actions[id]; !ok || offer.Enabled {
				a := c.actions[id]
				s.menu, conditional = append(s.menu, a), conditional || a.script != nil && a.script.Conditional || id == ActionOpen && c.rules.Doors != nil
			}
		}
		if !conditional {
			s.options = c.menuOf(s, nil, func(*action, *Option) bool { return true })
		}
	}
}

// actionsAt lists a space's own actions, and those that the rules or scripts add to it. Giving up stays last.
func (c *Content) actionsAt(s *space, listed map[string]bool) []string {
	var ids []string
	for _, id := range s.Actions {
		if !slices.Contains(ids, id) {
			ids = append(ids, id)
		}
	}
	for _, id := range sortedIDs(c.actions) {
		at := c.rules.Actions[id].At
		everywhere := c.actions[id].script != nil && !listed[id] && len(at) == 0
		if (everywhere || slices.Contains(at, s.id)) && !slices.Contains(ids, id) {
			end := len(ids)
			if end > 0 && ids[end-1] == ActionGiveUp {
				end--
			}
			ids = slices.Insert(ids, end, id)
		}
	}
	return ids
}

// menuOf appends a space's menu to options. If no action is offered, it offers giving up, so the menu is never empty.
func (c *Content) menuOf(s *space, options []Option, offered func(*action, *Option) bool) []Option {
	moves := false
	for _, a := range s.menu {
		options = append(options, a.option)
		if !offered(a, &options[len(options)-1]) {
			options = options[:len(options)-1]
		}
		moves = moves || a.script == nil && a.option.ID == ActionMove
	}
	if len(options) == 0 {
		options = append(options, c.actions[ActionGiveUp].option)
	}
	if moves {
		for _, o := range c.directions[:West+1] {
			o.Unlisted = true
			options = append(options, o)
		}
	}
	return options
}

func (g *Game) actionMenu() []Option {
	s := g.here()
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
	case s == nil && option.ID == ActionOpen && g.rules.Doors != nil:
		option.Note.Key = "note_puzzle"
		if g.pack.counts[keysKind] > 0 {
			option.Note.Key = "note_key"
		} else if g.content.doorPuzzles.total == 0 {
			option.Note.Key = ""
		}
		return true
	case s == nil || !s.Conditional:
		return true
	case g.scripts.extensions == nil:
		ok, err := g.scripts.Offered(g, option)
		return !g.failed(err) && ok && !s.InFight
	case s.Opens && (g.here().id != SpaceRoom || g.rules.Rooms == nil || g.rules.Combat == nil):
		return false
	}
	if now := g.now(); !now.applies(&a.owner) || !now.passes(&a.offering.test, nil) || s.Effect != "" && effectIndex(g.Effects, s.Effect) >= 0 {
		return false
	}
	ok, err := g.scripts.extensions.Describe(g, s, option)
	if g.failed(err) || !ok || !g.priceOption(option, s.Owner) {
		return false
	}
	g.describe(a, option)
	if s.InFight && s.Effect != "" && g.oddsAreRead() {
		after := g.now().under(s.Effect)
		option.OddsAfter = after.odds(after.terms(0))
	}
	return true
}
