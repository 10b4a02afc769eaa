package core

import "slices"

// The built-in actions.
const (
	ActionMove        = "move"
	ActionInvestigate = "investigate"
	ActionFight       = "fight"
	ActionCook        = "cook"
	ActionTalk        = "talk"
	ActionOpen        = "open"
	ActionClimb       = "climb"
	ActionGiveUp      = "giveup"
)

// Commands lists the words that every menu leaves to whoever shows the game.
func Commands() []string {
	return []string{"help", "status", "map", "inventory", "odds", "save", "quit", "reload"}
}

// Reserved reports whether menus give a word a meaning that no script's action may take.
func Reserved(word string) bool {
	ways := Directions()
	return word == Cancel || slices.Contains(Commands(), word) ||
		slices.ContainsFunc(ways[:], func(d Direction) bool { return word == d.String() || slices.Contains(d.aliases(), word) })
}

// action is something a menu offers. Built-in and scripted ones look alike.
type action struct {
	option Option
	// follow gets the arguments chosen so far. Nil means there are none.
	follow follower
	run    func(g *Game, args []string) cost
	script *ScriptAction
}

// ScriptAction describes an action that a script defines.
type ScriptAction struct {
	ID, Label string
	Aliases   []string
	Arguments int
	// Conditional is true if the script is to be asked whether, and at what
	// odds, the action is offered.
	Conditional        bool
	Free, Quiet, Flees bool
}

func (c *Content) indexActions() {
	c.actions = map[string]*action{}
	builtIn := func(id string, run func(*Game, []string) cost, follow follower, aliases ...string) {
		c.actions[id] = &action{option: Option{ID: id, Label: c.label("label_" + id), Aliases: aliases}, run: run, follow: follow}
	}
	builtIn(ActionMove, (*Game).moveAction, followMove, "go")
	builtIn(ActionInvestigate, (*Game).investigate, followInvestigate, "search")
	builtIn(ActionFight, (*Game).pickFight, followFight)
	builtIn(ActionCook, (*Game).cook, followCook, "eat")
	builtIn(ActionTalk, (*Game).talk, nil, "speak")
	builtIn(ActionOpen, (*Game).openDoor, followOpen)
	builtIn(ActionClimb, (*Game).climb, followClimb, "<", ">")
	builtIn(ActionGiveUp, (*Game).giveUp, nil)
	for i := range c.parts.Actions {
		s := &c.parts.Actions[i]
		option := Option{ID: s.ID, Label: s.Label, Aliases: s.Aliases, Flees: s.Flees}
		c.actions[s.ID] = &action{option: option, run: s.run, follow: s.follow, script: s}
	}
}

func (c *Content) buildMenus() {
	c.cancel = Option{ID: Cancel, Label: c.label("label_cancel"), Unlisted: true}
	c.yesNo = []Option{
		{ID: Yes, Label: c.label("label_yes"), Aliases: []string{"yes"}},
		{ID: No, Label: c.label("label_no"), Aliases: []string{"no"}},
	}
	c.buildDirections()
	c.buildShop()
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
				s.menu, conditional = append(s.menu, a), conditional || a.script != nil && a.script.Conditional
			}
		}
		if !conditional {
			s.options = c.menuOf(s, nil, func(*action, *Option) bool { return true })
		}
	}
}

// actionsAt is a space's own list, with the actions added to it put before giving up.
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

// menuOf never returns an empty menu: the player can at least give up.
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
	g.menu = g.content.menuOf(s, g.menu[:0], g.offered)
	return g.menu
}

func (g *Game) offered(a *action, option *Option) bool {
	if a.script == nil || !a.script.Conditional {
		return true
	}
	ok, err := g.scripts.Offered(g, option)
	return !g.failed(err) && ok
}

func followAction(g *Game, words []string) (*Prompt, error) {
	if d, ok := ParseDirection(words[0]); ok {
		return nil, g.refuseStep(d)
	}
	if a := g.content.actions[words[0]]; a.follow != nil {
		return a.follow(g, words[1:])
	}
	return nil, nil
}

func (s *ScriptAction) follow(g *Game, args []string) (*Prompt, error) {
	if len(args) == s.Arguments {
		return nil, nil
	}
	arg, err := g.scripts.Argument(g, s.ID, args)
	if err != nil {
		return nil, err
	}
	p := scripted(PromptAsk, arg.Text, arg.Solution)
	p.fallback = arg.Default
	if !arg.FreeText {
		if len(arg.Options) == 0 {
			return nil, refuse("nothing_to_choose")
		}
		p.ID, p.Options = PromptChoose, append(arg.Options, g.content.cancel)
	}
	return &p, nil
}

func (s *ScriptAction) run(g *Game, args []string) cost {
	done, err := g.scripts.Act(g, s.ID, args)
	switch {
	case g.failed(err) || !done || s.Free:
		return noTurn
	case s.Quiet:
		return quietTurn
	}
	return fullTurn
}

func (g *Game) giveUp([]string) cost {
	if !g.confirm(Message{Key: "ask_give_up"}) {
		return noTurn
	}
	g.End(Lost, CauseGaveUp, "")
	return quietTurn
}
