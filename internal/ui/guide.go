package ui

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"dungeonescape/core"
	"dungeonescape/core/rules"
	"dungeonescape/internal/scene"
	"dungeonescape/internal/textfile"
	"dungeonescape/internal/ui/prose"
)

// Guided is a Display for people, which is one that embeds a scene.Narrator. The Player answers for them whatever is no
// decision. The game still gets every answer that it asks for, and any other Display sees every prompt.
type Guided interface {
	Words(core.View) prose.Writer
}

// guide is what the Player remembers in order to spare a person chores.
type guide struct {
	on bool
	// planned holds answers for the coming prompts, which carry out something that the player has already chosen.
	planned []plannedAnswer
	// confirming is true at a yes-or-no question.
	confirming bool
	// shopping is true at a shop's menu and its submenus. forShop is a line that was typed in one of those for the menu itself.
	shopping bool
	forShop  string

	// named is true once the party has been named in one line, and names holds those still to be given.
	named bool
	names []string

	// ordered is true if the player typed the latest answer, and confirmed is true if it was a yes given for them.
	ordered, confirmed bool
}

// plannedAnswer is for a kind of prompt, or for any if that is "".
type plannedAnswer struct{ prompt, line string }

// nextPlanned drops the plan if the game has asked something else, as a script may.
func (g *guide) nextPlanned(p *core.Prompt) (line string, ok bool) {
	if len(g.planned) == 0 || cmp.Or(g.planned[0].prompt, p.ID) != p.ID || p.Scripted {
		g.planned = nil
		return "", false
	}
	line, g.planned = g.planned[0].line, g.planned[1:]
	return line, true
}

func (t *Player) askPerson(p *core.Prompt) (string, error) {
	g := &t.guide
	ordered := g.ordered
	g.ordered = false
	if p.ID == core.PromptName {
		return t.askNames(p)
	}
	if foregone := t.foregoneAnswer(p, ordered); foregone != "" {
		g.confirmed = p.ID == core.PromptConfirm
		return foregone, nil
	}
	for {
		line, err := t.read(p)
		if err != nil {
			return "", err
		}
		line, err = t.chooseTradeIns(p, line)
		if err != nil || line != backToPrompt {
			g.ordered = p.ID != core.PromptConfirm
			return line, err
		}
	}
}

// foregoneAnswer returns the answer to a prompt that is no decision, or "".
func (t *Player) foregoneAnswer(p *core.Prompt, ordered bool) string {
	words, listed := prose.For(t.View), listedOptions(p)
	switch a := p.Amount; {
	case ordered && t.costsOnlyGold(p), p.Text.Key == "ask_leave" && words.Word("ask_leave") == "":
		return core.Yes
	case p.ID == core.PromptItem && len(listed) == 1:
		return listed[0].ID
	case a != nil && a.Most < a.Step:
		_, _, err := p.Parse(strconv.Itoa(a.Step))
		t.Refuse(err.(*core.Refusal))
		t.again = false
		return rules.Cancel
	case a != nil && a.Most/a.Step == 1:
		return strconv.Itoa(a.Step)
	case p.ID == core.PromptChoose && len(p.Options) == 1 && len(listed) == 1:
		t.Display.Note(Taken, words.Text(core.Message{Key: "only_choice", Text: words.Option(listed[0])}))
		return listed[0].ID
	}
	return ""
}

func listedOptions(p *core.Prompt) []core.Option {
	return slices.DeleteFunc(slices.Clone(p.Options), func(o core.Option) bool { return o.Unlisted })
}

// costsOnlyGold is true at the confirmation of a purchase that trades nothing in, buys no spares, and makes no fight ahead harder.
func (t *Player) costsOnlyGold(p *core.Prompt) bool {
	if p.Scripted || p.Text.Key != "ask_buy" && p.Text.Key != "ask_buy_kg" {
		return false
	}
	tradesIn := slices.ContainsFunc(p.Consequence(&p.Options[0], 0), func(c core.Charge) bool { return c.Count < 0 && c.ID != rules.Gold })
	yes := scene.ForPerson(p).Options[0]
	return !tradesIn && yes.Warning == "" && !slices.ContainsFunc(yes.Doors, func(after scene.Odds) bool { return after.Chance.Tone == scene.Bad })
}

// askNames asks for all the names in one line.
func (t *Player) askNames(p *core.Prompt) (string, error) {
	g, places := &t.guide, len(t.View.Party())-p.Text.Count
	for !g.named {
		shown := *p
		if places > 1 {
			shown.Text = core.Message{Key: "ask_companions", Name: p.Text.Name, Count: places}
			if p.Text.Count == 0 {
				shown.Text.Key = "ask_party"
			}
		}
		line, err := t.read(&shown)
		names := strings.Split(strings.NewReplacer("，", ",", "、", ",").Replace(line), ",")
		switch {
		case err != nil, places == 1:
			return line, err
		case len(names) > places:
			t.Refuse(&core.Refusal{Message: core.Message{Key: "too_many_names", Count: len(names), Total: places}})
		default:
			g.named, g.names = t.acceptsNames(p, names), names
		}
	}
	name := ""
	if len(g.names) > 0 {
		name, g.names = textfile.Line(g.names[0]), g.names[1:]
	}
	return name, nil
}

// acceptsNames reports whether the game will take every name, and otherwise says why not.
func (t *Player) acceptsNames(p *core.Prompt, names []string) bool {
	for _, name := range names {
		if _, _, err := p.Parse(name); err != nil {
			t.Refuse(err.(*core.Refusal))
			return false
		}
	}
	return true
}
