package report

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"dungeonescape/core"
	"dungeonescape/core/rules"
	"dungeonescape/internal/chart"
	"dungeonescape/internal/playout"
	"dungeonescape/internal/simulate"
	"dungeonescape/internal/ui/prose"
)

// panel is one section of a report, for the terminal and the page alike.
type panel struct {
	Title, Note string
	Bars        []bar
	// whole is the value of a full bar. If it is 0, the largest bar is full.
	whole float64
	// Curve has points if the bars are also drawn as a line.
	Curve chart.Line
	Lines []string
}

type bar struct {
	Label, Figure string
	value         float64
	// Interval is the 95% interval, if the value is a rate.
	Interval [2]float64
}

// Share is how much of a full bar this one fills, from 0 to 1.
func (c panel) Share(b bar) float64 {
	whole := c.whole
	if whole == 0 {
		whole = slices.MaxFunc(c.Bars, func(a, b bar) int { return cmp.Compare(a.value, b.value) }).value
	}
	return b.value / cmp.Or(whole, 1)
}

func percent(rate float64) string { return prose.Percent(rules.Chance(100 * rate)) }

func rateBar(label string, rate float64, interval [2]float64) bar {
	return bar{label, fmt.Sprintf("%s (%s to %s)", percent(rate), percent(interval[0]), percent(interval[1])), rate, interval}
}

func (r *Results) winBar(label string) bar { return rateBar(label, r.WinRate, r.Interval) }

func meanBar(label string, mean float64) bar {
	return bar{Label: label, Figure: fmt.Sprintf("%.1f", mean), value: mean}
}

func (r *Report) heading() string {
	text := fmt.Sprintf("%s, rules: %s, bot: %s, from seed %d", r.Adventure, r.Rules, r.Bot, r.Seed)
	if r.Interrupted {
		text += " (interrupted)"
	}
	return text
}

func (r *Report) charts() []panel {
	switch {
	case r.Sweep != nil:
		return r.Sweep.charts()
	case r.Against != nil:
		return r.comparison()
	}
	wins := panel{Title: "Win rate, with its 95% interval", Note: fmt.Sprintf("%d of %d games won", r.Wins, r.Games) + r.unusedNote(), whole: 1, Bars: []bar{r.winBar("won")}}
	charts := []panel{wins, r.endings("Endings"), forfeits("Games forfeited", r.Forfeits), refusals("The program", r.Refusals)}
	isEmpty := func(c panel) bool { return c.Bars == nil && c.Lines == nil }
	if r.By != nil {
		return slices.DeleteFunc(append(charts, r.By.charts()...), isEmpty)
	}
	for i, counts := range []map[string]int{r.Misfortunes, r.Puzzles, r.BossPhases} {
		c := panel{Title: []string{"Misfortunes", "Puzzles", "Boss phases"}[i] + ", a game"}
		for _, id := range commonestFirst(counts) {
			each := float64(counts[id]) / float64(r.Games)
			c.Bars = append(c.Bars, bar{Label: id, Figure: fmt.Sprintf("%.2f (%d in all)", each, counts[id]), value: each})
		}
		charts = append(charts, c)
	}
	charts = append(charts, r.fightChoices(), r.purchases())
	charts = append(charts, r.histogram("Turns", r.Turns), r.histogram("Score", r.Score), r.histogram("Survivors", r.Survivors))
	return slices.DeleteFunc(charts, isEmpty)
}

func (r *Report) unusedNote() (note string) {
	if r.Unused != nil {
		note += ". Never used, so these games say nothing about them: " + strings.Join(r.Unused, ", ")
	}
	if r.Unvalued != nil {
		note += ". The bot could not find what these are worth, so give each a worth: " + strings.Join(r.Unvalued, ", ")
	}
	return note
}

func (r *Results) fightChoices() panel {
	c := panel{Title: "Fight options, taken when offered", whole: 1}
	for _, id := range slices.Sorted(maps.Keys(r.Choices[core.PromptFight])) {
		choice := r.Choices[core.PromptFight][id]
		share := float64(choice.Taken) / float64(max(1, choice.Offered))
		c.Bars = append(c.Bars, bar{Label: id, Figure: fmt.Sprintf("%s (%d of %d)", percent(share), choice.Taken, choice.Offered), value: share})
	}
	return c
}

func (r *Results) purchases() panel {
	c := panel{Title: "Goods, by the games in which they were bought", whole: 1}
	for _, id := range commonestFirst(r.Bought) {
		c.Bars = append(c.Bars, r.shareBar(id, r.Bought[id]))
	}
	return c
}

func commonestFirst(counts map[string]int) []string {
	return slices.SortedFunc(maps.Keys(counts), func(a, b string) int { return cmp.Or(cmp.Compare(counts[b], counts[a]), cmp.Compare(a, b)) })
}

func (r *Results) shareBar(label string, games int) bar {
	share := float64(games) / float64(r.Games)
	return bar{Label: label, Figure: fmt.Sprintf("%s (%d)", percent(share), games), value: share}
}

