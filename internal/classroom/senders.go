package classroom

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// sender is someone who handed in files, and gets one row.
type sender struct {
	// name and id are what the row shows. The name is empty if nothing says who they are.
	name, id string
	// ids are those that the roster or the download gives them. An id that only a save claims is not among them.
	ids []string
	// student is their row of the roster, or nil.
	student *Student
	// files are their own copies of the verdicts, since a group's file has several senders.
	files     []*verdict
	teammates []*sender
	// doubts are what the instructor must be told about who they are.
	doubts []string
	// mayBeOthers is true if their files may also be the work of a student who seems to have sent nothing.
	mayBeOthers bool
}

func (s *sender) owns(id string) bool { return slices.Contains(s.ids, id) }

func (s *sender) String() string { return cmp.Or(s.name, s.id) }

func (s *sender) take(files []*verdict) {
	for _, v := range files {
		s.files = append(s.files, new(*v))
	}
}

func (s *sender) doubt(format string, args ...any) {
	if text := fmt.Sprintf(format, args...); !slices.Contains(s.doubts, text) {
		s.doubts = append(s.doubts, text)
	}
}

func makeTeam(members []*sender) {
	for _, s := range members {
		for _, other := range members {
			if other != s && !slices.Contains(s.teammates, other) {
				s.teammates = append(s.teammates, other)
			}
		}
	}
}

// class works out who sent each upload.
type class struct {
	roster  *Roster
	senders []*sender
	// listed has the senders who are on the roster, and unlisted has the others by a key.
	listed   map[*Student]*sender
	unlisted map[string]*sender
	// hasIDsOf is true of the sites whose ids the roster lists. Someone from there whose id it lacks is not on it.
	hasIDsOf map[string]bool
	// accounts has the first account at each site that was matched to each student.
	accounts map[account]string
}

type account struct {
	site    string
	student *Student
}

// unmatched is someone whom a site names, and who has not been found on the roster yet.
type unmatched struct {
	person
	*upload
}

// findSenders uses the surest evidence first: a site's ids, then names, and last the ids in the saves.
func findSenders(uploads []*upload, roster *Roster) *class {
	c := &class{roster: roster, listed: map[*Student]*sender{}, unlisted: map[string]*sender{}, hasIDsOf: map[string]bool{}, accounts: map[account]string{}}
	c.hasIDsOf[canvasSite] = roster.IsCanvas() && roster.headings().column(canvasSISHeading) >= 0
	var left []unmatched
	for _, u := range uploads {
		if u.student != nil {
			c.senderFor(u.student).take(u.files)
		}
		for _, p := range u.people {
			left = append(left, unmatched{p, u})
		}
	}
	found := map[*upload][]*sender{}
	for _, match := range []func(unmatched, []unmatched) *Student{c.byID, c.byName, c.bySave} {
		var still []unmatched
		for _, who := range left {
			if student := match(who, left); student != nil {
				found[who.upload] = append(found[who.upload], c.credit(student, who))
			} else {
				still = append(still, who)
			}
		}
		left = still
	}
	for _, who := range left {
		if c.groupOnRoster(who.upload) == nil {
			found[who.upload] = append(found[who.upload], c.outsider(who))
		}
	}
	c.findGroups(uploads, found)
	for _, u := range uploads {
		makeTeam(found[u])
		if u.student == nil && u.people == nil {
			c.placeUnnamed(u)
		}
	}
	return c
}

func (c *class) senderFor(student *Student) *sender {
	if c.listed[student] == nil {
		s := &sender{name: student.String(), id: student.ID, ids: slices.Clone(student.ids), student: student}
		c.listed[student], c.senders = s, append(c.senders, s)
	}
	return c.listed[student]
}

// unlistedSender returns the sender with that key, or adds s as them.
func (c *class) unlistedSender(key string, s *sender) *sender {
	if c.unlisted[key] == nil {
		c.unlisted[key], c.senders = s, append(c.senders, s)
	}
	return c.unlisted[key]
}

// account identifies one person at a site. Gradescope's folders are named for submissions, so there it is the email address.
func (who unmatched) account() string {
	if who.layout.site == gradescopeSite {
		return cmp.Or(StudentID(cmp.Or(who.ids...)), who.key+who.name)
	}
	return who.key
}

// credit gives an upload to a student on the roster.
func (c *class) credit(student *Student, who unmatched) *sender {
	s := c.senderFor(student)
	s.take(who.files)
	for _, id := range idsOf(who.ids...) {
		if c.roster.withID(id) == nil {
			s.ids = append(s.ids, id)
		}
	}
	at := account{who.layout.site, student}
	c.accounts[at] = cmp.Or(c.accounts[at], who.account())
	if c.accounts[at] != who.account() {
		s.doubt("more than one sender in %s fits this student, so one of the files may be someone else's", who.layout.site)
	}
	return s
}

func (c *class) byID(who unmatched, _ []unmatched) *Student {
	student := c.roster.byParticipant[who.participant]
	for _, id := range idsOf(who.ids...) {
		// A bare number may be another kind of id than the roster's, and equal somebody's by chance. The name then decides.
		namesakes, isSure := c.roster.named(who.name), hasLetters(id) || who.layout.site == canvasSite && c.hasIDsOf[canvasSite]
		if holder := c.roster.withID(id); student == nil && (isSure || namesakes == nil || slices.Contains(namesakes, holder)) {
			student = holder
		}
	}
	if student != nil {
		c.hasIDsOf[who.layout.site] = true
	}
	return student
}

