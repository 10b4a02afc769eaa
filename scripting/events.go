package scripting

import (
	lua "github.com/yuin/gopher-lua"

	"dungeonescape/core"
	"dungeonescape/internal/problem"
)

// event is a hook as scripts know it.
type event struct{ name, fields, doc string }

// events is indexed by core.Hook.
func events() []event {
	return []event{
		core.OnStart:       {"start", "", "The party is named and the introduction told."},
		core.OnMove:        {"move", "direction, cell", "The party is about to step onto cell. Return false to forbid it, at no cost."},
		core.OnBump:        {"bump", "direction, cell", "The party walked into a wall, at no cost. cell is nil off the map."},
		core.OnEnter:       {"enter", "cell, space", "The party has arrived on a cell, by a step, stairs or a teleport."},
		core.OnMeet:        {"meet", "cell, id, name, by_party", "The party stepped at a creature, or one beside it struck. Neither moves."},
		core.OnTurn:        {"turn", "", "A turn ends: after the misfortune and the creatures, before starvation."},
		core.OnFightStart:  {"fight_start", "name, rating", "A monster is announced. Return false to call the fight off, which counts as fleeing for free."},
		core.OnFightEnd:    {"fight_end", "name, rating, outcome", "Spoils or losses are dealt. outcome is won, lost or fled."},
		core.OnRoomCleared: {"room_cleared", "cell", "A room has been cleared."},
		core.OnMemberLost:  {"member_lost", "name", "A companion is gone, and the game goes on."},
		core.OnEnd:         {"game_end", "outcome, cause", "The game is over and about to be scored. No prompt can be put."},
	}
}

func canForbid(hook core.Hook) bool { return hook == core.OnMove || hook == core.OnFightStart }

func eventNames() []string { return problem.Names(events(), func(e event) string { return e.name }) }

func (c call) hook(n int) core.Hook { return core.Hook(c.known(c.text(n), "event", eventNames())) }

func eventTable(l *lua.LState, o core.Occasion) *lua.LTable {
	t := l.CreateTable(0, 4)
	text := func(key, value string) { t.RawSetString(key, lua.LString(value)) }
	switch o.Hook {
	case core.OnMove, core.OnBump:
		text("direction", o.Direction.String())
	case core.OnEnter:
		text("space", o.ID)
	case core.OnMeet:
		text("id", o.ID)
		t.RawSetString("by_party", lua.LBool(o.ByParty))
	case core.OnEnd:
		text("cause", o.ID)
	}
	switch o.Hook {
	case core.OnMove, core.OnBump, core.OnEnter, core.OnMeet, core.OnRoomCleared:
		t.RawSetString("cell", cellValue(o.Cell))
	case core.OnFightStart, core.OnFightEnd:
		t.RawSetString("rating", lua.LNumber(o.Rating))
	}
	if o.Name != "" {
		text("name", o.Name)
	}
	if o.Outcome != "" {
		text("outcome", string(o.Outcome))
	}
	return t
}
