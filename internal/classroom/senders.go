package classroom

import (
	"cmp"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"
	"unicode"
)

// class is a set of hand-ins, and everyone whom they may be from.
type class struct {
	*Marking
	files []*verdict
	// others are not on the roster. otherIDs has their ids, and any more that a course site gives for those who are.
	others   []*Student
	otherIDs directory
	// seesOne is true if the files are one submission, so that nothing can show whether someone else sent the same game.
	seesOne bool
	// sent has the files that count or fail for each student, and strays has those that are nobody's.
	sent   map[*Student][]*verdict
	strays []*verdict
}

func (m *Marking) newClass(files ...*verdict) *class {
	return &class{Marking: m, files: files, otherIDs: directory{}, sent: map[*Student][]*verdict{}}
}

// lateName fits the name that Canvas gives to a late file.
var lateName = regexp.MustCompile(`(?i)_late_\d+_|^late_anon_`)

// findSenders says who sent each file, by Gradescope's index or else by the file's path.
func (c *class) findSenders() error {
	indexed := map[string]*Student{}
	// An index comes before the folders that it tells of. One that has a sender is a student's own file.
	for _, v := range slices.SortedStableFunc(slices.Values(c.files), func(a, b *verdict) int { return len(a.path) - len(b.path) }) {
		for depth := 0; depth < len(v.path) && v.senders == nil; depth++ {
			if sender := indexed[path.Join(v.path[:depth+1]...)]; sender != nil {
				v.senders = []*Student{sender}
			} else {
				v.senders = c.Roster.spelledIn(v.path[depth])
			}
			v.namedAt, v.late = depth, v.late || lateName.MatchString(v.path[depth])
		}
		if v.name() != gradescopeIndex || v.senders != nil {
			continue
		}
		export, err := readSubmitters(v.where(), v.data)
		if err != nil {
			return err
		}
		for _, folder := range slices.Sorted(maps.Keys(export)) {
			indexed[path.Join(path.Dir(v.where()), folder)] = c.enrol(export[folder].Submitters)
		}
	}
	return nil
}

// spelledIn returns whoever's name, login or team comes first in the name of a file or folder, since a course site puts
// the sender before whatever the student called the file. It returns several students if they are namesakes.
func (r *Roster) spelledIn(name string) []*Student {
	const mostWords = 10
	words := wordsOf(name)
	for start := range words {
		for end := min(len(words), start+mostWords); end > start; end-- {
			joined := strings.Join(words[start:end], "")
			found := slices.Compact(slices.Concat(r.byWords[strings.Join(words[start:end], " ")], r.byName[joined]))
			if len(found) == 0 && strings.Trim(words[end-1], digits) != "" {
				found = r.byName[strings.TrimRight(joined, digits)] // as in lee_ann1001
			}
			if len(found) > 0 && strings.ContainsFunc(joined, unicode.IsLetter) { // a bare number may be a group's, a question's or a file's
				return found
			}
		}
	}
	return nil
}

// withID returns the student whose id that is, or nil.
func (c *class) withID(ids ...string) *Student {
	return cmp.Or(c.Roster.byID.only(ids...), c.otherIDs.only(ids...))
}

// addOther adds a student who is not on the roster.
func (c *class) addOther(name, id string) *Student {
	s := &Student{Name: name, ID: id}
	s.team, c.others = []*Student{s}, append(c.others, s)
	return s
}

// enrol makes a team of the people whom Gradescope names, and returns one of them, or nil if there are none.
func (c *class) enrol(people []Submitter) *Student {
	var team []*Student
	for _, p := range people {
		ids := idsOf(p.Email, p.SID)
		s := cmp.Or(c.withID(ids...), c.Roster.byName.only(runTogether(p.Name)))
		if s == nil {
			s = c.addOther(cmp.Or(p.Name, p.Email), cmp.Or(p.Email, p.SID))
		}
		if c.seesOne || s.cells == nil || c.withID(ids...) == s { // or only the name fits, which may be a namesake's
			c.otherIDs.add(s, ids...)
		}
		team = append(team, s)
	}
	joinTeam(team)
	return cmp.Or(team...)
}

// numberedIn returns the student whose id is the first bare number in a path that is anybody's, or nil.
func (r *Roster) numberedIn(path []string) *Student {
	numbers := slices.DeleteFunc(wordsOf(strings.Join(path, "/")), func(word string) bool { return strings.Trim(word, digits) != "" })
	return r.byID.only(idsOf(numbers...)...)
}

// numbersSenders reports whether every path that names its sender has that sender's number too, and some path does.
// A number still identifies nobody. But in such a download, a classmate's number is a reason to doubt a file.
func (c *class) numbersSenders() (isShown bool) {
	for _, v := range c.files {
		if len(v.senders) == 1 && !slices.Contains(v.team(), c.Roster.numberedIn(v.path)) {
			return false
		}
		isShown = isShown || len(v.senders) == 1
	}
	return isShown && !c.seesOne
}
