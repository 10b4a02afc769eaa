package report

import (
	"fmt"
	"strings"

	"dungeonescape/core"
	"dungeonescape/internal/textfile"
	"dungeonescape/internal/ui/prose"
)

// Handout explains the rules in force to students, as Markdown. It is the
// game's own help, so it gives nothing away that a player could not look up.
func Handout(v core.View) string {
	words, rules := prose.For(v), v.Content().Rules()
	var b strings.Builder
	fmt.Fprintf(&b, "# %s\n\n%s\n", escape(rules.Adventure.Title), escape(rules.Adventure.Summary))
	if rules.Merchant != nil {
		fmt.Fprintf(&b, "\nThe party of %d starts with %d gold, on a map of %d by %d.\n", rules.Party.Size, rules.Party.Gold, v.Shape().Rows, v.Shape().Columns)
	}
	for _, topic := range words.Topics() {
		text, _ := words.Help(topic)
		fmt.Fprintf(&b, "\n## %s%s\n", strings.ToUpper(topic[:1]), topic[1:])
		listing := false
		for line := range strings.SplitSeq(text, "\n") {
			item, isItem := strings.CutPrefix(line, "  ")
			if !isItem || !listing {
				b.WriteString("\n")
			}
			listing = isItem
			if isItem {
				b.WriteString("- ")
			}
			b.WriteString(escape(item) + "\n")
		}
	}
	return b.String()
}

func escape(text string) string {
	return strings.NewReplacer(`\`, `\\`, "*", `\*`, "<", "&lt;", "[", `\[`, "]", `\]`, "`", "\\`").Replace(textfile.Line(text))
}
