package prose

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"dungeonescape/core"
	"dungeonescape/core/rules"
)

// Outlook is the odds that a player has been shown, with their causes. Comparing two tells why the odds have moved.
type Outlook []shownOdds

type shownOdds struct {
	name, odds string
	chance     rules.Chance
	// causes has the amount of each cause, and order lists the same causes as they came.
	causes map[causeKey]float64
	order  []causeKey
}

// causeKey is a cause without its amount, in one of a boss's phases or in a monster's only fight.
type causeKey struct {
	core.Cause
	phase string
}

func oddsOf(name, odds string, chance rules.Chance, fights ...core.Prospect) shownOdds {
	shown := shownOdds{name: name, odds: odds, chance: chance, causes: map[causeKey]float64{}}
	for i := range fights {
		for _, c := range fights[i].Causes() {
			key := causeKey{core.Cause{Source: c.Source, Number: c.Number, Per: c.Per}, fights[i].Phase}
			shown.causes[key], shown.order = shown.causes[key]+c.Amount, append(shown.order, key)
		}
	}
	return shown
}

// DoorsOutlook is the chance of winning each fight ahead.
func (w Writer) DoorsOutlook() (outlook Outlook) {
	for _, d := range w.view.FightsAhead() {
		outlook = append(outlook, oddsOf(shortName(d.Monster), winning(d), d.MeanWin(), d.Fights...))
	}
	return outlook
}

// FightOutlook is the chance of the next attack in the current fight.
func (w Writer) FightOutlook() Outlook {
	p := w.view.FightProspect()
	return Outlook{oddsOf(w.Word("label_attack"), Percent(p.Odds), p.Odds, p)}
}

// Since returns the outlook, but with the earlier odds for each fight whose chance has moved by less than so many points.
// A slow drift is then told once it has added up.
func (o Outlook) Since(earlier Outlook, points rules.Chance) Outlook {
	o = slices.Clone(o)
	for i, now := range o {
		for _, old := range earlier {
			if old.name == now.name && max(old.chance-now.chance, now.chance-old.chance) < points {
				o[i] = old
			}
		}
	}
	return o
}

// Moved says which odds differ between two outlooks, and why. It is "" if none does.
func (w Writer) Moved(before, after Outlook) string {
	const mostReasons = 3
	var moves, reasons []string
	told := map[core.Cause]bool{}
	for _, now := range after {
		i := slices.IndexFunc(before, func(old shownOdds) bool { return old.name == now.name })
		if i < 0 || before[i].odds == now.odds {
			continue
		}
		found := w.reasons(before[i], now)
		if found != nil {
			moves = append(moves, w.fromTo(now.name, before[i].odds, now.odds))
		}
		for _, reason := range found {
			if !told[reason.cause] && !slices.Contains(reasons, reason.text) {
				reasons, told[reason.cause] = append(reasons, reason.text), true
			}
		}
	}
	if moves == nil {
		return ""
	}
	if len(reasons) > mostReasons {
		reasons = append(reasons[:mostReasons], w.Word("odds_more_reasons"))
	}
	return w.Text(core.Message{Key: "odds_moved", Name: strings.Join(moves, ", "), Text: strings.Join(reasons, "; ")})
}

type reason struct {
	cause core.Cause
	text  string
}

// reasons words each cause whose amount has changed, in the fights that both have. The largest change for its term comes first.
func (w Writer) reasons(before, now shownOdds) (reasons []reason) {
	keys := slices.Concat(now.order, before.order)
	change := func(key causeKey) float64 { return now.causes[key] - before.causes[key] }
	// Each point of power or armor counts for several of edge or might.
	weights := map[string]float64{"w": 3.5, "d": 1, "a": 15, "c": 0.7, "hits": 30, "blows": 30}
	slices.SortStableFunc(keys, func(a, b causeKey) int {
		return cmp.Compare(math.Abs(change(b))*weights[b.Number], math.Abs(change(a))*weights[a.Number])
	})
	for _, key := range keys {
		inPhase := func(other causeKey) bool { return other.phase == key.phase }
		if math.Abs(change(key)) < 0.05 || !slices.ContainsFunc(now.order, inPhase) || !slices.ContainsFunc(before.order, inPhase) {
			continue
		}
		m := core.Message{Key: "odds_reason", Name: w.causeName(key.Cause), Text: w.numberName(key.Number) + " " + signed(rough(change(key)))}
		if now.causes[key] == 0 {
			m.Key = "odds_reason_gone"
		}
		reasons = append(reasons, reason{key.Cause, w.Text(m)})
	}
	return reasons
}
