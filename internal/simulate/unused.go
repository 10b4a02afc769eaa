package simulate

import (
	"slices"
	"strings"

	"dungeonescape/core"
	"dungeonescape/core/rules"
	"dungeonescape/internal/load"
	"dungeonescape/scripting"
)

// Unused lists, by key, what the mods and rule files added and no game touched.
// The games say nothing of what such a thing does.
func (t *Tally) Unused(game *load.Loaded) (keys []string) {
	for _, key := range game.Additions() {
		section, id, _ := strings.Cut(key, ".")
		kind := game.Content.Kind(id)
		isThing := kind != nil && kind.Group == section && section != rules.GroupCreatures
		if isThing && t.Held[id] == 0 && game.Scripts.Entry(key+".start").Number == 0 && kind.Enabled {
			keys = append(keys, key)
		}
	}
	for _, s := range game.Scripts.Scripts() {
		used := true
		switch s.Kind {
		case scripting.Action, scripting.FightOption:
			used = t.Choices[core.PromptAction][s.ID].Taken+t.Choices[core.PromptFight][s.ID].Taken > 0
		case scripting.Misfortune, scripting.Puzzle, scripting.BossPhase, scripting.Encounter:
			used = t.Met[string(s.Kind)][s.ID] > 0
		}
		if key := s.Kind.Section() + "." + s.ID; s.Mod != "" && !used && game.Scripts.Entry(key+".enabled").String() != "false" {
			keys = append(keys, key)
		}
	}
	slices.Sort(keys)
	return keys
}
