package report

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"dungeonescape/core"
	"dungeonescape/internal/playout"
	"dungeonescape/internal/simulate"
)

// Split is a simulation's games, grouped by a relic, a calling, a monster or a weapon that they had.
type Split struct {
	Kind simulate.Split `json:"kind"`
	// Groups are in order of win rate, the highest first.
	Groups []Group `json:"groups"`
	// Unseen names those that no game had.
	Unseen []string `json:"unseen"`
}

// Group is the games that had one of them.
type Group struct {
	ID       string     `json:"id"`
	Games    int        `json:"games"`
	Wins     int        `json:"wins"`
	Losses   int        `json:"losses"`
	WinRate  float64    `json:"win_rate"`
	Interval [2]float64 `json:"win_rate_interval"`
	// MembersLost is the mean for a game.
	MembersLost         float64    `json:"members_lost"`
	MembersLostInterval [2]float64 `json:"members_lost_interval"`
	*Fights
}

// Fights are those with one monster.
type Fights struct {
	Fought   int        `json:"fights"`
	Lost     int        `json:"fights_lost"`
	LossRate float64    `json:"fight_loss_rate"`
	Range    [2]float64 `json:"fight_loss_rate_interval"`
}

// SplitOf sums up a tally's groups.
func SplitOf(by simulate.Split, t *simulate.Tally, content *core.Content) *Split {
	s := &Split{Kind: by, Groups: []Group{}, Unseen: []string{}}
	for _, id := range slices.Sorted(maps.Keys(t.Groups)) {
		sum := t.Groups[id]
		g := Group{ID: id, Games: sum.Games, Wins: sum.Wins, Losses: sum.Games - sum.Wins, WinRate: float64(sum.Wins) / float64(sum.Games), Interval: playout.Wilson(sum.Wins, sum.Games)}
		g.MembersLost, g.MembersLostInterval = sum.MeanLost()
		if by == simulate.ByMonster {
			g.Fights = &Fights{sum.Fights, sum.FightsLost, float64(sum.FightsLost) / float64(max(1, sum.Fights)), playout.Wilson(sum.FightsLost, sum.Fights)}
		}
		s.Groups = append(s.Groups, g)
	}
	slices.SortStableFunc(s.Groups, func(a, b Group) int { return cmp.Compare(b.WinRate, a.WinRate) })
	for _, id := range by.Members(content) {
		if t.Groups[id] == nil {
			s.Unseen = append(s.Unseen, id)
		}
	}
	return s
}

func (s *Split) charts() []panel {
	const late = " A party that lasts longer has more of them, so compare those that come at the same stage."
	wins := panel{Title: fmt.Sprintf("Win rate by %s, with its 95%% interval", s.Kind), whole: 1, Note: map[simulate.Split]string{
		simulate.ByRelic:   "Of the games in which the party held it." + late,
		simulate.ByWeapon:  "Of the games in which the party held it. A party that is doing well can pay more, so a dear weapon looks better than it is.",
		simulate.ByCalling: "Of the games in which it was dealt.",
		simulate.ByMonster: "Of the games in which it was fought. Only a party that lasts meets the late ones, so compare those of one rating.",
	}[s.Kind]}
	deaths, fights := panel{Title: fmt.Sprintf("Members lost in a game, by %s, with the 95%% interval", s.Kind)}, panel{Title: "Fights lost, with the 95% interval", whole: 1}
	if len(s.Unseen) > 0 {
		wins.Lines = []string{"In no game: " + strings.Join(s.Unseen, ", ")}
	}
	for _, g := range s.Groups {
		won := rateBar(g.ID, g.WinRate, g.Interval)
		won.Figure += fmt.Sprintf(", lost %d of %d", g.Losses, g.Games)
		wins.Bars = append(wins.Bars, won)
		figure := fmt.Sprintf("%.2f (%.2f to %.2f)", g.MembersLost, g.MembersLostInterval[0], g.MembersLostInterval[1])
		deaths.Bars = append(deaths.Bars, bar{Label: g.ID, Figure: figure, value: g.MembersLost})
		if g.Fights != nil {
			lost := rateBar(g.ID, g.LossRate, g.Range)
			lost.Figure += fmt.Sprintf(", %d of %d", g.Lost, g.Fought)
			fights.Bars, deaths.Note = append(fights.Bars, lost), "Counting only those who died in its fights."
		}
	}
	for _, c := range []panel{fights, deaths} {
		slices.SortStableFunc(c.Bars, func(a, b bar) int { return cmp.Compare(b.value, a.value) })
	}
	return []panel{wins, fights, deaths}
}
