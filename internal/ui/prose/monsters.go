package prose

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"dungeonescape/core"
	"dungeonescape/core/rules"
	"dungeonescape/internal/lang"
	"dungeonescape/internal/problem"
)

// mostNamed is how many plain monsters of one rating the list names.
const mostNamed = 30

// bestiary lists the monsters and then their traits. Monsters that have only a rating share one line for each rating.
func (w Writer) bestiary() (lines []string) {
	parts := w.view.Content().Parts()
	for rating := 1; rating < rules.BossRating; rating++ {
		var plain []string
		for _, m := range parts.Monsters {
			if m.Rating == rating && parts.Species[m] == "" {
				plain = append(plain, lang.Shown(m.Name))
			} else if m.Rating == rating {
				lines = append(lines, "  "+w.monsterLine(m.Name, m))
			}
		}
		if len(plain) > mostNamed {
			plain = append(plain[:mostNamed], "...")
		}
		if plain != nil || w.rules().Fights != nil {
			lines = append(lines, "  "+w.monsterLine(cmp.Or(strings.Join(plain, ", "), w.Word("about_others")), rules.Monster{Rating: rating}))
		}
	}
	if traits := w.list("traits"); traits != nil {
		lines = slices.Concat(lines, []string{w.Word("about_traits")}, traits)
	}
	return lines
}

// monsterLine is a monster on one line, for the list.
func (w Writer) monsterLine(name string, m rules.Monster) string {
	f, parts := w.view.Forecast(m), []string{w.Text(core.Message{Key: "about_monster", Name: name, Count: m.Rating})}
	for _, id := range f.Traits {
		parts = append(parts, w.NameOf("traits", id)+".")
	}
	parts = append(parts, w.Text(core.Message{Key: "about_might", Count: f.Terms.C}))
	if f.Rounds {
		parts = append(parts, w.Text(core.Message{Key: "about_moves", Count: f.Hits}), strings.Join(w.moves(w.species(m), m.Rating), "; ")+".")
	}
	return sentences(parts...)
}

func (w Writer) species(m rules.Monster) rules.Species {
	return w.rules().Monsters[w.view.Content().Parts().Species[m]]
}

// Monster describes a listed monster in full, with how a fight with it would stand.
func (w Writer) Monster(m rules.Monster) []string {
	lines := []string{sentences(w.Text(core.Message{Key: "about_monster", Name: m.Name, Count: m.Rating}), lang.Shown(w.species(m).Text))}
	switch {
	case w.rules().Combat == nil:
		return lines
	case m.Rating == rules.BossRating:
		return append(lines, w.bossOdds()...)
	}
	f := w.view.Forecast(m)
	lines = append(lines, w.Traits(&f.Foe)...)
	if f.Rounds {
		lines = append(lines, w.Text(core.Message{Key: "about_moves", Count: f.Hits}))
		lines = append(lines, problem.Names(w.moves(w.species(m), m.Rating), func(move string) string { return "  " + move })...)
	}
	return append(lines, w.Forecast(w.Word("label_attack"), w.view.Prospect(m)))
}

// moves describes each of a monster's moves, with how often it is drawn.
func (w Writer) moves(species rules.Species, rating int) (lines []string) {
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
		share := Percent(rules.Chance(100*move.Weight) / rules.Chance(total))
		if move.Unless != "" {
			share = w.Text(core.Message{Key: "about_unless", Text: share, Name: lang.Text(move.Unless)})
		}
		lines = append(lines, w.move(core.MoveIntent(id, move, rating), w.Word("target_"+move.Target))+" ("+share+")")
	}
	return lines
}

// phases describes the phases that are left of the fight with the boss, in order.
func (w Writer) phases() (lines []string) {
	r := w.rules()
	forecasts, _ := w.view.BossForecasts()
	for _, id := range w.view.Phases() {
		parts := []string{w.account("boss_phases", id)}
		if at := slices.IndexFunc(forecasts, func(f core.Forecast) bool { return f.Phase == id }); at >= 0 {
			f := forecasts[at]
			parts = append(parts, w.Text(core.Message{Key: "about_his_might", Count: f.Terms.C}))
			if r.Fights != nil {
				parts = append(parts, w.Word("about_his_moves"), strings.Join(w.moves(r.Monsters[f.ID], rules.BossRating), "; ")+".")
			}
		}
		lines = append(lines, "  "+w.labelled(w.NameOf("boss_phases", id), sentences(parts...)))
	}
	return lines
}
