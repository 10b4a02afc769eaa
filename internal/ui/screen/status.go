package screen

import (
	"fmt"
	"slices"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"dungeonescape/core"
	"dungeonescape/core/rules"
	"dungeonescape/internal/scene"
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
)

// Turn is the status and the map, in sections that can be redrawn separately. If there is room they stand side by side,
// and are one section.
func (s Screen) Turn(seen *scene.Scene) (pieces [][]string) {
	status := seen.Status
	if len(status.Gauges) > mostBars {
		status.Gauges = slices.Clone(status.Gauges)
		for i := range status.Gauges {
			status.Gauges[i].Note = ""
		}
	}
	prospects := s.prospects(seen)
	s.Rows -= len(prospects)
	s.Rows-- // leave a row for the map's key
	switch {
	case !seen.HasMap():
		return [][]string{append(s.Status(status, s.Columns), prospects...)}
	case s.roomBeside(seen) > 0:
		return [][]string{append(s.besideMap(seen, func(width int) []string { return s.fittedStatus(seen.Words(), status, width) }), prospects...)}
	}
	pieces = append(pieces, s.Status(prose.Status{Counts: status.Counts}, s.Columns))
	for _, line := range status.Lines {
		pieces = append(pieces, s.labelled(line.Line, s.Columns))
	}
	drawn, key := s.Map(seen, s.mapRows(), s.Columns)
	return append(pieces, prospects, key, drawn, s.Status(prose.Status{Gauges: status.Gauges}, s.Columns))
}

// fittedStatus is Status, in no more rows than the map has. It first makes the status compact. Then it takes items off the
// end of the longest lists, and says how many. A script's own lines are left whole.
func (s Screen) fittedStatus(words prose.Writer, status prose.Status, width int) []string {
	lines, room := s.Status(status, width), s.mapRows()+frameRows
	if len(lines) <= room {
		return lines
	}
	status = compact(status)
	hidden := make([]int, len(status.Lines))
	for {
		lines, longest, rows := s.Status(status, width), 0, 1
		for i, line := range status.Lines {
			if n := len(s.labelled(line.Line, width)); n > rows && hidden[i] < len(line.Items) {
				longest, rows = i, n
			}
		}
		if len(lines) <= room || rows == 1 {
			return lines
		}
		hidden[longest]++
		line := &status.Lines[longest]
		n := len(line.Items) - hidden[longest]
		more := words.Text(core.Message{Key: "label_more", Count: hidden[longest], Total: n})
		line.Text = strings.Join(append(line.Items[:n:n], more), ", ")
	}
}

// compact lists the cookware among the counts, and leaves out the treasures if there are none.
func compact(status prose.Status) prose.Status {
	short := prose.Status{Counts: slices.Clip(status.Counts), Gauges: status.Gauges}
	for _, line := range status.Lines {
		if line.ID == rules.GroupCookware {
			short.Counts = append(short.Counts, line)
		} else if line.ID != rules.GroupTreasures || line.Items != nil {
			short.Lines = append(short.Lines, line)
		}
	}
	return short
}

// prospects shows the party's odds in the fights ahead.
func (s Screen) prospects(seen *scene.Scene) []string {
	var parts []string
	for _, line := range seen.Prospects() {
		parts = s.labelled(core.Line{Label: line.Label, Text: line.Items[0]}, s.Columns)
		for _, item := range line.Items[1:] {
			parts = append(parts, Wrap(item, s.Columns)...)
		}
	}
	return pack(parts, "  ", s.Columns)
}

// Opening shows the party's callings and gold beside the map. The gold comes last, so that it doesn't scroll out of
// sight.
func (s Screen) Opening(seen *scene.Scene) []string {
	text := func(width int) []string {
		return append(s.Status(prose.Status{Lines: seen.Words().Callings()}, width), s.Status(prose.Status{Counts: seen.Inventory().Counts}, width)...)
	}
	switch {
	case !seen.HasMap():
		return text(s.Columns)
	case s.roomBeside(seen) > 0:
		return s.besideMap(seen, text)
	}
	drawn, key := s.Map(seen, s.mapRows(), s.Columns)
	return slices.Concat(text(s.Columns), drawn, key)
}

func (s Screen) mapRows() int { return max(leastRows, s.Rows-otherRows) }

// roomBeside returns how many columns of map cells fit beside the status, or 0 if too few do.
func (s Screen) roomBeside(seen *scene.Scene) int {
	cells := (s.Columns - leastStatus - gutter - frameWidth) / 2
	if slices.ContainsFunc(seen.Status.Gauges, func(g prose.Gauge) bool { return g.Note != "" }) {
		cells = min(cells, max(leastRows, cells-callingWidth/2))
	}
	if _, columns, _ := seen.Floor(); cells < min(columns, leastRows) {
		return 0
	}
	return cells
}

func (s Screen) besideMap(seen *scene.Scene, text func(width int) []string) []string {
	drawn, key := s.Map(seen, s.mapRows(), 2*s.roomBeside(seen)+frameWidth)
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
		counts = append(counts, s.labelled(c.Line, width)...)
	}
	lines := pack(counts, "   ", width)
	for _, line := range status.Lines {
		lines = append(lines, s.labelled(line.Line, width)...)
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

func (s Screen) gauges(gauges []prose.Gauge, width int) (lines []string) {
	labelWidth, figureWidth := 0, 0
	for _, g := range gauges {
		labelWidth, figureWidth = max(labelWidth, Width(g.Label)), max(figureWidth, len(g.Text()))
	}
	// Drop the bars if they would leave no room for names.
	room, bars := width-figureWidth-len("  !"), s.Colour && width >= leastStatus
	if bars {
		room -= barWidth + 1
	}
	for _, g := range gauges {
		figure := fmt.Sprintf("%*s%s", figureWidth, g.Text(), alarm(g))
		if bars {
			figure = s.bar(g, barWidth) + " " + figure
		}
		row := Pad(g.Label, min(labelWidth, room)) + " " + figure + " " + g.Note
		lines = append(lines, strings.Split(ansi.Wrap(strings.TrimRight(row, " "), width, ""), "\n")...)
	}
	return lines
}

func (s Screen) bar(g prose.Gauge, width int) string {
	style := Good
	if g.Danger {
		style = Bad
	}
	filled, empty := Bar(float64(g.Value)/float64(g.Most), width)
	return s.Paint(style, filled) + s.Paint(Faint, empty)
}

// alarm returns " !" for a gauge in danger, so that the warning doesn't depend on colour.
func alarm(g prose.Gauge) string {
	if g.Danger {
		return " !"
	}
	return ""
}

// labelled formats a line as "Label: text".
func (s Screen) labelled(line core.Line, width int) []string {
	label := line.Label + ":"
	lines := hanging(label+" "+line.Text, width)
	if rest, ok := strings.CutPrefix(lines[0], label); ok {
		lines[0] = s.Paint(Bold, label) + rest
	}
	return lines
}
