package classroom

import (
	"regexp"
	"slices"
	"strings"

	"dungeonescape/internal/problem"
)

var (
	canvasIDHeading  = whole("id")
	canvasSISHeading = whole("sis(user|login)id")
	// canvasNumber is what Canvas puts after an assignment's name.
	canvasNumber = regexp.MustCompile(`\s*\((\d+)\)$`)
)

// IsCanvas reports whether the roster has the headings of a gradebook that Canvas exported.
func (r *Roster) IsCanvas() bool {
	headings := r.headings()
	return headings.column(canvasIDHeading) >= 0 && (headings.column(studentHeading) >= 0 || headings.column(lastNameHeading) >= 0)
}

// CanvasGradebook finds the assignment's column in a Canvas export, or adds one.
// If number is not empty, it is the one that Canvas puts after the wanted column's name.
func (m *Marking) CanvasGradebook(number string) (*Gradebook, error) {
	r := &m.Roster
	b := &Gradebook{roster: r, scale: 1, cells: map[int]string{}}
	if err := b.findCanvasColumn(m.Title, number); err != nil {
		return nil, err
	}
	rows := r.sheet.rows
	if b.added {
		for i := r.first; i < len(rows); i++ {
			b.cells[i] = ""
		}
		b.cells[r.first-1] = m.Title
	}
	at := r.pointsPossibleRow()
	if at < 0 {
		b.notice("the gradebook has no Points Possible row, so the marks are written out of %s", Points(m.Marks.Most()))
		b.notation = notationOf(r.sheet.comma, problem.Names(rows, func(line row) string { return line.cell(b.column) })...)
		return b, nil
	}
	possible := rows[at].cell(b.column)
	b.notation = notationOf(r.sheet.comma, append([]string{possible}, rows[at].cells...)...)
	if b.added || possible == "" {
		b.cells[at] = b.notation.write(m.Marks.Most())
		return b, nil
	}
	return b, b.scaleTo(possible, rows[at].line, m.Marks.Most())
}

// pointsPossibleRow is the row that says what each column is out of, or -1.
// If its label is in another language or is missing, it is the row above the first student that has numbers and no id.
func (r *Roster) pointsPossibleRow() int {
	rows := r.sheet.rows
	if at := slices.IndexFunc(rows, func(line row) bool {
		return slices.ContainsFunc(r.names, func(i int) bool { return runTogether(line.cell(i)) == "pointspossible" })
	}); at >= 0 {
		return at
	}
	for at := r.first; at < len(rows) && strings.Join(problem.Names(r.ids, rows[at].cell), "") == ""; at++ {
		if slices.ContainsFunc(rows[at].cells, showsDecimal.MatchString) {
			return at
		}
	}
	return -1
}

func (b *Gradebook) findCanvasColumn(title, number string) error {
	r, headings := b.roster, b.roster.headings()
	where := func(fits func(heading string) bool) (found []int) {
		for i, heading := range headings.cells {
			if !slices.Contains(r.names, i) && !slices.Contains(r.ids, i) && fits(heading) {
				found = append(found, i)
			}
		}
		return found
	}
	list := func(columns []int) string { return strings.Join(problem.Names(columns, headings.cell), ", ") }
	name := func(heading string) string { return canvasNumber.ReplaceAllString(heading, "") }
	// Full stops count, or Lab 1.1 would be Lab 11.
	loosely := func(title string) string { return runTogether(strings.ReplaceAll(title, ".", "dot")) }

	found := where(func(heading string) bool { return heading == title || name(heading) == title })
	if number != "" {
		found = where(func(heading string) bool { return heading == number || strings.HasSuffix(heading, "("+number+")") })
	} else if found == nil {
		found = where(func(heading string) bool { return loosely(name(heading)) == loosely(title) })
	}
	switch {
	case len(found) == 1:
		b.column = found[0]
	case len(found) > 1:
		return problem.At(r.sheet.path, headings.line, "the title %q fits more than one column: %s; choose one with --column and its number", title, list(found))
	case number != "":
		return problem.At(r.sheet.path, headings.line, "no column has the number %.40q; give --column the number in brackets after one of these: %s", number, list(where(canvasNumber.MatchString)))
	default:
		b.column, b.added = len(headings.cells), true
		b.notice("no column is called %q, so one is added; to fill another, give --column its number", title)
	}
	return nil
}
