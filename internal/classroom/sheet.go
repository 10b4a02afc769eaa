package classroom

import (
	"bytes"
	"encoding/csv"
	"errors"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"

	"dungeonescape/internal/problem"
	"dungeonescape/internal/textfile"
)

const byteOrderMark = "\ufeff"

// sheet is a CSV file that remembers where each cell lies, so that some cells can be replaced and every other byte kept.
type sheet struct {
	path  string
	data  []byte
	comma byte
	// rows leaves out those that are blank.
	rows []row
	// wasUTF16 is true if data is the file's text in UTF-8, and not its own bytes.
	wasUTF16 bool
}

type row struct {
	line  int
	cells []string
	spans []span
}

// span is where a cell lies in the file, with its quotation marks.
type span struct{ start, end int }

// cell is "" for a column that the row does not reach, or for -1.
func (r row) cell(column int) string {
	if column < 0 || column >= len(r.cells) {
		return ""
	}
	return r.cells[column]
}

// readSheet splits a file at commas, semicolons or tabs: whichever gives it headings, or failing that the most columns.
func readSheet(path string) (*sheet, error) {
	data, err := textfile.Read(path, textfile.MaxList)
	if err != nil {
		return nil, err
	}
	text, err := textfile.Decode(path, data)
	if err != nil {
		return nil, err
	}
	wasUTF16 := bytes.IndexByte(data, 0) >= 0
	if wasUTF16 {
		data = []byte(text)
	}
	var best *sheet
	var fault error
	for _, comma := range []byte("\t;,") {
		s := &sheet{path: path, data: data, comma: comma, wasUTF16: wasUTF16}
		if err := s.split(); best == nil || slices.Compare(s.fit(), best.fit()) > 0 || comma == ',' && s.fit()[1] <= 1 && best.fit()[1] <= 1 {
			best, fault = s, err
		}
	}
	return best, fault
}

// fit ranks the ways of splitting one file: by the headings that it finds, and then by the width of the typical row.
func (s *sheet) fit() []int {
	widths := []int{0}
	for _, r := range s.rows {
		widths = append(widths, len(r.cells))
	}
	slices.Sort(widths)
	headings := 0
	if at, found := headingRow(s.rows); at >= 0 && len(s.rows[at].cells) > 1 {
		headings = len(found.names) + len(found.ids)
	}
	return []int{headings, widths[len(widths)/2]}
}

func (s *sheet) split() error {
	// The CSV reader needs every line to end in \n, and no byte-order mark. Offsets into this copy still fit the file.
	text, lineStarts := bytes.Clone(s.data), []int{0}
	if bytes.HasPrefix(text, []byte(byteOrderMark)) {
		lineStarts[0] = len(byteOrderMark)
	}
	for i := range text {
		if text[i] == '\r' && !bytes.HasPrefix(text[i:], []byte("\r\n")) {
			text[i] = '\n'
		}
		if text[i] == '\n' {
			lineStarts = append(lineStarts, i+1)
		}
	}
	reader := csv.NewReader(bytes.NewReader(text[lineStarts[0]:]))
	reader.Comma, reader.FieldsPerRecord, reader.TrimLeadingSpace = rune(s.comma), -1, s.comma != '\t'
	reader.LazyQuotes = bytes.Count(text, []byte(`"`))%2 == 0
	for {
		cells, err := reader.Read()
		if fault, ok := errors.AsType[*csv.ParseError](err); ok {
			return problem.At(s.path, fault.StartLine, "a quotation mark here has no partner; close it, or remove it")
		} else if err != nil {
			return nil
		}
		r := row{cells: problem.Names(cells, cellText), spans: make([]span, len(cells))}
		end := len(bytes.TrimRight(text[:lineStarts[0]+int(reader.InputOffset())], "\r\n"))
		for i := len(cells) - 1; i >= 0; i-- {
			line, column := reader.FieldPos(i)
			start := min(lineStarts[line-1]+column-1, end)
			r.line, r.spans[i] = line, span{start, end}
			if i > 0 {
				end = bytes.LastIndexByte(text[:start], s.comma)
			}
		}
		if strings.Join(r.cells, "") != "" {
			s.rows = append(s.rows, r)
		}
	}
}

func cellText(raw string) string {
	if !utf8.ValidString(raw) {
		raw, _ = textfile.Decode("", []byte(raw)) // the whole file has been decoded without an error
	}
	return textfile.Line(raw)
}

// withColumn returns the file with new text in some cells of one column, given by row.
// If insert is true, each of those cells is put in before the column's present cell.
func (s *sheet) withColumn(column int, cells map[int]string, insert bool) []byte {
	var out []byte
	copied := 0
	for i, r := range s.rows {
		text, changed := cells[i]
		if !changed {
			continue
		}
		var old span
		switch last := len(r.spans) - 1; {
		case column > last:
			old = span{r.spans[last].end, r.spans[last].end}
			text = strings.Repeat(string(s.comma), column-last) + s.encode(text, false)
		case insert:
			old = span{r.spans[column].start, r.spans[column].start}
			text = s.encode(text, false) + string(s.comma)
		default:
			old = r.spans[column]
			text = s.encode(text, bytes.HasPrefix(s.data[old.start:old.end], []byte(`"`)))
		}
		out, copied = append(append(out, s.data[copied:old.start]...), text...), old.end
	}
	return append(out, s.data[copied:]...)
}

// encode writes a cell as this file would, and so that a spreadsheet cannot take it for a formula.
func (s *sheet) encode(text string, quoted bool) string {
	text = textfile.Inert(text)
	if utf8.RuneCountInString(text) < len(text) && !utf8.Valid(s.data) {
		text, _ = encoding.ReplaceUnsupported(charmap.Windows1252.NewEncoder()).String(text) // which cannot fail
	}
	if quoted || strings.ContainsAny(text, `"`+string(s.comma)) {
		return `"` + strings.ReplaceAll(text, `"`, `""`) + `"`
	}
	return text
}
