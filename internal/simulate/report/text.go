package report

import (
	"strings"

	"dungeonescape/internal/textfile"
	"dungeonescape/internal/ui/screen"
)

const barWidth = 30

// Text is the report as bar charts for a terminal.
func (r *Report) Text() string {
	var b strings.Builder
	b.WriteString(textfile.Line(r.heading()) + "\n")
	for _, c := range r.charts() {
		b.WriteString("\n" + textfile.Line(c.title) + "\n")
		if c.note != "" {
			b.WriteString(strings.Join(screen.Wrap("  "+c.note, 80), "\n") + "\n")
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
