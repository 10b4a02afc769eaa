package scripting

import (
	"slices"
	"strconv"

	lua "github.com/yuin/gopher-lua"

	"dungeonescape/core"
	"dungeonescape/core/rules"
	"dungeonescape/internal/textfile"
)

func partyMethods() []method {
	return []method{
		{"party_size", "", "integer", reads, "How many are alive. Member 1 is the leader.",
			func(c call) int { return c.pushInt(len(c.g.Party)) }},
		{"member", "index: integer", "string, integer", reads, "A member's name and fullness.", member},
		{"hungriest", "", "integer, string, integer", reads, "The index, name and fullness of the member with least; the last of equals.", hungriest},
		{"pick_companion", "", "integer?", changes, "Draws the index of a member other than the leader.", pickCompanion},
		{"feed", "index: integer, change: integer", "integer", changes, "Changes a member's fullness, up or down within its bounds, and returns it.",
			func(c call) int { return c.pushInt(c.g.Feed(c.member(1), c.whole(2))) }},
		{"lose_member", "index: integer, how?: string", "", changes,
			"Takes a member away and announces it. how follows the name, as in \"falls down a well\". Later members move up.", loseMember},
		{"fallen", "", "string[]", reads, "The names of the lost.", func(c call) int { return c.pushList(c.g.Fallen) }},
		{"revive", "who: string|integer, fullness: integer", "", changes, "Brings back one of the fallen, by name or by id, and announces it.", revive},
		{"hurt", "index: integer, fullness: integer, how?: string, cause?: string", "integer", changes,
			"Takes fullness, as harm modifiers allow, announces it, and takes the member at 0. Returns what was lost.", hurt},
		{"member_id", "index: integer", "integer", reads, "A number that stays a member's through equal names, death, revival and resuming.",
			func(c call) int { return c.pushInt(c.g.Party[c.member(1)].ID) }},
		{"member_index", "id: integer", "integer?", reads, "The index of the member with that id; nil while they are lost.",
			func(c call) int { return c.push(indexValue(c.g.MemberIndex(c.whole(1)))) }},
		{"fallen_ids", "", "integer[]", reads, "The ids of the lost, in the order of game:fallen.", fallenIDs},
		{"member_data", "index: integer", "table", reads, "This mod's own table for a member, kept as game.data is. It follows their id.", memberData},
	}
}

func (c call) member(n int) int { return c.between(n, 1, len(c.g.Party), "a member's index") - 1 }

func member(c call) int {
	i := c.member(1)
	return c.push(c.r.nameOf(i), c.r.vm.Integer(c.g.Party[i].Fullness))
}

// nameOf returns a member's name as a Lua value. It caches them, because converting allocates and scripts ask at every menu.
func (r *Runtime) nameOf(member int) lua.LValue {
	name, kept := lua.LString(r.game.Party[member].Name), &r.names[member%len(r.names)]
	if known, ok := (*kept).(lua.LString); !ok || known != name {
		*kept = name
	}
	return *kept
}

func hungriest(c call) int {
	if len(c.g.Party) == 0 {
		return 0
	}
	i := c.g.View().Hungriest()
	return c.push(c.r.vm.Integer(i+1), c.r.nameOf(i), c.r.vm.Integer(c.g.Party[i].Fullness))
}

func pickCompanion(c call) int {
	if companion := c.g.PickCompanion(); companion > 0 {
		return c.pushInt(companion + 1)
	}
	return c.push(lua.LNil)
}

// indexValue is a place in the party as scripts count it, or nil for -1.
func indexValue(member int) lua.LValue {
	if member < 0 {
		return lua.LNil
	}
	return lua.LNumber(member + 1)
}

func (c call) lineOr(n int, otherwise string) string {
	if c.given(n) {
		return textfile.Line(c.prose(n))
	}
	return otherwise
}

func hurt(c call) int {
	how := c.lineOr(3, "does not get up")
	c.speak(len(how))
	return c.pushInt(c.g.Hurt(c.member(1), c.between(2, 0, rules.MaxCount, "an amount"), c.lineOr(4, "script"), how))
}

func fallenIDs(c call) int {
	c.r.vm.Charge(tableCost)
	list := c.l.CreateTable(len(c.g.Graves), 0)
	for _, m := range c.g.Graves {
		list.Append(lua.LNumber(m.ID))
	}
	return c.push(list)
}

func memberData(c call) int {
	all, id := c.r.openData(membersPart).table, "#"+strconv.Itoa(c.g.Party[c.member(1)].ID)
	if all.RawGetString(id) == lua.LNil {
		all.RawSetString(id, c.l.CreateTable(0, 0))
	}
	return c.push(all.RawGetString(id))
}

func loseMember(c call) int {
	how := c.lineOr(2, "is lost")
	c.speak(len(how))
	c.g.LoseMember(c.member(1), how)
	return 0
}

func revive(c call) int {
	id, byID := c.arg(1).(lua.LNumber)
	fallen := slices.IndexFunc(c.g.Graves, func(m core.Member) bool { return byID && lua.LNumber(m.ID) == id })
	if fallen < 0 {
		fallen = c.known(c.text(1), "fallen member", c.g.Fallen)
	}
	c.g.Revive(fallen, c.whole(2))
	return 0
}
