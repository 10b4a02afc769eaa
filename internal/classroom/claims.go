package classroom

import (
	"fmt"
	"slices"

	"dungeonescape/internal/lang"
)

// place gives each file to the students for whom it counts or fails, or leaves it among the strays.
func (c *class) place() {
	isNumbered := c.numbersSenders()
	copies, ids := map[string][]*verdict{}, map[*Student][]string{}
	for _, v := range c.files {
		c.findOwner(v)
		copies[v.game] = append(copies[v.game], v)
		for _, s := range v.team() {
			if v.student != "" && v.status != OtherRules && !slices.Contains(ids[s], v.student) {
				ids[s] = append(ids[s], v.student)
			}
		}
	}
	for _, v := range c.files {
		team := v.team()
		if other := c.Roster.numberedIn(v.path); isNumbered && v.status.isLegal() && v.isFromOwner() && other != nil && !slices.Contains(team, other) {
			c.withhold(v, Doubtful, "it was played as %s, but its path has the number of %v (%s), where the others have their senders'", v.student, other, other.ID)
		}
		if v.status.isLegal() {
			c.settle(v, copies[v.game], team != nil && len(ids[team[0]]) == 1)
		}
		if v.status.isLegal() && v.isABots {
			c.withhold(v, Doubtful, "%s", lang.Text("every answer in it is the one that a built-in bot gives"))
		}
		for _, s := range team {
			c.sent[s] = append(c.sent[s], v)
		}
		if team == nil {
			c.strays = append(c.strays, v)
		}
	}
}

// findOwner finds the student whose id is in a save. If they fit its path, that tells them from any namesake.
func (c *class) findOwner(v *verdict) {
	v.owner = c.withID(idsOf(v.student)...)
	if v.owner == nil && v.student != "" && v.senders == nil && c.Roster.Students == nil {
		v.owner = c.addOther(v.student, v.student)
		c.otherIDs.add(v.owner, v.student)
	}
	if at := slices.IndexFunc(v.senders, func(s *Student) bool { return slices.Contains(s.team, v.owner) }); at >= 0 {
		v.senders = v.senders[at : at+1]
	}
}

// team lists those whose file this is: its sender's team, or if it has no sender, its owner's. It is nil if that is not known.
func (v *verdict) team() []*Student {
	switch {
	case len(v.senders) == 1:
		return v.senders[0].team
	case v.senders == nil && v.owner != nil:
		return v.owner.team
	}
	return nil
}

func (v *verdict) isFromOwner() bool { return slices.Contains(v.team(), v.owner) }

// settle decides whether a legal game counts for its team. Copies has every file of that game.
func (c *class) settle(v *verdict, copies []*verdict, isOnlyID bool) {
	team := v.team()
	isOthers := func(other *verdict) bool { return !slices.Contains(other.team(), team[0]) }
	switch {
	case v.isFromOwner():
		if v.senders == nil && len(copies) > 1 {
			v.doubt("this game was handed in more than once, and nothing says whether someone else sent a copy")
		}
	case len(v.senders) > 1:
		c.withhold(v, Doubtful, "it was played as %s, and the path fits %d students", v.student, len(v.senders))
	case team == nil:
		c.withhold(v, Doubtful, "it was played as %s, which is nobody's id on the roster, and the path names nobody there", v.student)
	case v.owner != nil && slices.ContainsFunc(copies, (*verdict).isFromOwner):
		c.withhold(v, Copied, "it is the game of %v (%s), who sent it too", v.owner, v.student)
	case v.owner != nil:
		c.withhold(v, Doubtful, "it was played as %s, which is the id of %v, so it counts for neither", v.student, v.owner)
	case c.seesOne:
		c.withhold(v, Doubtful, "%s", lang.Say("it was played as {id}, which is not known to be the sender's id", "id", v.student))
	case !isOnlyID:
		c.withhold(v, Doubtful, "it was played as %s, which is nobody's id, and games came under other ids too", v.student)
	case slices.ContainsFunc(copies, isOthers):
		c.withhold(v, Doubtful, "it was played as %s, which is nobody's id, and someone else sent it too", v.student)
	default:
		v.doubt("it was played as %s, which is nobody's id, and counts for its sender", v.student)
	}
}

// withhold takes away a game's points, and says what they would have been.
func (a *Assignment) withhold(v *verdict, status Status, format string, args ...any) {
	v.status, v.isDoubt = status, true
	v.note = lang.Say("{fault} (it is worth {points} points)", "fault", fmt.Sprintf(format, args...), "points", Points(total(a.Marks.parts(v.played))))
}
