package classroom

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"sync"

	"dungeonescape/core"
	"dungeonescape/internal/parallel"
	"dungeonescape/internal/problem"
)

// Grade is one student's row.
type Grade struct {
	Student, ID string
	Status      Status
	Late        bool
	// Ending is that of the game that counts, or nil.
	Ending *core.Ending
	Points float64
	Parts  []Part
	Notes  []string

	listed *Student
}

// Marking is a set of hand-ins to grade.
type Marking struct {
	*Assignment
	// Roster is empty if there is none.
	Roster Roster
	Jobs   int
	// Own are the instructor's files, which may lie among the hand-ins.
	Own []string
	// Progress, if set, is called as each of so many files is done, one call at a time.
	Progress func(files int)
}

// Grade gives a row to each student on the roster, in its order, and then to anyone else who handed something in.
func (m *Marking) Grade(paths []string) ([]Grade, error) {
	files, err := m.judgeAll(paths)
	if err != nil {
		return nil, err
	}
	senders := sortBySender(files, &m.Roster)
	for _, s := range senders {
		m.findOnRoster(s, senders)
	}
	var grades []Grade
	for _, student := range m.Roster.Students {
		s := &sender{student: student}
		if at := slices.IndexFunc(senders, func(s *sender) bool { return s.student == student }); at >= 0 {
			s = senders[at]
		}
		grades = append(grades, m.grade(s, senders))
	}
	for _, s := range senders {
		if s.student == nil {
			grades = append(grades, m.grade(s, senders))
		}
	}
	unlisted := grades[len(m.Roster.Students):]
	slices.SortStableFunc(unlisted, func(a, b Grade) int { return cmp.Compare(strings.ToLower(a.Student), strings.ToLower(b.Student)) })
	return grades, nil
}

// GradeOne takes all the files for one student's. With no id, it takes their word for whose they are.
func (m *Marking) GradeOne(paths []string, id string) (Grade, error) {
	files, err := m.judgeAll(paths)
	s := &sender{files: files}
	if id != "" {
		s.student = cmp.Or(m.Roster.withID(StudentID(id)), &Student{ID: id, ids: []string{StudentID(id)}})
	}
	return m.grade(s, nil), err
}

func (m *Marking) judgeAll(paths []string) ([]*verdict, error) {
	handedIn := pile{own: m.Own}
	defer handedIn.close()
	for _, path := range paths {
		if err := handedIn.add(path); err != nil {
			return nil, err
		}
	}
	var counting sync.Mutex
	verdicts := make([][]*verdict, len(handedIn.files))
	parallel.Each(len(verdicts), m.Jobs, func(i int) {
		room := nestedMiB << 20
		handedIn.files[i].open(0, &room, func(path []string, data []byte, err error) {
			verdicts[i] = append(verdicts[i], new(m.judge(path, data, err)))
		})
		counting.Lock()
		defer counting.Unlock()
		if m.Progress != nil {
			m.Progress(len(verdicts))
		}
	})
	return slices.Concat(verdicts...), nil
}

// findOnRoster takes a save's word for who its sender is, if nobody else has a claim to that student.
func (m *Marking) findOnRoster(s *sender, all []*sender) {
	for _, v := range s.files {
		student := m.Roster.withID(v.student)
		rival := func(other *sender) bool {
			return other != s && (other.student == student || other.student == nil && other.played(v.student))
		}
		if s.student == nil && student != nil && !slices.ContainsFunc(all, rival) {
			s.student = student
		}
	}
}

