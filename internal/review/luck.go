package review

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"dungeonescape/core"
)

// gamesAtSwing is how many games confirm each end of a swing, at the default effort.
const gamesAtSwing = 200

// swing is the stretch between two points of the curve.
type swing struct{ before, after mark }

// moved is how far the dice moved the chance of winning. It leaves out what the choices in the stretch are known to have cost.
func (a *analysis) moved(s *swing) estimate {
	moved := a.chanceIn(s.before.series)
	moved.Mean = a.chanceIn(s.after.series).Mean - moved.Mean
	if s.after.series != nil {
		moved = lead(s.after.series, s.before.series)
	}
	for _, d := range a.doubts {
		if d.index >= s.before.index && d.index < s.after.index && (d.isSuspect() || d.isConfirmed()) {
			moved = moved.Plus(d.cost())
		}
	}
	return moved
}

// planLuck takes the best and the worst stretch of the curve, and measures them again on other dice.
func (a *analysis) planLuck() []*series {
	if a.options.ChoicesOnly {
		return nil
	}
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
	return a.all
}

// luck returns the best and the worst luck. Either is nil if it cannot be told from noise.
func (a *analysis) luck() (best, worst *Swing) {
	for _, s := range a.swings {
		moved := a.moved(s)
		if !standsOut(moved) || len(s.before.outcomes) < s.before.wanted {
			continue
		}
		first := a.decisions[s.before.index]
		found := &Swing{
			At: first.at, Until: a.decisionAt(s.after.index).at, Turn: first.turn, Points: rounded(moved.Mean), Margin: rounded(moved.Margin()),
			Text: recount(a.decisions[s.before.index:s.after.index], moved.Mean > 0),
		}
		if moved.Mean > 0 {
			best = found
		} else if worst == nil {
			worst = found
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
		events, foe = append(events, d.events...), cmp.Or(d.foe, foe)
	}
	var parts []string
	for _, e := range events {
		if e.kind == "missed" {
			misses++
		}
	}
	for _, kind := range telling {
		if i := slices.IndexFunc(events, func(e happening) bool { return e.kind == kind }); i >= 0 && len(parts) < mostTold {
			parts = append(parts, events[i].text)
		}
	}
	switch last := decisions[len(decisions)-1].played.text; {
	case foe != "" && misses > 1 && !wentWell:
		parts = slices.Insert(parts, 0, fmt.Sprintf("You missed the %s %d times.", foe, misses))
	case parts != nil:
	case foe != "" && wentWell:
		return "Things went better than they might have with the " + foe + "."
	case foe != "":
		return "Things went badly with the " + foe + "."
	case len(events) > 0:
		return last + ". " + events[len(events)-1].text
	default:
		return last + "."
	}
	return strings.Join(parts, " ")
}
