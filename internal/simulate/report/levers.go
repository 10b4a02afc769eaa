package report

import (
	"fmt"

	"dungeonescape/internal/simulate"
	"dungeonescape/internal/textfile"
	"dungeonescape/internal/ui/screen"
)

// Levers is the table of the rules that move the win rate most.
func Levers(subject Subject, levers []simulate.Lever) string {
	rows, games := [][]string{{"Rule", "Now", "Lower", "wins", "Higher", "wins", "Points (95% interval)"}}, 0
	for _, l := range levers {
		points := l.Lead.Estimate().Times(100)
		rows = append(rows, []string{
			l.Key, fmt.Sprint(l.Value), fmt.Sprint(l.Low), percent(l.Second.WinRate()), fmt.Sprint(l.High), percent(l.First.WinRate()),
			fmt.Sprintf("%+.1f (%+.1f to %+.1f)", points.Mean, points.Interval()[0], points.Interval()[1]),
		})
		games = l.First.Games
	}
	return fmt.Sprintf("%s\nEach rule was halved and doubled, for %d games at each value.\n\n%s", textfile.Line((&Report{Subject: subject}).heading()), games, screen.Table(rows))
}
