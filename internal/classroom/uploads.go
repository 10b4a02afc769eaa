package classroom

import (
	"cmp"
	"maps"
	"slices"
	"strings"
)

// upload is the files that came from one sender, with what their names tell about who that was.
type upload struct {
	label
	// layout is nil unless a course site named the files.
	layout *layout
	// student is set if a file or folder is named after a student on the roster.
	student *Student
	// folder is the name of a folder or zip that is not known to be anyone's.
	folder string
	files  []*verdict
}

// playedAs lists the ids in some files, each once.
func playedAs(files []*verdict) (ids []string) {
	for _, v := range files {
		if v.student != "" && !slices.Contains(ids, v.student) {
			ids = append(ids, v.student)
		}
	}
	return ids
}

// sorter puts files into uploads, by their paths.
type sorter struct {
	roster  *Roster
	layouts []*layout
	// shared is how many folders at the start of their paths all the files have in common.
	shared int
	// played has the ids in the saves under each path.
	played map[string]map[string]bool
	// indexes has Gradescope's index files by path, and exports has those that have been read.
	indexes map[string][]byte
	exports map[string]submitters
}

// sortIntoUploads leaves out the files that a course site added.
func sortIntoUploads(files []*verdict, roster *Roster) (uploads []*upload, err error) {
	s := newSorter(files, roster)
	type identity struct {
		layout  *layout
		student *Student
		key     string
	}
	known := map[identity]*upload{}
	for _, v := range files {
		u, isPaperwork, err := s.uploadOf(v)
		if err != nil {
			return nil, err
		} else if isPaperwork {
			continue
		}
		id := identity{u.layout, u.student, u.key}
		if known[id] == nil {
			known[id], uploads = u, append(uploads, u)
		}
		v.late = u.late
		known[id].files = append(known[id].files, v)
	}
	return uploads, nil
}

func newSorter(files []*verdict, roster *Roster) *sorter {
	s := &sorter{roster: roster, layouts: layoutsOf(files), played: map[string]map[string]bool{}, indexes: map[string][]byte{}, exports: map[string]submitters{}}
	for i, v := range files {
		if i == 0 {
			s.shared = len(v.path) - 1
		}
		s.shared = min(s.shared, len(v.path)-1)
		for !slices.Equal(v.path[:s.shared], files[0].path[:s.shared]) {
			s.shared--
		}
		if v.name() == gradescopeIndex {
			s.indexes[v.pathTo(len(v.path)-1)] = v.data
		}
		for depth := range v.path {
			if at := v.pathTo(depth); v.student != "" && s.played[at] == nil {
				s.played[at] = map[string]bool{v.student: true}
			} else if v.student != "" {
				s.played[at][v.student] = true
			}
		}
	}
	return s
}

// uploadOf goes by the outermost name that is a course site's or a student's, and then by a folder that holds one student's saves.
// A file that has neither is an upload by itself.
func (s *sorter) uploadOf(v *verdict) (u *upload, isPaperwork bool, err error) {
	isSave := v.status != NotASave
	for depth := range v.path {
		u, err := s.namedBySite(v, depth)
		if err != nil {
			return nil, false, err
		} else if u != nil {
			v.isRenamed = depth == len(v.path)-1
			return u, !isSave && u.layout.receipts != nil && u.layout.receipts.MatchString(strings.Join(v.path[depth:], "/")), nil
		}
		if student := s.namedByRoster(v, depth); student != nil {
			return &upload{student: student}, false, nil
		}
	}
	if !isSave && slices.ContainsFunc(s.layouts, func(l *layout) bool { return slices.Contains(l.indexes, v.name()) }) {
		return nil, true, nil
	}
	for depth := s.shared; depth < len(v.path)-1; depth++ {
		if at := v.pathTo(depth); len(s.played[at]) <= 1 {
			return &upload{label: label{key: at}, folder: strings.TrimSuffix(v.path[depth], ".zip")}, false, nil
		}
	}
	return &upload{label: label{key: v.pathTo(len(v.path) - 1)}}, false, nil
}

