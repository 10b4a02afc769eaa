package screen

import (
	"slices"
	"strings"

	"dungeonescape/core"
	"dungeonescape/internal/ui/prose"
)

const (
	barWidth = 10
	// leastStatus is the minimum width of the status when it is beside the map.
	leastStatus = 28
	// callingWidth is the extra width that the status needs when members have callings.
	callingWidth = 16
	gutter       = 2
	frameRows    = 2
	// otherRows is the rows reserved for events, the menu and the prompt.
	otherRows = 11
	// leastRows is the minimum height for the map, so that a small map is shown whole even in a short window.
	leastRows = 12
	// mostBars is the most gauges that get a line each. More would not fit on the screen.
	mostBars = 9
	// leastIndented is the narrowest window in which text is indented.
	leastIndented = 20
)

// Turn is the status and the map, side by side where there is room.
func (s Screen) Turn(v core.View) []string { return slices.Concat(s.Pieces(v)...) }

// Pieces returns the lines of Turn in sections that can be redrawn separately. If the status is beside the map, there
// is only one section.
func (s Screen) Pieces(v core.View) (pieces [][]string) {
	status := prose.For(v).Status()
	if len(status.Gauges) > mostBars {
		for i := range status.Gauges {
			status.Gauges[i].Note = ""
		}
	}
	prospects := s.Prospects(v)
	s.Rows -= len(prospects)
	s.Rows-- // leave a row for the map's key
	if s.roomBeside(v) > 0 || !v.Content().Rules().Map.Shown {
		return [][]string{append(s.besideMap(v, func(width int) []string { return s.fittedStatus(v, status, width) }), prospects...)}
	}
	pieces = append(pieces, s.Status(prose.Status{Counts: status.Counts}, s.Columns))
	for _, line := range status.Lines {
		pieces = append(pieces, s.Labelled(line, s.Columns))
	}
	drawn, key := s.keyedMap(v, s.mapRows(), s.Columns)
	return append(pieces, prospects, key, drawn, s.Status(prose.Status{Gauges: status.Gauges}, s.Columns))
}

// fittedStatus is Status, in no more rows than the map has. It takes entries off the end of the longest lists, and says
// how many. A script's own lines are left whole, and so is the status of a game that has no map.
func (s Screen) fittedStatus(v core.View, status prose.Status, width int) []string {
	words, room := prose.For(v), s.mapRows()+frameRows
	if len(s.Status(status, width)) > room {
		status = words.Compact(status)
	}
	whole, shown := status.Lines, make([]int, len(status.Lines)-len(v.Status()))
	status.Lines = slices.Clone(whole)
	for i := range shown {
		shown[i] = len(strings.Split(whole[i].Text, ", "))
	}
	for {
		lines, longest, rows := s.Status(status, width), 0, 1
		for i := range shown {
			if n := len(s.Labelled(status.Lines[i], width)); n > rows && shown[i] > 0 {
				longest, rows = i, n
			}
		}
		if len(lines) <= room || rows == 1 || !v.Content().Rules().Map.Shown {
			return lines
		}
		entries := strings.Split(whole[longest].Text, ", ")
		shown[longest]--
		more := words.Text(core.Message{Key: "label_more", Count: len(entries) - shown[longest], Total: shown[longest]})
		status.Lines[longest].Text = strings.Join(append(entries[:shown[longest]], more), ", ")
	}
}

// Party shows the party's gauges as numbers without bars, on as few lines as possible.
func (s Screen) Party(v core.View) []string {
	var figures []string
	for _, g := range prose.For(v).Status().Gauges {
		figures = append(figures, Wrap(g.Label+" "+g.Text()+alarm(g), s.Columns)...)
	}
	return pack(figures, "  ", s.Columns)
}

// Prospects shows the party's odds in the fights ahead.
func (s Screen) Prospects(v core.View) []string {
	var parts []string
	for _, line := range prose.For(v).Prospects() {
		first, rest, _ := strings.Cut(line.Text, ", ")
		parts = append(parts, s.Labelled(core.Line{Label: line.Label, Text: first}, s.Columns)...)
		for part := range strings.SplitSeq(rest, ", ") {
			if part != "" {
				parts = append(parts, Wrap(part, s.Columns)...)
			}
		}
	}
	return pack(parts, "  ", s.Columns)
}

// Opening shows the party's callings and gold beside the map. The gold comes last, so that it doesn't scroll out of
// sight.
func (s Screen) Opening(v core.View) []string {
	words := prose.For(v)
	return s.besideMap(v, func(width int) []string {
		return append(s.Status(prose.Status{Lines: words.Callings()}, width), s.Status(prose.Status{Counts: words.Inventory().Counts}, width)...)
	})
}

