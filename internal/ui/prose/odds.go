package prose

import (
	"strconv"
	"strings"

	"dungeonescape/core"
	"dungeonescape/core/rules"
	"dungeonescape/internal/lang"
)

// Odds gives the party's chance against the foe, or outside a fight against each monster that it may meet.
// In an adventure without such odds, it says so.
func (w Writer) Odds() string {
	inForce, v := w.rules(), w.view
	if inForce.Combat == nil {
		return w.Word("no_odds")
	}
	if v.Count(rules.GroupWeapons) == 0 && inForce.Fights == nil {
		return w.Word("unarmed")
	}
	if foe := v.Foe(); foe != nil && (foe.Rounds || foe.ID != "") {
		return w.Forecast(foe.Name, v.FightProspect())
	}
	t := v.RatingForecast(1).Terms
	lines := []string{w.Text(core.Message{Key: "odds", Count: t.W, Total: t.D, Text: strconv.FormatFloat(t.A, 'f', -1, 64)})}
	for rating := 1; rating < rules.BossRating; rating++ {
		lines = append(lines, "  "+w.Text(core.Message{Key: "odds_rating", Count: rating, Text: w.chances(v.Prospect(rules.Monster{Rating: rating}))}))
	}
	for _, door := range v.DoorForecasts() {
		if door.Rating < rules.BossRating {
			lines = append(lines, "  "+w.Forecast(door.Name, door.Fights[0]))
		}
	}
	return strings.Join(append(lines, w.bossOdds()...), "\n")
}

// bossOdds shows the boss's plain rating only where a fight with him can be that simple.
func (w Writer) bossOdds() (lines []string) {
	_, whole := w.view.BossForecasts()
	for _, f := range w.view.BossProspects().Fights {
		lines = append(lines, "  "+w.Forecast(w.PhaseName(f.Foe), f))
	}
	switch {
	case whole:
	case len(w.rules().Boss.Phases) == 1:
		lines = append(lines, "  "+w.Text(core.Message{Key: "odds_rating", Count: rules.BossRating, Text: Percent(w.view.RatingForecast(rules.BossRating).Odds)}))
	default:
		lines = append(lines, "  "+w.Word("odds_phases"))
	}
	return lines
}

// PhaseName names the boss and the phase that he is in.
func (w Writer) PhaseName(foe core.Foe) string {
	return w.Text(core.Message{Key: "label_phase", Name: foe.Name, Text: inWords(foe.Phase)})
}

// Forecast is one line on how a fight stands.
func (w Writer) Forecast(name string, f core.Prospect) string {
	return lang.Shown(name) + ": " + w.chances(f) + " " + w.Terms(f.Terms)
}

// Terms lists the values in the combat formula.
func (w Writer) Terms(t core.Terms) string {
	terms := termNumbers()
	for i, value := range []float64{float64(t.W), float64(t.D), t.A, float64(t.C)} {
		terms[i] = w.numberName(terms[i]) + " " + figure(value)
	}
	return "(" + strings.Join(terms, ", ") + ")"
}

func (w Writer) chances(f core.Prospect) string {
	if !f.Rounds {
		return Percent(f.Odds)
	}
	return w.Text(core.Message{Key: "odds_rounds", Name: Percent(f.Odds), Text: Percent(f.Win)})
}
