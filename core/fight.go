package core

// Answers at a fight.
const (
	attack    = "attack"
	surrender = "surrender"
)

// foe is the monster being fought. Its Rating is 0 between fights.
type foe struct {
	Monster
	bonus int
}

// Foe returns the monster being fought, if there is one.
func (g *Game) Foe() (Monster, bool) { return g.foe.Monster, g.foe.Rating > 0 }

// AddFightBonus adds to d in the formula, for the rest of this fight.
func (g *Game) AddFightBonus(n int) { g.foe.bonus = max(-MaxCount, min(g.foe.bonus+n, MaxCount)) }

// face starts a fight, which may be inside another, and returns its end.
func (g *Game) face(m Monster) (end func()) {
	outer := g.foe
	g.foe = foe{Monster: m}
	return func() { g.foe = outer }
}

func (g *Game) scaledRating(base int) int { return min(base+g.RoomsCleared, BossRating-1) }

func (g *Game) monstersLeft(rating int) int {
	return len(g.content.monsters[rating]) - len(g.defeated[rating])
}

func (g *Game) monsterWanders() bool {
	return g.rules.Combat != nil && !g.bossBeaten() && g.monstersLeft(g.scaledRating(g.rules.Combat.WanderingRating)) > 0
}

func followFight(g *Game, _ []string) (*Prompt, error) {
	if !g.monsterWanders() {
		return nil, refuse("no_monsters")
	}
	return nil, nil
}

func (g *Game) pickFight([]string) cost {
	g.FightWanderer()
	return fullTurn
}

// FightWanderer meets a wandering monster. The outcome is "" if none comes.
func (g *Game) FightWanderer() Outcome {
	if !g.monsterWanders() {
		return ""
	}
	return g.fightListed(g.scaledRating(g.rules.Combat.WanderingRating))
}

func (g *Game) fightListed(rating int) Outcome {
	names := g.content.monsters[rating]
	i := g.defeated[rating].draw(&g.dice, len(names))
	outcome := g.Fight(Monster{Name: names[i], Rating: rating})
	if outcome == Won {
		g.defeated[rating].remove(i)
	}
	return outcome
}

// Fight is an ordinary encounter with any monster. The rules must have a combat section.
func (g *Game) Fight(m Monster) Outcome {
	return g.encounter(m, func() Outcome {
		switch {
		case !g.Challenge():
			g.loseCompanion(surrender)
			return Fled
		case g.Clash(m.Rating, 0):
			return Won
		}
		return Lost
	})
}

func (g *Game) encounter(m Monster, settle func() Outcome) Outcome {
	if g.Over() {
		return Fled
	}
	defer g.face(m)()
	key := "monster"
	if m == g.content.boss() {
		key = "boss"
	}
	g.emit(Event{Kind: "monster", Message: Message{Key: key, Name: m.Name, Count: m.Rating}})
	outcome := Fled
	if g.fire(Occasion{Hook: OnFightStart, Name: m.Name, Rating: m.Rating}) && !g.Over() {
		outcome = settle()
	}
	switch {
	case g.Over():
		return outcome
	case outcome == Won:
		g.takeSpoils(m)
	case outcome == Lost:
		g.sufferDefeat(m)
	}
	if h := g.rules.Hunger; h != nil {
		g.hunger(h.FightChance)
	}
	if !g.Over() {
		g.fire(Occasion{Hook: OnFightEnd, Name: m.Name, Rating: m.Rating, Outcome: outcome})
	}
	return outcome
}

// Challenge asks whether the party attacks its foe, rather than surrender.
func (g *Game) Challenge() (attacks bool) {
	armed := g.countGroup(GroupWeapons) > 0
	g.menu = append(g.menu[:0],
		Option{ID: attack, Label: g.content.label("label_attack"), Odds: g.Odds(g.foe.Rating, 0), HasOdds: true, Unlisted: !armed},
		Option{ID: surrender, Label: g.content.label("label_surrender"), Note: Message{Key: "note_surrender"}, Flees: true},
	)
	p := Prompt{ID: PromptFight, Text: Message{Key: "ask_fight", Name: g.foe.Name}, Options: g.menu}
	if !armed {
		p.Text.Key, p.follow = "ask_fight_unarmed", refuseAttack
	}
	words := g.askSimple(p)
	return words != nil && words[0] == attack
}

func refuseAttack(_ *Game, words []string) (*Prompt, error) {
	if words[0] == attack {
		return nil, refuse("unarmed")
	}
	return nil, nil
}

func (g *Game) takeSpoils(m Monster) {
	r := g.rules.Combat
	g.MonstersDefeated++
	gold, kg := g.give(goldKind, r.GoldPerRating*m.Rating), g.give(ingredientsKind, r.IngredientsPerRating*m.Rating)
	g.tell(Message{Key: "fight_won", Name: m.Name, Total: gold, Count: kg})
	if g.dice.Chance(r.KeyChance) {
		g.give(keysKind, 1)
		g.tell(Message{Key: "key_dropped", Name: m.Name})
	}
}

func (g *Game) sufferDefeat(m Monster) {
	r := g.rules.Combat
	gold, kg := g.take(goldKind, g.stock[goldKind]*r.GoldLossPercent/100), g.take(ingredientsKind, r.IngredientsLoss)
	g.tell(Message{Key: "fight_lost", Name: m.Name, Total: gold, Count: kg})
	// From the back, so that a death does not shift who wears the armor.
	for i := len(g.Party) - 1; i > 0; i-- {
		chance := r.SlainChance
		if i <= g.stock[armorKind] {
			chance = r.ArmoredSlainChance
		}
		if i < len(g.Party) && g.dice.Chance(chance) {
			g.loseMember(i, "slain", "")
		}
	}
}
