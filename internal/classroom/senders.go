package classroom

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// sender is whoever handed in some files, as far as their names tell.
type sender struct {
	name string
	// id is Canvas's, or else the one in their saves.
	id    string
	late  bool
	files []*verdict
	// student is their row of the roster, or nil.
	student *Student
}

// is reports whether an id is known to be theirs, by more than their saves' word.
func (s *sender) is(id string) bool {
	if s.student != nil && s.student.ids != nil {
		return s.student.has(id)
	}
	return id == s.id || id == StudentID(s.name)
}

func (s *sender) played(id string) bool {
	return slices.ContainsFunc(s.files, func(v *verdict) bool { return v.student == id })
}

func (s *sender) String() string {
	if s.student != nil {
		return cmp.Or(s.student.Name, s.student.ID)
	}
	return cmp.Or(s.name, s.id)
}

var (
	canvasName = regexp.MustCompile(`^(.*?)_((?i:late)_)?(\d+)_\d+_.`)
	dated      = regexp.MustCompile(`_20\d\d_(0[1-9]|1[0-2])_\d$`)
	moodleName = regexp.MustCompile(`^(.+?)_(\d+)_assignsubmission_`)
)

// sorter puts files with their senders.
type sorter struct {
	roster *Roster
	// shared is how many folders at the start of their paths all the files have in common.
	shared int
	// played has the ids in the saves under each path.
	played map[string]map[string]bool
}

func sortBySender(files []*verdict, roster *Roster) (senders []*sender) {
	s := sorter{roster: roster, played: map[string]map[string]bool{}}
	for i, v := range files {
		if i == 0 {
			s.shared = len(v.path) - 1
		}
		s.shared = min(s.shared, len(v.path)-1)
		for !slices.Equal(v.path[:s.shared], files[0].path[:s.shared]) {
			s.shared--
		}
		for depth := range v.path {
			if at := joined(v.path, depth); v.student != "" && s.played[at] == nil {
				s.played[at] = map[string]bool{v.student: true}
			} else if v.student != "" {
				s.played[at][v.student] = true
			}
		}
	}
	byKey := map[string]*sender{}
	for _, v := range files {
		key, from := s.senderOf(v)
		if from.student != nil {
			key = fmt.Sprint("row ", from.student.row)
		}
		if byKey[key] == nil {
			byKey[key], senders = from, append(senders, from)
		}
		v.late = from.late
		byKey[key].files = append(byKey[key].files, v)
	}
	return senders
}

func joined(path []string, depth int) string { return strings.Join(path[:depth+1], "/") }

// senderOf goes by the outermost name that is a course site's or a student's,
// then by a folder that holds one student's saves, and last by the save itself.
func (s sorter) senderOf(v *verdict) (key string, from *sender) {
	for depth, part := range v.path {
		at := joined(v.path, depth)
		if len(s.played[at]) > 2 {
			continue // the whole class's, whatever it is called
		}
		if m := moodleName.FindStringSubmatch(part); m != nil {
			return "moodle " + m[2], &sender{name: m[1], student: s.namedBy(m[1], at)}
		}
		if m := canvasName.FindStringSubmatch(part); m != nil && !dated.MatchString(m[0]) && (depth >= s.shared || strings.HasSuffix(part, ".zip")) {
			from = &sender{name: m[1], id: StudentID(m[3]), late: m[2] != "", student: s.namedBy(m[1], at)}
			if byID := s.roster.withID(from.id); byID != nil && (from.student == nil || slices.Contains(s.roster.named(m[1]), byID)) {
				from.student = byID
			}
			return "canvas " + from.id, from
		}
		for _, name := range []string{part, TitleOf(part)} {
			if student := cmp.Or(s.roster.withID(StudentID(name)), s.namedBy(name, at)); student != nil && depth >= s.shared {
				return "", &sender{student: student}
			}
		}
	}
	for depth := s.shared; depth < len(v.path)-1; depth++ {
		if at := joined(v.path, depth); len(s.played[at]) <= 1 {
			return at, &sender{name: strings.TrimSuffix(v.path[depth], ".zip")}
		}
	}
	if v.student == "" {
		return joined(v.path, len(v.path)-1), &sender{name: v.name()}
	}
	return "id " + v.student, &sender{id: v.student, student: s.roster.withID(v.student)}
}

// namedBy tells namesakes apart by the saves under a path.
func (s sorter) namedBy(name, path string) *Student {
	students := s.roster.named(name)
	if len(students) > 1 {
		students = slices.DeleteFunc(students, func(student *Student) bool {
			return !slices.ContainsFunc(student.ids, func(id string) bool { return s.played[path][id] })
		})
	}
	if len(students) != 1 {
		return nil
	}
	return students[0]
}
