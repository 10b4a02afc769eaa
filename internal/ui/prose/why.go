package prose

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"dungeonescape/core"
	"dungeonescape/core/rules"
	"dungeonescape/internal/lang"
	"dungeonescape/internal/textfile"
)

// termNumbers lists the terms of the combat formula, as causes name them.
func termNumbers() []string { return []string{"w", "d", "a", "c"} }

// Why breaks the odds against a monster into their causes. The name is the start of a word of the monster's, or a door's rating.
// Without a name it explains the current fight, or else the door that the party stands at.
func (w Writer) Why(name string) (text string, found bool) {
	if w.rules().Combat == nil {
		return w.Word("no_odds"), false
	}
	if foe := w.view.Foe(); foe != nil && (name == "" || IsCalled(foe.Monster, name)) {
		p := w.view.FightProspect()
		return w.explained(w.FoeName(*foe), p.Win, []core.Prospect{p}), true
	}
	ahead := w.view.FightsAhead()
	var texts []string
	for _, d := range ahead {
		if name == "" && d.Cell == w.view.At() || name != "" && IsCalled(d.Monster, name) {
			texts = append(texts, w.explained(DoorName(d.Door), d.MeanWin(), d.Fights))
		}
	}
	for _, m := range w.view.Content().Parts().Monsters {
		if texts == nil && name != "" && IsCalled(m, name) {
			if d := w.view.DoorForecast(core.Door{Cell: rules.NoCell, Monster: m}); len(d.Fights) > 0 {
				texts = append(texts, w.explained(textfile.Line(m.Name), d.MeanWin(), d.Fights))
			}
		}
	}
	if texts == nil {
		return w.Text(core.Message{Key: "why_whom", Text: strings.Join(ShortNames(ahead), ", ")}), false
	}
	return textfile.Clean(strings.Join(texts, "\n")), true
}

// IsCalled reports whether a name is the start of a word of a monster's, or its rating.
func IsCalled(m rules.Monster, name string) bool {
	return strings.Contains(textfile.Unaccented(strings.ToLower(" "+m.Name+" "+lang.Shown(m.Name))), " "+textfile.Unaccented(name)) || name == strconv.Itoa(m.Rating) || name == "boss" && m.Rating == rules.BossRating
}

func (w Writer) explained(name string, win rules.Chance, fights []core.Prospect) string {
	lines := []string{w.Text(core.Message{Key: "why_heading", Name: name, Text: WholePercent(win), Count: len(fights)})}
	for i := range fights {
		p := &fights[i]
		attack := core.Message{Key: "why_attack", Text: Percent(p.Odds), Count: p.Hits, Total: p.Blows}
		if len(fights) > 1 {
			attack.Name = lang.Capital(w.NameOf("boss_phases", p.Phase)) + ", " + WholePercent(p.Win) + "."
		}
		lines = append(append(lines, w.Text(attack)), w.causes(p)...)
		if len(fights) == 1 {
			lines = append(lines, w.Traits(&p.Foe)...)
		}
	}
	lines = append(lines, w.Word("why_terms"), w.Word("why_left_out"))
	if IsPartial(fights) {
		lines = append(lines, w.Word("why_partial"))
	}
	return strings.Join(lines, "\n")
}

// causes has a line for each of a fight's numbers, with what it is made of.
func (w Writer) causes(p *core.Prospect) (lines []string) {
	causes := p.Causes()
	totals := []float64{float64(p.Terms.W), float64(p.Terms.D), p.Terms.A, float64(p.Terms.C), float64(p.Hits), float64(p.Blows)}
	for i, number := range append(termNumbers(), "hits", "blows") {
		var parts []string
		for _, c := range causes {
			switch {
			case c.Number != number:
			case c.Later:
				parts = append(parts, w.Text(core.Message{Key: "cause_later", Name: w.causeName(c), Text: signed(rough(c.Amount))}))
			case c.Source.Section == core.FromGear || c.Source.Section == core.FromFoe:
				parts = append(parts, w.causeName(c)+" "+figure(c.Amount))
			default:
				parts = append(parts, w.causeName(c)+" "+signed(rough(c.Amount)))
			}
		}
		if parts != nil || number == "w" {
			lines = append(lines, "  "+w.labelled(lang.Capital(w.numberName(number))+" "+figure(totals[i]), strings.Join(parts, ", ")))
		}
	}
	return lines
}

func (w Writer) causeName(c core.Cause) (name string) {
	isShortage := w.rules().Behaviours[c.Source.Section+"."+c.Source.ID].Modify[c.Number].ShortOf != nil
	switch source := c.Source; {
	case isShortage && source.Section == "boss_phases":
		return w.Text(core.Message{Key: "cause_short", Text: w.countName(c.Per)})
	case isShortage:
		return w.NameOf(source.Section, source.ID)
	case source.Section == core.FromGear && c.Number == "w":
		name = w.Word("cause_weapons")
	case source.Section == core.FromGear:
		name = w.Word("cause_armor")
	case source.Section == core.FromVariety:
		name = w.Word("cause_variety")
	case source.Section == core.FromFoe:
		name = w.Word("cause_foe")
	case source.Section == "traits" && w.rules().Traits[source.ID].Weakness != "" && c.Per == "tags."+w.rules().Traits[source.ID].Weakness:
		return w.Text(core.Message{Key: "cause_weakness", Name: lang.Text(w.rules().Traits[source.ID].Weakness)})
	case source.Section == "boss_phases" && c.Per != "":
		return w.countName(c.Per) // the phase has been named already
	case source.Section == core.FromScript && source.ID == "":
		name = w.Word("cause_opening")
	default:
		name = w.NameOf(source.Section, source.ID)
	}
	if c.Per != "" && !strings.Contains(strings.ToLower(name), lang.Shown(strings.TrimPrefix(c.Per, "tags."))) {
		return w.Text(core.Message{Key: "cause_per", Name: name, Text: w.countName(c.Per)})
	}
	return name
}

// rough rounds an amount to one decimal, or to none if it is 2 or more.
func rough(amount float64) float64 {
	if math.Abs(amount) >= 2 {
		return math.Round(amount)
	}
	return math.Round(10*amount) / 10
}

// IsPartial reports whether the chances of some fights leave out a script.
func IsPartial(fights []core.Prospect) bool {
	return slices.ContainsFunc(fights, func(p core.Prospect) bool { return p.Partial })
}
