package load

import (
	"maps"
	"slices"

	"dungeonescape/core/rules"
	"dungeonescape/scripting"
)

// noticeOddSpaces warns about spaces that are valid but are probably mistakes, such as one that a party can't leave.
func (b *builder) noticeOddSpaces() {
	spaces := b.parts.Rules.Spaces
	for _, id := range slices.Sorted(maps.Keys(spaces)) {
		s, key := spaces[id], "spaces."+id
		if !s.Enabled || b.faults.Fatal() {
			continue
		}
		b.noticeDeadEnd(id, s)
		for _, other := range []string{rules.SpaceRoom, rules.SpaceExit} {
			if twin, ok := spaces[other]; ok && other != id && twin.Symbol == s.Symbol && !s.Hidden && s.Count > 0 {
				file, line := b.blame(key+".symbol", "spaces."+other+".symbol")
				b.faults.AddMild(file, line, "%s has the same symbol as spaces.%s, so the map would mislead; change one", key, other)
			}
		}
	}
}

// noticeDeadEnd warns about a space that a party could never leave, or a room that can't be opened. It skips a space
// with a scripted action, which could do anything.
func (b *builder) noticeDeadEnd(id string, s rules.Space) {
	inForce, key := b.parts.Rules, "spaces."+id
	offers := func(action string) bool {
		offer, described := inForce.Actions[action]
		return (!described || offer.Enabled) && (slices.Contains(s.Actions, action) || slices.Contains(offer.At, id))
	}
	scripted := slices.ContainsFunc(b.Scripts.IDs(scripting.Action), func(action string) bool { return slices.Contains(s.Actions, action) })
	if scripted || s.Solid || s.Opaque || id == rules.SpaceExit {
		return
	}
	stuck := !offers(rules.ActionMove) && !offers(rules.ActionTalk) && !offers(rules.ActionOpen) && !offers(rules.ActionClimb)
	const neverLeaves = `a party on %s could never leave it; add "move" to its actions`
	switch file, line := b.blame(key+".actions", "actions.move.enabled", "actions.open.enabled"); {
	case stuck && s.Count > 0 && !slices.Contains(s.Actions, rules.ActionMove):
		b.faults.AddMild(file, line, neverLeaves, key)
	case s.Stairs != 0 && !offers(rules.ActionClimb):
		file, line = b.blame(key+".actions", key+".stairs")
		b.faults.Advise(file, line, `%s is stairs that nobody can climb; give it actions = ["move", "climb", "giveup"]`, key)
	case stuck && (id == inForce.Map.Fill || inForce.Changed[key+".actions"] != "" || b.isDrawn(id)):
		b.faults.Advise(file, line, neverLeaves+", or the game may never be won", key)
	case id == rules.SpaceRoom && inForce.Rooms != nil && !offers(rules.ActionOpen):
		b.faults.Advise(file, line, `no key or puzzle can open a room, so the game may never be won; add "open" to %s.actions`, key)
	}
}

// isDrawn reports whether the map file has a cell of that kind of space.
func (b *builder) isDrawn(id string) bool {
	d := b.parts.Drawing
	return d != nil && slices.Contains(d.Marks, id) && slices.Contains(d.Cells, byte(slices.Index(d.Marks, id)))
}
