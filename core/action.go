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

// Commands lists the words, such as help and quit, that the front end handles at every menu.
func Commands() []string {
	return []string{"help", "status", "map", "inventory", "odds", "save", "quit", "reload"}
}

// Reserved reports whether a word already means something at every menu, so that a script's action cannot use it.
func Reserved(word string) bool {
	ways := Directions()
	return word == Cancel || slices.Contains(Commands(), word) ||
		slices.ContainsFunc(ways[:], func(d Direction) bool { return word == d.String() || slices.Contains(d.aliases(), word) })
}

// action is something a menu offers. Built-in and scripted ones look alike.
type action struct {
	option Option
	// follow is given the arguments chosen so far. It is nil for an action that takes none and is never refused.
	follow follower
	run    func(g *Game, args []string) turnUse
	script *ScriptAction
	// owner and offering are those of a script's action, looked up once.
	owner    ownerRef
	offering offering
}

// ScriptAction describes an action that a script defines.
type ScriptAction struct {
	ID, Label string
	Aliases   []string
	Arguments int
	// Conditional is true if each menu must ask the script whether to offer the action, and with what details.
	Conditional        bool
	Free, Quiet, Flees bool
	// Owner is the entry that must be in force for it to be offered.
	Owner Owner
	// Effect is an entry of [effects] that it starts. It is not offered while that lasts.
	Effect string
	// Plain is true if it has no function to run, and does only what its option says.
	Plain bool
	// Opens is true for a way into a room, which is offered only at one.
	Opens bool
	Way   Way
	// InFight is true for a fight option.
	InFight bool
	// Offering is what the rules say of its place on a menu, or nil.
	Offering *Offering
}

// Key is the name that Scripts.Argument knows it by.
func (s *ScriptAction) Key() string {
	if s.InFight {
		return PromptFight + " " + s.ID
	}
	return s.ID
}

func (c *Content) actionFor(s *ScriptAction) *action {
	return &action{
		option: Option{ID: s.ID, Label: s.Label, Aliases: s.Aliases, Flees: s.Flees, Opens: s.Opens, Way: s.Way},
		follow: s.follow, script: s, owner: c.refTo(s.Owner), offering: c.offeringFor(s.Offering),
	}
}

func (c *Content) indexActions() {
	c.actions = map[string]*action{}
	builtIn := func(id string, run func(*Game, []string) turnUse, follow follower, aliases ...string) {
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
	if r := c.rules.Investigate; r != nil && r.Anger > 0 && c.rules.Sorcerer != nil {
		c.actions[ActionInvestigate].option.Cost = Cost{{CostAnger, r.Anger}}
	}
	if r := c.rules.Combat; r != nil && r.PickingAnger > 0 && c.rules.Sorcerer != nil {
		c.actions[ActionFight].option.Cost = Cost{{CostAnger, r.PickingAnger}}
	}
	for i := range c.parts.Actions {
		c.actions[c.parts.Actions[i].ID] = c.actionFor(&c.parts.Actions[i])
	}
	for i := range c.parts.FightOptions {
		c.fightOptions = append(c.fightOptions, c.actionFor(&c.parts.FightOptions[i]))
	}
	c.companion = Cost{{CostCompanion, 1}}
}

// act does the action that was chosen from a menu.
func (g *Game) act(chosen Option, args []string) turnUse {
	a := g.content.actions[chosen.ID]
	if len(chosen.Cost) > 0 {
		args = slices.Clone(args) // paying runs scripts, which may ask
	}
	from := g.At
	refund := g.pay(chosen.Cost, a.owner.Owner)
	switch {
	case g.Over():
		return quietTurn
	case g.At != from:
		// A script has moved the party from where the action was offered.
		refund()
		return quietTurn
	case a.script == nil:
		return a.run(g, args)
	}
	if a.script.Plain {
		g.feedHungriest(chosen.Feeds)
	}
	spent, done := a.script.perform(g, args)
	if !done {
		refund()
	}
	return spent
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
	arg, err := g.scripts.Argument(g, s.Key(), args)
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

// perform runs the action. Done is false if the script called it off, or failed.
func (s *ScriptAction) perform(g *Game, args []string) (spent turnUse, done bool) {
	if s.Plain {
		g.StartEffect(s.Effect, 0)
		if s.Opens {
			g.EnterRoom(s.Way)
		}
	} else if done, err := g.scripts.Act(g, s.ID, args); g.failed(err) || !done {
		return noTurn, false
	}
	switch {
	case s.Free:
		return noTurn, true
	case s.Quiet || s.Opens:
		return quietTurn, true
	}
	return fullTurn, true
}

func (g *Game) giveUp([]string) turnUse {
	if !g.confirm(Message{Key: "ask_give_up"}) {
		return noTurn
	}
	g.End(Lost, CauseGaveUp, "")
	return quietTurn
}
