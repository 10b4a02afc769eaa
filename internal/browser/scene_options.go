package browser

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"dungeonescape/core"
	"dungeonescape/core/rules"
	"dungeonescape/internal/textfile"
	"dungeonescape/internal/ui/prose"
)

// Option is a button.
type Option struct {
	// Answer is the line that it sends, and Key is what a player could type instead.
	Answer string `json:"answer"`
	Key    string `json:"key"`
	Name   string `json:"name"`
	Odds   string `json:"odds,omitempty"`
	// Notes are its price, its cost and the like, and Purpose says what it is for.
	Notes   []string `json:"notes,omitempty"`
	Purpose string   `json:"purpose,omitempty"`
	// After is the chance at each of the scene's doors if it were taken. It is empty if that is not known.
	After []rules.Chance `json:"after,omitempty"`
	// Retreat is true of an option that backs out, which the page sets apart from the rest.
	Retreat bool `json:"retreat,omitempty"`
	// Grave is true of an option that a terminal takes only by its whole name, and so the page only after a second click.
	Grave bool `json:"grave,omitempty"`
}

// optionsOf leaves out the options that would be refused.
func optionsOf(p *core.Prompt, answers []string) (options []Option) {
	if p.Amount != nil {
		return each(answers, func(answer string) Option { return amountOption(p, answer) })
	}
	number := 0
	for _, o := range p.Options {
		key := "0"
		if !o.Unlisted {
			number++
			key = cmp.Or(o.Letter, strconv.Itoa(number))
		}
		if firstAnswer(answers, o.ID) != "" && (!o.Unlisted || o.ID == rules.Cancel) {
			option := optionOf(p.View(), o)
			option.Key, option.After = key, chancesAfter(p.View(), p.Consequence(&o, 0))
			if p.ID == core.PromptFight && key == o.ID {
				option.Key, option.Grave = "", true
			}
			options = append(options, option)
		}
	}
	return options
}

func optionOf(v core.View, o core.Option) Option {
	option := Option{Answer: o.ID, Key: o.Letter, Name: textfile.Line(o.Label), Retreat: o.Flees || o.ID == rules.Cancel || o.ID == rules.ActionGiveUp}
	if o.HasOdds {
		option.Odds, o.HasOdds = prose.Percent(o.Odds), false
	}
	option.Notes, option.Purpose = prose.For(v).OptionDetails(o)
	if option.Purpose == "" {
		option.Name, option.Purpose, _ = strings.Cut(option.Name, ": ") // as in "Brace: take half of the move"
	}
	return option
}

func amountOption(p *core.Prompt, answer string) Option {
	n, err := strconv.Atoi(answer)
	if err != nil {
		return Option{Answer: answer, Key: "0", Name: prose.For(p.View()).Word("label_cancel"), Retreat: true}
	}
	return Option{Answer: answer, Name: answer, After: chancesAfter(p.View(), p.Consequence(nil, n))}
}

// firstAnswer is the first of the answers that starts with some words, or "".
func firstAnswer(answers []string, start string) string {
	if i := slices.IndexFunc(answers, func(answer string) bool { return answer == start || strings.HasPrefix(answer, start+" ") }); i >= 0 {
		return answers[i]
	}
	return ""
}
