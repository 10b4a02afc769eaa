package classroom

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"dungeonescape/internal/problem"
	"dungeonescape/internal/textfile"
)

// Student is someone who gets a row of marks.
type Student struct {
	// ID is the one that is shown. Any of their ids will do in a save.
	Name, ID string
	// team is those who share their games, with the student among them.
	team []*Student
	// row is theirs in the roster. It has no cells if they are not on it.
	row
}

func (s *Student) String() string { return cmp.Or(s.Name, s.ID) }

// Roster is a class, with the sheet that it came from. The zero Roster stands for none.
type Roster struct {
	Students []*Student
	sheet
	// headings is empty if there are none. possible is Canvas's row of what each column is out of, or is empty.
	headings, possible row
	byID               directory
	// byName has each way to run a name together, and byWords has logins and teams' names as words with spaces between.
	byName, byWords directory
	hasTeams        bool
}

// directory finds students by some text. Several may have the same.
type directory map[string][]*Student

func (d directory) add(s *Student, keys ...string) {
	for _, key := range keys {
		if !slices.Contains(d[key], s) {
			d[key] = append(d[key], s)
		}
	}
}

// only returns the student who alone has one of the keys, or nil.
func (d directory) only(keys ...string) *Student {
	for _, key := range keys {
		if len(d[key]) == 1 {
			return d[key][0]
		}
	}
	return nil
}

var (
	nameHeading     = heading("(student|full)?name")
	namePartHeading = heading("(first|given|fore|last|family|sur)name")
	studentHeading  = heading("student")
	idHeading       = heading("(.*(student|user|sis|login|net|display|other|defined)|s)?id(number)?|.*(login|username|email|emailaddress)|identifier")
	groupHeading    = heading("(group|team)(name)?")
	// noGroup fits what is written for a student who is in no team, as Moodle does.
	noGroup = heading("|no|none|na|0|nogroup|defaultgroup|notamember.*|memberofmore.*")
	// summary fits all the words in a row that sums up the class.
	summary = heading(`\d*(pointspossible|students|(class|course|grand|sub)?(totals?|averages?|avg|mean|median|maximum|minimum|count|sum)\d*(students)?)\d*`)
)

// headingRow finds the row near the top that has the most headings of names and ids. It is -1 if none has any.
func (s *sheet) headingRow() (at, headings int) {
	const mostAbove = 10
	at = -1
	for i, r := range s.rows[:min(len(s.rows), mostAbove)] {
		if count := len(slices.Concat(r.headed(nameHeading), r.headed(namePartHeading), r.headed(studentHeading), r.headed(idHeading))); count > headings {
			at, headings = i, count
		}
	}
	return at, headings
}

// ReadRoster reads any CSV of names and ids. Every cell that no other row shares is an id.
func ReadRoster(path string) (r Roster, err error) {
	r.sheet, err = readSheet(path)
	if err != nil {
		return Roster{}, err
	}
	r.byID, r.byName, r.byWords = directory{}, directory{}, directory{}
	rows := r.studentRows()
	names, ids := r.nameColumns(rows), r.headings.headed(idHeading)
	for _, line := range rows {
		s := &Student{Name: strings.Join(strings.Fields(strings.Join(problem.Names(names, line.cell), " ")), " "), row: line}
		s.team, r.Students = []*Student{s}, append(r.Students, s)
		for i := range line.cells {
			if r.possible.cell(i) == "" { // or it is a mark
				r.byID.add(s, idsOf(line.cell(i))...)
			}
		}
		words := wordsOf(s.Name)
		for i := range words {
			r.byName.add(s, strings.Join(slices.Concat(words[i:], words[:i]), ""))
		}
	}
	for _, s := range r.Students {
		r.findLogins(s, ids)
	}
	if !slices.ContainsFunc(r.Students, func(s *Student) bool { return s.ID != "" }) {
		return Roster{}, problem.At(path, 1, "has no students with ids; start it with the line name,id and give each student a line below")
	}
	r.Students = slices.DeleteFunc(r.Students, func(s *Student) bool { return s.String() == "" })
	r.findTeams()
	return r, nil
}

// studentRows finds the headings, and returns the rows below them that are somebody's.
// If no heading is known, the students start at the first row that has an id.
func (r *Roster) studentRows() []row {
	at, _ := r.headingRow()
	rows := slices.Clone(r.rows[at+1:])
	if at >= 0 {
		r.headings = r.rows[at]
	}
	for at < 0 && len(rows) > 0 && !slices.ContainsFunc(rows[0].cells, looksLikeID) {
		rows = rows[1:]
	}
	for r.IsCanvas() && len(rows) > 0 && strings.Join(problem.Names(r.headings.headed(idHeading), rows[0].cell), "") == "" {
		if slices.ContainsFunc(rows[0].cells, looksLikeID) || runTogether(rows[0].cell(0)) == "pointspossible" {
			r.possible = rows[0]
		}
		rows = rows[1:]
	}
	return slices.DeleteFunc(rows, func(line row) bool {
		isSection := len(r.headings.cells) > 1 && strings.Join(line.cells[1:], "") == "" && !looksLikeID(line.cell(0))
		return isSection || summary.MatchString(runTogether(strings.Join(line.cells, ""))) || slices.Equal(line.cells, r.headings.cells)
	})
}

// nameColumns goes by the headings. Failing that, it takes the first one or two columns of words in the first row.
func (r *Roster) nameColumns(rows []row) (names []int) {
	names, whole := r.headings.headed(namePartHeading), slices.Concat(r.headings.headed(nameHeading), r.headings.headed(studentHeading))
	if len(names) < 2 && len(whole) > 0 {
		return whole[:1]
	} else if names != nil || len(rows) == 0 {
		return names
	}
	for i, cell := range rows[0].cells {
		isWords := cell != "" && !strings.ContainsAny(cell, digits+"@") && !slices.Contains(r.headings.headed(idHeading), i)
		if isWords && (names == nil || len(names) == 1 && names[0] == i-1 && !strings.Contains(rows[0].cell(i-1), " ")) {
			names = append(names, i)
		}
	}
	return names
}

// findLogins lists the ids by which a path can name a student, and picks the one to show.
func (r *Roster) findLogins(s *Student, idColumns []int) {
	for i, cell := range slices.Concat(problem.Names(idColumns, s.cell), s.cells) {
		cell, isHeaded := unmarked(textfile.Line(cell)), i < len(idColumns)
		if r.byID.only(idsOf(cell)...) != s || !isHeaded && !looksLikeID(cell) {
			continue
		}
		s.ID = cmp.Or(s.ID, cell)
		if login, _, isEmail := strings.Cut(cell, "@"); isHeaded || isEmail || r.headings.cells == nil {
			r.byWords.add(s, spaced(cell), spaced(login))
		}
	}
}

func (r *Roster) findTeams() {
	teams, column := directory{}, r.headings.column(groupHeading)
	for _, s := range r.Students {
		if !noGroup.MatchString(runTogether(s.cell(column))) {
			teams.add(s, spaced(s.cell(column)))
		}
	}
	for _, name := range slices.Sorted(maps.Keys(teams)) {
		r.byWords.add(teams[name][0], name, runTogether(name))
		joinTeam(teams[name])
	}
	r.hasTeams = len(teams) > 0
}

func joinTeam(members []*Student) {
	for _, s := range members {
		for _, mate := range members {
			if !slices.Contains(s.team, mate) {
				s.team = append(s.team, mate)
			}
		}
	}
}
