package report

import (
	"fmt"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"dungeonescape/internal/problem"
	"dungeonescape/internal/simulate"
	"dungeonescape/internal/simulate/bots"
	"dungeonescape/internal/textfile"
	"dungeonescape/internal/ui/screen"
)

// Tournament is a ranking of bots. Its exported fields are the JSON.
type Tournament struct {
	// If it was interrupted, the entrants that had not finished are left out.
	Subject
	Changed []string `json:"changed_rules,omitempty"`
	Bots    []Ranked `json:"bots"`
}

// Ranked is one bot's results.
type Ranked struct {
	Rank      int        `json:"rank"`
	Name      string     `json:"name"`
	Games     int        `json:"games"`
	Wins      int        `json:"wins"`
	WinRate   float64    `json:"win_rate"`
	Interval  [2]float64 `json:"win_rate_interval"`
	MeanScore float64    `json:"mean_score"`
	// Crashes are the games forfeited for any fault other than a timeout.
	Crashes  int `json:"crashes"`
	Timeouts int `json:"timeouts"`
	// LevelWithNext is true if chance could explain its lead over the next bot, and P is how likely that is.
	LevelWithNext bool               `json:"level_with_next"`
	P             *float64           `json:"p_value,omitempty"`
	Forfeits      []simulate.Forfeit `json:"forfeits"`
	Refusals      *simulate.Refusals `json:"refusals,omitempty"`
}

// Rank sums up standings, which are in order.
func Rank(standings []simulate.Standing) []Ranked {
	ranked := []Ranked{}
	for i, s := range standings {
		r := Ranked{
			Rank: i + 1, Name: textfile.Line(s.Name), Games: s.Games, Wins: s.Wins, WinRate: s.WinRate(), Interval: s.Interval(), MeanScore: s.Score.Summary().Mean,
			Crashes:  s.Endings[bots.Crashed] + s.Endings[bots.Flooded] + s.Endings[bots.Refused] + s.Endings[simulate.Stalled],
			Timeouts: s.Endings[bots.TimedOut], Forfeits: append([]simulate.Forfeit{}, s.Forfeits...), Refusals: s.Refusals,
		}
		if i+1 < len(standings) {
			lead := s.Against(standings[i+1].Tally)
			r.LevelWithNext, r.P = !lead.BeyondChance(), new(lead.P())
		}
		ranked = append(ranked, r)
	}
	return ranked
}

func (t *Tournament) heading() string {
	text := fmt.Sprintf("%s, rules: %s", t.Adventure, t.Rules)
	if t.Interrupted {
		text += " (interrupted: those that had not finished are left out)"
	}
	return text
}

// remarks say which neighbours cannot be told apart, why games were forfeited, and which lines were refused.
func (t *Tournament) remarks() []panel {
	charts := []panel{{Title: "Too close to call"}}
	for i, r := range t.Bots {
		if r.LevelWithNext {
			charts[0].Lines = append(charts[0].Lines, fmt.Sprintf("%s and %s cannot be told apart (%s)", r.Name, t.Bots[i+1].Name, pValue(*r.P)))
		}
		charts = append(charts, forfeits(fmt.Sprintf("%s forfeited %d of %d games", r.Name, r.Crashes+r.Timeouts, r.Games), r.Forfeits), refusals(r.Name, r.Refusals))
	}
	return slices.DeleteFunc(charts, func(c panel) bool { return c.Lines == nil })
}

// Text is the ranking as a table.
func (t *Tournament) Text() string {
	rows := [][]string{{"Rank", "Bot", "Games", "Wins", "Win rate (95% interval)", "Mean score", "Crashes", "Timeouts"}}
	for _, r := range t.Bots {
		rows = append(rows, []string{
			strconv.Itoa(r.Rank), r.Name, strconv.Itoa(r.Games), strconv.Itoa(r.Wins), rateBar("", r.WinRate, r.Interval).Figure,
			fmt.Sprintf("%.0f", r.MeanScore), strconv.Itoa(r.Crashes), strconv.Itoa(r.Timeouts),
		})
	}
	return textfile.Line(fmt.Sprintf("%s, from seed %d", t.heading(), t.Seed)) + "\n\n" + screen.Table(rows) + chartText(t.remarks())
}

// CSV writes a row for each bot.
func (t *Tournament) CSV(out io.Writer) error {
	sheet := textfile.NewSheet(out, "rank", "name", "games", "wins", "win_rate", "win_rate_low", "win_rate_high", "mean_score", "crashes", "timeouts", "level_with_next", "forfeits", "first_refused")
	share := func(rate float64) string { return fmt.Sprintf("%.4f", rate) }
	for _, r := range t.Bots {
		sheet.Row(
			strconv.Itoa(r.Rank), r.Name, strconv.Itoa(r.Games), strconv.Itoa(r.Wins), share(r.WinRate), share(r.Interval[0]), share(r.Interval[1]),
			fmt.Sprintf("%.1f", r.MeanScore), strconv.Itoa(r.Crashes), strconv.Itoa(r.Timeouts), textfile.YesOrNo(r.LevelWithNext), strings.Join(forfeits("", r.Forfeits).Lines, "; "),
			strings.Join(refusals("", r.Refusals).Lines, ""),
		)
	}
	return sheet.Close()
}

// seedsOfLine fits the start of a line about forfeits or refusals.
var seedsOfLine = regexp.MustCompile(`^seed \d[^:]*: `)

// HTML is the ranking as one page. That may be posted, so it names no seed, from which a program could learn the games.
func (t *Tournament) HTML() string {
	wins, scores := panel{Title: "Win rate, with its 95% interval", whole: 1}, panel{Title: "Mean score"}
	for _, r := range t.Bots {
		label := fmt.Sprintf("%d. %s", r.Rank, r.Name)
		wins.Bars, scores.Bars = append(wins.Bars, rateBar(label, r.WinRate, r.Interval)), append(scores.Bars, meanBar(label, r.MeanScore))
		wins.Note = fmt.Sprintf("%d games each, on the same seeds", r.Games)
	}
	remarks := t.remarks()
	for i := range remarks {
		remarks[i].Lines = problem.Names(remarks[i].Lines, func(line string) string { return seedsOfLine.ReplaceAllString(line, "") })
	}
	return chartPage("Dungeon Escape tournament", t.heading(), slices.Concat([]panel{wins, scores}, remarks, changes(t.Changed)))
}
