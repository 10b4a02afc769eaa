package scripting

import (
	lua "github.com/yuin/gopher-lua"

	"dungeonescape/core"
	"dungeonescape/core/rules"
	"dungeonescape/internal/textfile"
)

const highestRating = 10_000

func fightMethods() []method {
	return []method{
		{"fight", "name?: string, rating?: integer", "Outcome?", prompts,
			"A whole encounter, with its spoils or losses: one roll at a rating, else the listed monster in full. Without a name, a wandering monster; nil if none comes.", fight},
		{"foe", "", "string?, integer?", reads, "The name and rating of the monster being fought.",
			func(c call) int { return c.pushMonster(c.g.Foe()) }},
		{"challenge", "", "boolean", prompts, "Asks attack or surrender against the foe, and is true for attack. Nothing follows from it.", challenge},
		{"odds", "bonus?: integer, rating?: integer", "number", reads, "The exact chance, in percent, that clash succeeds.",
			func(c call) int { return c.push(lua.LNumber(c.g.OddsOf(c.terms()))) }},
		{"clash", "bonus?: integer, rating?: integer", "boolean", changes,
			"Rolls the combat formula once, with bonus added to d, against a rating or the foe's. Nothing follows from it.",
			func(c call) int { return c.pushBool(c.g.RollAttack(c.terms())) }},
		{"add_fight_bonus", "n: integer", "", changes, "Adds to d, or takes from it, for the rest of this fight.", addFightBonus},
		{"trade", "", "", prompts, "Opens a merchant.", func(c call) int { c.g.Trade(); return 0 }},
	}
}

func (c call) needCombat() {
	c.r.vm.Charge(termsCost)
	if c.r.lib.rules.Combat == nil {
		c.fail("needs the rules to have a [combat] section; add one")
	}
}

func (c call) needFoe() rules.Monster {
	c.needCombat()
	m, fighting := c.g.Foe()
	if !fighting {
		c.fail("needs a foe; call it in a boss phase or a fight's handler")
	}
	return m
}

// terms reads a bonus and a rating, and returns the terms of an attack against that rating or else the foe.
func (c call) terms() core.Terms {
	if c.given(2) {
		c.needCombat()
		return c.g.TermsAt(c.between(2, 0, highestRating, "a rating"), c.wholeOr(1, 0))
	}
	c.needFoe()
	return c.g.Terms(c.wholeOr(1, 0))
}

func fight(c call) int {
	c.speak(0)
	c.needCombat()
	if !c.given(1) {
		return c.pushText(string(c.g.FightWanderer()))
	}
	if !c.given(2) {
		return c.pushText(string(c.g.FightInFull(c.listedMonster(1))))
	}
	return c.pushText(string(c.g.Fight(rules.Monster{Name: textfile.Line(c.prose(1)), Rating: c.between(2, 1, highestRating, "a rating")})))
}

func challenge(c call) int {
	c.needFoe()
	return c.pushBool(c.g.Challenge())
}

func addFightBonus(c call) int {
	c.needFoe()
	c.g.AddFightBonus(c.whole(1))
	return 0
}
