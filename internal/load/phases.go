package load

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"dungeonescape/core/rules"
	"dungeonescape/internal/load/tomltree"
	"dungeonescape/internal/problem"
)

// placePhases inserts into boss.phases each phase that has a before or after key. Phases that ask for the same position
// are ordered by id.
func (b *builder) placePhases() {
	inForce := b.parts.Rules
	// A layer that has replaced a phase with one of its own, and says where that goes, means it to go only there.
	inForce.Boss.Phases = slices.DeleteFunc(inForce.Boss.Phases, func(id string) bool {
		key := "boss_phases." + id
		return slices.Contains(inForce.Replaced, key) && cmp.Or(b.Stack.At(key+".before"), b.Stack.At(key+".after")) != nil
	})
	anchors := map[string]*tomltree.Node{}
	for id := range inForce.BossPhases {
		key := "boss_phases." + id
		before, after := b.Stack.At(key+".before"), b.Stack.At(key+".after")
		if anchor := cmp.Or(before, after); anchor != nil && anchor.Kind == tomltree.Text && !slices.Contains(inForce.Boss.Phases, id) {
			anchors[id] = anchor
			if before != nil && after != nil {
				b.faults.Advise(after.File, after.Line, "%s has both before and after, and goes by before; remove one", key)
			}
		}
	}
	if len(anchors) == 0 {
		return
	}
	waiting := slices.Sorted(maps.Keys(anchors))
	var place func(id string) []string
	place = func(id string) (run []string) {
		around := func(side string) {
			for _, other := range slices.Clone(waiting) {
				if anchor := anchors[other]; anchor.Key == side && strings.EqualFold(anchor.Text, id) {
					waiting = slices.DeleteFunc(waiting, func(left string) bool { return left == other })
					run = append(run, place(other)...)
				}
			}
		}
		around("before")
		run = append(run, id)
		around("after")
		return run
	}
	var phases []string
	for _, id := range inForce.Boss.Phases {
		phases = append(phases, place(id)...)
	}
	for _, id := range waiting {
		at := anchors[id]
		b.faults.AddMild(at.File, at.Line, "boss_phases.%s goes %s %.40q, which is not among the phases, so it never happens; %s", id, at.Key, at.Text, problem.Hint(at.Text, phases))
	}
	inForce.Boss.Phases = phases
	if listed := inForce.Tree.Find("boss.phases"); listed != nil {
		listed.List = nil
		for _, id := range phases {
			listed.List = append(listed.List, rules.Value{Kind: rules.TextValue, Text: id})
		}
	}
}
