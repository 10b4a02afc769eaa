package classroom

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"sync"
	"unicode"

	"dungeonescape/core"
	"dungeonescape/internal/parallel"
	"dungeonescape/internal/review"
)

// Grade is one student's row.
type Grade struct {
	// Student is empty for files whose sender is unknown.
	Student, ID string
	Status      Status
	Late        bool
	// Ending is that of the best game, or nil.
	Ending *core.Ending
	Points float64
	Parts  []Part
	Notes  []string
	// Balance is nil unless Review has judged the games that count, which counted holds.
	Balance *review.Balance
	counted []*verdict

	// doubts are those of the notes that the instructor must not miss.
	doubts []string
	listed *Student
	// mayBeOthers is true if these files may also be the work of a student who is shown as missing.
	mayBeOthers bool
	// program is what they handed in for a tournament, or nil.
	program *Program
}

// Marking is a set of hand-ins to grade.
type Marking struct {
	*Assignment
	// Roster is empty if there is none.
	Roster Roster
	Jobs   int
	// Own are the instructor's files, which may lie among the hand-ins.
	Own []string
	// KeepsSaves must be true if the grades are to be given to Review.
	KeepsSaves bool
	// Progress, if set, is called after each file with the number of files in all. Calls never overlap.
	Progress func(files int)
}

// Grade gives a row to each student on the roster, in its order, and then to anyone else who handed something in.
// It also returns what the instructor must check.
func (m *Marking) Grade(paths []string) (grades []Grade, warnings []string, err error) {
	c, err := m.readClass(paths, (&examiner{Assignment: m.Assignment, keepsSaves: m.KeepsSaves}).judge)
	if err != nil {
		return nil, nil, err
	}
	m.settleClaims(c.senders, false)
	grades, warnings = m.rows(c, m.grade)
	return grades, append(warnings, Warnings(grades...)...), nil
}

// judgement says what one file is. If it could not be read, err says why.
type judgement func(path []string, data []byte, err error) verdict

// readClass judges every file, and works out who sent it.
func (m *Marking) readClass(paths []string, judge judgement) (*class, error) {
	files, err := m.judgeAll(paths, judge)
	if err != nil {
		return nil, err
	}
	uploads, err := sortIntoUploads(files, &m.Roster)
	if err != nil {
		return nil, err
	}
	return findSenders(uploads, &m.Roster), nil
}

// rows grades each student on the roster, in its order, and then the other senders.
func (m *Marking) rows(c *class, grade func(*sender) Grade) (grades []Grade, warnings []string) {
	for _, student := range m.Roster.Students {
		if student.ID == "" && c.listed[student] == nil {
			warnings = append(warnings, fmt.Sprintf("%s:%d: %q has no id and no hand-in, so it is not taken for a student", m.Roster.sheet.path, m.Roster.sheet.rows[student.row].line, student.Name))
			continue
		}
		grades = append(grades, grade(c.senderFor(student)))
	}
	onRoster := len(grades)
	for _, s := range c.senders {
		if s.student == nil {
			if s.name != "" && m.Roster.Students != nil {
				s.doubt("not on the roster")
			}
			grades = append(grades, grade(s))
		}
	}
	// Files whose sender is unknown come last.
	order := func(g Grade) string { return cmp.Or(strings.ToLower(g.Student), string(unicode.MaxRune)) }
	slices.SortStableFunc(grades[onRoster:], func(a, b Grade) int { return cmp.Compare(order(a), order(b)) })
	return grades, warnings
}

// GradeOne grades paths as one submission, from the students with these ids. If there are none, it trusts the ids in the saves.
func (m *Marking) GradeOne(paths, ids []string) (Grade, error) {
	files, err := m.judgeAll(paths, (&examiner{Assignment: m.Assignment, keepsSaves: m.KeepsSaves}).judge)
	if err != nil {
		return Grade{}, err
	}
	var team []*sender
	for _, id := range ids {
		s := &sender{name: id, id: id, ids: idsOf(id), student: m.Roster.withID(idsOf(id)...)}
		if s.student != nil {
			s.name, s.ids = s.student.String(), append(s.ids, s.student.ids...)
		}
		team = append(team, s)
	}
	if team == nil {
		team = []*sender{{ids: playedAs(files)}}
	}
	makeTeam(team)
	team[0].take(files)
	m.settleClaims(team[:1], true)
	return m.grade(team[0]), nil
}

