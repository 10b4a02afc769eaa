package classroom

import (
	"encoding/csv"
	"errors"
	"regexp"
	"slices"
	"strings"

	"dungeonescape/internal/problem"
	"dungeonescape/internal/textfile"
)

// sheet is a CSV file, without its blank rows.
type sheet struct {
	path  string
	comma rune
	rows  []row
}

type row struct {
	line  int
	cells []string
}

// raw is a cell as the file has it. It is "" for a column that the row does not reach, or for -1.
func (r row) raw(column int) string {
	if column < 0 || column >= len(r.cells) {
		return ""
	}
	return r.cells[column]
}

func (r row) cell(column int) string { return textfile.Line(r.raw(column)) }

// heading returns a pattern for a whole heading, which is matched without case, spaces or punctuation.
func heading(pattern string) *regexp.Regexp { return regexp.MustCompile("^(?:" + pattern + ")$") }

// headed lists the columns whose heading in this row fits a pattern.
func (r row) headed(pattern *regexp.Regexp) (found []int) {
	for i, cell := range r.cells {
		if !looksLikeID(cell) && pattern.MatchString(runTogether(cell)) {
			found = append(found, i)
		}
	}
	return found
}

// column is the first that headed lists, or -1.
func (r row) column(pattern *regexp.Regexp) int { return append(r.headed(pattern), -1)[0] }

// readSheet splits a file at tabs, semicolons or commas: whichever finds the most headings, or failing that the most columns.
func readSheet(path string) (best sheet, fault error) {
	data, err := textfile.Read(path, textfile.MaxList)
	if err != nil {
		return sheet{}, err
	}
	text, err := textfile.Decode(path, data)
	if err != nil {
		return sheet{}, err
	}
	var bestFit []int
	for _, comma := range "\t;," {
		s := sheet{path: path, comma: comma}
		err := s.split(text)
		widths := []int{0}
		for _, r := range s.rows {
			widths = append(widths, len(r.cells))
		}
		slices.Sort(widths)
		_, headings := s.headingRow()
		if fit := []int{headings, widths[len(widths)/2]}; slices.Compare(fit, bestFit) > 0 {
			best, fault, bestFit = s, err, fit
		}
	}
	return best, fault
}

func (s *sheet) split(text string) error {
	reader := csv.NewReader(strings.NewReader(text))
	reader.Comma, reader.FieldsPerRecord = s.comma, -1
	reader.TrimLeadingSpace = s.comma != '\t' && strings.Contains(text, string(s.comma)+` "`)
	reader.LazyQuotes = strings.Count(text, `"`)%2 == 0
	for {
		cells, err := reader.Read()
		if fault, ok := errors.AsType[*csv.ParseError](err); ok {
			return problem.At(s.path, fault.StartLine, "a quotation mark here has no partner; close it, or remove it")
		} else if err != nil {
			return nil
		}
		if line, _ := reader.FieldPos(0); textfile.Line(strings.Join(cells, "")) != "" {
			s.rows = append(s.rows, row{line, cells})
		}
	}
}
