package scripting

import (
	lua "github.com/yuin/gopher-lua"

	"dungeonescape/core"
	"dungeonescape/core/rules"
	"dungeonescape/internal/problem"
)

func roundMethods() []method {
	return []method{
		{"fighting", "", "Fight?", reads, "The current fight, as a new table; nil between fights.", fighting},
		{"standing", "", "integer?, integer?, string?", reads, "The hits still needed, the blows that lose and the announced move, without the cost of a table; nil between fights.", standing},
		{"has_trait", "id: string", "boolean", reads, "Whether the foe has a trait.",
			func(c call) int {
				return c.pushBool(c.g.InForce(rules.Owner{Section: "traits", ID: entryID(c, 1, "trait", c.r.lib.rules.Traits)}))
			}},
		{"wields", "tag: string", "integer", reads, "How many of the weapons in hand have a tag, with the perks that grant it.",
			func(c call) int { return c.pushInt(c.g.View().Wields(c.text(1))) }},
		{"set_fight_line", "label: string, text?: string", "", changes, "Sets a line of the fight's panel, or without text removes it. It goes when the fight ends.",
			func(c call) int { c.needFoe(); return c.setLine(c.g.SetFightLine) }},
		{"terms", "", "integer, integer, number, integer", reads, "w, d, a and c against the foe.", terms},
		{"attack", "bonus?: integer, hits?: integer", "boolean", changes, "Attacks as the menu does, with bonus added to d, for 1 hit or that many.",
			func(c call) int { return c.pushBool(c.inRound().Attack(c.wholeOr(1, 0), c.amount(2))) }},
		{"hit", "n?: integer", "", changes, "Deals 1 hit, or n. The foe loses its announced move.",
			func(c call) int { c.inRound().Hit(c.amount(1)); return 0 }},
		{"miss", "blows?: integer", "", changes, "Costs the party 1 blow, or that many, and lands the announced move. With 0, the move is lost instead.",
			func(c call) int { c.inRound().Miss(c.amount(1)); return 0 }},
		{"suffer", "percent: integer", "", changes, "Lands the announced move at that share of its strength, for no blow. It cannot land again.",
			func(c call) int { c.inRound().Suffer(c.between(1, 0, 1000, "a percentage")); return 0 }},
		{"add_blows", "n: integer", "", changes, "Changes how many more blows the party can take.",
			func(c call) int { c.needFoe(); c.g.AddBlows(c.whole(1)); return 0 }},
		{"battle", "stakes?: string", "Outcome", prompts, "Plays the boss phase in hand as a fight, against the entry of [monsters] that names it, and shows the stakes. It gives no spoils or losses.", fightPhase},
		{"monster", "name?: string", "table?", reads, "A copy of the entry of [monsters] for a listed monster, or for the foe; nil if it has none.", monster},
	}
}

func (c call) inRound() *core.Game {
	if c.g.View().Foe() == nil || !c.g.View().Foe().Rounds && !c.g.Battling() {
		c.fail("needs a round of a fight; call it in a fight option, or in a handler of round, hit or blow")
	}
	c.speak(0)
	return c.g
}

func (c call) listedMonster(n int) rules.Monster {
	c.r.vm.Charge(len(c.g.Content().Parts().Monsters))
	m, ok := c.g.Content().FindMonster(c.text(n))
	if !ok {
		c.known(c.text(n), "listed monster", monsterNames(c.g.Content()))
	}
	return m
}

func monsterNames(content *core.Content) []string {
	return problem.Names(content.Parts().Monsters, func(m rules.Monster) string { return m.Name })
}

func fighting(c call) int {
	foe := c.g.View().Foe()
	if foe == nil {
		return c.push(lua.LNil)
	}
	c.r.vm.Charge(3 * tableCost)
	t := c.l.CreateTable(0, 12)
	t.RawSetString("name", lua.LString(foe.Name))
	t.RawSetString("rating", c.r.vm.Integer(foe.Rating))
	t.RawSetString("hits", c.r.vm.Integer(foe.Hits))
	t.RawSetString("blows", c.r.vm.Integer(foe.Blows))
	t.RawSetString("round", c.r.vm.Integer(foe.Round))
	t.RawSetString("harm", c.r.vm.Integer(foe.Intent.Fullness))
	t.RawSetString("target", indexValue(c.g.MemberIndex(foe.Intent.Target)))
	t.RawSetString("in_room", lua.LBool(foe.InRoom))
	for _, field := range [...][2]string{{"id", foe.ID}, {"phase", foe.Phase}, {"move", foe.Intent.ID}} {
		if field[1] != "" {
			t.RawSetString(field[0], lua.LString(field[1]))
		}
	}
	return c.push(t)
}

func standing(c call) int {
	foe := c.g.View().Foe()
	if foe == nil {
		return c.push(lua.LNil)
	}
	return c.pushInt(foe.Hits) + c.pushInt(foe.Blows) + c.pushText(foe.Intent.ID)
}

func terms(c call) int {
	c.needFoe()
	t := c.g.Terms(0)
	return c.push(lua.LNumber(t.W), lua.LNumber(t.D), lua.LNumber(t.A), lua.LNumber(t.C))
}

func fightPhase(c call) int {
	c.needFoe()
	if c.g.View().Foe().Phase == "" || c.g.Battling() {
		c.fail("plays a boss phase, and only there; for any other fight, use game:fight(name)")
	}
	c.speak(0)
	return c.pushText(string(c.g.FightPhase(c.lineOr(1, ""))))
}

func monster(c call) int {
	id := ""
	if c.given(1) {
		id = c.g.Content().Parts().Species[c.listedMonster(1)]
	} else if foe := c.g.View().Foe(); foe != nil {
		id = foe.ID
	}
	if id == "" {
		return c.push(lua.LNil)
	}
	entry := c.r.lib.Entry("monsters." + id)
	c.r.vm.Charge(10 * size(entry))
	return c.push(toLua(c.l, entry))
}
