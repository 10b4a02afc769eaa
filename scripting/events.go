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
		core.OnStart:       {"start", "", "The party is named and the introduction shown."},
		core.OnMove:        {"move", "direction, cell", "The party is about to step onto cell. Return false to forbid it, at no cost."},
		core.OnBump:        {"bump", "direction, cell", "The party walked into a wall, at no cost. cell is nil off the map."},
		core.OnEnter:       {"enter", "cell, space", "The party has arrived on a cell, by a step, stairs or a teleport."},
		core.OnMeet:        {"meet", "cell, id, name, by_party", "The party stepped at a creature, or one beside it struck. Neither moves."},
		core.OnTurn:        {"turn", "", "A turn ends: after the misfortune and the creatures, before starvation."},
		core.OnFightStart:  {"fight_start", "name, rating", "A monster is announced. Return false to call the fight off, which counts as fleeing for free."},
		core.OnFightEnd:    {"fight_end", "name, rating, outcome", "Spoils or losses are dealt. outcome is won, lost, fled or passed."},
		core.OnRoomCleared: {"room_cleared", "cell", "A room has been cleared."},
		core.OnMemberLost:  {"member_lost", "name, member_id", "A companion is gone, and the game goes on."},
		core.OnEnd:         {"game_end", "outcome, cause", "The game is over and about to be scored. No prompt can be put."},
		core.OnRound:       {"round", "name, rating, round", "A round of a fight starts, with its move announced."},
		core.OnHit:         {"hit", "name, rating, hits", "The foe has been hit. hits are still needed."},
		core.OnBlow:        {"blow", "name, rating, move, member", "The foe's move has landed. member is its one target, if they live."},
		core.OnDying:       {"dying", "name, member, cause", "A member is about to be lost. Return false to spare them, with at least 1 fullness."},
		core.OnMeal:        {"meal", "id, kg", "The party has eaten, from the cookware id."},
		core.OnAnger:       {"anger", "anger, change, cause", "The anger has changed, and is below its limit."},
		core.OnTrade:       {"trade", "", "A merchant opens."},
		core.OnEffectEnd:   {"effect_end", "id", "An effect has ended."},
		core.OnWonOver:     {"won_over", "", "A stranger has become a friend, and is about to offer a trade."},
	}
}

func canForbid(hook core.Hook) bool {
	return hook == core.OnMove || hook == core.OnFightStart || hook == core.OnDying
}

func eventNames() []string { return problem.Names(events(), func(e event) string { return e.name }) }

func (c call) hook(n int) core.Hook { return core.Hook(c.known(c.text(n), "event", eventNames())) }

func eventTable(l *lua.LState, g *core.Game, o core.Occasion) *lua.LTable {
	t := l.CreateTable(0, 4)
	text := func(key, value string) { t.RawSetString(key, lua.LString(value)) }
	number := func(key string, value int) { t.RawSetString(key, lua.LNumber(value)) }
	switch o.Hook {
	case core.OnMove, core.OnBump:
		text("direction", o.Direction.String())
	case core.OnEnter:
		text("space", o.ID)
	case core.OnMeet:
		text("id", o.ID)
		t.RawSetString("by_party", lua.LBool(o.ByParty))
	case core.OnEnd, core.OnDying:
		text("cause", o.ID)
	case core.OnMemberLost:
		number("member_id", o.Member)
	case core.OnRound:
		number("round", o.Count)
	case core.OnHit:
		number("hits", o.Count)
	case core.OnBlow:
		text("move", o.ID)
	case core.OnMeal:
		text("id", o.ID)
		number("kg", o.Count)
	case core.OnAnger:
		text("cause", o.ID)
		number("anger", g.Anger)
		number("change", o.Count)
	case core.OnEffectEnd:
		text("id", o.ID)
	}
	switch o.Hook {
	case core.OnMove, core.OnBump, core.OnEnter, core.OnMeet, core.OnRoomCleared:
		t.RawSetString("cell", cellValue(o.Cell))
	case core.OnFightStart, core.OnFightEnd, core.OnRound, core.OnHit, core.OnBlow:
		number("rating", o.Rating)
	}
	if i := g.MemberIndex(o.Member); i >= 0 {
		number("member", i+1)
	}
	if o.Name != "" {
		text("name", o.Name)
	}
	if o.Outcome != "" {
		text("outcome", string(o.Outcome))
	}
	return t
}
