package core

import (
	"cmp"
	"slices"
)

// Lasting is an effect in force.
type Lasting struct {
	ID string `json:"id"`
	// Turns are left of it; 0 if it has no end in turns.
	Turns int `json:"turns,omitempty"`
	// fresh keeps the turn in which it started from counting.
	fresh bool
}

func (g *Game) effectIndex(id string) int {
	return slices.IndexFunc(g.Effects, func(e Lasting) bool { return e.ID == id })
}

// StartEffect starts an entry of [effects], or starts it again, for some turns
// after this one; with 0, for as long as the entry says.
func (g *Game) StartEffect(id string, turns int) {
	entry := g.rules.Effects[id]
	if !entry.Enabled {
		return
	}
	effect := Lasting{ID: id, Turns: cmp.Or(turns, entry.Turns), fresh: true}
	if i := g.effectIndex(id); i >= 0 {
		g.Effects[i] = effect
	} else {
		g.Effects = append(g.Effects, effect)
	}
	g.emit(Event{Kind: "effect", ID: id, Message: Message{Key: "effect", Item: id, Count: effect.Turns}})
}

// EndEffect reports whether the effect was in force.
func (g *Game) EndEffect(id string) bool {
	i := g.effectIndex(id)
	if i < 0 {
		return false
	}
	g.Effects = slices.Delete(g.Effects, i, i+1)
	if entry := g.rules.Effects[id]; !entry.Fight && !g.Over() {
		g.emit(Event{Kind: "effect_ended", ID: id, Message: Message{Key: "effect_ended", Name: cmp.Or(entry.Name, id)}})
	}
	g.fire(Occasion{Hook: OnEffectEnd, ID: id})
	return true
}

// endEffects ends those that are due. Handlers may start others meanwhile.
func (g *Game) endEffects(due func(*Lasting) bool) {
	var ids []string
	for i := range g.Effects {
		if due(&g.Effects[i]) {
			ids = append(ids, g.Effects[i].ID)
		}
	}
	for _, id := range ids {
		g.EndEffect(id)
	}
}

func (g *Game) ageEffects() {
	g.endEffects(func(e *Lasting) bool {
		if e.fresh || e.Turns == 0 {
			return false
		}
		e.Turns--
		return e.Turns == 0
	})
}