// byName matches a sender to the student of that name. If the sender may be a namesake who is not on the roster, a save must have that student's id too.
func (c *class) byName(who unmatched, all []unmatched) *Student {
	played := playedAs(who.files)
	student := theOneWhoPlayed(c.roster.named(who.name), played)
	if student == nil || c.groupOnRoster(who.upload) != nil {
		return nil
	}
	isNamesake := func(other unmatched) bool { return other.name == who.name && other.account() != who.account() }
	hasTheirGame, site := slices.ContainsFunc(played, student.has), who.layout.site
	switch {
	case c.hasIDsOf[site] && c.accounts[account{site, student}] != "":
		return nil
	case !hasTheirGame && (c.hasIDsOf[site] || slices.ContainsFunc(all, isNamesake)):
		return nil
	}
	return student
}

// bySave matches a sender to the student whose id is in their save, if the names could agree and no other sender could be that student.
func (c *class) bySave(who unmatched, all []unmatched) *Student {
	if c.hasIDsOf[who.layout.site] || c.groupOnRoster(who.upload) != nil {
		return nil
	}
	for _, student := range c.roster.withIDs(playedAs(who.files)) {
		isAlike := func(other unmatched) bool { return couldBeOnePerson(other.name, student.Name) }
		isRival := func(other unmatched) bool {
			return other.upload != who.upload && slices.ContainsFunc(playedAs(other.files), student.has) && (isAlike(other) || !isAlike(who))
		}
		if c.listed[student] == nil && (isAlike(who) || who.layout.namesGroups) && !slices.ContainsFunc(all, isRival) {
			c.senderFor(student).doubt("the sender %s is not on the roster, and is taken for this student by the id in the save", who.shown())
			return student
		}
	}
	return nil
}

// shownID picks the id to show from those that the site gives: the one in their saves, or else the first.
// For Blackboard it falls back on the last, since the longer ones probably include part of the assignment's title.
func (who unmatched) shownID() string {
	played := playedAs(who.files)
	for _, id := range who.ids {
		if slices.ContainsFunc(idsOf(id), func(id string) bool { return slices.Contains(played, id) }) {
			return id
		}
	}
	if who.name == "" && who.ids != nil {
		return who.ids[len(who.ids)-1]
	}
	return cmp.Or(who.ids...)
}

func (who unmatched) shown() string { return cmp.Or(who.name, who.shownID()) }

// outsider gives an upload to someone whom a site names, and the roster does not.
func (c *class) outsider(who unmatched) *sender {
	s := c.unlistedSender(who.layout.site+" "+who.account(), &sender{name: who.shown(), id: who.shownID(), ids: idsOf(append(who.ids, who.name)...)})
	s.take(who.files)
	if count := len(c.roster.named(who.name)); count > 0 && !c.hasIDsOf[who.layout.site] {
		s.doubt("nothing shows that this is the student of that name on the roster, which has %d", count)
		s.mayBeOthers = true
	}
	return s
}

// placeUnnamed gives the files of an upload that names nobody to whoever they were played as.
func (c *class) placeUnnamed(u *upload) {
	played, hasRoster := playedAs(u.files), c.roster.Students != nil
	// A name such as lab1-kash agrees with the save, so there is no reason to doubt it.
	agrees := func(name, id string) bool {
		return id != "" && strings.Contains(" "+strings.Join(nameParts(name), " ")+" ", " "+strings.Join(nameParts(id), " ")+" ")
	}
	if id := cmp.Or(played...); u.folder != "" && c.roster.withID(id) == nil && (id != "" || !hasRoster) {
		key, s := "folder "+u.key, &sender{name: u.folder, ids: idsOf(u.folder), mayBeOthers: hasRoster}
		if agrees(u.folder, id) {
			key, s.ids = "id "+id, append(s.ids, id)
		}
		c.unlistedSender(key, s).take(u.files)
		return
	}
	for _, v := range u.files {
		id := v.student
		if len(played) == 1 {
			id = played[0]
		}
		s := c.ownerOf(id, u)
		isNamed := agrees(cmp.Or(u.folder, v.name()), id)
		switch {
		case s.name == "":
			s.doubt("nothing says who sent %s", strings.Join(v.path[max(0, len(v.path)-2):], "/"))
			s.mayBeOthers = s.mayBeOthers || id != "" || v.isUnreadable
		case !isNamed && (hasRoster || u.layout != nil):
			s.doubt("the download does not say who sent it, so it counts for the id in the save")
		}
		if v.game != "" && slices.ContainsFunc(s.files, func(other *verdict) bool { return other.game == v.game && !slices.Equal(other.path, v.path) }) {
			s.doubt("the same game was handed in more than once, and nothing says whether someone else sent a copy")
		}
		s.take([]*verdict{v})
	}
}

// ownerOf returns the sender for a file that only the id in a save can place. The id may be empty.
func (c *class) ownerOf(id string, u *upload) *sender {
	switch student := c.roster.withID(id); {
	case student != nil:
		return c.senderFor(student)
	case id == "":
		return c.unlistedSender("file "+u.key, &sender{})
	case c.roster.Students != nil:
		return c.unlistedSender("id "+id, &sender{id: id})
	}
	return c.unlistedSender("id "+id, &sender{name: id, id: id, ids: []string{id}})
}
