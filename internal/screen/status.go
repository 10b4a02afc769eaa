package screen

import (
	"strings"

	"dungeonescape/core"
	"dungeonescape/internal/prose"
)

const (
	barWidth = 10
	// leastStatus is the narrowest that the status gets beside the map.
	leastStatus = 30
	gutter      = 2
	// otherRows is the room that a turn leaves for events, the menu and the prompt.
	otherRows = 11
	// leastRows keeps a small map whole even in a short window.
	leastRows = 12
)

// Turn is the status and the map, side by side where there is room.
func (s Screen) Turn(v core.View) []string {
	status := prose.For(v).Status()
	if !v.Content().Rules().Map.Shown {
		return s.Status(status, s.Columns)
	}
	rows := max(leastRows, s.Rows-otherRows)
	beside := (s.Columns - leastStatus - gutter - frameWidth) / 2
	if beside < min(v.Shape().Columns, leastRows) {
		return append(s.Status(status, s.Columns), s.Map(v, rows, s.Columns)...)
	}
	drawn := s.Map(v, rows, 2*beside+frameWidth)
	width := min(s.Columns-gutter-Width(drawn[0]), 60)
	left := s.Status(status, width)
	lines := make([]string, max(len(left), len(drawn)))
	copy(lines, left)
	for i, row := range drawn {
		lines[i] = Pad(lines[i], width+gutter) + row
	}
	return lines
}

// Status lays a status out in a width.
func (s Screen) Status(status prose.Status, width int) []string {
	var counts []string
	for _, c := range status.Counts {
		counts = append(counts, s.Labelled(c, width)...)
	}
	lines := Pack(counts, "   ", width)
	for _, line := range status.Lines {
		lines = append(lines, s.Labelled(line, width)...)
	}
	labelWidth, figureWidth := 0, 0
	for _, g := range status.Gauges {
		labelWidth, figureWidth = max(labelWidth, Width(g.Label)), max(figureWidth, len(g.Text()))
	}
	labelWidth = min(labelWidth, max(0, width-figureWidth-barWidth-4))
	for _, g := range status.Gauges {
		lines = append(lines, s.gauge(g, labelWidth, figureWidth, width)...)
	}
	return lines
}

// Labelled is "Label: text", wrapped under itself.
func (s Screen) Labelled(line core.Line, width int) []string {
	label := line.Label + ":"
	lines := Wrap(label+" "+line.Text, width)
	if len(lines) > 1 {
		lines = Wrap(label+" "+line.Text, width-2)
	}
	for i := 1; i < len(lines); i++ {
		lines[i] = "  " + lines[i]
	}
	if rest, ok := strings.CutPrefix(lines[0], label); ok {
		lines[0] = s.Paint(Bold, label) + rest
	}
	return lines
}

func (s Screen) gauge(g prose.Gauge, labelWidth, figureWidth, width int) []string {
	figure, style := strings.Repeat(" ", figureWidth-len(g.Text()))+g.Text(), Good
	if g.Danger {
		figure, style = figure+" !", Bad
	}
	if s.Colour && width >= figureWidth+barWidth+4 {
		filled, empty := Bar(float64(g.Value)/float64(g.Most), barWidth)
		figure = s.Paint(style, filled) + s.Paint(Faint, empty) + " " + figure
	}
	if Width(g.Label) <= labelWidth {
		return []string{Pad(g.Label, labelWidth+1) + figure}
	}
	return append(Wrap(g.Label, width), Pad("", labelWidth+1)+figure)
}

// Menu is a question and its numbered options: on one run of lines where they
// are short, else one under another.
func (s Screen) Menu(question string, options []string) []string {
	longest := 0
	for _, option := range options {
		longest = max(longest, Width(option))
	}
	lines := Wrap(question, s.Columns)
	for i := range lines {
		lines[i] = s.Paint(Bold, lines[i])
	}
	if longest > min(28, s.Columns) {
		for _, option := range options {
			lines = append(lines, Wrap("  "+option, s.Columns)...)
		}
		return lines
	}
	if together := Pack(append(lines, options...), "  ", s.Columns); len(together) == 1 {
		return together
	}
	return append(lines, Pack(options, "  ", s.Columns)...)
}
