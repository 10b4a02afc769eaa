package review

import (
	"cmp"
	"strconv"
	"strings"

	"dungeonescape/core"
	"dungeonescape/core/rules"
	"dungeonescape/internal/problem"
	"dungeonescape/internal/textfile"
	"dungeonescape/internal/ui/prose"
)

// optionIn returns the option that an answer starts with. Its ID is "" if there is none.
func optionIn(p *core.Prompt, answer string) core.Option {
	id, _, _ := strings.Cut(answer, " ")
	return *cmp.Or(p.Option(id), p.Option(answer), &core.Option{})
}

// optionWords is the label of the option that an answer starts with. Free text is quoted.
func optionWords(p *core.Prompt, answer string) string {
	if o := optionIn(p, answer); o.ID != "" {
		return prose.For(p.View()).Option(o)
	}
	return `"` + textfile.Excerpt(answer) + `"`
}

func journeyWords(v core.View, legs []leg, landmark string) string {
	const mostLegs = 6
	words := prose.For(v)
	parts := problem.Names(legs, func(l leg) string {
		return words.Text(core.Message{Key: "map_steps", Count: l.steps, Text: words.Word("label_" + l.direction.String())})
	})
	if len(parts) > mostLegs {
		parts = append(parts[:mostLegs], words.Word("moved_further"))
	}
	m := core.Message{Key: "course_go", Text: strings.Join(parts, ", ")}
	if landmark != "" {
		m.Key, m.Name = "course_go_to", landmark
	}
	return textfile.Line(words.Text(m))
}

// tradeWords says what the party has bought and sold, since it held a count of each kind.
func tradeWords(v core.View, held []int) string {
	words, spent := prose.For(v), 0
	var bought, sold []string
	for i, kind := range v.Content().Kinds() {
		n := v.Count(kind.ID) - held[i]
		m := core.Message{Key: "label_several", Item: kind.ID, Count: max(n, -n)}
		if kind.ID == rules.Ingredients {
			m.Key = "amount_plain"
		} else if m.Count == 1 {
			m.Key = "label_one"
		}
		switch {
		case kind.ID == rules.Gold:
			spent = -n
		case n > 0:
			bought = append(bought, words.Text(m))
		case n < 0:
			sold = append(sold, words.Text(m))
		}
	}
	trade := words.Word("course_nothing")
	switch {
	case sold != nil && bought != nil:
		trade = "Sell {sold}. Buy {bought}{if count:, for {count} gold}"
	case sold != nil:
		trade = "Sell {sold}"
	case bought != nil:
		trade = "Buy {bought}{if count:, for {count} gold}"
	}
	return textfile.Line(sentence(trade, places{"sold": strings.Join(sold, ", "), "bought": strings.Join(bought, ", "), "count": max(0, spent)}))
}

// situationAt says where a player stood at a prompt: the question or the place, and then the state of the party.
// A script's question comes with the scene, which is how that script began.
func situationAt(p *core.Prompt, scene string) string {
	v, words := p.View(), prose.For(p.View())
	var parts, gauges []string
	switch foe := v.Foe(); {
	case p.ID == core.PromptFight && foe != nil && foe.Rounds:
		parts = append([]string{words.Standing(foe)}, words.Threat(foe)...)
	case p.ID == core.PromptShop:
		parts = append(parts, sentence("You were at a merchant, with {gold} gold.", places{"gold": v.Count(rules.Gold)}))
	case p.Scripted:
		parts = append(parts, scene, sentence(`You were asked: "{question}"`, places{"question": words.Text(p.Text)}))
	case p.ID != core.PromptAction:
		parts = append(parts, words.Question(p))
	case words.Landmark(v.At()) != "":
		parts = append(parts, placeHere(v, words.Landmark(v.At())))
	}
	for _, g := range words.Status().Gauges {
		gauges = append(gauges, g.Label+" "+g.Text())
	}
	if len(v.Party()) == 1 { // with a party to list, these would make it too long
		for _, line := range v.Status() {
			parts = append(parts, prose.Sentences([]core.Line{prose.ScriptLine(line).Line}))
		}
	}
	if gauges != nil {
		parts = append(parts, strings.Join(gauges, ", ")+".")
	}
	return oneLine(parts...)
}

// placeHere names the place where the party stands, with the odds of its door if it shows any.
func placeHere(v core.View, place string) string {
	for _, door := range v.Doors() {
		if door.Cell == v.At() && v.Content().Rules().Combat != nil {
			return sentence("You were at {place}, whose door showed {chance}%.", places{"place": place, "chance": whole(float64(v.DoorForecast(door).MeanWin()))})
		}
	}
	return sentence("You were at {place}.", places{"place": place})
}

// line is the course as commands that could be typed, with semicolons between them.
func (c *course) line() string {
	commands := c.commands
	if c.moves > 0 {
		commands = problem.Names(c.legs, func(l leg) string { return strings.TrimSuffix(l.direction.String()+" "+strconv.Itoa(l.steps), " 1") })
	}
	return textfile.Line(strings.Join(commands, "; "))
}