// holdsAClass reports whether the saves under a name have too many ids to be one student's.
func (s *sorter) holdsAClass(v *verdict, depth int) bool { return len(s.played[v.pathTo(depth)]) > 2 }

// holdsListedClass is holdsAClass, counting only the students on the roster.
func (s *sorter) holdsListedClass(v *verdict, depth int) bool {
	return len(s.roster.withIDs(s.idsUnder(v, depth))) > 2
}

func (s *sorter) idsUnder(v *verdict, depth int) []string {
	return slices.Collect(maps.Keys(s.played[v.pathTo(depth)]))
}

// namedBySite reads one name on a file's path as a course site's, or returns nil.
func (s *sorter) namedBySite(v *verdict, depth int) (*upload, error) {
	part := v.path[depth]
	for _, l := range s.layouts {
		match := l.pattern.FindStringSubmatch(part)
		if match == nil {
			continue
		}
		u := &upload{label: l.read(match), layout: l}
		if l.site == gradescopeSite {
			export, err := s.exportAt(strings.TrimSuffix(v.pathTo(depth), part) + gradescopeIndex)
			if err != nil {
				return nil, err
			}
			u.people = export[part]
		}
		// A name above all the files, or above many students' games, is more likely the instructor's own for the download.
		isAboveAll, holdsAClass := depth < s.shared, s.holdsAClass(v, depth)
		isListed := len(u.people) > 0 && s.roster.withID(idsOf(u.people[0].ids...)...) != nil
		switch {
		case u.key == "":
		case l.site == gradescopeSite && u.people != nil:
			return u, nil
		case isAboveAll && holdsAClass && (s.roster.Students == nil || s.holdsListedClass(v, depth)):
		case l.isLoose && (isAboveAll && !strings.HasSuffix(part, ".zip") || holdsAClass && !isListed):
		default:
			return u, nil
		}
	}
	return nil, nil
}

// exportAt reads Gradescope's index at a path. It is empty if there is no such file.
func (s *sorter) exportAt(path string) (export submitters, err error) {
	if s.exports[path] == nil {
		s.exports[path], err = readSubmitters(path, s.indexes[path])
	}
	return s.exports[path], err
}

// namedByRoster reads one name on a file's path as a student's id, name or one word of it, or returns nil.
func (s *sorter) namedByRoster(v *verdict, depth int) *Student {
	if depth < s.shared {
		return nil
	}
	played, isFile := s.idsUnder(v, depth), depth == len(v.path)-1
	for _, name := range []string{v.path[depth], TitleOf(v.path[depth])} {
		student := s.roster.withIDOrName(name, played)
		if student == nil {
			continue
		}
		isOneWord := !student.has(StudentID(name)) && s.roster.byName[runTogether(name)] == nil
		owner := s.roster.withID(v.student)
		switch {
		case isFile && isOneWord && owner != nil && owner != student: // a save may be named after its party's leader
		case s.holdsListedClass(v, depth):
		default:
			return student
		}
	}
	return nil
}

// withIDOrName returns the student whose id or name that is, or nil. The ids in some saves tell namesakes apart.
func (r *Roster) withIDOrName(name string, played []string) *Student {
	return cmp.Or(r.withID(StudentID(name)), theOneWhoPlayed(r.named(name), played))
}

// theOneWhoPlayed tells namesakes apart by the ids in some saves. It is nil if that does not leave exactly one.
func theOneWhoPlayed(namesakes []*Student, played []string) *Student {
	if len(namesakes) > 1 {
		namesakes = slices.DeleteFunc(slices.Clone(namesakes), func(student *Student) bool { return !slices.ContainsFunc(played, student.has) })
	}
	if len(namesakes) != 1 {
		return nil
	}
	return namesakes[0]
}
