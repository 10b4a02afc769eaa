package core

import "dungeonescape/core/rules"

func (g *Game) scaledRating(base int) int { return min(base+g.RoomsCleared, rules.BossRating-1) }

func (g *Game) monstersLeft(rating int) int {
	return len(g.content.MonsterNames[rating]) - len(g.decks.monsters[rating])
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

func (g *Game) pickFight([]string) turnUse {
	g.FightWanderer()
	return fullTurn
}

// FightWanderer meets a wandering monster. The outcome is "" if none comes.
func (g *Game) FightWanderer() Outcome {
	if !g.monsterWanders() {
		return ""
	}
	return g.fightListed(g.scaledRating(g.rules.Combat.WanderingRating), false, rules.Plainly)
}

func (g *Game) fightListed(rating int, inRoom bool, way rules.Way) Outcome {
	names := g.content.MonsterNames[rating]
	i := g.decks.monsters[rating].draw(&g.dice, len(names))
	f := g.content.listedFoe(rules.Monster{Name: names[i], Rating: rating})
	f.InRoom, f.way = inRoom, way
	outcome := g.fight(f, g.playRounds)
	if outcome == Won || outcome == Passed {
		g.decks.monsters[rating].remove(i)
	}
	return outcome
}

// Fight plays a fight of one roll with any monster. The rules must have a combat section.
func (g *Game) Fight(m rules.Monster) Outcome { return g.fight(bareFoe(m), g.playRounds) }

// FightInFull plays a fight with a listed monster, as the rules describe it. Defeating it does not take it off the list.
func (g *Game) FightInFull(m rules.Monster) Outcome {
	if m == g.content.Boss() && len(g.rules.Boss.Phases) > 0 {
		return g.fight(bareFoe(m), g.fightBoss)
	}
	return g.fight(g.content.listedFoe(m), g.playRounds)
}

// fight plays a whole fight: it announces the foe, calls settle for the outcome, and deals the spoils or the losses.
func (g *Game) fight(f foe, settle func() Outcome) Outcome {
	if g.Over() {
		return Fled
	}
	defer g.face(f)()
	m, key := f.Monster, "monster"
	if m == g.content.Boss() {
		key = "boss"
	} else {
		g.now().measureUp()
	}
	g.emit(Event{Kind: "monster", ID: f.ID, Message: Message{Key: key, Name: m.Name, Count: m.Rating}})
	if f.species != nil && f.species.Text != "" {
		g.tell(Message{Key: "monster_text", Text: f.species.Text})
	}
	outcome := Fled
	if g.fire(Occasion{Hook: rules.OnFightStart, Name: m.Name, Rating: m.Rating}) && !g.Over() {
		if key != "boss" {
			g.comeIn(f.way)
		}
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
		g.hunger(h.FightChance, "fight")
	}
	if !g.Over() {
		g.fire(Occasion{Hook: rules.OnFightEnd, Name: m.Name, Rating: m.Rating, Outcome: outcome})
	}
	g.endEffects(func(e *ActiveEffect) bool { return g.rules.Effects[e.ID].Fight })
	return outcome
}

func (g *Game) takeSpoils(m rules.Monster) {
	r := g.rules.Combat
	g.MonstersDefeated++
	spoils := g.modified(Change{
		What: rules.ModifySpoils,
		Gold: float64(r.GoldPerRating * m.Rating), Ingredients: float64(r.IngredientsPerRating * m.Rating), KeyChance: float64(r.KeyChance),
	})
	gold, kg := g.pack.give(rules.GoldKind, asCount(spoils.Gold)), g.pack.give(rules.IngredientsKind, asCount(spoils.Ingredients))
	g.tell(Message{Key: "fight_won", Name: m.Name, Total: gold, Count: kg})
	if g.dice.Chance(rules.Chance(spoils.KeyChance)) {
		g.pack.give(rules.KeysKind, 1)
		g.tell(Message{Key: "key_dropped", Name: m.Name})
	}
}

func (g *Game) sufferDefeat(m rules.Monster) {
	r := g.rules.Combat
	gold, kg := g.pack.take(rules.GoldKind, g.pack.counts[rules.GoldKind]*r.GoldLossPercent/100), g.pack.take(rules.IngredientsKind, r.IngredientsLoss)
	g.tell(Message{Key: "fight_lost", Name: m.Name, Total: gold, Count: kg})
	// Going from the back means that a death does not change who wears the armor.
	for i := len(g.Party) - 1; i > 0; i-- {
		chance := r.SlainChance
		if i <= g.pack.counts[rules.ArmorKind] {
			chance = r.ArmoredSlainChance
		}
		if i < len(g.Party) && g.dice.Chance(chance) {
			g.loseMember(i, "slain", "")
		}
	}
}
