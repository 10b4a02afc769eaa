package terminal

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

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
	var options, words []string
	for i, c := range choices {
		option := strconv.Itoa(i+1) + ") " + textfile.Line(c.Label)
		if lines := screen.Wrap(option, r.screen().Columns-len("  ...")); len(lines) > 1 && r.screen().Columns >= standardScreen().Columns {
			option = lines[0] + "..."
		}
		options, words = append(options, option), append(words, c.Word)
	}
	r.print("")
	for {
		r.print(r.screen().Menu(question, options, screen.OneToALine)...)
		line, err := r.console.ReadWord(words)
		line = strings.ToLower(cmp.Or(textfile.Line(line), strconv.Itoa(usual+1)))
		n, _ := strconv.Atoi(line)
		starts := func(word string) bool { return strings.HasPrefix(word, line) }
		switch first := slices.IndexFunc(words, starts); {
		case err != nil:
			return -1
		case n >= 1 && n <= len(choices):
			return n - 1
		case first >= 0 && !slices.ContainsFunc(words[first+1:], starts):
			return first
		}
		r.Error("Type a number, or one of: " + strings.Join(words, ", "))
	}
}