// copied says why a legal game does not count for its sender, or is "".
func (m *Marking) copied(v *verdict, s *sender, all []*sender) string {
	if s.is(v.student) {
		return ""
	}
	if owner := m.Roster.withID(v.student); owner != nil && (s.student != nil || slices.ContainsFunc(all, func(other *sender) bool { return other.student == owner })) {
		return fmt.Sprintf("it is the game of %s (%s)", cmp.Or(owner.Name, owner.ID), v.student)
	}
	var rivals []string
	for _, other := range all {
		if other != s && other.is(v.student) {
			return fmt.Sprintf("it is the game of %v (%s)", other, v.student)
		} else if other != s && other.played(v.student) {
			rivals = append(rivals, other.String())
		}
	}
	switch {
	case rivals != nil:
		mend := "a roster with their names and ids would tell whose it is"
		if m.Roster.Students != nil {
			mend = "name each one's folder as the roster does, to tell whose it is"
		}
		return fmt.Sprintf("it was played as %s, and so was what %s handed in; %s", v.student, strings.Join(rivals, ", "), mend)
	case s.student != nil && s.student.ids != nil && !m.isSlip(v.student, s.student):
		return fmt.Sprintf("it was played as %s, which is not their id", v.student)
	}
	return ""
}

// isSlip needs a roster, to know that the id is not a neighbour's.
func (m *Marking) isSlip(typed string, student *Student) bool {
	return m.Roster.Students != nil && slices.ContainsFunc(student.ids, func(id string) bool { return problem.Distance(id, typed) <= 1 })
}

// blame marks the files that are somebody else's game.
func (m *Marking) blame(s *sender, all []*sender) {
	for _, v := range s.files {
		switch {
		case v.status.isLegal():
			if why := m.copied(v, s, all); why != "" {
				v.status, v.note, v.played = Copied, why, played{}
			} else if s.student != nil && s.student.ids != nil && !s.is(v.student) {
				v.note = strings.TrimSuffix(fmt.Sprintf("it was played as %s, taken for a slip; %s", v.student, v.note), "; ")
			}
		case v.status == Edited && v.seed != 0 && v.seed != m.SeedFor(v.student):
			for _, student := range m.Roster.Students {
				if student != s.student && slices.ContainsFunc(student.ids, func(id string) bool { return m.SeedFor(id) == v.seed }) {
					v.status, v.note = Copied, fmt.Sprintf("it has the seed of %s, under another id", cmp.Or(student.Name, student.ID))
				}
			}
		}
	}
}

func (m *Marking) grade(s *sender, all []*sender) Grade {
	g := Grade{Student: s.String(), ID: s.id, Status: Missing, Parts: m.Marks.parts(played{}), listed: s.student}
	if s.student != nil {
		g.ID = s.student.ID
	}
	if len(s.files) == 0 {
		return g
	}
	m.blame(s, all)
	// Legal games come first, the best of them first, and then the gravest fault.
	rank := func(v *verdict) []float64 {
		if !v.status.isLegal() {
			return []float64{float64(1 + slices.Index([]Status{Copied, Edited, OtherRules, NotASave}, v.status))}
		}
		score := -1
		if v.ending != nil {
			score = v.ending.Stats.Score
		}
		return []float64{0, -total(m.Marks.parts(v.played)), -float64(score)}
	}
	slices.SortStableFunc(s.files, func(a, b *verdict) int { return slices.Compare(rank(a), rank(b)) })
	best := s.files[0]
	g.Status, g.Late, g.Ending, g.Parts = best.status, best.late, best.ending, m.Marks.parts(best.played)
	g.Points, g.Notes = total(g.Parts), notesOn(s.files)
	if best.status.isLegal() {
		g.ID = cmp.Or(g.ID, best.student)
		if s.student == nil && g.ID != best.student {
			g.Notes = append(g.Notes, "played as "+best.student)
		}
	}
	if s.student == nil && m.Roster.Students != nil {
		g.Notes = append(g.Notes, "not on the roster")
	}
	return g
}

// notesOn says what is to be said of a sender's files, of which the first counts.
func notesOn(files []*verdict) (notes []string) {
	const mostNoted = 4
	best := files[0]
	if len(files) > 1 && best.status.isLegal() {
		notes = append(notes, fmt.Sprintf("of %d files, %s counts", len(files), best.name()))
	}
	for i, v := range files {
		note := v.note
		if i > 0 && v.status.isLegal() && v.game == best.game {
			note = "it is the same game"
		}
		if note != "" {
			notes = append(notes, v.name()+": "+note)
		}
	}
	if len(notes) > mostNoted {
		notes = append(notes[:mostNoted], "and more")
	}
	return notes
}
