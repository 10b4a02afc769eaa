package report

import (
	"fmt"
	"strings"

	"dungeonescape/core"
	"dungeonescape/internal/load"
	"dungeonescape/internal/textfile"
	"dungeonescape/internal/ui/prose"
)

// Handout explains the rules in force to students. It is the game's own help,
// so it gives nothing away that a player could not look up.
type Handout struct {
	title   string
	opening []string
	pages   []page
}

// page is a topic of help. Its lines that start with two spaces are a list.
type page struct {
	title string
	lines []string
}

// HandoutOf words the rules of a game.
func HandoutOf(game *load.Loaded) Handout {
	v := core.New(game.Content, core.Setup{Scripts: game.Scripts.NewRuntime()}).View()
	words, rules := prose.For(v), game.Content.Rules()
	h := Handout{title: rules.Adventure.Title, opening: []string{rules.Adventure.Summary}}
	if rules.Merchant != nil {
		h.opening = append(h.opening, fmt.Sprintf("The party of %d starts with %d gold, on a map of %d by %d.", rules.Party.Size, rules.Party.Gold, v.Shape().Rows, v.Shape().Columns))
	} else {
		h.opening = append(h.opening, fmt.Sprintf("The map is %d by %d.", v.Shape().Rows, v.Shape().Columns))
	}
	if rules.Map.Generate {
		h.opening = append(h.opening, fmt.Sprintf("It is dug afresh for each game, and each inner wall has a chance of %v%% to be left out.", rules.Map.LoopChance))
	}
	for _, topic := range words.Topics() {
		text, _ := words.Help(topic)
		h.pages = append(h.pages, page{strings.ToUpper(topic[:1]) + topic[1:], strings.Split(text, "\n")})
	}
	return h
}

// markup is how a format writes each part of a handout.
type markup struct {
	title, heading, paragraph, item string
	startList, endList              string
	escape                          func(string) string
}

func (h Handout) write(m markup) string {
	var b strings.Builder
	put := func(format, text string) { fmt.Fprintf(&b, format, m.escape(textfile.Line(text))) }
	put(m.title, h.title)
	for _, line := range h.opening {
		put(m.paragraph, line)
	}
	for _, p := range h.pages {
		put(m.heading, p.title)
		isItem := func(i int) bool { return i >= 0 && i < len(p.lines) && strings.HasPrefix(p.lines[i], "  ") }
		for i, line := range p.lines {
			if !isItem(i) {
				put(m.paragraph, line)
				continue
			}
			if !isItem(i - 1) {
				b.WriteString(m.startList)
			}
			put(m.item, line)
			if !isItem(i + 1) {
				b.WriteString(m.endList)
			}
		}
	}
	return b.String()
}

// Markdown is the handout as text to edit.
func (h Handout) Markdown() string {
	escape := strings.NewReplacer(`\`, `\\`, "*", `\*`, "<", "&lt;", "[", `\[`, "]", `\]`, "`", "\\`").Replace
	return h.write(markup{title: "# %s\n", heading: "\n## %s\n", paragraph: "\n%s\n", item: "- %s\n", startList: "\n", escape: escape})
}

const handoutStyle = `body { max-width: 46rem }
h2 { margin: 1.2em 0 .3em; border-bottom: 1px solid #8886; break-after: avoid }
p, ul { margin: .35em 0 }
ul { padding-left: 1.2em }
li { break-inside: avoid; white-space: pre-wrap }
@page { margin: 15mm }
@media print {
  :root { color-scheme: light; font: 9.5pt/1.3 Georgia, serif }
  body { max-width: none; margin: 0; padding: 0; columns: 2; column-gap: 8mm }
  h1 { column-span: all; margin: 0 0 .4em }
}
`

// HTML is the handout as one page, fit to print.
func (h Handout) HTML() string {
	return document(h.title, handoutStyle, h.write(markup{
		title: "<h1>%s</h1>\n", heading: "<h2>%s</h2>\n", paragraph: "<p>%s</p>\n", item: "<li>%s</li>\n", startList: "<ul>\n", endList: "</ul>\n", escape: asText,
	}))
}
