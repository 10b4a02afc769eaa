package review

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"dungeonescape/core"
	"dungeonescape/internal/textfile"
)

// explain says why one course was better: what it did for the doors, and how the games went after each.
func (a *analysis) explain(d *doubt) string {
	played, better := d.evidence().played, d.evidence().better
	chances := fmt.Sprintf("Your way wins %.0f%% of games, and the other %.0f%%.", played.chance().Mean, better.chance().Mean)
	return strings.Join(strings.Fields(a.compareDoors(d)+" "+chances+" "+compareLosses(played, better)), " ")
}

// compareDoors names the doors that the better course would have helped most. It is "" if that depends on the dice.
func (a *analysis) compareDoors(d *doubt) string {
	const mostNamed, leastGain = 2, 5
	if d.played.prompt() == core.PromptFight {
		return ""
	}
	after, instead := a.sureDoors(d, d.played.steps), a.sureDoors(d, d.better.steps)
	type gain struct {
		doorChance
		points int
	}
	var gains []gain
	for i, door := range after {
		if len(instead) == len(after) && instead[i].name == door.name && instead[i].chance >= door.chance+leastGain {
			gains = append(gains, gain{door, instead[i].chance - door.chance})
		}
	}
	if gains == nil {
		return ""
	}
	slices.SortStableFunc(gains, func(a, b gain) int { return cmp.Compare(b.points, a.points) })
	var parts []string
	for _, g := range gains[:min(len(gains), mostNamed)] {
		parts = append(parts, fmt.Sprintf("%d%% against the %s, not %d%%", g.chance, g.name, g.chance+g.points))
	}
	return "It left you " + strings.Join(parts, ", and ") + "."
}

// sureDoors returns what the doors show after some steps, or nil if that differs between redeals.
func (a *analysis) sureDoors(d *doubt, steps []Step) (doors []doorChance) {
	const redeals = 4
	for seed := range uint64(redeals) {
		r := a.worker.rehearse(d.from, seed, steps...)
		if r == nil || seed > 0 && !slices.Equal(r.doors, doors) {
			return nil
		}
		doors = r.doors
	}
	return doors
}

// compareLosses names the way of losing that grew most, if there are several and it accounts for most of the cost.
func compareLosses(played, better *series) string {
	extra, top := map[string]int{}, ""
	for _, o := range better.outcomes {
		extra[o.Cause]--
	}
	for _, o := range played.outcomes {
		extra[o.Cause]++
	}
	for _, o := range played.outcomes {
		if !o.Won && o.Cause != "" && (top == "" || extra[o.Cause] > extra[top]) {
			top = o.Cause
		}
	}
	isOnlyWay := !slices.ContainsFunc(played.outcomes, func(o Outcome) bool { return !o.Won && o.Cause != top })
	if isOnlyWay || 2*extra[top] <= better.wins()-played.wins() {
		return ""
	}
	how := map[string]string{
		core.CauseAlone: "with the leader left alone", core.CauseLeaderDied: "with the leader dead",
		core.CauseAnger: "when anger runs out", core.CauseGaveUp: "by giving up",
	}[top]
	return "Most of the extra losses come " + cmp.Or(how, `by "`+textfile.Line(strings.ReplaceAll(top, "_", " "))+`"`) + "."
}
