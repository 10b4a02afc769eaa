package report

import (
	"strings"

	"dungeonescape/internal/textfile"
	"dungeonescape/internal/ui/screen"
)

const barWidth = 30

// Text is the report as bar charts for a terminal.
func (r *Report) Text() string { return textfile.Line(r.heading()) + "\n" + chartText(r.charts()) }

func chartText(charts []chart) string {
	var b strings.Builder
	for _, c := range charts {
		b.WriteString("\n" + textfile.Line(c.title) + "\n")
		for _, line := range append([]string{c.note}, c.lines...) {
			if line != "" {
				b.WriteString(strings.Join(screen.Wrap("  "+textfile.Line(line), 80), "\n") + "\n")
			}
		}
		var rows [][]string
		for _, bar := range c.bars {
			filled, _ := screen.Bar(c.share(bar), barWidth)
			rows = append(rows, []string{"  " + textfile.Line(bar.label), screen.Pad(filled, barWidth), bar.figure})
		}
		b.WriteString(screen.Table(rows))
	}
	return b.String()
}
