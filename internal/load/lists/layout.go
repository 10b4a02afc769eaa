package lists

import (
	"iter"
	"slices"
	"strings"

	"dungeonescape/internal/textfile"
)

const (
	mostTitleRows = 5
	longestHeader = 500
)

// form holds the parts of parsing that differ between monster lists and riddle lists.
type form struct {
	// leftNames and rightNames are the words that a header may use for the two columns, separated by spaces.
	leftNames, rightNames string
	// extraNames are the header words for an optional third column.
	extraNames string
	// fit scores how much a row split by a separator looks like an entry.
	fit func(p pair, separator byte) int
	// isTitle reports whether the first row of a file with no header is a title rather than an entry.
	isTitle func(text string, p pair) bool
}

// layout is how one file is arranged.
type layout struct {
	separator byte
	rival     byte // another separator that fits as well, or 0
	lastTitle int  // the line of the last title or header row
	header    string
	// columns is the number of columns in the header, or 0 for the usual two in the usual order. left, right and extra
	// are the indexes of the columns to read.
	columns, left, right, extra int
}

func (f form) layout(text string) layout {
	sample := sampleOf(text)
	for i, r := range sample[:min(len(sample), mostTitleRows+1)] {
		if l, ok := f.header(r); ok {
			// If an entry comes first, this header belongs to a second file pasted on, and the rows above are not
			// titles.
			if !slices.ContainsFunc(sample[:i], func(above row) bool { return f.isEntry(above, l.separator) }) {
				l.lastTitle = r.line
			}
			// A header often uses a different separator from the entries, so prefer theirs.
			if best := f.chooseSeparator(sample[i+1:]); best.rival == 0 && l.columns == 0 && best.separator != 0 {
				l.separator = best.separator
			}
			return l
		}
	}
	l := f.chooseSeparator(sample)
	if l.separator == 0 {
		l.separator = ','
	} else {
		l.lastTitle = f.lastTitle(sample, l.separator)
	}
	if len(sample) > 0 && isSeparatorHint(sample[0].text) {
		l.separator, l.rival, l.lastTitle = sample[0].text[len("sep=")], 0, sample[0].line
	}
	return l
}

// lastTitle returns the last line of the title in a file with no header, or 0 if there is no title. A title is the
// first row, or a few rows followed by a blank line.
func (f form) lastTitle(sample []row, separator byte) int {
	last := 0
	for i, r := range sample[:min(len(sample)-1, mostTitleRows)] {
		p := splitLast(r.text, separator)
		setApart := sample[i+1].line > r.line+1
		if setApart {
			r.text = strings.TrimRight(r.text, separators) // spreadsheets pad a title with empty cells
		}
		if i == 0 && !f.isTitle(r.text, p) || i > 0 && f.fit(p, separator) > 0 || strings.Contains(r.text, "?") {
			break
		}
		if i == 0 || setApart {
			last = r.line
		}
		if setApart {
			break
		}
	}
	return last
}

// isSeparatorHint reports whether text is a line such as "sep=;", which tells Excel the separator.
func isSeparatorHint(text string) bool {
	mark, found := strings.CutPrefix(text, "sep=")
	return found && len(mark) == 1 && strings.Contains(separators, mark)
}

func (f form) isEntry(r row, separator byte) bool {
	p := splitLast(r.text, separator)
	return f.fit(p, separator) > 1 && !f.isTitle(r.text, p)
}

// chooseSeparator picks the separator that best fits the sample. The result's separator is 0 if none fits any row.
func (f form) chooseSeparator(sample []row) layout {
	var l layout
	best := 0
	for _, separator := range []byte(separators) {
		score := 0
		for _, r := range sample {
			if strings.IndexByte(r.text, separator) >= 0 {
				score += f.fit(splitLast(r.text, separator), separator)
			}
		}
		switch {
		case score > best:
			best, l = score, layout{separator: separator}
		case score == best && best > 0 && !isRare(l.separator):
			l.rival = separator
		}
	}
	return l
}