func (s Screen) mapRows() int { return max(leastRows, s.Rows-otherRows) }

// roomBeside returns how many columns of map cells fit beside the status, or 0 if too few do.
func (s Screen) roomBeside(v core.View) int {
	cells := (s.Columns - leastStatus - gutter - frameWidth) / 2
	if v.Content().Rules().Party.Callings {
		cells = min(cells, max(leastRows, cells-callingWidth/2))
	}
	if cells < min(v.Shape().Columns, leastRows) {
		return 0
	}
	return cells
}

func (s Screen) besideMap(v core.View, text func(width int) []string) []string {
	if !v.Content().Rules().Map.Shown {
		return text(s.Columns)
	}
	if s.roomBeside(v) == 0 {
		return append(text(s.Columns), s.Map(v, s.mapRows(), s.Columns)...)
	}
	drawn, key := s.keyedMap(v, s.mapRows(), 2*s.roomBeside(v)+frameWidth)
	width := min(s.Columns-gutter-Width(drawn[0]), 60)
	left := text(width)
	lines := make([]string, max(len(left), len(drawn)))
	copy(lines, left)
	for i, row := range drawn {
		lines[i] = Pad(lines[i], width+gutter) + row
	}
	return append(lines, key...)
}

// Status lays out a status within the given width.
func (s Screen) Status(status prose.Status, width int) []string {
	var counts []string
	for _, c := range status.Counts {
		counts = append(counts, s.Labelled(c, width)...)
	}
	lines := pack(counts, "   ", width)
	for _, line := range status.Lines {
		lines = append(lines, s.Labelled(line, width)...)
	}
	if len(status.Gauges) <= mostBars {
		return append(lines, s.gauges(status.Gauges, width)...)
	}
	var figures []string
	for _, g := range status.Gauges[1:] {
		figures = append(figures, Wrap(strings.TrimSpace(g.Label+" "+g.Text()+alarm(g)+" "+g.Note), width)...)
	}
	return slices.Concat(lines, s.gauges(status.Gauges[:1], width), pack(figures, "   ", width))
}

func (s Screen) gauges(gauges []prose.Gauge, width int) []string {
	labelWidth, figureWidth := 0, 0
	for _, g := range gauges {
		labelWidth, figureWidth = max(labelWidth, Width(g.Label)), max(figureWidth, len(g.Text()))
	}
	// Drop the bars if they would leave no room for names.
	room, bars := width-figureWidth-len("  !"), s.Colour && width >= leastStatus
	if bars {
		room -= barWidth + 1
	}
	labelWidth = min(labelWidth, max(0, room))
	var lines []string
	for _, g := range gauges {
		figure := strings.Repeat(" ", figureWidth-len(g.Text())) + g.Text() + alarm(g)
		if bars {
			figure = s.bar(g) + " " + figure
		}
		switch {
		case Width(g.Label) <= labelWidth:
			lines = append(lines, Pad(g.Label, labelWidth+1)+figure)
		case room < 0:
			lines = append(lines, Wrap(g.Label+" "+g.Text()+alarm(g), width)...)
		default:
			lines = append(append(lines, Wrap(g.Label, width)...), Pad("", labelWidth+1)+figure)
		}
		switch last := len(lines) - 1; {
		case g.Note == "":
		case Width(lines[last]+" "+g.Note) <= width:
			lines[last] += " " + g.Note
		default:
			lines = append(lines, Wrap(indent(width)+g.Note, width)...)
		}
	}
	return lines
}

func (s Screen) bar(g prose.Gauge) string {
	style := Good
	if g.Danger {
		style = Bad
	}
	filled, empty := Bar(float64(g.Value)/float64(g.Most), barWidth)
	return s.Paint(style, filled) + s.Paint(Faint, empty)
}

// alarm returns " !" for a gauge in danger, so that the warning doesn't depend on colour.
func alarm(g prose.Gauge) string {
	if g.Danger {
		return " !"
	}
	return ""
}

func indent(width int) string {
	if width < leastIndented {
		return ""
	}
	return "  "
}

// Labelled formats a line as "Label: text", indenting any wrapped lines.
func (s Screen) Labelled(line core.Line, width int) []string {
	label := line.Label + ":"
	lines := Wrap(label+" "+line.Text, width)
	if len(lines) > 1 {
		lines = Wrap(label+" "+line.Text, width-len(indent(width)))
	}
	for i := 1; i < len(lines); i++ {
		lines[i] = indent(width) + lines[i]
	}
	if rest, ok := strings.CutPrefix(lines[0], label); ok {
		lines[0] = s.Paint(Bold, label) + rest
	}
	return lines
}
