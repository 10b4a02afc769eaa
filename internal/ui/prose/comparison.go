package prose

import (
	"slices"
	"strings"

	"dungeonescape/core"
	"dungeonescape/core/rules"
	"dungeonescape/internal/problem"
	"dungeonescape/internal/textfile"
)

// Comparison is the chance of winning each fight ahead, as it is now. After gives the same for a change in the party's things.
type Comparison struct {
	view core.View
	// Names has a short name for each fight, and Now its chance.
	Names, Now []string
	// Weaknesses has a row with each monster's first weakness, and more rows for those that have others.
	Weaknesses [][]string
	// Footnote explains the chance of a boss with several phases. It may be "".
	Footnote string
}

// Comparison has no names in a game that does not show what is behind its doors.
func (w Writer) Comparison() Comparison {
	c := Comparison{view: w.view}
	ahead := w.view.FightsAhead()
	for column, d := range ahead {
		tags := slices.DeleteFunc(problem.Names(d.Fights[0].Traits, w.tellingTag), func(tag string) bool { return tag == "" })
		if d.Rating == rules.BossRating {
			tags = append(tags, w.bossWeaknesses()...)
		}
		for row, tag := range tags {
			if row == len(c.Weaknesses) {
				c.Weaknesses = append(c.Weaknesses, make([]string, len(ahead)))
			}
			c.Weaknesses[row][column] = tag
		}
		if len(d.Fights) > 1 {
			c.Footnote = w.Text(core.Message{Key: "odds_phases_averaged", Name: shortName(d.Monster), Count: len(d.Fights)})
		}
		c.Names, c.Now = append(c.Names, shortName(d.Monster)), append(c.Now, winning(d))
	}
	if armor := w.view.Content().Kind(rules.Armor); armor.Enabled && w.view.Held(armor) == 0 && w.view.ForSale(armor) {
		c.Footnote = w.Word("odds_unarmored")
	}
	return c
}

// bossWeaknesses lists the tags for which an effect in force adds power against a rating as high as the boss's alone.
func (w Writer) bossWeaknesses() (tags []string) {
	for _, e := range w.view.Effects() {
		a := w.rules().Behaviours["effects."+e.ID].Modify["w"]
		if tag, byTag := strings.CutPrefix(a.Per, "tags."); byTag && a.When == "rating" && a.AtLeast != nil && *a.AtLeast == rules.BossRating {
			tags = append(tags, tag)
		}
	}
	return tags
}

// Spares says so if a change would leave the party with more armor than it can wear. Otherwise it is "".
func (w Writer) Spares(changes []core.Charge) string {
	members := len(w.view.Party())
	if slices.ContainsFunc(changes, func(c core.Charge) bool {
		return c.ID == rules.Armor && c.Count > 0 && w.view.Count(c.ID)+c.Count > members
	}) {
		return w.Text(core.Message{Key: "armor_spare", Count: members})
	}
	return ""
}

// After is each fight's chance if the party's things were changed so.
func (c Comparison) After(changes []core.Charge) []string {
	return problem.Names(c.view.FightsAhead(changes...), winning)
}

// Consequence says how a change in the party's things would move the chance of each fight ahead. It is "" if no fight is shown.
func (w Writer) Consequence(changes []core.Charge) string {
	c := w.Comparison()
	var moves []string
	for i, after := range c.After(changes) {
		if after != c.Now[i] {
			moves = append(moves, w.fromTo(c.Names[i], c.Now[i], after))
		}
	}
	switch {
	case c.Names == nil:
		return ""
	case moves == nil:
		return w.Word("odds_unmoved")
	}
	return w.Text(core.Message{Key: "odds_would_move", Text: strings.Join(moves, ", ")})
}

// Kit lists what a suggested kit buys and sells.
func (w Writer) Kit(changes []core.Charge) string {
	var things, sold []string
	gold := 0
	for _, c := range changes {
		switch {
		case c.ID == rules.Gold:
			gold -= c.Count
		case c.Count < 0:
			sold = append(sold, w.amountOf(c.ID, -c.Count))
		default:
			things = append(things, w.amountOf(c.ID, c.Count))
		}
	}
	return w.Text(core.Message{Key: "kit_suggested", Count: max(0, gold), Text: strings.Join(things, ", "), Name: strings.Join(sold, ", ")})
}

func (w Writer) fromTo(name, before, after string) string {
	return name + " " + w.Text(core.Message{Key: "odds_from_to", Name: before, Text: after})
}

// shortName is the last word of a monster's name.
func shortName(m rules.Monster) string {
	name := textfile.Line(m.Name)
	return name[strings.LastIndex(name, " ")+1:]
}
