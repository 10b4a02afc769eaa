package jsonplay

import (
	"dungeonescape/core"
	"dungeonescape/core/rules"
	"dungeonescape/internal/textfile"
)

// Door is a room whose monster is known.
type Door struct {
	Position [2]int   `json:"position"`
	Floor    int      `json:"floor"`
	Name     string   `json:"name"`
	Rating   int      `json:"rating"`
	Traits   []string `json:"traits"`
	DoorOdds
	// Terms, Hits and Blows are how the fight would start. They are omitted for the boss.
	Terms *Terms `json:"terms,omitempty"`
	Hits  int    `json:"hits,omitempty"`
	Blows int    `json:"blows,omitempty"`
}

func (d *Door) startsAs(f *core.Forecast) {
	d.Traits, d.Odds, d.Terms, d.Hits, d.Blows = append(d.Traits, f.Traits...), &f.Odds, termsOf(f.Terms), f.Hits, f.Blows
}

// DoorOdds is how the fight behind a door would go.
type DoorOdds struct {
	// Odds is the chance that the first attack hits. It is omitted for the boss, whose odds vary by phase.
	Odds *rules.Chance `json:"odds,omitempty"`
	// Win is the chance of winning by attacks alone. It is omitted if the rules do not describe the fight.
	Win *rules.Chance `json:"win,omitempty"`
	// Partial is true if those leave out a script.
	Partial bool `json:"partial,omitempty"`
}

// DoorAfter is a door's odds if some goods were bought or an option taken.
type DoorAfter struct {
	Name string `json:"name"`
	DoorOdds
}

// Outcome is how a choice would leave the fights ahead. Doors are in the order of the state's.
type Outcome struct {
	Doors []DoorAfter `json:"doors,omitempty"`
	// Boss is the chance of beating the boss by attacks alone.
	Boss *rules.Chance `json:"boss,omitempty"`
}

func oddsOf(d core.DoorForecast) (odds DoorOdds) {
	if len(d.Fights) > 0 {
		odds.Win = new(d.Win())
	}
	if d.Rating < rules.BossRating {
		odds.Odds = &d.Fights[0].Odds
	}
	for i := range d.Fights {
		odds.Partial = odds.Partial || d.Fights[i].Partial
	}
	return odds
}

func doorsOf(v core.View, forecasts bool) (doors []Door) {
	for _, d := range v.Doors() {
		p := v.Shape().Position(d.Cell)
		door := Door{Position: [2]int{p.Row, p.Column}, Floor: p.Floor, Name: textfile.Line(d.Name), Rating: d.Rating, Traits: []string{}}
		switch {
		case v.Content().Rules().Combat == nil:
		case forecasts:
			forecast := v.DoorForecast(d)
			door.DoorOdds = oddsOf(forecast)
			if d.Rating < rules.BossRating {
				door.startsAs(&forecast.Fights[0].Forecast)
			}
			if d.Rating < rules.BossRating && v.Foe() != nil {
				// During a fight, release 1.1 counted that fight's effects here, and programs may rely on it.
				door.Odds = new(v.Forecast(d.Monster).Odds)
			}
		case d.Rating < rules.BossRating:
			door.startsAs(new(v.Forecast(d.Monster)))
		}
		doors = append(doors, door)
	}
	return doors
}

// bossChance is nil in a game that shows no doors, or no odds for its boss.
func bossChance(v core.View, changes []core.Charge) *rules.Chance {
	if len(v.Doors()) == 0 || v.Content().Rules().Combat == nil {
		return nil
	}
	return oddsOf(v.BossProspects(changes...)).Win
}

// outcomeOf is empty if there are no changes, or no doors.
func outcomeOf(v core.View, changes []core.Charge) (o Outcome) {
	if changes == nil || v.Content().Rules().Combat == nil {
		return o
	}
	for _, d := range v.DoorForecasts(changes...) {
		o.Doors = append(o.Doors, DoorAfter{textfile.Line(d.Name), oddsOf(d)})
	}
	o.Boss = bossChance(v, changes)
	return o
}
