package report

import (
	"cmp"
	"fmt"
	"html"
	"slices"
	"strings"

	"dungeonescape/internal/problem"
	"dungeonescape/internal/textfile"
)

// generator marks the pages that the game wrote, which it may write over.
const generator = `<meta name="generator" content="Dungeon Escape">`

// document is a page that needs nothing else.
func document(title, style, body string) string {
	return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
` + generator + `
<title>` + asText(title) + `</title>
<style>
:root { color-scheme: light dark; font: 16px/1.4 system-ui, sans-serif }
body { margin: 2rem auto; padding: 0 1rem; overflow-wrap: break-word }
h2 { font-size: 1.1rem }
` + style + "</style>\n" + body + "</html>\n"
}

// IsPage reports whether text is a page that this release made, or release 1.0.
func IsPage(text string) bool {
	return strings.Contains(text, generator) || strings.Contains(text, "<title>Dungeon Escape simulation</title>")
}

func asText(s string) string { return html.EscapeString(textfile.Clean(s)) }

const chartStyle = `body { max-width: 72rem }
main { display: grid; gap: 1rem 3rem; grid-template-columns: repeat(auto-fill, minmax(min(30rem, 100%), 1fr)) }
section { break-inside: avoid }
h2 { margin-bottom: .2rem }
p { margin: 0 0 .4rem; opacity: .75 }
ul { margin: 0; padding-left: 1.2em }
table { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums }
th, td { padding: .1rem .6rem .1rem 0; text-align: left; font-weight: normal }
th { width: 26%; overflow-wrap: anywhere }
td:last-child { width: 38% }
svg { display: block; width: 100%; overflow: visible }
td svg { height: 1rem; background: #8882 }
rect, circle { fill: #4d94d6 }
line { stroke: currentColor; stroke-width: 1.5 }
line.grid { stroke: #8884; stroke-width: 1 }
polyline { fill: none; stroke: #4d94d6; stroke-width: 2 }
text { fill: currentColor; font-size: 12px }
`

// HTML is the report as one page that needs nothing else.
func (r *Report) HTML() string {
	return chartPage("Dungeon Escape simulation", r.heading(), slices.Insert(r.charts(), 1, changes(r.Changed)...))
}

func changes(rules []string) []chart {
	if rules == nil {
		return nil
	}
	return []chart{{title: "Changed rules", lines: rules}}
}

func chartPage(title, heading string, charts []chart) string {
	var b strings.Builder
	fmt.Fprintf(&b, "<h1>%s</h1>\n<p>%s</p>\n<main>\n", title, asText(heading))
	for _, c := range charts {
		fmt.Fprintf(&b, "<section>\n<h2>%s</h2>\n<p>%s</p>\n", asText(c.title), asText(c.note))
		if c.along != nil {
			c.drawCurve(&b)
		}
		if c.bars != nil {
			c.drawBars(&b)
		}
		if c.lines != nil {
			fmt.Fprintf(&b, "<ul>\n<li>%s</li>\n</ul>\n", strings.Join(problem.Names(c.lines, asText), "</li>\n<li>"))
		}
		b.WriteString("</section>\n")
	}
	return document(title, chartStyle, b.String()+"</main>\n")
}

func (c chart) drawBars(b *strings.Builder) {
	b.WriteString("<table>\n")
	for _, bar := range c.bars {
		fmt.Fprintf(b, `<tr><th scope="row">%s</th><td><svg aria-hidden="true"><rect width="%.2f%%" height="100%%"/>`, asText(bar.label), 100*c.share(bar))
		if low, high := 100*bar.interval[0], 100*bar.interval[1]; high > 0 {
			fmt.Fprintf(b, `<g class="error"><line x1="%.2f%%" x2="%.2f%%" y1="50%%" y2="50%%"/>`, low, high)
			for _, end := range []float64{low, high} {
				fmt.Fprintf(b, `<line x1="%.2f%%" x2="%.2[1]f%%" y1="15%%" y2="85%%"/>`, end)
			}
			b.WriteString("</g>")
		}
		fmt.Fprintf(b, "</svg></td><td>%s</td></tr>\n", asText(bar.figure))
	}
	b.WriteString("</table>\n")
}

// drawCurve plots rates against the values that they were found at.
func (c chart) drawCurve(b *strings.Builder) {
	const left, right, top, bottom, mostLabels = 56, 464, 10, 200, 8
	least, most := slices.Min(c.along), slices.Max(c.along)
	x := func(i int) float64 { return left + (right-left)*(c.along[i]-least)/cmp.Or(most-least, 1) }
	y := func(rate float64) float64 { return bottom - (bottom-top)*rate }
	fmt.Fprintf(b, `<svg viewBox="0 0 480 228" role="img" aria-label="%s">`+"\n", asText(c.title))
	for rate := 0.0; rate <= 1; rate += 0.25 {
		fmt.Fprintf(b, `<line class="grid" x1="44" x2="476" y1="%.1f" y2="%.1[1]f"/><text x="38" y="%.1[1]f" dy="4" text-anchor="end">%s</text>`+"\n", y(rate), percent(rate))
	}
	var points []string
	for i, bar := range c.bars {
		points = append(points, fmt.Sprintf("%.1f,%.1f", x(i), y(bar.value)))
		fmt.Fprintf(b, `<line class="error" x1="%.1f" x2="%.1[1]f" y1="%.1f" y2="%.1f"/><circle cx="%.1[1]f" cy="%.1[4]f" r="3"/>`+"\n", x(i), y(bar.interval[0]), y(bar.interval[1]), y(bar.value))
		if i%(1+(len(c.bars)-1)/mostLabels) == 0 {
			fmt.Fprintf(b, `<text x="%.1f" y="220" text-anchor="middle">%s</text>`+"\n", x(i), asText(bar.label))
		}
	}
	fmt.Fprintf(b, `<polyline points="%s"/></svg>`+"\n", strings.Join(points, " "))
}
