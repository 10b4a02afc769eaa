package scripting

import (
	lua "github.com/yuin/gopher-lua"

	"dungeonescape/core"
	"dungeonescape/core/rules"
	"dungeonescape/internal/problem"
)

func perkMethods() []method {
	return []method{
		{"calling", "index: integer", "string?, boolean", reads, "A member's calling, and whether its skill is ready.",
			func(c call) int { m := c.g.Party[c.member(1)]; return c.pushText(m.Calling) + c.pushBool(!m.Spent) }},
		{"with_calling", "id: string", "integer?", reads, "The index of the first living member of a calling.",
			func(c call) int {
				return c.push(indexValue(c.g.WithCalling(entryID(c, 1, "calling", c.r.lib.rules.Callings))))
			}},
		{"set_calling", "index: integer, id?: string, ready?: boolean", "", changes, "Gives a member a calling, or none. Its skill is ready unless that is false.", setCalling},
		{"restore_skills", "", "boolean", changes, "Readies every member's skill, and is true if any was spent.",
			func(c call) int { return c.pushBool(c.g.RestoreSkills()) }},
		{"start_effect", "id: string, turns?: integer", "", changes, "Starts an effect and announces it. It lasts that many turns after this one, or as its entry says.", startEffect},
		{"end_effect", "id: string", "boolean", changes, "Ends an effect, and is true if it was in force.",
			func(c call) int { c.speak(0); return c.pushBool(c.g.EndEffect(c.effect(1))) }},
		{"effect", "id: string", "integer?", reads, "The turns left of an effect: 0 if it has no end in turns, and nil if it is not in force.", effectTurns},
		{"effects", "", "string[]", reads, "The ids of the effects in force, oldest first.",
			func(c call) int {
				return c.pushList(problem.Names(c.g.Effects, func(e core.ActiveEffect) string { return e.ID }))
			}},
	}
}

func (c call) effect(n int) string { return entryID(c, n, "effect", c.r.lib.rules.Effects) }

func setCalling(c call) int {
	id := ""
	if c.given(2) {
		id = entryID(c, 2, "calling", c.r.lib.rules.Callings)
	}
	c.g.SetCalling(c.member(1), id, c.arg(3) == lua.LFalse)
	return 0
}

func startEffect(c call) int {
	turns := 0
	if c.given(2) {
		turns = c.between(2, 1, rules.MaxCount, "a number of turns")
	}
	c.speak(0)
	c.g.StartEffect(c.effect(1), turns)
	return 0
}

func effectTurns(c call) int {
	id := c.effect(1)
	for _, e := range c.g.Effects {
		if e.ID == id {
			return c.pushInt(e.Turns)
		}
	}
	return c.push(lua.LNil)
}
