package review

import (
	"cmp"
	"slices"
	"strings"

	"dungeonescape/core"
	"dungeonescape/internal/textfile"
)

// explain says why one course was better: what it did for the doors, and how the games went after each.
func (a *analysis) explain(d *doubt) string {
	compared := map[measure]string{
		byWins:     "Your way wins {yours}% of games, and the other {other}%.",
		byProgress: "Your way gets {yours}% of the way on average, and the other {other}%.",
	}[a.measure]
	chances := sentence(compared, places{"yours": whole(d.yours.mean(a.measure).Mean), "other": whole(d.usual.mean(a.measure).Mean)})
	return oneLine(a.compareDoors(d), chances, compareLosses(d.yours, d.usual))
}

// compareDoors names the doors that the better course would have helped most. It is "" if that depends on the dice.
func (a *analysis) compareDoors(d *doubt) (text string) {
	const mostNamed = 2
	if d.played.prompt() == core.PromptFight {
		return ""
	}
	gains := doorGains(a.worker.sureOutlook(d.from, d.played.steps), a.worker.sureOutlook(d.from, d.other.steps))
	for _, g := range gains[:min(len(gains), mostNamed)] {
		text = oneLine(text, sentence("It left you {yours}% against the {monster}, not {other}%.", places{"yours": g.from, "monster": g.name, "other": g.to}))
	}
	return text
}

// doorGain is a rise in the chance that a door shows.
type doorGain struct {
	name     string
	from, to int
}

// doorGains lists the doors whose chances are clearly higher in the second outlook, the largest rise first.
func doorGains(from, to outlook) (gains []doorGain) {
	const leastGain = 5
	for i, door := range from.doors {
		if len(to.doors) == len(from.doors) && to.doors[i].name == door.name && to.doors[i].chance >= door.chance+leastGain {
			gains = append(gains, doorGain{door.name, door.chance, to.doors[i].chance})
		}
	}
	slices.SortStableFunc(gains, func(a, b doorGain) int { return cmp.Compare(b.to-b.from, a.to-a.from) })
	return gains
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
	if isOnlyWay || better.wins() <= played.wins() || 2*extra[top] <= better.wins()-played.wins() {
		return ""
	}
	return sentence(cmp.Or(map[string]string{
		core.CauseAlone:      "Most of the extra losses come with the leader left alone.",
		core.CauseLeaderDied: "Most of the extra losses come with the leader dead.",
		core.CauseAnger:      "Most of the extra losses come when anger runs out.",
		core.CauseGaveUp:     "Most of the extra losses come by giving up.",
	}[top], `Most of the extra losses come by "{cause}".`), places{"cause": textfile.Line(strings.ReplaceAll(top, "_", " "))})
}
