package terminal

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"dungeonescape/core"
	"dungeonescape/core/rules"
	"dungeonescape/internal/ui/prose"
	"dungeonescape/internal/ui/screen"
)

// mostAmountsCompared is how many amounts of one kind of goods are shown with the odds that each would give.
const mostAmountsCompared = 5

// choice is a line of a menu, with the change in the party's things that it would make.
type choice struct {
	text    string
	changes []core.Charge
}

// showQuestion leaves out the table of odds if the question is only being repeated, so that what was printed in between stays in view.
func (r *REPL) showQuestion(p *core.Prompt, again bool) {
	words := prose.For(p.View())
	question := words.Question(p)
	choices, footnotes := choicesOf(p)
	if p.ID == core.PromptConfirm {
		if changes := choices[0].changes; changes != nil {
			r.say("", strings.TrimSpace(words.Spares(changes)+" "+words.Consequence(changes)))
		}
		question, choices = question+" (y/n)", nil
	}
	if again || !r.showComparison(p, question, choices) {
		r.showMenu(p, question, choices)
	}
	r.say("", strings.Join(footnotes, " "))
}

// choicesOf lists a menu's options with their keys. The footnotes name the goods that are too dear, and the options that must be typed in full.
func choicesOf(p *core.Prompt) (choices []choice, footnotes []string) {
	words, number := prose.For(p.View()), 0
	var tooDear []string
	for i := range p.Options {
		switch o := &p.Options[i]; {
		case p.ID == core.PromptFight && o.Letter == o.ID:
			footnotes = append(footnotes, words.Text(core.Message{Key: "menu_surrender", Text: o.ID}))
		case !o.Unlisted:
			number++
			choices = append(choices, choice{cmp.Or(o.Letter, strconv.Itoa(number)) + ") " + words.Option(*o), p.Consequence(o, 0)})
		case o.ID == rules.Cancel:
			choices = append(choices, choice{text: "0) " + words.Option(*o)})
		case o.Note.Key == "note_price" && o.Note.Total > p.View().Count(rules.Gold):
			tooDear = append(tooDear, o.Label+" ("+words.Text(o.Note)+")")
		}
	}
	if tooDear != nil {
		footnotes = append(footnotes, words.Text(core.Message{Key: "menu_too_dear", Text: strings.Join(tooDear, ", ")}))
	}
	return choices, footnotes
}

// amountsOf lists the first few amounts that could be bought or sold.
func amountsOf(p *core.Prompt) (choices []choice) {
	for n := p.Amount.Step; n <= p.Amount.Most && len(choices) < mostAmountsCompared; n += p.Amount.Step {
		choices = append(choices, choice{strconv.Itoa(n), p.Consequence(nil, n)})
	}
	return choices
}

// showComparison shows a question with the doors' odds after each choice, and reports whether it did.
// It does not if no choice would change them, unless the choice is between weapons.
func (r *REPL) showComparison(p *core.Prompt, question string, choices []choice) bool {
	if p.Amount != nil {
		choices = amountsOf(p)
	}
	if !slices.ContainsFunc(choices, func(c choice) bool { return c.changes != nil }) {
		return false
	}
	words := prose.For(p.View())
	odds, matters := words.Comparison(), slices.Contains(p.Chosen(), rules.GroupWeapons) && p.Amount == nil
	rows := make([]screen.Row, len(choices))
	for i, c := range choices {
		rows[i].Label = c.text
		if c.changes != nil {
			rows[i].Figures = odds.After(c.changes)
			matters = matters || !slices.Equal(rows[i].Figures, odds.Now)
		}
	}
	if odds.Names == nil || !matters {
		return false
	}
	heads := []screen.Row{{Figures: odds.Names}}
	for _, tags := range odds.Weaknesses {
		heads = append(heads, screen.Row{Label: words.Word("label_weak_to"), Figures: tags})
	}
	heads = append(heads, screen.Row{Label: words.Word("label_now"), Figures: odds.Now})
	if lines := r.screen().Comparison(question, heads, rows); lines != nil && !r.plain {
		r.print(lines...)
		r.say(screen.Faint, odds.Footnote)
		return true
	}
	r.say("", question)
	for _, c := range choices {
		if c.changes != nil {
			c.text = strings.TrimSuffix(c.text, ".") + ". " + words.Consequence(c.changes)
		}
		r.say("", c.text)
	}
	return true
}

func (r *REPL) showMenu(p *core.Prompt, question string, choices []choice) {
	options := make([]string, len(choices))
	for i, c := range choices {
		options[i] = c.text
	}
	switch {
	case r.plain:
		r.say("", question)
		r.say("", strings.Join(options, ", "))
	case p.ID == core.PromptAction:
		r.print(r.screen().ShortMenu(question, options)...)
	default:
		r.print(r.screen().Menu(question, options)...)
	}
}

func (r *REPL) tellWhyOddsMoved(p *core.Prompt) {
	r.news = append(r.takeNews(), r.painted(screen.Notable, r.odds.Moved(p))...)
}
