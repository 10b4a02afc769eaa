package check

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"dungeonescape/core"
	"dungeonescape/internal/load"
	"dungeonescape/internal/problem"
	"dungeonescape/internal/ui/prose"
)

// Kit describes the party to work out odds for. If Weapons is nil, each kind of weapon is tried in turn.
type Kit struct {
	Weapons               []core.Charge
	Armor, Members, Anger int
}

// WeaponIDs lists the ids of the enabled weapons.
func WeaponIDs(content *core.Content) (ids []string) {
	for _, kind := range content.Kinds() {
		if kind.Group == core.GroupWeapons && kind.Enabled {
			ids = append(ids, kind.ID)
		}
	}
	return ids
}

// armed is a set of weapons, with its label for a table row.
type armed struct {
	name    string
	weapons []core.Charge
}

// Odds returns tables of a kit's chances against monster. If monster is the zero value, they cover every rating and the
// boss. The figures come from a real game, so they include the effects of scripts.
func Odds(game *load.Loaded, kit Kit, monster core.Monster) (tables [][][]string, notes []string) {
	v, sets := kit.party(game), kit.sets(game)
	words := prose.For(v)
	if monster.Rating > 0 && monster.Rating < core.BossRating {
		rows := [][]string{fightHeader()}
		for _, set := range sets {
			rows = append(rows, fightRow(set.name, monster.Name, v.Forecast(monster, set.weapons...)))
		}
		if game.Content.Rules().Fights != nil {
			notes = append(notes, "To win is for attacks alone, at the first round's odds. It leaves out what the monster's moves and traits change after that.")
		}
		return [][][]string{rows}, notes
	}
	phases, whole := [][]string{fightHeader()}, true
	for _, set := range sets {
		var forecasts []core.Forecast
		forecasts, whole = v.BossForecasts(set.weapons...)
		for _, f := range forecasts {
			phases = append(phases, fightRow(set.name, words.PhaseName(f.Foe), f))
		}
	}
	plainBoss := !whole && len(game.Content.Rules().Boss.Phases) == 1
	if monster.Rating == 0 || plainBoss {
		tables = append(tables, byRating(v, sets, plainBoss))
	}
	if len(phases) > 1 {
		tables = append(tables, phases)
		notes = append(notes, "These are for a party that only attacks. His phases may offer better ways.")
	}
	if !whole && !plainBoss {
		notes = append(notes, words.Word("odds_phases"))
	}
	if game.Content.Rules().Fights != nil && monster.Rating == 0 {
		notes = append(notes, "A rating's figure is for one attack on a monster with no traits. --monster shows a real one.")
	}
	return tables, notes
}

// OddsRows returns the odds as a single table for a spreadsheet, with a row for each set of weapons and foe.
func OddsRows(game *load.Loaded, kit Kit, monster core.Monster) [][]string {
	v := kit.party(game)
	rows := [][]string{{"kit", "against", "rating", "w", "d", "a", "c", "hits", "blows", "to_hit", "to_win"}}
	percent := func(chance core.Chance) string {
		return strconv.FormatFloat(math.Round(1e4*float64(chance))/1e4, 'f', -1, 64)
	}
	for _, set := range kit.sets(game) {
		name := strings.Join(problem.Names(set.weapons, func(w core.Charge) string { return fmt.Sprintf("%s=%d", w.ID, w.Count) }), " ")
		add := func(foe string, f core.Forecast) {
			rows = append(rows, slices.Concat([]string{name, foe, strconv.Itoa(f.Rating)}, termCells(f.Terms), []string{
				strconv.Itoa(f.Terms.C), strconv.Itoa(f.Hits), strconv.Itoa(f.Blows), percent(f.Odds), percent(core.VictoryChance(f.Odds, f.Hits, f.Blows)),
			}))
		}
		if monster.Rating > 0 && monster.Rating < core.BossRating {
			add(monster.Name, v.Forecast(monster, set.weapons...))
			continue
		}
		for rating := 1; rating < core.BossRating && monster.Rating == 0; rating++ {
			add(fmt.Sprint("Rating ", rating), v.Forecast(core.Monster{Rating: rating}, set.weapons...))
		}
		for _, m := range game.Content.Parts().Monsters {
			if monster.Rating == 0 && m.Rating < core.BossRating && game.Content.Parts().Species[m] != "" {
				add(m.Name, v.Forecast(m, set.weapons...))
			}
		}
		phases, whole := v.BossForecasts(set.weapons...)
		for _, f := range phases {
			add(prose.For(v).PhaseName(f.Foe), f)
		}
		if !whole && len(game.Content.Rules().Boss.Phases) == 1 {
			add(fmt.Sprint("Rating ", core.BossRating), v.RatingForecast(core.BossRating, set.weapons...))
		}
	}
	return rows
}

func (k Kit) sets(game *load.Loaded) (sets []armed) {
	if k.Weapons != nil {
		return []armed{{"yours", k.Weapons}}
	}
	for _, id := range WeaponIDs(game.Content) {
		each := min(k.Members, game.Content.Rules().Party.WeaponLimit)
		sets = append(sets, armed{fmt.Sprintf("%s=%d", id, each), []core.Charge{{ID: id, Count: each}}})
	}
	return sets
}

// party returns a view of a game whose party has the kit's size, anger and armor, and no other gear.
func (k Kit) party(game *load.Loaded) core.View {
	g := core.New(game.Content, core.Setup{Scripts: game.Scripts.NewRuntime()})
	strip(g)
	g.Give(core.Armor, k.Armor)
	g.Party, g.Anger = slices.Repeat(g.Party[:1], k.Members), k.Anger
	return g.View()
}

func termCells(t core.Terms) []string {
	return []string{strconv.Itoa(t.W), strconv.Itoa(t.D), fmt.Sprint(t.A)}
}

func byRating(v core.View, sets []armed, withBoss bool) [][]string {
	rows := [][]string{{"Kit", "w", "d", "a"}}
	for rating := 1; rating < core.BossRating || rating == core.BossRating && withBoss; rating++ {
		rows[0] = append(rows[0], fmt.Sprintf("Rating %d", rating))
	}
	for _, set := range sets {
		row := append([]string{set.name}, termCells(v.RatingForecast(1, set.weapons...).Terms)...)
		for rating := 1; rating < core.BossRating; rating++ {
			row = append(row, prose.Percent(v.Forecast(core.Monster{Rating: rating}, set.weapons...).Odds))
		}
		if withBoss {
			row = append(row, prose.Percent(v.RatingForecast(core.BossRating, set.weapons...).Odds))
		}
		rows = append(rows, row)
	}
	return rows
}

func fightHeader() []string {
	return []string{"Kit", "Against", "w", "d", "a", "c", "Hits", "Blows", "To hit", "To win"}
}

func fightRow(kit, foe string, f core.Forecast) []string {
	return slices.Concat([]string{kit, foe}, termCells(f.Terms), []string{
		strconv.Itoa(f.Terms.C), strconv.Itoa(f.Hits), strconv.Itoa(f.Blows), prose.Percent(f.Odds), prose.Percent(core.VictoryChance(f.Odds, f.Hits, f.Blows)),
	})
}
