package scripting

import (
	lua "github.com/yuin/gopher-lua"

	"dungeonescape/internal/textfile"
)

func partyMethods() []method {
	return []method{
		{"party_size", "", "integer", reads, "How many are alive. Member 1 is the leader.",
			func(c call) int { return c.pushInt(len(c.g.Party)) }},
		{"member", "index: integer", "string, integer", reads, "A member's name and fullness.", member},
		{"pick_companion", "", "integer?", changes, "Draws the index of a member other than the leader.", pickCompanion},
		{"feed", "index: integer, change: integer", "integer", changes, "Changes a member's fullness, up or down within its bounds, and returns it.",
			func(c call) int { return c.pushInt(c.g.Feed(c.member(1), c.whole(2))) }},
		{"lose_member", "index: integer, how?: string", "", changes,
			"Takes a member away and announces it. how follows the name, as in \"falls down a well\". Later members move up.", loseMember},
		{"fallen", "", "string[]", reads, "The names of the lost.", func(c call) int { return c.pushList(c.g.Fallen) }},
		{"revive", "name: string, fullness: integer", "", changes, "Brings back one of the fallen and announces it.", revive},
	}
}

func (c call) member(n int) int { return c.between(n, 1, len(c.g.Party), "a member's index") - 1 }

func member(c call) int {
	m := c.g.Party[c.member(1)]
	return c.push(lua.LString(m.Name), lua.LNumber(m.Fullness))
}

func pickCompanion(c call) int {
	if companion := c.g.PickCompanion(); companion > 0 {
		return c.pushInt(companion + 1)
	}
	return c.push(lua.LNil)
}

func loseMember(c call) int {
	how := "is lost"
	if c.given(2) {
		how = textfile.Line(c.text(2))
	}
	c.speak(len(how))
	c.g.LoseMember(c.member(1), how)
	return 0
}

func revive(c call) int {
	c.g.Revive(c.known(c.text(1), "fallen member", c.g.Fallen), c.whole(2))
	return 0
}
