package load

import (
	"maps"
	"slices"

	"dungeonescape/core"
	"dungeonescape/scripting"
)

// noticeOddSpaces reports scattered spaces that play, but cannot be what was meant.
func (b *builder) noticeOddSpaces() {
	spaces, scripted := b.parts.Rules.Spaces, b.Scripts.IDs(scripting.Action)
	ids := slices.Sorted(maps.Keys(spaces))
	for _, id := range ids {
		s, key := spaces[id], "spaces."+id
		if !s.Enabled || s.Count == 0 || b.faults.Fatal() {
			continue
		}
		leaves := slices.ContainsFunc(s.Actions, func(action string) bool {
			return action == core.ActionMove || action == core.ActionTalk || action == core.ActionOpen || slices.Contains(scripted, action)
		})
		if !leaves && !s.Solid && !s.Opaque && id != core.SpaceExit {
			file, line := b.blame(key + ".actions")
			b.faults.AddMild(file, line, `a party on %s could never leave it; add "move" to its actions`, key)
		}
		for _, other := range []string{core.SpaceRoom, core.SpaceExit} {
			if twin, ok := spaces[other]; ok && other != id && twin.Symbol == s.Symbol && !s.Hidden {
				file, line := b.blame(key+".symbol", "spaces."+other+".symbol")
				b.faults.AddMild(file, line, "%s has the same symbol as spaces.%s, so the map would mislead; change one", key, other)
			}
		}
	}
}