// header recognises a row that names both columns.
func (f form) header(r row) (layout, bool) {
	if len(r.text) > longestHeader {
		return layout{}, false
	}
	for _, separator := range []byte(separators) {
		if strings.IndexByte(r.text, separator) < 0 {
			continue
		}
		l := layout{separator: separator, header: r.text, left: -1, right: -1, extra: -1}
		for _, cell := range cells(r.text, separator) {
			switch {
			case l.right < 0 && isHeading(cell, f.rightNames):
				l.right = l.columns
			case l.left < 0 && isHeading(cell, f.leftNames):
				l.left = l.columns
			case l.extra < 0 && isHeading(cell, f.extraNames):
				l.extra = l.columns
			}
			l.columns++
		}
		if l.left >= 0 && l.right >= 0 {
			if l.left < l.right && splitLast(r.text, separator).cells == 2 {
				l.columns = 0
			}
			return l, true
		}
	}
	return layout{}, false
}

// isHeading reports whether a cell holds one of the given column names, and otherwise only filler words such as "the".
func isHeading(cell, names string) bool {
	const companions = "the monster enemy riddle text correct accepted s"
	cell = strings.ToLower(content(cell))
	cell, _, _ = strings.Cut(cell, "(")
	named := false
	for _, word := range strings.FieldsFunc(cell, func(r rune) bool { return r == ' ' || r == '_' || r == '-' }) {
		switch {
		case hasWord(names, word), hasWord(names, strings.TrimSuffix(word, "s")):
			named = true
		case !hasWord(companions, word):
			return false
		}
	}
	return named
}

func hasWord(words, word string) bool {
	return strings.Contains(" "+words+" ", " "+word+" ")
}

// entries yields the rows below the titles, each with its two cells.
func (l layout) entries(text string, faults *textfile.Faults) iter.Seq2[row, pair] {
	return func(yield func(row, pair) bool) {
		for r := range rows(text) {
			if r.line <= l.lastTitle || r.text == l.header {
				continue
			}
			p, ok := l.split(r.text)
			if !ok {
				faults.Add(r.line, "this line has more cells than the header; put double quotes around any cell with %s in it", l.separatorName())
			}
			if faults.Count() >= hopeless || ok && !yield(r, p) {
				return
			}
		}
	}
}

func (l layout) split(text string) (p pair, ok bool) {
	if l.columns == 0 {
		return splitLast(text, l.separator), true
	}
	column := 0
	for _, cell := range cells(text, l.separator) {
		switch {
		case column == l.left:
			p.left = strings.TrimSpace(cell)
		case column == l.right:
			p.right = strings.TrimSpace(cell)
		case column == l.extra:
			p.extra = strings.TrimSpace(cell)
		case column >= l.columns && content(cell) != "":
			return pair{}, false
		}
		column++
	}
	p.cells = 2
	return p, true
}

func (l layout) separatorName() string {
	if l.separator == '\t' {
		return "a tab"
	}
	return `"` + string(l.separator) + `"`
}

// shown returns the separator as written in an error message's example.
func (l layout) shown() string {
	if l.separator == '\t' {
		return "<tab>"
	}
	return string(l.separator)
}

func isRare(separator byte) bool { return strings.IndexByte(rareSeparators, separator) >= 0 }

// noticeComments warns about comment lines that look like entries. Spreadsheets don't quote a cell that starts with #,
// so such an entry would otherwise be dropped silently.
func (l layout) noticeComments(text string, faults *textfile.Faults, isEntry func(line string, p pair) bool) {
	number := 0
	for line := range strings.SplitSeq(text, "\n") {
		number++
		if len(line) < 2 || line[0] != '#' || line[1] == ' ' || line[1] == '#' || number <= l.lastTitle {
			continue
		}
		if p, ok := l.split(line); ok && isEntry(line, p) {
			faults.Advise(number, "this line is read as a comment; if it is an entry put double quotes around %q, and if not put a space after the #", textfile.Excerpt(p.left))
		}
	}
}
