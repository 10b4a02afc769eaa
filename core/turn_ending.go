package core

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

func (g *Game) tally() {
	s := Stats{
		Leader: g.Leader, Survivors: make([]string, len(g.Party)), RoomsCleared: g.RoomsCleared,
		Gold: g.pack.counts[goldKind], Treasures: g.pack.countGroup(GroupTreasures), SpacesExplored: g.Explored,
		MonstersDefeated: g.MonstersDefeated, Turns: g.Turn, Records: g.Records, Ranked: !g.Unranked,
	}
	for i, m := range g.Party {
		s.Survivors[i] = m.Name
	}
	w := g.rules.Score
	score := w.Room*s.RoomsCleared + w.Monster*s.MonstersDefeated + w.Gold*s.Gold - w.Turn*s.Turns
	if g.ending.Outcome == Won {
		score += w.Win + w.Survivor*len(g.Party)
	}
	for kind, n := range g.pack.counts {
		k := &g.content.kinds[kind]
		score += n * k.points
		if k.Group == GroupTreasures {
			score += min(n*k.Price, MaxCount) * w.Treasure
		}
	}
	s.Score = max(0, score)
	g.ending.Stats = s
}
