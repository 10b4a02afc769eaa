// Package screen lays text out in columns: wrapping, tables, bars, and a
// game's status beside its map.
package screen

import (
	"slices"
	"strings"

	"github.com/charmbracelet/x/ansi"
)

// Style is an ANSI text style. No information is conveyed by style alone.
type Style string

// The styles. They use only colours that read on light and dark backgrounds.
const (
	Bold    Style = "1"
	Faint   Style = "2"
	Reverse Style = "1;7"
	Bad     Style = "31"
	Good    Style = "32"
	Notable Style = "1;35"
	Danger  Style = "1;31"
	Threat  Style = "1;33"
	Loot    Style = "33"
	Person  Style = "36"
	Way     Style = "1;32"
)

const indent = "  "

// Screen is the size of a window, and whether it can show colour and bars.
type Screen struct {
	Columns, Rows int
	Colour        bool
}

// Paint applies a style to text, if the screen has colour.
func (s Screen) Paint(style Style, text string) string {
	if !s.Colour || style == "" || text == "" {
		return text
	}
	return "\x1b[" + string(style) + "m" + text + "\x1b[0m"
}

// Width returns the number of columns that text takes, ignoring style codes.
func Width(text string) int { return ansi.StringWidth(text) }

// Pad fills text with spaces to a width.
func Pad(text string, width int) string { return text + strings.Repeat(" ", max(0, width-Width(text))) }

// Wrap breaks text into lines, between words where it can. An indented line stays indented. The text must have no style
// codes.
func Wrap(text string, width int) []string {
	var lines []string
	for line := range strings.SplitSeq(text, "\n") {
		if fits(line, width) {
			lines = append(lines, line)
			continue
		}
		indent := strings.Repeat(" ", min(len(line)-len(strings.TrimLeft(line, " ")), width/2))
		room := max(2, width-len(indent))
		var words []string
		for word := range strings.FieldsSeq(line) {
			if !fits(word, room) {
				word = ansi.Hardwrap(word, room, true)
			}
			words = slices.AppendSeq(words, strings.SplitSeq(word, "\n"))
		}
		for _, part := range pack(words, " ", room) {
			lines = append(lines, indent+part)
		}
	}
	return lines
}

// hanging is Wrap, but indents every line after the first.
func hanging(text string, width int) []string {
	if fits(text, width) {
		return []string{text}
	}
	lines := Wrap(indent+text, width)
	lines[0] = strings.TrimLeft(lines[0], " ")
	return lines
}

// fits is quick for most text, since no character takes more columns than it has bytes.
func fits(text string, width int) bool { return len(text) <= width || Width(text) <= width }

// pack puts as many items on each line as fit.
func pack(items []string, gap string, width int) []string {
	var lines []string
	used := 0
	for _, item := range items {
		size := Width(item)
		if lines != nil && used+len(gap)+size <= width {
			lines[len(lines)-1] += gap + item
			used += len(gap) + size
		} else {
			lines, used = append(lines, item), size
		}
	}
	return lines
}

// Table lines up rows of cells.
func Table(rows [][]string) string {
	var widths []int
	for _, row := range rows {
		for i, cell := range row {
			if i == len(widths) {
				widths = append(widths, 0)
			}
			widths[i] = max(widths[i], Width(cell))
		}
	}
	var b strings.Builder
	for _, row := range rows {
		line := ""
		for i, cell := range row {
			line += Pad(cell, widths[i]+2)
		}
		b.WriteString(strings.TrimRight(line, " ") + "\n")
	}
	return b.String()
}

// Bar draws a fraction from 0 to 1 as a bar of the given width. Any fraction above 0 fills at least one column.
func Bar(share float64, width int) (filled, empty string) {
	n := int(max(0, min(share, 1))*float64(width) + 0.5)
	if share > 0 {
		n = max(n, 1)
	}
	return strings.Repeat("█", n), strings.Repeat("░", width-n)
}

// Cut shortens a text to a width.
func Cut(text string, width int) string { return ansi.Truncate(text, width, "") }
