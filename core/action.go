package core

import (
	"cmp"
	"slices"

	"dungeonescape/core/rules"
)

// Commands lists the words, such as help and quit, that the front end handles at every menu.
func Commands() []string {
	return []string{"help", "status", "map", "inventory", "odds", "save", "quit", "reload"}
}

// Reserved reports whether a word already means something at every menu, so that a script's action cannot use it.
func Reserved(word string) bool {
	ways := rules.Directions()
	return word == rules.Cancel || slices.Contains(Commands(), word) ||
		slices.ContainsFunc(ways[:], func(d rules.Direction) bool { return word == d.String() || slices.Contains(aliasesOf(d), word) })
}

// action is something a menu offers. Built-in and scripted ones look alike.
type action struct {
	option Option
	// follow is given the arguments chosen so far. It is nil for an action that takes none and is never refused.
	follow follower
	run    func(g *Game, args []string) turnUse
	script *rules.ScriptAction
	// owner, offering and the test of its condition are those of a script's action, looked up once.
	owner    rules.OwnerRef
	offering rules.Offering
	test     rules.Test
}

func (c *Content) actionFor(s *rules.ScriptAction) *action {
	offering := cmp.Or(s.Offering, &rules.Offering{})
	return &action{
		option: Option{ID: s.ID, Label: s.Label, Aliases: s.Aliases, Flees: s.Flees, Opens: s.Opens, Way: s.Way},
		follow: func(g *Game, args []string) (*Prompt, error) { return g.followScript(s, args) },
		script: s, owner: c.RefTo(s.Owner), offering: *offering, test: c.TestFor(offering.Condition),
	}
}

func (c *Content) indexActions() {
	c.actions = map[string]*action{}
	builtIn := func(id string, run func(*Game, []string) turnUse, follow follower, aliases ...string) {
		c.actions[id] = &action{option: Option{ID: id, Label: c.Label("label_" + id), Aliases: aliases}, run: run, follow: follow}
	}
	builtIn(rules.ActionMove, (*Game).moveAction, followMove, "go")
	builtIn(rules.ActionInvestigate, (*Game).investigate, followInvestigate, "search")
	builtIn(rules.ActionFight, (*Game).pickFight, followFight)
	builtIn(rules.ActionCook, (*Game).cook, followCook, "eat")
	builtIn(rules.ActionTalk, (*Game).talk, nil, "speak")
	builtIn(rules.ActionOpen, (*Game).openDoor, followOpen)
	builtIn(rules.ActionClimb, (*Game).climb, followClimb, "<", ">")
	builtIn(rules.ActionGiveUp, (*Game).giveUp, nil)
	if r := c.Rules().Investigate; r != nil && r.Anger > 0 && c.Rules().Sorcerer != nil {
		c.actions[rules.ActionInvestigate].option.Cost = Cost{{CostAnger, r.Anger}}
	}
	if r := c.Rules().Combat; r != nil && r.PickingAnger > 0 && c.Rules().Sorcerer != nil {
		c.actions[rules.ActionFight].option.Cost = Cost{{CostAnger, r.PickingAnger}}
	}
	for i := range c.Parts().Actions {
		c.actions[c.Parts().Actions[i].ID] = c.actionFor(&c.Parts().Actions[i])
	}
	for i := range c.Parts().FightOptions {
		c.fightOptions = append(c.fightOptions, c.actionFor(&c.Parts().FightOptions[i]))
	}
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
	spent, done := g.perform(a.script, args)
	if !done {
		refund()
	}
	return spent
}

func followAction(g *Game, words []string) (*Prompt, error) {
	if d, ok := rules.ParseDirection(words[0]); ok {
		return nil, g.refuseStep(d)
	}
	if a := g.content.actions[words[0]]; a.follow != nil {
		return a.follow(g, words[1:])
	}
	return nil, nil
}

func (g *Game) followScript(s *rules.ScriptAction, args []string) (*Prompt, error) {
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
func (g *Game) perform(s *rules.ScriptAction, args []string) (spent turnUse, done bool) {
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
