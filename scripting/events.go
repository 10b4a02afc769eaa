package scripting

import (
	lua "github.com/yuin/gopher-lua"

	"dungeonescape/core"
	"dungeonescape/core/rules"
	"dungeonescape/internal/problem"
)

// event is a hook as scripts know it.
type event struct{ name, fields, doc string }

// events is indexed by rules.Hook.
var events = []event{
	rules.OnStart:       {"start", "", "The party is named and the introduction shown."},
	rules.OnMove:        {"move", "direction, cell", "The party is about to step onto cell. Return false to forbid it, at no cost."},
	rules.OnBump:        {"bump", "direction, cell", "The party walked into a wall, at no cost. cell is nil off the map."},
	rules.OnEnter:       {"enter", "cell, space", "The party has arrived on a cell, by a step, stairs or a teleport."},
	rules.OnMeet:        {"meet", "cell, id, name, by_party", "The party stepped at a creature, or one beside it struck. Neither moves."},
	rules.OnTurn:        {"turn", "", "A turn ends: after the misfortune and the creatures, before starvation."},
	rules.OnFightStart:  {"fight_start", "name, rating", "A monster is announced. Return false to call the fight off, which counts as fleeing for free."},
	rules.OnFightEnd:    {"fight_end", "name, rating, outcome", "Spoils or losses are dealt. outcome is won, lost, fled or passed."},
	rules.OnRoomCleared: {"room_cleared", "cell", "A room has been cleared."},
	rules.OnMemberLost:  {"member_lost", "name, member_id", "A companion is gone, and the game goes on."},
	rules.OnEnd:         {"game_end", "outcome, cause", "The game is over and about to be scored. No prompt can be put."},
	rules.OnRound:       {"round", "name, rating, round", "A round of a fight starts, with its move announced."},
	rules.OnHit:         {"hit", "name, rating, hits", "The foe has been hit. hits are still needed."},
	rules.OnBlow:        {"blow", "name, rating, move, member", "The foe's move has landed. member is its one target, if they live."},
	rules.OnDying:       {"dying", "name, member, cause", "A member is about to be lost. Return false to spare them, with at least 1 fullness."},
	rules.OnMeal:        {"meal", "id, kg", "The party has eaten, from the cookware id."},
	rules.OnAnger:       {"anger", "anger, change, cause", "The anger has changed, and is below its limit."},
	rules.OnTrade:       {"trade", "", "A merchant opens."},
	rules.OnEffectEnd:   {"effect_end", "id", "An effect has ended."},
	rules.OnWonOver:     {"won_over", "", "A stranger has become a friend, and is about to offer a trade."},
}

func canForbid(hook rules.Hook) bool {
	return hook == rules.OnMove || hook == rules.OnFightStart || hook == rules.OnDying
}

func eventNames() []string { return problem.Names(events, func(e event) string { return e.name }) }

func eventTable(l *lua.LState, g *core.Game, o core.Occasion) *lua.LTable {
	t := l.CreateTable(0, 4)
	text := func(key, value string) { t.RawSetString(key, lua.LString(value)) }
	number := func(key string, value int) { t.RawSetString(key, lua.LNumber(value)) }
	switch o.Hook {
	case rules.OnMove, rules.OnBump:
		text("direction", o.Direction.String())
	case rules.OnEnter:
		text("space", o.ID)
	case rules.OnMeet:
		text("id", o.ID)
		t.RawSetString("by_party", lua.LBool(o.ByParty))
	case rules.OnEnd, rules.OnDying:
		text("cause", o.ID)
	case rules.OnMemberLost:
		number("member_id", o.Member)
	case rules.OnRound:
		number("round", o.Count)
	case rules.OnHit:
		number("hits", o.Count)
	case rules.OnBlow:
		text("move", o.ID)
	case rules.OnMeal:
		text("id", o.ID)
		number("kg", o.Count)
	case rules.OnAnger:
		text("cause", o.ID)
		number("anger", g.Anger)
		number("change", o.Count)
	case rules.OnEffectEnd:
		text("id", o.ID)
	}
	switch o.Hook {
	case rules.OnMove, rules.OnBump, rules.OnEnter, rules.OnMeet, rules.OnRoomCleared:
		t.RawSetString("cell", cellValue(o.Cell))
	case rules.OnFightStart, rules.OnFightEnd, rules.OnRound, rules.OnHit, rules.OnBlow:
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
