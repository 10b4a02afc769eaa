package core

import "slices"

// Answers at every fight.
const (
	attack    = "attack"
	surrender = "surrender"
)

// battle plays the rounds of the fight that has been faced.
func (g *Game) battle() Outcome {
	f := &g.foe
	f.battling = true
	defer func() { f.battling, f.Intent = false, Intent{} }()
	for round := 0; ; {
		if outcome := g.settled(); outcome != "" {
			return outcome
		}
		g.announceMove()
		if round < f.Round {
			round = f.Round
			g.fire(Occasion{Hook: OnRound, Name: f.Name, Rating: f.Rating, Count: round})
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
	case f.Hits <= 0, g.extensions != nil && g.extensions.Abandoned():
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

// askFight puts the one fight menu: attack, surrender, and those of some options that are offered.
func (g *Game) askFight(options []*action) []string {
	f := &g.foe
	// Bare hands can still lose a fight of rounds, so that attack is always an answer.
	armed := f.Rounds || g.countGroup(GroupWeapons) > 0
	odds := g.OddsOf(g.Terms(0))
	g.menu = append(g.menu[:0],
		Option{ID: attack, Label: g.content.label("label_attack"), Odds: odds, HasOdds: true, Unlisted: !armed, Hits: 1, Blows: max(1, f.Intent.Blows)},
		Option{ID: surrender, Label: g.content.label("label_surrender"), Note: Message{Key: "note_surrender"}, Flees: true, Ends: Fled, Cost: g.content.companion},
	)
	for _, a := range options {
		if g.InForce(a.script.Owner) {
			g.menu = append(g.menu, a.option)
			if !g.offered(a, &g.menu[len(g.menu)-1]) {
				g.menu = g.menu[:len(g.menu)-1]
			}
		}
	}
	if g.extensions != nil && g.extensions.Abandoned() {
		return nil
	}
	p := Prompt{ID: PromptFight, Text: Message{Key: "ask_fight", Name: f.Name}, Options: g.menu, follow: followFightOption}
	if !armed {
		p.Text.Key = "ask_fight_unarmed"
	}
	return g.askSimple(p)
}

func followFightOption(g *Game, words []string) (*Prompt, error) {
	if a := g.content.fightOption(words[0]); a != nil {
		return a.follow(g, words[1:])
	}
	if words[0] == attack && g.menu[0].Unlisted {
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
	script, chosen := g.content.fightOption(id).script, *optionOf(g.menu, id)
	refund := g.pay(chosen.Cost, script.Owner)
	switch {
	case g.Over():
		return Fled
	case !script.Plain:
		outcome, done, err := g.extensions.FightOption(g, id, args)
		if g.failed(err) || g.extensions.Abandoned() || !done && !g.foe.spent {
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
func (g *Game) Battling() bool { return g.foe.battling }

// Attack rolls the formula, with bonus added to d, and deals hits or misses.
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
	g.fire(Occasion{Hook: OnHit, Name: f.Name, Rating: f.Rating, Count: f.Hits})
}

// Miss costs the party blows, and lands the announced move. With 0 blows the move is lost instead.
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

// AddBlows changes how many more the party can take in this fight.
func (g *Game) AddBlows(n int) { g.foe.Blows = max(0, min(g.foe.Blows+n, largestTerm)) }

// shiftBlows is for a perk that comes or goes in the middle of a fight. It never decides one.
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