func (r *Results) endings(title string) panel {
	c := panel{Title: title, whole: 1}
	for _, cause := range commonestFirst(r.Endings) {
		b := r.shareBar(cause, r.Endings[cause])
		b.Interval = playout.Wilson(r.Endings[cause], r.Games)
		c.Bars = append(c.Bars, b)
	}
	return c
}

func (r *Results) histogram(title string, s simulate.Summary) panel {
	c := panel{Title: title, Note: fmt.Sprintf("mean %.1f, median %g, standard deviation %.1f, from %d to %d", s.Mean, s.Median, s.Deviation, s.Least, s.Most)}
	for _, bin := range s.Histogram {
		label := strconv.Itoa(bin.From)
		if bin.To > bin.From {
			label += "-" + strconv.Itoa(bin.To)
		}
		c.Bars = append(c.Bars, r.shareBar(label, bin.Games))
	}
	return c
}

func (r *Report) comparison() []panel {
	wins := panel{Title: "Win rate, with its 95% interval", whole: 1}
	turns, score, survivors := panel{Title: "Mean turns"}, panel{Title: "Mean score"}, panel{Title: "Mean survivors"}
	var endings []panel
	add := func(rules string, results *Results) {
		wins.Bars, endings = append(wins.Bars, results.winBar(rules)), append(endings, results.endings("Endings: "+rules))
		turns.Bars = append(turns.Bars, meanBar(rules, results.Turns.Mean))
		score.Bars = append(score.Bars, meanBar(rules, results.Score.Mean))
		survivors.Bars = append(survivors.Bars, meanBar(rules, results.Survivors.Mean))
	}
	add(r.Rules, r.Results)
	for _, a := range r.Comparisons {
		add(a.Rules, a.Results)
		wins.Lines = append(wins.Lines, "Against "+a.Rules+": "+a.verdict())
	}
	wins.Note = fmt.Sprintf("All on the same %d seeds", r.Games) + r.unusedNote()
	return slices.Concat([]panel{wins}, endings, []panel{turns, score, survivors})
}

func (a *Against) verdict() string {
	verdict := "within chance"
	if a.BeyondChance {
		verdict = "beyond chance"
	}
	return fmt.Sprintf("the difference over %d games is %+.1f points (%+.1f to %+.1f): %s, %s",
		a.Games, 100*a.Difference, 100*a.DifferenceInterval[0], 100*a.DifferenceInterval[1], verdict, pValue(a.P))
}

func (s *Sweep) charts() []panel {
	wins, turns := panel{Title: "Win rate by " + s.Key + ", with its 95% interval", whole: 1}, panel{Title: "Mean turns by " + s.Key}
	fewest, most := math.MaxInt, 0
	for _, p := range s.Points {
		label := strconv.FormatFloat(p.Value, 'f', -1, 64)
		wins.Bars, turns.Bars = append(wins.Bars, p.winBar(label)), append(turns.Bars, meanBar(label, p.MeanTurns))
		wins.Curve.Points = append(wins.Curve.Points, chart.Point{X: p.Value, Y: 100 * p.WinRate, Low: 100 * p.Interval[0], High: 100 * p.Interval[1], Label: label})
		fewest, most = min(fewest, p.Games), max(most, p.Games)
	}
	wins.Note = fmt.Sprintf("%d games for each value, on the same seeds", most)
	if fewest < most {
		wins.Note = fmt.Sprintf("%d to %d games for each value, on the same seeds", fewest, most)
	}
	wins.Curve.Title = wins.Title
	slices.SortFunc(wins.Curve.Points, func(a, b chart.Point) int { return cmp.Compare(a.X, b.X) })
	return []panel{wins, turns}
}

func pValue(p float64) string {
	if p < 0.001 {
		return "p < 0.001"
	}
	return fmt.Sprintf("p = %.3f", p)
}

// refusals describes the first of a bot's lines that was refused. It has no lines if r is nil.
func refusals(who string, r *simulate.Refusals) panel {
	if r == nil {
		return panel{}
	}
	return panel{Title: fmt.Sprintf("%s had lines refused in %d of its games", who, r.Games), Lines: []string{fmt.Sprintf("seed %d: the first was %s", r.Seed, r.First)}}
}

// forfeits lists each reason once, with the first seeds that it cost.
func forfeits(title string, lost []simulate.Forfeit) panel {
	const mostReasons, mostSeeds = 10, 5
	c, seeds := panel{Title: title}, map[string][]string{}
	var reasons []string
	for _, f := range lost {
		if seeds[f.Reason] == nil {
			reasons = append(reasons, f.Reason)
		}
		seeds[f.Reason] = append(seeds[f.Reason], strconv.FormatUint(f.Seed, 10))
	}
	for _, reason := range reasons[:min(len(reasons), mostReasons)] {
		named := strings.Join(seeds[reason][:min(len(seeds[reason]), mostSeeds)], ", ")
		if len(seeds[reason]) > mostSeeds {
			named += " and more"
		}
		c.Lines = append(c.Lines, "seed "+named+": "+reason)
	}
	if len(reasons) > mostReasons {
		c.Lines = append(c.Lines, "and for other reasons, which --json lists")
	}
	return c
}
