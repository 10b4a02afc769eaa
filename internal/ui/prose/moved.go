package prose

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"dungeonescape/core"
	"dungeonescape/core/rules"
)

// leastMoveTold is how many points a door's chance must move before the map says why. A slow drift is told once it has added up.
const leastMoveTold = 3

// OddsWatch remembers the odds that a player was last shown: the doors' on the map and at a merchant, and the attack's in a fight.
type OddsWatch struct {
	// doors are by their rooms' cells, since two monsters may share a name. The boss's is NoCell, wherever he is.
	doors  map[int]shownOdds
	attack shownOdds
}

// Moved says which odds have changed by a prompt, and why. It is "" if none has. ahead has the fights that the prompt shows.
func (o *OddsWatch) Moved(words Writer, p *core.Prompt, ahead []core.DoorForecast) string {
	var moves [][2]shownOdds
	foe := p.View().Foe()
	switch {
	case p.ID == core.PromptFight && foe != nil && foe.Rounds:
		fight := p.View().FightProspect()
		now := oddsOf(words.Word("label_attack"), Percent(fight.Odds), fight.Odds, fight)
		if foe.Round > 1 {
			moves = append(moves, [2]shownOdds{o.attack, now})
		}
		o.attack = now
	case p.ID == core.PromptAction || p.ID == core.PromptShop:
		shown := map[int]shownOdds{}
		for _, d := range ahead {
			if d.Rating == rules.BossRating {
				d.Cell = rules.NoCell
			}
			old, known := o.doors[d.Cell]
			if known && p.ID == core.PromptAction && math.Abs(float64(old.chance-d.MeanWin())) < leastMoveTold {
				shown[d.Cell] = old
				continue
			}
			shown[d.Cell] = oddsOf(ShortName(d.Monster, ahead), Winning(d), d.MeanWin(), d.Fights...)
			moves = append(moves, [2]shownOdds{old, shown[d.Cell]})
		}
		o.doors = shown
	}
	return words.moved(moves)
}

// shownOdds is a chance that a player has been shown, with its causes. Comparing two tells why the chance has moved.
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

// moved words the pairs of earlier and later odds that differ for a reason that can be given.
func (w Writer) moved(pairs [][2]shownOdds) string {
	const mostReasons = 3
	var moves, reasons []string
	told := map[core.Cause]bool{}
	for _, pair := range pairs {
		before, now := pair[0], pair[1]
		if before.odds == now.odds {
			continue
		}
		found := w.reasons(before, now)
		if found != nil {
			moves = append(moves, w.FromTo(now.name, before.odds, now.odds))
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
