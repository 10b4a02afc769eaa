package check

import (
	"slices"
	"strings"

	"dungeonescape/internal/load"
	"dungeonescape/internal/problem"
)

// namesakes warns of a mod that gives one of the game's entries another name, since it may have meant a new thing, which
// now has the game's powers. It leaves alone a translation, which rewords more than one thing and changes nothing else,
// and a mod that renames so many that it can be no accident.
func namesakes(game *load.Loaded) (warnings problem.List) {
	const mostByAccident = 4
	renamed := map[string]int{}
	renamings := slices.DeleteFunc(slices.Clone(game.Changes), func(c load.LayerChange) bool {
		key, isName := strings.CutSuffix(c.Key, ".name")
		entry := game.Stack.At(key)
		return c.Mod == "" || !isName || strings.Count(key, ".") != 1 || entry == nil || game.Bundle.ModOf(entry.File) != ""
	})
	for _, c := range renamings {
		renamed[c.Mod]++
	}
	for _, c := range renamings {
		key := strings.TrimSuffix(c.Key, ".name")
		if renamed[c.Mod] > mostByAccident || game.OnlyRewords(c.File) && slices.ContainsFunc(game.Changes, func(other load.LayerChange) bool {
			return other.Mod == c.Mod && !strings.HasPrefix(other.Key, key+".")
		}) {
			continue
		}
		var kept []string
		for _, n := range game.Stack.At(key).Items {
			if game.Bundle.ModOf(n.File) == "" {
				kept = append(kept, n.Key)
			}
		}
		if kept != nil {
			warnings.Advise(c.New.File, c.New.Line, "the game has %s, so this renames it, and it keeps its %s and any script; if %s is a new thing, give it another id",
				key, strings.Join(kept, ", "), c.New.Literal())
		}
	}
	return warnings
}
