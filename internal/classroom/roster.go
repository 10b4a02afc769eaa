package classroom

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"dungeonescape/internal/problem"
)

// Student is a row of a roster.
type Student struct {
	Name string
	// ID is the first of their ids, as the roster writes it.
	ID  string
	ids []string
	// participant is their number in a Moodle worksheet, and late is what its status says.
	participant string
	late        bool
	row         int
}

func (s *Student) has(id string) bool { return slices.Contains(s.ids, id) }

func (s *Student) String() string { return cmp.Or(s.Name, s.ID) }

// Roster is a class, with the sheet that it came from. The zero Roster stands for none.
type Roster struct {
	Students []*Student
	sheet    *sheet
	// first is the first row below any title and headings.
	first int
	columns

	byID, byParticipant     map[string]*Student
	byName, byWord, byGroup map[string][]*Student
}

// ReadRoster reads any CSV of names and ids. Headings say which columns are which; without any, ids are the cells with a digit.
func ReadRoster(path string) (Roster, error) {
	s, err := readSheet(path)
	if err != nil {
		return Roster{}, err
	}
	r := Roster{sheet: s}
	r.columns, r.first = findColumns(s.rows)
	lines, pointsRow := map[string]int{}, -1
	if r.IsCanvas() {
		pointsRow = r.pointsPossibleRow()
	}
	for i := r.first; i < len(s.rows); i++ {
		student := r.studentOn(i)
		if student == nil || i == pointsRow {
			continue
		}
		r.Students = append(r.Students, student)
		key := cmp.Or(student.participant, StudentID(student.ID))
		if earlier := lines[key]; earlier > 0 {
			return Roster{}, problem.At(path, s.rows[i].line, "the id %.40q is on line %d too; give each student one row, with an id of their own", cmp.Or(student.participant, student.ID), earlier)
		} else if key != "" {
			lines[key] = s.rows[i].line
		}
	}
	if len(lines) == 0 {
		return Roster{}, problem.At(path, 1, "has no students with ids; start it with the line name,id and give each student a line below")
	}
	r.dropSharedIDs()
	r.index()
	return r, nil
}

// headings is the row above the first student's, or an empty row.
func (r *Roster) headings() row {
	if r.first == 0 {
		return row{}
	}
	return r.sheet.rows[r.first-1]
}

// summaryLabel is the name of a row that sums up the class, such as "Total" or "Points Possible".
var summaryLabel = whole(`pointspossible|(class|course|grand|sub)?(totals?|averages?|avg|mean|median|maximum|minimum|count|sum)\d*(students)?\d*|\d+students`)

var participantNumber = regexp.MustCompile(`^\D*(\d+)$`)

// studentOn returns nil for a row that is nobody's: a total, Canvas's points, or the headings again.
func (r *Roster) studentOn(i int) *Student {
	line := r.sheet.rows[i]
	filled := func(columns []int) []string {
		return slices.DeleteFunc(problem.Names(columns, line.cell), func(cell string) bool { return cell == "" })
	}
	ids := filled(r.ids)
	s := &Student{Name: strings.Join(filled(r.names), " "), ID: cmp.Or(ids...), ids: idsOf(ids...), row: i}
	if number := participantNumber.FindStringSubmatch(line.cell(r.participant)); number != nil {
		s.participant, s.late = StudentID(number[1]), lateStatus.MatchString(line.cell(r.headings().column(statusHeading)))
		s.Name, s.ID = cmp.Or(s.Name, line.cell(r.participant)), cmp.Or(s.ID, s.participant)
		return s
	}
	isSummary := summaryLabel.MatchString(runTogether(s.Name)) || summaryLabel.MatchString(runTogether(s.ID)) && !strings.ContainsAny(s.ID, "0123456789") && !hasLetters(s.Name)
	isHeadings := len(r.ids) > 0 && s.ID != "" && line.cell(r.ids[0]) == r.headings().cell(r.ids[0]) && line.cell(0) == r.headings().cell(0)
	if s.String() == "" || isSummary || isHeadings {
		return nil
	}
	return s
}

// dropSharedIDs removes ids that several students have, since those are really a year or a section.
func (r *Roster) dropSharedIDs() {
	holders := map[string]int{}
	for _, s := range r.Students {
		for _, id := range s.ids[min(1, len(s.ids)):] {
			holders[id]++
		}
	}
	for _, s := range r.Students {
		s.ids = slices.DeleteFunc(s.ids, func(id string) bool { return holders[id] > 1 && id != StudentID(s.ID) })
	}
}

func (r *Roster) index() {
	r.byID, r.byParticipant = map[string]*Student{}, map[string]*Student{}
	r.byName, r.byWord, r.byGroup = map[string][]*Student{}, map[string][]*Student{}, map[string][]*Student{}
	for _, s := range r.Students {
		for i, id := range s.ids {
			// A first id takes precedence, since one student's Canvas id can be another's SIS id.
			if r.byID[id] == nil || i == 0 {
				r.byID[id] = s
			}
		}
		if s.participant != "" {
			r.byParticipant[s.participant] = s
		}
		list := func(under map[string][]*Student, keys ...string) {
			for _, key := range keys {
				if key != "" && !slices.Contains(under[key], s) {
					under[key] = append(under[key], s)
				}
			}
		}
		list(r.byName, spellings(s.Name)...)
		list(r.byWord, slices.DeleteFunc(nameParts(s.Name), func(word string) bool { return len(word) < 2 })...)
		list(r.byGroup, runTogether(r.sheet.rows[s.row].cell(r.group)))
	}
}

// withID finds the student who has the first of these ids that anyone has, or is nil.
func (r *Roster) withID(ids ...string) *Student {
	for _, id := range ids {
		if s := r.byID[id]; s != nil {
			return s
		}
	}
	return nil
}

// withIDs lists the students who have any of these ids, each once.
func (r *Roster) withIDs(ids []string) (found []*Student) {
	for _, id := range ids {
		if s := r.byID[id]; s != nil && !slices.Contains(found, s) {
			found = append(found, s)
		}
	}
	return found
}

// named finds students by their whole name, or failing that by one word of it.
func (r *Roster) named(name string) []*Student {
	if found := r.byName[runTogether(name)]; found != nil {
		return found
	}
	return r.byWord[runTogether(name)]
}
