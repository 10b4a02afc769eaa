package classroom

import (
	"cmp"
	"slices"
)

// groupOnRoster lists the members of the group that an upload is named after, if the roster has a column of groups.
func (c *class) groupOnRoster(u *upload) []*Student {
	if len(u.people) != 1 {
		return nil
	}
	for _, name := range append([]string{u.people[0].name}, u.people[0].ids...) {
		if members := c.roster.byGroup[runTogether(name)]; members != nil && hasLetters(name) {
			return members
		}
	}
	return nil
}

// findGroups gives each upload that has a group's name to all of its members, and adds them to found.
// Canvas names only one member. The others are known from the roster's column of groups, or from the ids in the saves.
func (c *class) findGroups(uploads []*upload, found map[*upload][]*sender) {
	teams := map[string][]*sender{}
	for _, u := range uploads {
		members, name := c.groupOnRoster(u), ""
		switch {
		case members != nil:
			name = cmp.Or(u.people[0].name, u.key)
		case u.layout == nil || !u.layout.namesGroups || u.people[0].name == "":
			continue
		case found[u][0].student == nil:
			// Without their row of a roster, a group shows only as one name with several ids.
			name = u.people[0].name
		case couldBeOnePerson(u.people[0].name, found[u][0].student.Name):
			continue
		default:
			name = u.people[0].name
			members = slices.DeleteFunc(c.roster.withIDs(playedAs(u.files)), func(s *Student) bool { return c.listed[s] != nil })
			found[u][0].mayBeOthers = true
			found[u][0].doubt(unlistedGroup, name)
			for _, member := range members {
				c.senderFor(member).doubt(unlistedGroup, name)
			}
		}
		for _, member := range members {
			if s := c.senderFor(member); !slices.Contains(found[u], s) {
				found[u] = append(found[u], s)
				s.take(u.files)
			}
		}
		teams[name] = append(teams[name], found[u]...)
	}
	for _, team := range teams {
		makeTeam(team)
	}
}

const unlistedGroup = "%s is taken for a group, whose other members are not known; a roster with a column headed group would give them the mark too"
