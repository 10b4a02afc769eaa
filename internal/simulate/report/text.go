package report

import (
	"strings"

	"dungeonescape/internal/textfile"
	"dungeonescape/internal/ui/screen"
)

const barWidth = 30

// Text is the report as bar charts for a terminal.
func (r *Report) Text() string { return textfile.Line(r.heading()) + "\n" + chartText(r.charts()) }

func chartText(charts []panel) string {
	var b strings.Builder
	for _, c := range charts {
		b.WriteString("\n" + textfile.Line(c.Title) + "\n")
		for _, line := range append([]string{c.Note}, c.Lines...) {
			if line != "" {
				b.WriteString(strings.Join(screen.Wrap("  "+textfile.Line(line), 80), "\n") + "\n")
			}
		}
		var rows [][]string
		for _, bar := range c.Bars {
			filled, _ := screen.Bar(c.Share(bar), barWidth)
			rows = append(rows, []string{"  " + textfile.Line(bar.Label), screen.Pad(filled, barWidth), bar.Figure})
		}
		b.WriteString(screen.Table(rows))
	}
	return b.String()
}
