package screen

import (
	"math"
	"slices"
	"strings"
)

// The longest option that may share a line with others in a menu: none, a short one, or any that fits.
const (
	OneToALine, ShortOnes, AnyThatFit = 0, 28, math.MaxInt
)

// Menu lays out a question and its options. If one is longer than longestPacked, each gets a line of its own.
func (s Screen) Menu(question string, options []string, longestPacked int) []string {
	longest := 0
	for _, option := range options {
		longest = max(longest, Width(option))
	}
	lines := slices.DeleteFunc(Wrap(question, s.Columns), func(string) bool { return question == "" })
	for i := range lines {
		lines[i] = s.Paint(Bold, lines[i])
	}
	if longest > min(longestPacked, s.Columns) {
		for _, option := range options {
			lines = append(lines, Wrap(indent+option, s.Columns)...)
		}
		return lines
	}
	if together := pack(append(lines, options...), "  ", s.Columns); len(together) == 1 {
		return together
	}
	return append(lines, pack(options, "  ", s.Columns)...)
}

// Row is a line of a comparison: what it is, and its figure in each column. An option without figures has nil.
type Row struct {
	Label string
	// Details follow the label, or go below it if there is no room.
	Details string
	Figures []string
}

// Comparison lays out a question and its options, with columns of figures at the right. The heads come before the
// options, and the first shares the question's line if there is room. It returns nil if the window is too narrow.
func (s Screen) Comparison(question string, heads, options []Row) (lines []string) {
	const leastLabel, longestFigure = 26, 11
	widths, labelWidth := make([]int, len(heads[0].Figures)), s.Columns
	for column := range widths {
		for _, head := range heads {
			widths[column] = min(longestFigure, max(widths[column], len("100%"), Width(head.Figures[column])))
		}
		labelWidth -= widths[column] + 1
	}
	if labelWidth < leastLabel {
		return nil
	}
	line := func(label string, figures []string) string {
		label = Pad(label, labelWidth)
		for column, figure := range figures {
			figure = Cut(figure, widths[column])
			label += Pad("", 1+widths[column]-Width(figure)) + figure
		}
		return strings.TrimRight(label, " ")
	}
	if Width(question) <= labelWidth {
		heads[0].Label = question
	} else {
		lines = s.Menu(question, nil, OneToALine)
	}
	lines = append(lines, s.Paint(Bold, line(heads[0].Label, heads[0].Figures)))
	for _, head := range heads[1:] {
		lines = append(lines, line(Pad("", labelWidth-Width(head.Label))+head.Label, head.Figures))
	}
	for _, o := range options {
		name, rest := o.Label+o.Details, ""
		if Width(name) > labelWidth {
			name, rest = o.Label, strings.TrimLeft(o.Details, ": ")
		}
		switch {
		case o.Figures == nil:
			lines = append(lines, hanging(o.Label+o.Details, s.Columns)...)
		case Width(name) > labelWidth:
			lines = append(append(lines, hanging(o.Label+o.Details, s.Columns)...), line("", o.Figures))
		default:
			lines = append(lines, line(name, o.Figures))
			if rest != "" {
				lines = append(lines, Wrap("   "+rest, s.Columns)...)
			}
		}
	}
	return lines
}
