package prose

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"dungeonescape/core"
)

// mostNamed is how many plain monsters of one rating the list names.
const mostNamed = 30

// bestiary has each monster that the rules describe, the plain ones by their rating, and the traits.
func (w Writer) bestiary() (lines []string) {
	parts := w.view.Content().Parts()
	for rating := 1; rating < core.BossRating; rating++ {
		var plain []string
		for _, m := range parts.Monsters {
			if m.Rating == rating && parts.Species[m] == "" {
				plain = append(plain, m.Name)
			} else if m.Rating == rating {
				lines = append(lines, "  "+w.strengths(m.Name, m))
			}
		}
		if len(plain) > mostNamed {
			plain = append(plain[:mostNamed], "...")
		}
		if plain != nil || w.rules().Fights != nil {
			lines = append(lines, "  "+w.strengths(cmp.Or(strings.Join(plain, ", "), w.Word("about_others")), core.Monster{Rating: rating}))
		}
	}
	if traits := w.accounts("traits"); traits != nil {
		lines = slices.Concat(lines, []string{w.Word("about_traits")}, traits)
	}
	return lines
}

func (w Writer) strengths(name string, m core.Monster) string {
	f := w.view.Forecast(m)
	parts := []string{w.Text(core.Message{Key: "about_monster", Name: name, Count: m.Rating})}
	for _, id := range f.Traits {
		parts = append(parts, w.nameOf("traits", id)+".")
	}
	parts = append(parts, w.Text(core.Message{Key: "about_might", Count: f.Terms.C}))
	if f.Rounds {
		species := w.rules().Monsters[w.view.Content().Parts().Species[m]]
		parts = append(parts, w.Text(core.Message{Key: "about_moves", Count: f.Hits}), strings.Join(w.moves(species, m.Rating), "; ")+".")
	}
	return sentences(parts...)
}

// moves words each of a monster's, with how often it is drawn.
func (w Writer) moves(species core.Species, rating int) (lines []string) {
	moves, total := species.Moves, 0
	if len(moves) == 0 && w.rules().Fights != nil {
		moves = w.rules().Fights.Moves
	}
	for _, move := range moves {
		total += move.Weight
	}
	for _, id := range slices.Sorted(maps.Keys(moves)) {
		move := moves[id]
		if move.Weight <= 0 {
			continue
		}
		share := Percent(core.Chance(100*move.Weight) / core.Chance(total))
		if move.Unless != "" {
			share = w.Text(core.Message{Key: "about_unless", Text: share, Name: move.Unless})
		}
		lines = append(lines, w.move(core.MoveIntent(id, move, rating), w.Word("target_"+move.Target))+" ("+share+")")
	}
	return lines
}

// phases lists the boss's, in order.
func (w Writer) phases() (lines []string) {
	r := w.rules()
	forecasts, _ := w.view.BossForecasts()
	for _, id := range r.Boss.Phases {
		if phase, listed := r.BossPhases[id]; listed && !phase.Enabled {
			continue
		}
		parts := []string{w.account("boss_phases", id)}
		if at := slices.IndexFunc(forecasts, func(f core.Forecast) bool { return f.Phase == id }); at >= 0 {
			f := forecasts[at]
			parts = append(parts, w.Text(core.Message{Key: "about_his_might", Count: f.Terms.C}))
			if r.Fights != nil {
				parts = append(parts, w.Word("about_his_moves"), strings.Join(w.moves(r.Monsters[f.ID], core.BossRating), "; ")+".")
			}
		}
		lines = append(lines, "  "+w.labelled(w.nameOf("boss_phases", id), sentences(parts...)))
	}
	return lines
}
