package core

import (
	"slices"

	"dungeonescape/core/rules"
)

// Answers at every fight.
const (
	attack    = "attack"
	surrender = "surrender"
)

var surrenderCost = Cost{{CostCompanion, 1}}

// playRounds plays the rounds of the fight with the current foe.
func (g *Game) playRounds() Outcome {
	f := &g.foe
	f.inRounds = true
	defer func() { f.inRounds, f.Intent = false, Intent{} }()
	for round := 0; ; {
		if outcome := g.settled(); outcome != "" {
			return outcome
		}
		g.announceMove()
		g.now().pickWeapons()
		if round < f.Round {
			round = f.Round
			g.fire(Occasion{Hook: rules.OnRound, Name: f.Name, Rating: f.Rating, Count: round})
			continue
		}
		outcome := g.playRound()
		if outcome != "" && !g.Over() {
			return outcome
		}
		if f.spent {
			g.nextMove()
		}
	}
}

func (g *Game) settled() Outcome {
	switch f := &g.foe; {
	case g.Over():
		return Fled
	case f.Hits <= 0, g.scripts.Abandoned():
		return Won
	case f.left:
		g.tell(Message{Key: "foe_left", Name: f.Name})
		return Passed
	case f.Blows <= 0:
		return Lost
	}
	return ""
}

func (g *Game) playRound() Outcome {
	words := g.askFight(g.content.fightOptions)
	switch {
	case words == nil:
	case words[0] == surrender:
		g.loseCompanion(surrender)
		return Fled
	case words[0] == attack:
		g.Attack(0, 1)
	default:
		return g.takeFightOption(words[0], slices.Clone(words[1:]))
	}
	return ""
}

// askFight shows the fight menu: attack, surrender, and whichever of options are offered now.
func (g *Game) askFight(options []*action) []string {
	f := &g.foe
	// In a fight of rounds even an unarmed party may attack, so that attack is always a valid answer.
	armed := f.Rounds || g.pack.countGroup(rules.GroupWeapons) > 0
	var odds rules.Chance
	if g.oddsAreRead() || slices.ContainsFunc(options, func(a *action) bool { return a.offering.Attack && a.script.Plain || a.offering.OnlyBetter }) {
		odds = g.OddsOf(g.Terms(0))
	}
	g.dialogue.menu = append(g.dialogue.menu[:0],
		Option{ID: attack, Label: g.content.Label("label_attack"), Odds: odds, HasOdds: true, Unlisted: !armed, Hits: 1, Blows: max(1, f.Intent.Blows)},
		Option{ID: surrender, Label: g.content.Label("label_surrender"), Note: Message{Key: "note_surrender"}, Flees: true, Ends: Fled, Cost: surrenderCost},
	)
	for _, a := range options {
		if g.now().applies(&a.owner) {
			g.dialogue.menu = append(g.dialogue.menu, a.option)
			if !g.offered(a, &g.dialogue.menu[len(g.dialogue.menu)-1]) {
				g.dialogue.menu = g.dialogue.menu[:len(g.dialogue.menu)-1]
			}
		}
	}
	if g.scripts.Abandoned() {
		return nil
	}
	p := Prompt{ID: PromptFight, Text: Message{Key: "ask_fight", Name: f.Name}, Options: g.dialogue.menu, follow: followFightOption}
	if !armed {
		p.Text.Key = "ask_fight_unarmed"
	}
	return g.ask(p)
}

func followFightOption(g *Game, words []string) (*Prompt, error) {
	if a := g.content.fightOption(words[0]); a != nil {
		return a.follow(g, words[1:])
	}
	if words[0] == attack && g.dialogue.menu[0].Unlisted {
		return nil, refuse("unarmed")
	}
	return nil, nil
}

func (c *Content) fightOption(id string) *action {
	if i := slices.IndexFunc(c.fightOptions, func(a *action) bool { return a.option.ID == id }); i >= 0 {
		return c.fightOptions[i]
	}
	return nil
}

func (g *Game) takeFightOption(id string, args []string) Outcome {
	script, chosen := g.content.fightOption(id).script, *optionOf(g.dialogue.menu, id)
	refund := g.pay(chosen.Cost, script.Owner)
	switch {
	case g.Over():
		return Fled
	case !script.Plain:
		outcome, done, err := g.scripts.FightOption(g, id, args)
		if g.failed(err) || g.scripts.Abandoned() || !done && !g.foe.spent {
			refund()
		}
		return outcome
	}
	g.StartEffect(script.Effect, 0)
	g.feedHungriest(chosen.Feeds)
	if chosen.Suffers > 0 {
		g.Suffer(chosen.Suffers)
	}
	if g.Over() {
		return Fled
	}
	if chosen.HasOdds && !g.dice.Chance(chosen.Odds) {
		g.Miss(chosen.Blows)
		return ""
	}
	if chosen.Hits > 0 {
		g.Hit(chosen.Hits)
	}
	return chosen.Ends
}

// Battling reports whether the rounds of a fight are being played.
func (g *Game) Battling() bool { return g.foe.inRounds }

// Attack rolls the formula with bonus added to d. It deals that many hits if the roll succeeds, and calls Miss if not.
func (g *Game) Attack(bonus, hits int) (hit bool) {
	hit = g.RollAttack(g.Terms(bonus))
	if hit {
		g.Hit(hits)
	} else {
		g.Miss(max(1, g.foe.Intent.Blows))
	}
	return hit
}

// Hit deals hits to the foe, which loses its announced move.
func (g *Game) Hit(hits int) {
	f := &g.foe
	f.Hits, f.spent = max(0, f.Hits-hits), true
	if f.Rounds && f.Hits > 0 {
		g.tell(Message{Key: "hit", Name: f.Name, Count: f.Hits})
	}
	g.fire(Occasion{Hook: rules.OnHit, Name: f.Name, Rating: f.Rating, Count: f.Hits})
}

// Miss costs the party blows, and the announced move lands. If blows is 0, the foe loses its move instead.
func (g *Game) Miss(blows int) {
	f := &g.foe
	f.Blows = max(0, f.Blows-blows)
	if f.Rounds {
		g.tell(Message{Key: "missed", Name: f.Name})
	}
	if blows > 0 {
		g.Suffer(100)
	}
	f.spent = true
}

// AddBlows changes how many more blows the party can take in this fight.
func (g *Game) AddBlows(n int) { g.foe.Blows = max(0, min(g.foe.Blows+n, largestTerm)) }

// shiftBlows applies the blows of a perk that starts or ends in mid-fight. It always leaves the party at least one.
func (g *Game) shiftBlows(n int) {
	if f := &g.foe; f.Rounds && f.Blows > 0 {
		f.Blows = max(1, f.Blows+n)
	}
}

// nextMove starts the next round, with a new move.
func (g *Game) nextMove() {
	f := &g.foe
	f.move, f.spent, f.Intent = nil, false, Intent{}
	f.Round++
}

// Challenge asks whether the party attacks its foe, rather than surrender.
func (g *Game) Challenge() (attacks bool) {
	words := g.askFight(nil)
	return words != nil && words[0] == attack
}
