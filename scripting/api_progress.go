package scripting

import (
	"dungeonescape/core"
	"dungeonescape/internal/textfile"
)

const longestLine = 1000

func progressMethods() []method {
	return []method{
		{"stat", "name: Stat", "integer", reads, "One of the game's counts: turns, anger, rooms_cleared, spaces_explored, npcs_won or monsters_defeated.", stat},
		{"key_used", "", "boolean", reads, "Whether a key opened a door this turn.", func(c call) int { return c.pushBool(c.g.KeyUsed()) }},
		{"add_anger", "n: integer", "", changes, "Raises or lowers the anger. At its limit the game is lost.",
			func(c call) int { c.speak(0); c.g.AddAnger(c.whole(1)); return 0 }},
		{"spend_turn", "", "", changes, "Makes this a turn, as a step is, even if its move is then forbidden or its action called off.",
			func(c call) int { c.g.SpendTurn(); return 0 }},
		{"set_status", "label: string, text?: string", "", changes, "Sets a line of the status, or without text removes it.",
			func(c call) int { return c.setLine(c.g.SetStatus) }},
		{"set_record", "label: string, text?: string", "", changes, "The same, for the statistics at the end.",
			func(c call) int { return c.setLine(c.g.SetRecord) }},
		{"win", "cause: string, text: string", "", changes, "Ends the game as won. cause is an id for reports; text is what the player reads.",
			func(c call) int { return c.end(core.Won) }},
		{"lose", "cause: string, text: string", "", changes, "Ends the game as lost, which beats a win on the same turn.",
			func(c call) int { return c.end(core.Lost) }},
	}
}

var statNames = []string{"turns", "anger", "rooms_cleared", "spaces_explored", "npcs_won", "monsters_defeated"}

func stat(c call) int {
	g := c.g
	counts := [...]int{g.Turn, g.Anger, g.RoomsCleared, g.Explored, g.NPCsWon, g.MonstersDefeated}
	return c.pushInt(counts[c.known(c.text(1), "stat", statNames)])
}

func (c call) setLine(set func(label, text string) bool) int {
	label, text := textfile.Line(c.prose(1)), c.lineOr(2, "")
	if len(label)+len(text) > longestLine {
		c.exceed("got more than the limit of %d bytes; shorten the line", longestLine)
	}
	if !set(label, text) {
		c.exceed("is past the limit of %d lines; remove one by setting it to nil", core.MaxLines)
	}
	return 0
}

func (c call) end(outcome core.Outcome) int {
	c.g.End(outcome, c.id(1), c.text(2))
	return 0
}
