package simulate

import (
	"slices"

	"dungeonescape/core"
	"dungeonescape/core/rules"
	"dungeonescape/internal/playout"
)

// Split is what a simulation's games are grouped by. A game counts for each of these that it had.
type Split string

// The splits.
const (
	// ByRelic and ByWeapon count a game for each one that the party ever held.
	ByRelic  Split = "relic"
	ByWeapon Split = "weapon"
	// ByCalling counts a game for each calling that the party was dealt.
	ByCalling Split = "calling"
	// ByMonster counts a game for each monster that was fought.
	ByMonster Split = "monster"
)

// Splits lists them all.
func Splits() []Split { return []Split{ByRelic, ByCalling, ByMonster, ByWeapon} }

// Members lists what a game's content has of a split: ids, or for monsters, names.
func (s Split) Members(content *core.Content) (members []string) {
	switch s {
	case ByMonster:
		for _, m := range content.Parts().Monsters {
			members = append(members, m.Name)
		}
	case ByCalling:
		for id, calling := range content.Rules().Callings {
			if calling.Enabled && content.Rules().Party.Callings {
				members = append(members, id)
			}
		}
	default:
		for _, kind := range content.Kinds() {
			if kind.Enabled && kind.Group == s.group() {
				members = append(members, kind.ID)
			}
		}
	}
	slices.Sort(members)
	return slices.Compact(members)
}

func (s Split) group() string {
	switch s {
	case ByRelic:
		return rules.GroupRelics
	case ByWeapon:
		return rules.GroupWeapons
	}
	return ""
}

// Group is the sum of the games that had one relic, calling, monster or weapon.
type Group struct {
	Games, Wins int
	// MembersLost counts the games by how many members died in them. For a monster, only deaths in its fights count.
	MembersLost Counts
	// Fights and FightsLost are a monster's. A fight is lost by a defeat, or if the game is lost during it.
	Fights, FightsLost int
}

// share is what one game adds to a group.
type share struct {
	member                          string
	membersLost, fights, fightsLost int
}

// splitter follows one game at a time.
type splitter struct {
	by     Split
	view   core.View
	shares []share
	dealt  bool
	deaths int
	// foe is the monster that was met last, and beaten is true once it has defeated the party.
	foe    string
	beaten bool
}

// newSplitter starts on a game that has not been played yet.
func newSplitter(by Split, view core.View) splitter {
	s := splitter{by: by, view: view}
	if by == ByRelic || by == ByWeapon {
		for _, id := range by.Members(view.Content()) {
			if view.Count(id) > 0 {
				s.shareOf(id)
			}
		}
	}
	return s
}

func (s *splitter) shareOf(member string) *share {
	i := slices.IndexFunc(s.shares, func(other share) bool { return other.member == member })
	if i < 0 {
		i, s.shares = len(s.shares), append(s.shares, share{member: member})
	}
	return &s.shares[i]
}

func (s *splitter) hear(e core.Event) {
	if s.by == ByCalling && !s.dealt {
		for _, m := range s.view.Party() {
			if m.Calling != "" {
				s.dealt = true
				s.shareOf(m.Calling)
			}
		}
	}
	if e.Kind == core.EventMemberLost {
		s.deaths++
	}
	foe := s.view.Foe()
	if s.by != ByMonster || foe == nil {
		return
	}
	switch {
	case e.Kind == "monster":
		s.foe, s.beaten = foe.Name, false
		s.shareOf(foe.Name).fights++
	case e.Kind == core.EventMemberLost:
		s.shareOf(foe.Name).membersLost++
	case e.Message.Key == "fight_lost":
		s.beaten = true
		s.shareOf(foe.Name).fightsLost++
	}
}

// finish returns the game's shares. The ending is nil for a game that stalled.
func (s *splitter) finish(ending *core.Ending) []share {
	if s.by == ByMonster {
		if ending != nil && ending.Outcome == core.Lost && ending.By == s.foe && s.foe != "" && !s.beaten {
			s.shareOf(s.foe).fightsLost++
		}
		return s.shares
	}
	for i, kind := range s.view.Content().Kinds() {
		if kind.Group == s.by.group() && s.view.Gained(i) > 0 {
			s.shareOf(kind.ID)
		}
	}
	for i := range s.shares {
		s.shares[i].membersLost = s.deaths
	}
	return s.shares
}

func (t *Tally) addShares(game Result, shares []share) {
	for _, s := range shares {
		if t.Groups[s.member] == nil {
			t.Groups[s.member] = &Group{MembersLost: Counts{}}
		}
		group := t.Groups[s.member]
		group.Games, group.Fights, group.FightsLost = group.Games+1, group.Fights+s.fights, group.FightsLost+s.fightsLost
		group.MembersLost[s.membersLost]++
		if game.Won() {
			group.Wins++
		}
	}
}

// MeanLost returns the members lost in a game on average, and the 95% interval of that.
func (g *Group) MeanLost() (mean float64, interval [2]float64) {
	s := g.MembersLost.Summary()
	margin := playout.Estimate{Variance: s.Deviation * s.Deviation / float64(max(1, g.Games))}.Margin()
	return s.Mean, [2]float64{max(0, s.Mean-margin), s.Mean + margin}
}
