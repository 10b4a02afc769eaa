package core

import "dungeonescape/core/rules"

// The engine's own causes of an ending. Scripts may add others.
const (
	CauseEscaped    = "escaped"
	CauseAlone      = "alone"
	CauseLeaderDied = "leader_died"
	CauseAnger      = "anger"
	CauseGaveUp     = "gave_up"
)

// Ending is how a game ended.
type Ending struct {
	Outcome Outcome `json:"outcome"`
	Cause   string  `json:"cause"`
	// Text is a script's own account, if it ended the game.
	Text string `json:"-"`
	// By is the monster that was being fought when the game was lost, if any.
	// Blow announces the member whose loss ended the game, if that is how it ended.
	By    string  `json:"-"`
	Blow  Message `json:"-"`
	Stats Stats   `json:"stats"`
}

// Stats are a finished game's figures.
type Stats struct {
	Leader           string   `json:"leader"`
	Survivors        []string `json:"survivors"`
	RoomsCleared     int      `json:"rooms_cleared"`
	Gold             int      `json:"gold"`
	Treasures        int      `json:"treasures"`
	SpacesExplored   int      `json:"spaces_explored"`
	MonstersDefeated int      `json:"monsters_defeated"`
	Turns            int      `json:"turns"`
	Score            int      `json:"score"`
	Records          []Line   `json:"records,omitempty"`
	Ranked           bool     `json:"ranked"`
}

// End ends the game, Won or Lost. The first ending stands, but a loss beats
// a win on the same turn.
func (g *Game) End(outcome Outcome, cause, text string) {
	if g.ending == nil || g.ending.Outcome == Won && outcome == Lost {
		g.ending = &Ending{Outcome: outcome, Cause: cause, Text: text}
		if outcome == Lost {
			g.ending.By = g.foe.Name
		}
	}
}

// Ending returns how the game ended, with its statistics, or nil.
func (g *Game) Ending() *Ending {
	if g.ending == nil {
		return nil
	}
	s := Stats{
		Leader: g.Leader, Survivors: make([]string, len(g.Party)), RoomsCleared: g.RoomsCleared,
		Gold: g.pack.counts[rules.GoldKind], Treasures: g.pack.countGroup(rules.GroupTreasures), SpacesExplored: g.Explored,
		MonstersDefeated: g.MonstersDefeated, Turns: g.Turn, Records: g.Records, Ranked: !g.Unranked,
	}
	for i, m := range g.Party {
		s.Survivors[i] = m.Name
	}
	for _, part := range g.View().ScoreParts() {
		s.Score += part.Points
	}
	s.Score = max(0, s.Score)
	g.ending.Stats = s
	return g.ending
}

// ScorePart is the points that a game has scored for so many of something.
type ScorePart struct {
	// For is win, survivors, rooms, monsters, gold, treasures, things or turns.
	For           string
	Count, Points int
}

// ScoreParts lists what the score adds up from. A score whose parts come to less than 0 is 0.
func (v View) ScoreParts() [8]ScorePart {
	g, w := v.g, v.g.rules.Score
	won := oneIf(g.ending != nil && g.ending.Outcome == Won)
	if w.WinnersOnly && won == 0 {
		w.Gold, w.Treasure, w.Turn = 0, 0, 0
	}
	treasures, things := ScorePart{For: rules.GroupTreasures}, ScorePart{For: "things"}
	for kind, n := range g.pack.counts {
		if k := &g.content.Kinds()[kind]; k.Group == rules.GroupTreasures {
			treasures.Count, treasures.Points = treasures.Count+n, treasures.Points+min(n*k.Price, rules.MaxCount)*w.Treasure
		} else if k.Points != 0 {
			things.Count, things.Points = things.Count+n, things.Points+n*k.Points
		}
	}
	each := func(name string, count, points int) ScorePart { return ScorePart{name, count, count * points} }
	return [...]ScorePart{
		each("win", won, w.Win), each("survivors", won*len(g.Party), w.Survivor), each("rooms", g.RoomsCleared, w.Room),
		each("monsters", g.MonstersDefeated, w.Monster), each(rules.Gold, g.pack.counts[rules.GoldKind], w.Gold), treasures, things, each("turns", g.Turn, -w.Turn),
	}
}
