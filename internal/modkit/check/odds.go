package check

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"dungeonescape/core"
	"dungeonescape/core/rules"
	"dungeonescape/internal/load"
	"dungeonescape/internal/problem"
	"dungeonescape/internal/simulate/bots"
	"dungeonescape/internal/ui/prose"
)

// Kit describes the party to work out odds for. If Weapons is nil, each kind of weapon is tried in turn.
type Kit struct {
	Weapons               []core.Charge
	Armor, Members, Anger int
	// Perks are the relics, callings and effects in force.
	Perks []rules.Owner
	// Warn, if set, hears of a script that never ends, and that the odds therefore leave out.
	Warn func(error)
}

// WeaponIDs lists the ids of the enabled weapons.
func WeaponIDs(content *core.Content) (ids []string) {
	for _, kind := range content.Kinds() {
		if kind.Group == rules.GroupWeapons && kind.Enabled {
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
func Odds(game *load.Loaded, kit Kit, monster rules.Monster) (tables [][][]string, notes []string) {
	v, sets := kit.party(game), kit.sets(game)
	words := prose.For(v)
	if monster.Rating > 0 && monster.Rating < rules.BossRating {
		rows := [][]string{fightHeader}
		for _, set := range sets {
			rows = append(rows, fightRow(v.Prospect(monster, set.weapons...), prose.Percent, set.name, monster.Name))
		}
		if game.Content.Rules().Fights != nil {
			notes = append(notes, "To win is for attacks alone. It leaves out what the monster's moves take from the party.")
		}
		return [][][]string{rows}, notes
	}
	phases, whole := [][]string{fightHeader}, true
	for _, set := range sets {
		_, whole = v.BossForecasts()
		for _, f := range v.BossProspects(set.weapons...).Fights {
			phases = append(phases, fightRow(f, prose.Percent, set.name, words.PhaseName(f.Foe)))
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
func OddsRows(game *load.Loaded, kit Kit, monster rules.Monster) [][]string {
	v := kit.party(game)
	rows := [][]string{{"kit", "against", "rating", "w", "d", "a", "c", "hits", "blows", "to_hit", "to_win"}}
	percent := func(chance rules.Chance) string {
		return strconv.FormatFloat(math.Round(1e4*float64(chance))/1e4, 'f', -1, 64)
	}
	for _, set := range kit.sets(game) {
		name := strings.Join(problem.Names(set.weapons, func(w core.Charge) string { return fmt.Sprintf("%s=%d", w.ID, w.Count) }), " ")
		add := func(foe string, f core.Prospect) {
			rows = append(rows, fightRow(f, percent, name, foe, strconv.Itoa(f.Rating)))
		}
		if monster.Rating > 0 && monster.Rating < rules.BossRating {
			add(monster.Name, v.Prospect(monster, set.weapons...))
			continue
		}
		for rating := 1; rating < rules.BossRating && monster.Rating == 0; rating++ {
			add(fmt.Sprint("Rating ", rating), v.Prospect(rules.Monster{Rating: rating}, set.weapons...))
		}
		for _, m := range game.Content.Parts().Monsters {
			if monster.Rating == 0 && m.Rating < rules.BossRating && game.Content.Parts().Species[m] != "" {
				add(m.Name, v.Prospect(m, set.weapons...))
			}
		}
		_, whole := v.BossForecasts()
		for _, f := range v.BossProspects(set.weapons...).Fights {
			add(prose.For(v).PhaseName(f.Foe), f)
		}
		if !whole && len(game.Content.Rules().Boss.Phases) == 1 {
			f := v.RatingForecast(rules.BossRating, set.weapons...)
			add(fmt.Sprint("Rating ", rules.BossRating), core.Prospect{Forecast: f, Win: f.Odds})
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

// party returns a view of a game whose party has the kit's size, anger, armor and perks, and no other gear.
func (k Kit) party(game *load.Loaded) core.View {
	scripts := game.Scripts.NewRuntime()
	if k.Warn != nil {
		scripts.Warn(k.Warn)
	}
	g := core.New(game.Content, core.Setup{Player: &bots.Seat{}, Scripts: scripts})
	strip(g)
	g.Give(rules.Armor, k.Armor)
	g.Party, g.Anger = slices.Repeat(g.Party[:1], k.Members), k.Anger
	member := 0
	for _, perk := range k.Perks {
		if perk.Section == "callings" {
			g.SetCalling(member%k.Members, perk.ID, false)
			member++
		} else {
			bringIntoForce(g, perk)
		}
	}
	return g.View()
}

func termCells(t core.Terms) []string {
	return []string{strconv.Itoa(t.W), strconv.Itoa(t.D), fmt.Sprint(t.A)}
}

func byRating(v core.View, sets []armed, withBoss bool) [][]string {
	rows := [][]string{{"Kit", "Power", "Edge", "Armor"}}
	for rating := 1; rating < rules.BossRating || rating == rules.BossRating && withBoss; rating++ {
		rows[0] = append(rows[0], fmt.Sprintf("Rating %d", rating))
	}
	for _, set := range sets {
		row := append([]string{set.name}, termCells(v.RatingForecast(1, set.weapons...).Terms)...)
		for rating := 1; rating < rules.BossRating; rating++ {
			row = append(row, prose.Percent(v.Prospect(rules.Monster{Rating: rating}, set.weapons...).Odds))
		}
		if withBoss {
			row = append(row, prose.Percent(v.RatingForecast(rules.BossRating, set.weapons...).Odds))
		}
		rows = append(rows, row)
	}
	return rows
}

var fightHeader = []string{"Kit", "Against", "Power", "Edge", "Armor", "Might", "Hits", "Misses", "To hit", "To win"}

// fightRow has some labels, and then the figures of a fight.
func fightRow(f core.Prospect, percent func(rules.Chance) string, labels ...string) []string {
	return slices.Concat(labels, termCells(f.Terms), []string{
		strconv.Itoa(f.Terms.C), strconv.Itoa(f.Hits), strconv.Itoa(f.Blows), percent(f.Odds), percent(f.Win),
	})
}
