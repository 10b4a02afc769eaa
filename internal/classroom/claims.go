package classroom

import (
	"fmt"
	"slices"
	"strings"

	"dungeonescape/internal/problem"
)

// claims decides whether each legal game counts for whoever sent it.
type claims struct {
	*Marking
	// owners has the senders who own each id, and players those who sent a save with it.
	owners, players map[string][]*sender
	// seeds has the student whom each seed is for. It is made when it is first needed.
	seeds map[uint64]*Student
	// isTold is true if the instructor has said who the sender is, so that their ids are known without a roster.
	isTold bool
}

// settleClaims changes the status of each file that does not count for its sender.
func (m *Marking) settleClaims(senders []*sender, isTold bool) {
	c := claims{Marking: m, owners: map[string][]*sender{}, players: map[string][]*sender{}, isTold: isTold}
	for _, s := range senders {
		for _, id := range s.ids {
			c.owners[id] = append(c.owners[id], s)
		}
		for _, id := range playedAs(s.files) {
			c.players[id] = append(c.players[id], s)
		}
	}
	counted := map[string][]*sender{}
	for _, s := range senders {
		for _, v := range s.files {
			if v.status.isLegal() {
				c.settle(v, s)
			} else if v.status == Edited {
				c.traceSeed(v, s)
			}
			if v.status.isLegal() {
				counted[v.game] = append(counted[v.game], s)
			}
		}
	}
	// Two students can have a right to one id, but not to one game.
	for _, s := range senders {
		for _, v := range s.files {
			if rivals := s.outsidersAmong(counted[v.game]); v.status.isLegal() && rivals != nil {
				c.withhold(v, Doubtful, "the same game came from %s, and nothing says whose it is", listed(rivals))
			}
		}
	}
}

// outsidersAmong leaves out s, and their teammates.
func (s *sender) outsidersAmong(all []*sender) (others []*sender) {
	for _, other := range all {
		if other != s && !slices.Contains(s.teammates, other) && !slices.Contains(others, other) {
			others = append(others, other)
		}
	}
	return others
}

func listed(senders []*sender) string { return someOf(problem.Names(senders, (*sender).String)) }

// withhold takes away a game's points, and says what they would have been unless it is a copy.
func (c *claims) withhold(v *verdict, status Status, format string, args ...any) {
	note := fmt.Sprintf(format, args...)
	if status != Copied {
		note += fmt.Sprintf(" (it is worth %s points)", Points(total(c.Marks.parts(v.played))))
		v.isDoubt = true
	}
	v.status, v.note, v.played = status, note, played{}
}

func (c *claims) settle(v *verdict, s *sender) {
	id := v.student
	teammate := slices.IndexFunc(s.teammates, func(mate *sender) bool { return mate.owns(id) })
	owner, owners := c.Roster.withID(id), s.outsidersAmong(c.owners[id])
	switch {
	case s.owns(id) || s.name == "" && s.id == id:
	case teammate >= 0:
		v.addNote("it was played by their teammate %v", s.teammates[teammate])
		v.isDoubt = v.isDoubt || s.student == nil && !c.isTold
	case owner != nil && owners == nil && s.student == nil && !c.isTold:
		s.mayBeOthers = true
		c.withhold(v, Doubtful, "it is the game of %v (%s), who sent nothing, and this sender may be them or may have copied it", owner, id)
	case (owner != nil || owners != nil) && isSlip(id, s.ids) && !slices.ContainsFunc(c.players[id], v.isAlsoFrom(s)):
		c.withhold(v, Doubtful, "it was played as %s, a classmate's id that is one character from their own; nobody else sent this game, so it may be a slip or a copy", id)
	case owner != nil:
		c.withhold(v, Copied, "it is the game of %v (%s)", owner, id)
	case owners != nil:
		c.withhold(v, Copied, "it is the game of %v (%s)", owners[0], id)
	default:
		c.settleNobodys(v, s)
	}
}

// isAlsoFrom returns a test for the senders, other than s, who handed in the same game.
func (v *verdict) isAlsoFrom(s *sender) func(*sender) bool {
	return func(other *sender) bool {
		return other != s && slices.ContainsFunc(other.files, func(theirs *verdict) bool { return theirs.game == v.game })
	}
}

// settleNobodys decides on a game whose id is not known to be anyone's.
func (c *claims) settleNobodys(v *verdict, s *sender) {
	id, ownIDs := v.student, slices.Clone(s.ids)
	for _, mate := range s.teammates {
		ownIDs = append(ownIDs, mate.ids...)
	}
	knowsAllIDs := c.isTold || s.student != nil && s.student.ids != nil
	isOnlyID := !slices.ContainsFunc(s.files, func(other *verdict) bool {
		return other.student != "" && other.student != id && other.status != OtherRules
	})
	// Without a roster, an id that is one character off may be a neighbour's. An id with a domain added cannot be.
	isOwnSlip := isSlip(id, ownIDs) && (c.Roster.Students != nil || slices.Contains(ownIDs, idsOf(id)[len(idsOf(id))-1]))
	rivals := s.outsidersAmong(c.players[id])
	switch {
	case !isOnlyID && (knowsAllIDs || isSlip(id, ownIDs)):
		c.withhold(v, WrongID, "it was played as %s, which is not their id, and they sent games under other ids too", id)
	case knowsAllIDs && isOwnSlip:
		v.addNote("it was played as %s, taken for a slip", id)
		v.isDoubt = true
	case rivals != nil:
		fix := "; a roster with their names and ids would tell whose it is"
		if knowsAllIDs {
			fix = ""
		}
		c.withhold(v, Doubtful, "it was played as %s, and so was what %s handed in%s", id, listed(rivals), fix)
	case knowsAllIDs:
		c.withhold(v, Doubtful, "it was played as %s, which is not their id, and is not known to be anyone's; if it is theirs, add it to the roster in a column headed \"other id\"", id)
	case !isOnlyID:
		s.doubt("they sent games under several ids (%s), and nothing says which are theirs", strings.Join(playedAs(s.files), ", "))
	}
}

// traceSeed finds the copies in which only the id was changed, since they still have their owner's seed.
func (c *claims) traceSeed(v *verdict, s *sender) {
	if v.seed == 0 || v.dungeon != 0 {
		return
	}
	if c.seeds == nil {
		c.seeds = map[uint64]*Student{}
		for id, student := range c.Roster.byID {
			for dungeon := 1; dungeon <= c.Dungeons; dungeon++ {
				c.seeds[c.SeedFor(id, dungeon)] = student
			}
		}
	}
	owner := c.seeds[v.seed]
	if owner != nil && owner != s.student && !slices.ContainsFunc(s.teammates, func(mate *sender) bool { return mate.student == owner }) {
		c.withhold(v, Copied, "it has the seed of %v, under another id", owner)
	}
}
