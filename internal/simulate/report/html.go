package report

import (
	"fmt"
	"html"
	"strings"

	"dungeonescape/internal/textfile"
)

const pageStart = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Dungeon Escape simulation</title>
<style>
:root { color-scheme: light dark; font: 16px/1.4 system-ui, sans-serif }
body { max-width: 72rem; margin: 2rem auto; padding: 0 1rem }
main { display: grid; gap: 1rem 3rem; grid-template-columns: repeat(auto-fill, minmax(min(30rem, 100%), 1fr)) }
h2 { font-size: 1.1rem; margin-bottom: .2rem }
p { margin: 0 0 .4rem; opacity: .75 }
table { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums }
th, td { padding: .1rem .6rem .1rem 0; text-align: left; font-weight: normal }
th { width: 22%; overflow-wrap: anywhere }
td:last-child { width: 36%; white-space: nowrap }
svg { display: block; width: 100%; height: 1rem; background: #8882 }
rect { fill: #3b82c4 }
</style>
<h1>Dungeon Escape simulation</h1>
`

// HTML is the report as one page that needs nothing else.
func (r *Report) HTML() string {
	var b strings.Builder
	fmt.Fprintf(&b, "%s<p>%s</p>\n<main>\n", pageStart, asText(r.heading()))
	for _, c := range r.charts() {
		fmt.Fprintf(&b, "<section>\n<h2>%s</h2>\n<p>%s</p>\n<table>\n", asText(c.title), asText(c.note))
		for _, bar := range c.bars {
			fmt.Fprintf(&b, `<tr><th scope="row">%s</th><td><svg aria-hidden="true"><rect width="%.2f%%" height="100%%"/></svg></td><td>%s</td></tr>`+"\n",
				asText(bar.label), 100*c.share(bar), asText(bar.figure))
		}
		b.WriteString("</table>\n</section>\n")
	}
	return b.String() + "</main>\n</html>\n"
}

// IsPage reports whether text is a page that HTML made.
func IsPage(text string) bool {
	return strings.Contains(text, "<title>Dungeon Escape simulation</title>")
}

func asText(s string) string { return html.EscapeString(textfile.Clean(s)) }
