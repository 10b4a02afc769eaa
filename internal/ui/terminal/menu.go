package terminal

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"dungeonescape/core"
	"dungeonescape/internal/lang"
	"dungeonescape/internal/textfile"
	"dungeonescape/internal/ui/screen"
)

// Choice is an entry of a menu outside a game.
type Choice struct{ Word, Label string }

// Title prints the heading of the main menu.
func (r *REPL) Title(name, summary string) {
	r.say(screen.Bold, name)
	r.say("", summary)
}

// Pick shows a menu outside a game, and returns the index of the choice, or -1 if the player quits. An empty line picks
// the first choice.
func (r *REPL) Pick(question string, choices []Choice) int { return r.PickOr(question, choices, 0) }

// PickOr is like Pick, but an empty line picks the choice with the index usual.
func (r *REPL) PickOr(question string, choices []Choice, usual int) int {
	var labels, words []string
	var menu core.Prompt
	for i, c := range choices {
		label := strconv.Itoa(i+1) + ") " + textfile.Line(c.Label)
		if lines := screen.Wrap(label, r.screen().Columns-len("  ...")); len(lines) > 1 && r.screen().Columns >= standardScreen().Columns {
			label = lines[0] + "..."
		}
		labels, words, menu.Options = append(labels, label), append(words, c.Word), append(menu.Options, core.Option{ID: c.Word})
	}
	r.print("")
	for {
		r.print(r.screen().Menu(question, labels, screen.OneToALine)...)
		line, err := r.console.ReadWord(words)
		if err != nil {
			return -1
		}
		if picked, _, err := menu.Parse(cmp.Or(textfile.Line(line), words[usual])); err == nil {
			return slices.Index(words, picked[0])
		}
		r.Error(lang.Say("Type a number, or one of: {words}", "words", strings.Join(words, ", ")))
	}
}
