package core

import (
	"cmp"
	"slices"

	"dungeonescape/core/rules"
)

// ActiveEffect is an effect in force.
type ActiveEffect struct {
	ID string `json:"id"`
	// Turns is how many turns are left, or 0 if it does not run out.
	Turns int `json:"turns,omitempty"`
	// fresh keeps the turn in which it started from counting.
	fresh bool
	perk  *rules.ActivePerk
}

func effectIndex(effects []ActiveEffect, id string) int {
	for i := range effects { // slices.IndexFunc would copy each, and forecasts call this often
		if effects[i].ID == id {
			return i
		}
	}
	return -1
}

// StartEffect starts an entry of [effects], or restarts it. It lasts that many turns after
// this one. If turns is 0, it lasts as long as the entry says.
func (g *Game) StartEffect(id string, turns int) {
	entry := g.rules.Effects[id]
	if !entry.Enabled {
		return
	}
	effect := ActiveEffect{ID: id, Turns: cmp.Or(turns, entry.Turns), fresh: true, perk: g.content.EffectPerks[id]}
	if i := effectIndex(g.Effects, id); i >= 0 {
		g.Effects[i] = effect
	} else {
		g.Effects = append(g.Effects, effect)
		g.shiftBlows(entry.Blows)
	}
	g.emit(Event{Kind: "effect", ID: id, Message: Message{Key: "effect", Item: id, Count: effect.Turns}})
}

// EndEffect reports whether the effect was in force.
func (g *Game) EndEffect(id string) bool {
	i := effectIndex(g.Effects, id)
	if i < 0 {
		return false
	}
	g.Effects = slices.Delete(g.Effects, i, i+1)
	if g.Over() {
		return true
	}
	entry := g.rules.Effects[id]
	g.shiftBlows(-entry.Blows)
	if !entry.Fight {
		g.emit(Event{Kind: "effect_ended", ID: id, Message: Message{Key: "effect_ended", Name: cmp.Or(entry.Name, id)}})
	}
	g.fire(Occasion{Hook: rules.OnEffectEnd, ID: id})
	return true
}

// endEffects ends the effects that are due. If a handler restarts one in the meantime, that one goes on.
func (g *Game) endEffects(due func(*ActiveEffect) bool) {
	var ending []ActiveEffect
	for i := range g.Effects {
		if due(&g.Effects[i]) {
			ending = append(ending, g.Effects[i])
		}
	}
	for _, e := range ending {
		if slices.Contains(g.Effects, e) {
			g.EndEffect(e.ID)
		}
	}
}

func (g *Game) ageEffects() {
	g.endEffects(func(e *ActiveEffect) bool {
		if e.fresh || e.Turns == 0 {
			return false
		}
		e.Turns--
		return e.Turns == 0
	})
}
