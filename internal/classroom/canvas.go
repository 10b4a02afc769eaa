package classroom

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"dungeonescape/internal/problem"
	"dungeonescape/internal/textfile"
)

var (
	canvasIDHeading   = heading("id")
	canvasNameHeading = heading("student|lastname")
	// canvasWhoHeading fits the columns by which Canvas knows a student. It would take any other for an assignment.
	canvasWhoHeading = heading("student|lastname|firstname|id|sisuserid|sisloginid|integrationid|rootaccount|section")
	// canvasNumber is what Canvas puts after an assignment's name.
	canvasNumber = regexp.MustCompile(`\s*\((\d+)\)$`)
)

// IsCanvas reports whether the roster has the headings of a gradebook that Canvas exported.
func (r *Roster) IsCanvas() bool {
	return r.headings.column(canvasIDHeading) >= 0 && r.headings.column(canvasNameHeading) >= 0
}

// CanvasGradebook finds the assignment's column in a Canvas export, or adds one.
// If number is not empty, it is the one that Canvas puts after the wanted column's name.
func (m *Marking) CanvasGradebook(number string) (b *Gradebook, err error) {
	r := &m.Roster
	b = &Gradebook{Roster: r, scale: 1}
	b.column, err = r.canvasColumn(m.Title, number)
	if err != nil {
		return nil, err
	}
	if b.column < 0 {
		b.notice("no column is called %q, so one is added; to fill another, give its number to --column, or in the workshop's field", m.Title)
	}
	b.columns = append(r.headings.headed(canvasWhoHeading), b.column)
	b.add(r.headings, cmp.Or(r.headings.raw(b.column), textfile.Inert(m.Title)))
	possible, marks := r.possible.cell(b.column), problem.Names(r.Students, func(s *Student) string { return s.cell(b.column) })
	b.decimalComma = r.hasDecimalComma(slices.Concat([]string{possible}, r.possible.cells, marks)...)
	if r.possible.cells == nil {
		b.notice("the gradebook has no Points Possible row, so the marks are written out of %s", Points(m.Marks.Most()))
		return b, nil
	}
	b.add(r.possible, cmp.Or(possible, b.writeNumber(m.Marks.Most())))
	if possible == "" {
		return b, nil
	}
	return b, b.scaleTo(r.possible, b.column, m.Marks.Most())
}

// canvasColumn finds the column with that number, or else with that title. It is -1 if none has the title.
func (r *Roster) canvasColumn(title, number string) (int, error) {
	who := r.headings.headed(canvasWhoHeading)
	where := func(fits func(heading string) bool) (found []int) {
		for i := range r.headings.cells {
			if !slices.Contains(who, i) && fits(r.headings.cell(i)) {
				found = append(found, i)
			}
		}
		return found
	}
	list := func(columns []int) string { return strings.Join(problem.Names(columns, r.headings.cell), ", ") }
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
	case len(found) > 1:
		return 0, problem.At(r.path, r.headings.line, "the title %q fits more than one column: %s; choose one with --column and its number", title, list(found))
	case found == nil && number != "":
		return 0, problem.At(r.path, r.headings.line, "no column has the number %.40q; give --column the number in brackets after one of these: %s", number, list(where(canvasNumber.MatchString)))
	}
	return append(found, -1)[0], nil
}
