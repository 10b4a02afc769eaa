package review

import (
	"cmp"
	"slices"
	"strings"

	"dungeonescape/core"
)

// gamesAtSwing is how many games confirm each end of a swing, at the default effort.
const gamesAtSwing = 200

// swing is the stretch between two points of the curve.
type swing struct{ before, after mark }

// moved is how far the dice moved the chance of winning. It leaves out all that the decisions in the stretch did.
func (a *analysis) moved(s *swing) estimate {
	moved := a.chanceIn(s.after.series).Plus(a.chanceIn(s.before.series).Times(-1))
	if s.after.series != nil {
		moved = a.measure.lead(s.after.series, s.before.series)
	}
	for _, d := range a.doubts {
		if d.index >= s.before.index && d.index < s.after.index {
			moved = moved.Plus(a.cost(d))
		}
	}
	return moved
}

// planLuck takes the best and the worst stretch of the curve, and measures them again on other dice.
func (a *analysis) planLuck() {
	var all []*swing
	for i, m := range a.marks[1:] {
		all = append(all, &swing{a.marks[i], m})
	}
	slices.SortStableFunc(all, func(x, y *swing) int { return cmp.Compare(a.moved(x).Mean, a.moved(y).Mean) })
	again := func(m mark) mark {
		m.series = a.seriesAt(m.index, a.options.seed(luckDice, 0))
		if m.series != nil {
			m.wanted = a.games(gamesAtSwing)
		}
		return m
	}
	for _, s := range slices.Compact([]*swing{all[0], all[len(all)-1]}) {
		a.swings = append(a.swings, &swing{again(s.before), again(s.after)})
	}
}

// luck returns the best and the worst luck. Either is nil if it cannot be told from noise.
func (a *analysis) luck() (best, worst *Swing) {
	for _, s := range a.swings {
		moved := a.moved(s)
		if !standsOut(moved) || len(s.before.outcomes) < s.before.wanted {
			continue
		}
		first, words := a.decisions[s.before.index], figures(moved)
		words["turn"] = first.turn
		found := &Swing{
			At: first.at, Until: a.decisionAt(s.after.index).at, Turn: first.turn, Points: rounded(moved.Mean), Margin: rounded(moved.Margin()),
			Text: recount(a.decisions[s.before.index:s.after.index], moved.Mean > 0),
		}
		if moved.Mean > 0 {
			best, found.Heading = found, sentence("Your best luck gave you {count} points, from turn {turn}.", words)
		} else if worst == nil {
			worst, found.Heading = found, sentence("Your worst luck cost you {count} points, from turn {turn}.", words)
		}
	}
	return best, worst
}

// recount tells what went well or badly in a stretch of the game, mostly in the game's own words.
func recount(decisions []*decision, wentWell bool) string {
	const mostTold = 2
	telling := []string{core.EventMemberLost, "fight_lost", core.EventMisfortune, "cookware_broke"}
	if wentWell {
		telling = []string{"fight_won", "revived", "npc_won", "found_treasure", "found_key", "room_cleared"}
	}
	var events []happening
	foe, misses := "", 0
	for _, d := range decisions {
		if !d.isPuzzle { // what follows an answer is no luck
			events, foe = append(events, d.events...), cmp.Or(d.foe, foe)
		}
	}
	for _, e := range events {
		if e.kind == "missed" {
			misses++
		}
	}
	var parts []string
	for _, kind := range telling {
		if i := slices.IndexFunc(events, func(e happening) bool { return e.kind == kind }); i >= 0 && len(parts) < mostTold {
			parts = append(parts, events[i].text)
		}
	}
	switch {
	case foe != "" && misses > 1 && !wentWell:
		parts = slices.Insert(parts, 0, sentence("You missed the {monster} {count} times.", places{"monster": foe, "count": misses}))
	case parts != nil:
	case foe != "" && wentWell:
		return sentence("Things went better than they might have with the {monster}.", places{"monster": foe})
	case foe != "":
		return sentence("Things went badly with the {monster}.", places{"monster": foe})
	case len(events) > 0:
		return events[len(events)-1].text
	}
	return strings.Join(parts, " ")
}
