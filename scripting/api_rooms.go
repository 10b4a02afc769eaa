package scripting

import (
	lua "github.com/yuin/gopher-lua"

	"dungeonescape/core/rules"
)

func roomMethods() []method {
	return []method{
		{"behind", "cell?: Cell", "string?, integer?", reads, "The name and rating of what waits in a room, if that is settled yet.",
			func(c call) int { return c.pushMonster(c.g.Behind(c.cell(1))) }},
		{"doors", "", "Cell[]", reads, "The rooms that are not yet cleared.", doors},
		{"enter_room", "way?: Way", "Outcome", prompts, "Goes into the room underfoot, with all that follows an open door. \"quietly\" is as by a key; \"loudly\" gives the monster a move.", enterRoom},
		{"clear_room", "cell?: Cell", "boolean", changes, "Counts a room as cleared, with no fight. False if the cell is no room.",
			func(c call) int { c.speak(0); return c.pushBool(c.g.ClearRoom(c.cell(1))) }},
		{"phases", "", "string[]", reads, "The ids of the boss's phases that are still to be won, in order.", func(c call) int { return c.pushList(c.g.View().Phases()) }},
		{"skip_phase", "id: string", "", changes, "Takes one of the boss's phases out of this game.", skipPhase},
		{"win_over", "", "", prompts, "Makes a friend of a stranger, who offers to trade. One who stands here then leaves.", winOver},
		{"encounter", "space?: string", "string?", prompts, "Plays an encounter that suits a kind of space, or the one underfoot, and returns its id; nil if none is left.", encounter},
		{"offer", "id: string", "", changes, "Adds one of a thing to the goods of the merchant in hand, at its price.", offer},
		{"treasure", "", "string?", changes, "Draws the id of a treasure that a search could now find.",
			func(c call) int { return c.pushText(c.g.DrawTreasure()) }},
	}
}

func (c call) pushMonster(m rules.Monster, known bool) int {
	if known {
		return c.push(lua.LString(m.Name), lua.LNumber(m.Rating))
	}
	return c.push(lua.LNil, lua.LNil)
}

func doors(c call) int {
	cells, list := c.g.View().Shape().Cells(), c.l.CreateTable(0, 0)
	c.r.vm.Charge(cells / 8)
	for cell := range cells {
		if c.g.SpaceAt(cell) == rules.SpaceRoom {
			list.Append(lua.LNumber(cell))
		}
	}
	return c.push(list)
}

func skipPhase(c call) int {
	c.known(c.text(1), "boss phase", c.r.lib.rules.Boss.Phases)
	c.g.SkipPhase(c.text(1))
	return 0
}

// wayNames is indexed by rules.Way.
var wayNames = []string{"plainly", "quietly", "loudly"}

func enterRoom(c call) int {
	c.needCombat()
	if c.g.SpaceAt(c.g.At) != rules.SpaceRoom || c.r.lib.rules.Rooms == nil || c.g.View().Foe() != nil {
		c.fail("needs the party to stand at a room, outside a fight, under rules with a [rooms] section")
	}
	way := rules.Plainly
	if c.given(1) {
		way = rules.Way(c.known(c.text(1), "way in", wayNames))
	}
	c.speak(0)
	return c.pushText(string(c.g.EnterRoom(way)))
}

func winOver(c call) int {
	cell := c.g.At
	c.speak(0)
	c.g.WinOver()
	if c.g.SpaceAt(cell) == rules.SpaceNPC {
		c.g.SetSpace(cell, rules.SpaceExplored)
	}
	return 0
}

func encounter(c call) int {
	space := c.g.SpaceAt(c.g.At)
	if c.given(1) {
		space = entryID(c, 1, "kind of space", c.r.lib.rules.Spaces)
	}
	id := c.g.DrawEncounter(space)
	if id != "" {
		c.speak(0)
		c.g.Encounter(id)
	}
	return c.pushText(id)
}

func offer(c call) int {
	if kind := c.thing(1); kind.Enabled && !c.g.OfferForSale(kind.ID) {
		c.fail("needs a merchant; call it in a handler of the trade event")
	}
	return 0
}
