package classroom

import (
	"cmp"
	"encoding/csv"
	"errors"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"dungeonescape/internal/problem"
	"dungeonescape/internal/textfile"
)

// Student is a row of a roster.
type Student struct {
	Name string
	// ID is the first of their ids, as the roster writes it.
	ID  string
	ids []string
	// names are the ways in which a file's name may run theirs together.
	names []string
	words []string
	row   int
}

func (s *Student) has(id string) bool { return slices.Contains(s.ids, id) }

// Roster is a class, with the sheet that it came from.
type Roster struct {
	Students []*Student
	path     string
	rows     [][]string
	comma    rune
}

// nameParts are the words of a name, without case or accents.
func nameParts(name string) []string {
	bare := strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Mn, r) {
			return -1
		}
		return unicode.ToLower(r)
	}, norm.NFKD.String(name))
	return strings.FieldsFunc(bare, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
}

func runTogether(name string) string { return strings.Join(nameParts(name), "") }

// ReadRoster reads any CSV of names and ids. Headings say which columns are which; without any, ids are the cells with a digit.
func ReadRoster(path string) (Roster, error) {
	data, err := textfile.Read(path, textfile.MaxList)
	if err != nil {
		return Roster{}, err
	}
	text, err := textfile.Decode(path, data)
	if err != nil {
		return Roster{}, err
	}
	r := Roster{path: path}
	lines, err := r.readRows(text)
	if err != nil {
		return Roster{}, err
	}
	names, ids, first := r.columns()
	owners := map[string]int{}
	for i := first; i < len(r.rows); i++ {
		s := studentOf(r.rows[i], names, ids)
		if s == nil {
			continue
		}
		s.row = i
		if len(s.ids) > 0 && owners[s.ids[0]] > 0 {
			return Roster{}, problem.At(path, lines[i], "the id %.40q is on line %d too; give each student one row, with an id of their own", s.ID, owners[s.ids[0]])
		} else if len(s.ids) > 0 {
			owners[s.ids[0]] = lines[i]
		}
		r.Students = append(r.Students, s)
	}
	r.dropSharedIDs()
	if len(owners) == 0 {
		return Roster{}, problem.At(path, 1, "has no students with ids; start it with the line name,id and give each student a line below")
	}
	return r, nil
}

// readRows returns the line that each starts on.
func (r *Roster) readRows(text string) (lines []int, err error) {
	r.comma = ','
	for _, comma := range ";\t" {
		if 2*strings.Count(text, string(comma)) > strings.Count(strings.TrimSpace(text), "\n")+1 {
			r.comma = comma
		}
	}
	reader := csv.NewReader(strings.NewReader(text))
	reader.Comma, reader.FieldsPerRecord = r.comma, -1
	reader.LazyQuotes = strings.Count(text, `"`)%2 == 0
	for {
		row, err := reader.Read()
		if fault, ok := errors.AsType[*csv.ParseError](err); ok {
			return nil, problem.At(r.path, fault.StartLine, "a quotation mark here has no partner; close it, or remove it")
		} else if err != nil {
			return lines, nil
		}
		if strings.TrimSpace(strings.Join(row, "")) != "" {
			line, _ := reader.FieldPos(0)
			r.rows, lines = append(r.rows, row), append(lines, line)
		}
	}
}

// columns finds those of names and of ids, and the first row below any title and headings.
func (r *Roster) columns() (names, ids []int, first int) {
	const mostAbove = 10
	for i, row := range r.rows[:min(len(r.rows), mostAbove)] {
		if names, ids := headed(row); ids != nil && (names != nil || len(ids) == len(row)) {
			return names, ids, i + 1
		}
	}
	// With no headings that we know, the first student's row shows which cells are which.
	isID := func(cell string) bool { return strings.ContainsAny(cell, "0123456789@") }
	first = slices.IndexFunc(r.rows, func(row []string) bool { return len(row) > 1 && row[1] != "" && slices.ContainsFunc(row, isID) })
	if first < 0 {
		return nil, nil, 0
	}
	for i, cell := range r.rows[first] {
		if isID(cell) {
			ids = append(ids, i)
		} else if len(names) < 2 && (names == nil || names[0] == i-1) {
			names = append(names, i)
		}
	}
	return names, ids, first
}

// headed finds the columns that a row calls names and ids.
func headed(row []string) (names, ids []int) {
	where := func(pattern string) (found []int) {
		wanted := regexp.MustCompile("^(" + pattern + ")$")
		for i, heading := range row {
			if wanted.MatchString(runTogether(heading)) {
				found = append(found, i)
			}
		}
		return found
	}
	names = where("(student|full)?name")
	ids = slices.Concat(where("(student|user|sis|sisuser|sislogin|login|net|integration|orgdefined|s)?id(number)?|student(number|no)|number"), where("username|login|email(address)?"))
	if parts := slices.Concat(where("(first|given|fore)name"), where("(last|family|sur)name")); len(parts) > 1 || names == nil {
		names = parts
	}
	if names == nil {
		return where("student"), ids
	}
	return names, append(ids, where("student")...)
}

// studentOf is nil for a row that is nobody's, such as Canvas's points.
func studentOf(row []string, names, ids []int) *Student {
	cells := func(columns []int) (found []string) {
		for _, i := range columns {
			if i < len(row) && textfile.Line(row[i]) != "" {
				found = append(found, textfile.Line(row[i]))
			}
		}
		return found
	}
	s := &Student{Name: strings.Join(cells(names), " ")}
	for _, id := range cells(ids) {
		s.ID, s.ids = cmp.Or(s.ID, id), append(s.ids, StudentID(id))
		if login, _, isEmail := strings.Cut(id, "@"); isEmail {
			s.ids = append(s.ids, StudentID(login))
		}
	}
	if s.ID == "" && (s.Name == "" || isPointsRow(row)) {
		return nil
	}
	s.words = nameParts(s.Name)
	for i := range s.words {
		s.names = append(s.names, strings.Join(slices.Concat(s.words[i:], s.words[:i]), ""))
	}
	return s
}

// withID prefers a student whose first id it is, since one's Canvas id can be another's SIS id.
func (r *Roster) withID(id string) (found *Student) {
	for _, s := range r.Students {
		if s.has(id) && (found == nil || s.ids[0] == id) {
			found = s
		}
	}
	return found
}

// named finds students by their whole name, or failing that by one word of it.
func (r *Roster) named(name string) (found []*Student) {
	name = runTogether(name)
	for _, s := range r.Students {
		if slices.Contains(s.names, name) {
			found = append(found, s)
		}
	}
	if found != nil || len(name) < 2 {
		return found
	}
	return slices.DeleteFunc(slices.Clone(r.Students), func(s *Student) bool { return !slices.Contains(s.words, name) })
}

// dropSharedIDs takes out what turns out to be a year or a section.
func (r *Roster) dropSharedIDs() {
	holders := map[string]int{}
	for _, s := range r.Students {
		for _, id := range slices.Compact(slices.Sorted(slices.Values(s.ids[min(1, len(s.ids)):]))) {
			holders[id]++
		}
	}
	for _, s := range r.Students {
		if first := s.ids[:min(1, len(s.ids))]; len(first) > 0 {
			s.ids = slices.DeleteFunc(s.ids, func(id string) bool { return holders[id] > 1 && id != first[0] })
		}
	}
}