func (m *Marking) judgeAll(paths []string, judge judgement) ([]*verdict, error) {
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
			verdicts[i] = append(verdicts[i], new(judge(path, data, err)))
		})
		counting.Lock()
		defer counting.Unlock()
		if m.Progress != nil {
			m.Progress(len(verdicts))
		}
	})
	return slices.Concat(verdicts...), nil
}

// rank orders a sender's files: the legal games first, with the best of them at the front, and then the faults.
func (m *Marking) rank(v *verdict) []float64 {
	if !v.status.isLegal() {
		return []float64{float64(1 + slices.Index([]Status{Doubtful, Copied, WrongID, Edited, OtherRules, NotASave}, v.status))}
	}
	score := -1
	if v.ending != nil {
		score = v.ending.Stats.Score
	}
	return []float64{0, -total(m.Marks.parts(v.played)), -float64(score)}
}

func (m *Marking) grade(s *sender) Grade {
	g := Grade{Student: s.name, ID: s.id, Status: Missing, Parts: m.Marks.parts(played{}), listed: s.student, mayBeOthers: s.mayBeOthers}
	if len(s.files) == 0 {
		return g
	}
	slices.SortStableFunc(s.files, func(a, b *verdict) int { return slices.Compare(m.rank(a), m.rank(b)) })
	best := s.files[0]
	g.Status, g.Late, g.Ending = best.status, best.late || s.student != nil && s.student.late, best.ending
	if best.status.isLegal() {
		m.count(&g, s.files)
	}
	g.noteFiles(s.files)
	if best.status.isLegal() && s.student == nil {
		g.ID = cmp.Or(g.ID, best.student)
		if !slices.Contains(idsOf(g.ID), best.student) && s.teammates == nil {
			g.Notes = append(g.Notes, "played as "+best.student)
		}
	}
	g.Notes, g.doubts = append(g.Notes, s.doubts...), append(g.doubts, s.doubts...)
	return g
}

// count gives the points for a sender's files, which are in order of rank and start with a legal game.
func (m *Marking) count(g *Grade, files []*verdict) {
	if m.Dungeons == 1 && len(files) > 1 {
		g.Notes = append(g.Notes, fmt.Sprintf("of %d files, %s counts", len(files), files[0].name()))
	}
	games, each := make([]played, m.Dungeons), make([]string, m.Dungeons)
	for i := range games {
		at := slices.IndexFunc(files, func(v *verdict) bool { return v.status.isLegal() && v.dungeon == i+1 })
		each[i] = "none"
		if at >= 0 {
			games[i], each[i] = files[at].played, Points(total(m.Marks.parts(files[at].played)))
			if at == 0 || m.Marks.CountsMean {
				g.counted = append(g.counted, files[at])
			}
		}
		if m.Marks.CountsMean {
			g.Late = g.Late || at >= 0 && files[at].late
			if games[i].ending == nil {
				g.Status = Unfinished
			}
		}
	}
	g.Parts, g.Points = m.Marks.overall(games)
	if m.Dungeons > 1 {
		g.Notes = append(g.Notes, fmt.Sprintf("the %s of %d dungeons: %s", m.Marks.counts(), m.Dungeons, strings.Join(each, ", ")))
	}
}

// noteFiles adds the notes on the first few files, and on any other that is in doubt.
func (g *Grade) noteFiles(files []*verdict) {
	const mostNotes = 4
	best, isCut := files[0], false
	for i, v := range files {
		note := v.note
		if i > 0 && v.status.isLegal() && v.game == best.game && !v.isDoubt {
			note = "it is the same game"
		}
		switch {
		case note == "":
		case v.isDoubt:
			g.Notes, g.doubts = append(g.Notes, v.name()+": "+note), append(g.doubts, v.name()+": "+note)
		case len(g.Notes) < mostNotes:
			g.Notes = append(g.Notes, v.name()+": "+note)
		default:
			isCut = true
		}
	}
	if isCut {
		g.Notes = append(g.Notes, "and more")
	}
}
