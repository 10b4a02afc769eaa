// Package lists reads the lists of monsters and riddles, as people type them
// and as spreadsheets save them.
package lists

import (
	"iter"
	"strings"
	"unicode/utf8"

	"dungeonescape/internal/textfile"
)

const (
	// separators are in order of preference. The first three are rare in prose.
	separators     = "~|\t;,:"
	rareSeparators = "~|\t"

	sampleSize = 200  // rows from which the separator is chosen
	hopeless   = 1000 // faults after which the rest of a file is not read
)

// row is a line that is neither blank nor a comment.
type row struct {
	text string
	line int
}

func rows(text string) iter.Seq[row] {
	return func(yield func(row) bool) {
		for rest, line := text, 1; rest != ""; {
			end := rowEnd(rest)
			next := row{unwrap(strings.Trim(rest[:end], " ")), line}
			line += 1 + strings.Count(rest[:end], "\n")
			rest = rest[min(end+1, len(rest)):]
			if !isFiller(next.text) && !yield(next) {
				return
			}
		}
	}
}

// sampleOf returns the first rows of a list, from which its layout is worked out.
func sampleOf(text string) (sample []row) {
	for r := range rows(text) {
		sample = append(sample, r)
		if len(sample) == sampleSize {
			break
		}
	}
	return sample
}

// likelyEntries estimates the number of entries, for sizing a slice. It is capped so that a huge file of blank lines
// reserves little memory.
func likelyEntries(text string) int {
	return min(1+strings.Count(text, "\n"), 1<<17)
}

// rowEnd returns the offset where the first row ends. That is the end of the line, unless a quoted first cell spans
// several lines.
func rowEnd(text string) int {
	from := 0
	if end := quotedEnd(text); end > 0 && end < len(text) && strings.IndexByte(separators, text[end]) >= 0 {
		from = end
	}
	if n := strings.IndexByte(text[from:], '\n'); n >= 0 {
		return from + n
	}
	return len(text)
}

// unwrap removes the quotes that a spreadsheet adds when a whole line was typed into one cell. It leaves a quoted
// sentence alone, since that is a question with no answer.
func unwrap(text string) string {
	if quotedEnd(text) == len(text) && (!endsSentence(text) || strings.ContainsAny(text, rareSeparators)) {
		return unquote(text)
	}
	return text
}

// isFiller reports whether a line can be skipped: a blank, a comment, an empty spreadsheet row, a horizontal rule or a
// Markdown code fence.
func isFiller(text string) bool {
	if text == "" || text[0] >= 'A' && text[0] <= 'Z' { // fast path for nearly every line
		return text == ""
	}
	text = textfile.Line(text)
	if strings.HasPrefix(text, `"#`) && strings.Trim(text[quotedEnd(text):], separators) == "" {
		return true
	}
	return strings.HasPrefix(text, "#") || textfile.IsFence(text) || strings.Trim(text, separators+` "-=_`) == ""
}

// quotedEnd returns the length of the quoted cell that text begins with, or 0.
func quotedEnd(text string) int {
	if !strings.HasPrefix(text, `"`) {
		return 0
	}
	for i := 1; ; i++ {
		n := strings.IndexByte(text[i:], '"')
		if n < 0 {
			return 0
		}
		i += n + 1
		if i == len(text) || text[i] != '"' {
			return i
		}
	}
}

func isQuoted(cell string) bool { return cell != "" && quotedEnd(cell) == len(cell) }

func unquote(cell string) string {
	if !isQuoted(cell) {
		return cell
	}
	return strings.ReplaceAll(cell[1:len(cell)-1], `""`, `"`)
}

// content returns a cell's text, unquoted and safe to print.
func content(cell string) string {
	return strings.ReplaceAll(textfile.Line(unquote(strings.TrimSpace(cell))), "\u00a0", " ")
}

// cells yields each cell as written, with its offset. Quotes protect a
// separator only if they enclose the whole cell, since prose has quotes too.
func cells(text string, separator byte) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		for start := 0; start <= len(text); {
			end := skipSpaces(text, start)
			if after := skipSpaces(text, end+quotedEnd(text[end:])); after == len(text) || text[after] == separator {
				end = after
			} else if n := strings.IndexByte(text[end:], separator); n >= 0 {
				end += n
			} else {
				end = len(text)
			}
			if !yield(start, text[start:end]) {
				return
			}
			start = end + 1
		}
	}
}

func skipSpaces(text string, at int) int {
	for at < len(text) && text[at] == ' ' {
		at++
	}
	return at
}

// pair is a row split at its last separator, with empty cells left out.
type pair struct {
	left, right string // as written, so perhaps in quotes
	cells       int
	extra       string // a third cell, where the list has one
}

func splitLast(text string, separator byte) pair {
	var p pair
	first, previousEnd := 0, 0
	for start, cell := range cells(text, separator) {
		trimmed := strings.TrimSpace(cell)
		if trimmed == "" || trimmed == `""` {
			continue
		}
		p.cells++
		if p.cells == 1 {
			first, p.left = start, trimmed
		} else {
			p.left, p.right = strings.TrimSpace(text[first:previousEnd]), trimmed
		}
		previousEnd = start + len(cell)
	}
	return p
}

func endsSentence(text string) bool {
	text = strings.TrimRight(text, `"') `)
	if text == "" {
		return false
	}
	if last := text[len(text)-1]; last < utf8.RuneSelf {
		return last == '?' || last == '.' || last == '!'
	}
	trimmed := strings.TrimRight(text, "”’»\u00a0 ")
	return strings.TrimRight(trimmed, "?.!…？。！؟") != trimmed
}
