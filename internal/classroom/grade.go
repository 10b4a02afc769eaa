package classroom

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"dungeonescape/core"
	"dungeonescape/internal/problem"
	"dungeonescape/internal/review"
)

// Grade is one student's row.
type Grade struct {
	// Student is empty for a file that is nobody's.
	Student, ID string
	Status      Status
	// Late is true if the course site says so.
	Late bool
	// Ending is that of the best game, or nil. Points is 0 unless the status is OK or Unfinished.
	Ending *core.Ending
	Points float64
	Parts  []Part
	Notes  []string
	// Balance is nil unless Review has judged the games that count, which counted holds.
	Balance *review.Balance
	counted []*verdict

	// doubts are those of the notes that the instructor must not miss.
	doubts []string
	// row is the student's in the roster, if they have one.
	row row
	// program is what they handed in for a tournament, or nil.
	program *Program
}

func (g *Grade) warn(format string, args ...any) {
	note := fmt.Sprintf(format, args...)
	g.Notes, g.doubts = append(slices.Clip(g.Notes), note), append(slices.Clip(g.doubts), note)
}

// doubt leaves the mark to the instructor.
func (g *Grade) doubt(format string, args ...any) {
	g.warn(format, args...)
	if g.Status.isLegal() {
		g.warn("otherwise the mark would be %s", Points(g.Points))
	}
	g.Status, g.Ending, g.Points, g.Parts, g.counted = Doubtful, nil, 0, []Part{}, nil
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

// Grade gives a row to each student on the roster, in its order, then to anyone else, and then to each game that is nobody's.
// It also returns what the instructor must check.
func (m *Marking) Grade(paths []string) (grades []Grade, warnings []string, err error) {
	c, err := m.readClass(pile{}, paths, m.examiner().judge)
	if err == nil {
		err = cmp.Or(c.checkAssignment(), c.findSenders())
	}
	if err != nil {
		return nil, nil, err
	}
	c.place()
	grades = c.rows(c.grade)
	var skipped []string
	for _, v := range c.strays {
		if v.mayBeAGame() {
			grades = append(grades, Grade{ID: v.student, Status: v.status, Late: v.late})
			grades[len(grades)-1].warn("%s: %s", v.where(), v.note)
		} else if v.name() != gradescopeIndex {
			skipped = append(skipped, v.name())
		}
	}
	if skipped != nil {
		warnings = append(warnings, "these files are not saves, and name nobody on a roster: "+someOf(skipped))
	}
	if m.Roster.hasTeams {
		warnings = append(warnings, "the roster's column of groups makes teams, whose members all get their best game's mark; if they did not play as teams, delete it")
	}
	return grades, append(warnings, Warnings(grades...)...), nil
}

// GradeOne grades paths as one submission, from these people. If there are none, it trusts the ids in the saves.
func (m *Marking) GradeOne(paths []string, people []Submitter) (Grade, error) {
	c, err := m.readClass(pile{}, paths, m.examiner().judge)
	if err != nil {
		return Grade{}, err
	}
	return c.grade(c.takeAllFrom(people)), nil
}

// takeAllFrom places every file as one submission from these people, and returns one of them.
func (c *class) takeAllFrom(people []Submitter) *Student {
	c.seesOne = true
	sender := cmp.Or(c.enrol(people), c.addOther("", ""))
	for _, v := range c.files {
		v.senders = []*Student{sender}
		if len(people) == 0 {
			v.senders = []*Student{cmp.Or(c.withID(idsOf(v.student)...), sender)}
			c.otherIDs.add(v.senders[0], v.student)
			joinTeam(append(v.senders, sender))
		}
	}
	c.place()
	return sender
}

// checkAssignment refuses a class whose saves are all of another assignment, since the instructor has given the wrong file.
func (c *class) checkAssignment() error {
	other := slices.IndexFunc(c.files, func(v *verdict) bool { return v.isOfAnother })
	if other < 0 || slices.ContainsFunc(c.files, func(v *verdict) bool { return v.game != "" && !v.isOfAnother }) {
		return nil
	}
	return problem.At(c.files[other].where(), 0, "%s. None of these saves is of %q, so nothing is graded; give the assignment's file that the students were given", c.files[other].note, c.Title)
}

// The phrases in which Moodle and Sakai say whether a student has handed in.
var (
	saysSubmitted = regexp.MustCompile(`(?i)^submitted`)
	saysNothing   = regexp.MustCompile(`(?i)^(no submission|draft|reopened)`)
	saysLate      = regexp.MustCompile(`(?i)\blate\b`)
)

// rows grades each student on the roster, in its order, and then the others. It doubts a grade that the course site contradicts.
func (c *class) rows(grade func(*Student) Grade) (grades []Grade) {
	slices.SortStableFunc(c.others, func(a, b *Student) int { return cmp.Compare(strings.ToLower(a.Name), strings.ToLower(b.Name)) })
	statusColumn := c.Roster.headings.column(statusHeading)
	for _, s := range slices.Concat(c.Roster.Students, c.others) {
		g, status := grade(s), s.cell(statusColumn)
		g.row, g.Late = s.row, g.Late || saysLate.MatchString(status)
		switch {
		case s.cells == nil && c.Roster.Students != nil:
			g.warn("not on the roster")
		case g.Status == Missing && saysSubmitted.MatchString(status):
			g.doubt("the course site says %q, but nothing of theirs was found", status)
		case g.Status.isLegal() && saysNothing.MatchString(status):
			g.doubt("the course site says %q, but their work was found", status)
		}
		grades = append(grades, g)
	}
	return grades
}

// rank orders a student's files: the legal games first, with the best of them at the front, and then the faults.
func (m *Marking) rank(v *verdict) []float64 {
	if !v.status.isLegal() {
		return []float64{float64(1 + slices.Index([]Status{Doubtful, Copied, Edited, OtherRules, NotASave}, v.status))}
	}
	score := -1
	if v.ending != nil {
		score = v.ending.Stats.Score
	}
	return []float64{0, -total(m.Marks.parts(v.played)), -float64(score)}
}

func (c *class) grade(s *Student) Grade {
	g, files := Grade{Student: s.String(), ID: s.ID, Status: Missing, Parts: c.Marks.parts(played{})}, c.sent[s]
	slices.SortStableFunc(files, func(a, b *verdict) int { return slices.Compare(c.rank(a), c.rank(b)) })
	if len(files) == 0 {
		return g
	}
	best := files[0]
	g.Status, g.Late = best.status, best.late
	if best.status != NotASave { // then a report or a course site's receipt is not worth a note
		files = slices.DeleteFunc(slices.Clone(files), func(v *verdict) bool { return !v.mayBeAGame() })
	}
	if c.Roster.Students == nil && best.senders == nil {
		g.Notes = append(g.Notes, "from "+best.where())
	}
	if best.status.isLegal() && best.owner != nil && best.owner != s && s.String() != "" {
		g.Notes = append(g.Notes, fmt.Sprintf("played by their teammate %v", best.owner))
	}
	g.noteFiles(files)
	if best.status.isLegal() {
		c.count(&g, files)
	}
	return g
}

// count gives the points for a student's files, which are in order of rank and start with a legal game.
func (c *class) count(g *Grade, files []*verdict) {
	g.Ending = files[0].ending
	if c.Dungeons == 1 && len(files) > 1 {
		g.Notes = append(g.Notes, fmt.Sprintf("of %d files, %s counts", len(files), files[0].name()))
	}
	games, each := make([]played, c.Dungeons), make([]string, c.Dungeons)
	for i := range games {
		best := bestOf(files, i+1)
		each[i] = "none"
		if best != nil {
			games[i], each[i] = best.played, Points(total(c.Marks.parts(best.played)))
		} else if c.Marks.CountsMean {
			g.warn("dungeon %d has no game that counts, so it is taken as 0", i+1)
			files = slices.Concat(files, c.strays) // any of them may be that game
		}
		if best == files[0] || best != nil && c.Marks.CountsMean {
			g.counted, g.Late = append(g.counted, best), g.Late || best.late
		}
		if c.Marks.CountsMean && games[i].ending == nil {
			g.Status = Unfinished
		}
	}
	g.Parts, g.Points = c.Marks.overall(games)
	if c.Dungeons > 1 {
		g.Notes = append(g.Notes, fmt.Sprintf("the %s of %d dungeons: %s", c.Marks.counts(), c.Dungeons, strings.Join(each, ", ")))
	}
	if at := slices.IndexFunc(files, func(v *verdict) bool { return c.mayRaise(v, games) }); at >= 0 {
		g.doubt("%s does not count, and could raise the mark", files[at].name())
	}
}

// bestOf returns a dungeon's first legal game among files that are in order of rank, or nil.
func bestOf(files []*verdict, dungeon int) *verdict {
	if at := slices.IndexFunc(files, func(v *verdict) bool { return v.status.isLegal() && v.dungeon == dungeon }); at >= 0 {
		return files[at]
	}
	return nil
}

// mayRaise reports whether a file that is damaged or in doubt could raise the mark for some games, if it were to count.
func (a *Assignment) mayRaise(v *verdict, games []played) bool {
	_, points := a.Marks.overall(games)
	switch {
	case v.status.isLegal() || v.status == OtherRules || !v.mayBeAGame():
		return false
	case v.isDamaged || v.dungeon == 0:
		return points < a.Marks.Most()
	}
	_, with := a.Marks.overall(slices.Replace(slices.Clone(games), v.dungeon-1, v.dungeon, v.played))
	return with > points
}

// noteFiles adds the notes on the first few files, and on any other that is in doubt.
func (g *Grade) noteFiles(files []*verdict) {
	const mostNotes = 4
	for i, v := range files {
		switch {
		case v.isDoubt:
			g.warn("%s: %s", v.where(), v.note)
		case v.note != "" && i < mostNotes:
			g.Notes = append(g.Notes, v.name()+": "+v.note)
		case i == mostNotes && !v.status.isLegal():
			g.Notes = append(g.Notes, "and more")
		}
	}
}
