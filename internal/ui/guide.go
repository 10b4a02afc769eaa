package ui

import (
	"slices"
	"strconv"
	"strings"

	"dungeonescape/core"
	"dungeonescape/core/rules"
	"dungeonescape/internal/textfile"
	"dungeonescape/internal/ui/prose"
)

// Guided is a Display for people. The Player answers for them whatever is no decision, and gives them menus that
// are hard to slip on. The game still gets every answer that it asks for, and any other Display sees every prompt.
type Guided interface {
	// Piped reports whether the lines come from a pipe or a file. Such input may have been written to answer every
	// prompt, so each is still shown, and is answered for the player only if the next line belongs to a later one.
	Piped() bool
}

// guide is what the Player remembers in order to spare a person chores.
type guide struct {
	on, piped bool
	// planned holds answers for the coming prompts, which carry out something that the player has already chosen.
	planned []plannedAnswer
	// kept is a piped line that was read at one prompt and belongs to the next.
	kept *string
	// confirming is true at a yes-or-no question.
	confirming bool

	// named is true once the party has been named in one line, and names holds those still to be given.
	named bool
	names []string

	// shop is a copy of the latest shop prompt. ordered is true if the player typed the latest answer in the shop,
	// and confirmed is true if the latest answer was a yes given for them.
	shop               core.Prompt
	ordered, confirmed bool

	// fightKeys has the key of each option that the current fight has offered, by its id.
	fightKeys map[string]string
}

type plannedAnswer struct{ prompt, line string }

// nextPlanned drops the plan if the game has asked something else, as a script may.
func (g *guide) nextPlanned(p *core.Prompt) (line string, ok bool) {
	if len(g.planned) == 0 || g.planned[0].prompt != p.ID || p.Scripted {
		g.planned = nil
		return "", false
	}
	line, g.planned = g.planned[0].line, g.planned[1:]
	return line, true
}

// keepsOldMenus is true for piped input to a game that release 1.1 had. Its menu numbers must mean what they did then.
func (t *Player) keepsOldMenus() bool {
	const firstGuidedEdition = 3
	return !t.guide.on || t.guide.piped && t.View.Content().Rules().Adventure.Edition < firstGuidedEdition
}

func (t *Player) askPerson(p *core.Prompt) (string, error) {
	g := &t.guide
	ordered := g.ordered
	g.ordered = false
	if p.ID == core.PromptName {
		return t.askNames(p)
	}
	if p.ID == core.PromptShop {
		g.shop = *p
	}
	foregone, belongsLater := t.foregoneAnswer(p, ordered)
	if foregone != "" && !g.piped {
		g.confirmed = p.ID == core.PromptConfirm
		return foregone, nil
	}
	for {
		line, passed, err := t.read(p, belongsLater)
		if err != nil || passed {
			return foregone, err
		}
		line, err = t.chooseTradeIns(p, line)
		if err != nil || line != backToPrompt {
			g.ordered = p.ID != core.PromptConfirm
			return line, err
		}
	}
}

// foregoneAnswer returns the answer to a prompt that is no decision, or "". For piped input it also
// returns a test for the lines that were written for the next prompt, if those can be told from mistakes.
func (t *Player) foregoneAnswer(p *core.Prompt, ordered bool) (answer string, belongsLater func(string) bool) {
	words := prose.For(t.View)
	listed := slices.DeleteFunc(slices.Clone(p.Options), func(o core.Option) bool { return o.Unlisted })
	switch a := p.Amount; {
	case ordered && t.costsOnlyGold(p):
		return core.Yes, func(line string) bool { return t.means(&t.guide.shop, line) }
	case p.ID == core.PromptItem && len(listed) == 1:
		return listed[0].ID, func(line string) bool { return t.means(p, listed[0].ID+" "+line) }
	case t.guide.piped:
	case a != nil && a.Most < a.Step:
		_, _, err := p.Parse(strconv.Itoa(a.Step))
		t.Refuse(err.(*core.Refusal))
		t.again = false
		return rules.Cancel, nil
	case a != nil && a.Most/a.Step == 1:
		return strconv.Itoa(a.Step), nil
	case p.ID == core.PromptChoose && len(p.Options) == 1 && len(listed) == 1:
		t.Display.Note(Taken, words.Text(core.Message{Key: "only_choice", Text: words.Option(listed[0])}))
		return listed[0].ID, nil
	}
	return "", nil
}

// means reports whether a prompt would make sense of a line, as typed or rephrased.
func (t *Player) means(p *core.Prompt, line string) bool {
	return grasp(p, line) != nonsense || t.vocabulary().rephrase(p, line) != "" || line == kit
}

// costsOnlyGold is true at the confirmation of a purchase that trades nothing in, buys no spares, and makes no fight ahead harder.
func (t *Player) costsOnlyGold(p *core.Prompt) bool {
	if p.Scripted || p.Text.Key != "ask_buy" && p.Text.Key != "ask_buy_kg" {
		return false
	}
	changes := p.Consequence(&p.Options[0], 0)
	if slices.ContainsFunc(changes, func(c core.Charge) bool { return c.Count < 0 && c.ID != rules.Gold }) {
		return false
	}
	if prose.For(t.View).Spares(changes) != "" {
		return false
	}
	now, after := t.View.FightsAhead(), t.View.FightsAhead(changes...)
	for i := range now {
		if int(after[i].MeanWin()) < int(now[i].MeanWin()) {
			return false
		}
	}
	return true
}

// askNames asks for all the names in one line. Piped input is asked for each in turn, unless its first line has them all.
func (t *Player) askNames(p *core.Prompt) (string, error) {
	g, places := &t.guide, len(t.View.Party())-p.Text.Count
	for !g.named {
		shown := *p
		if !g.piped && places > 1 {
			shown.Text = core.Message{Key: "ask_companions", Name: p.Text.Name, Count: places}
			if p.Text.Count == 0 {
				shown.Text.Key = "ask_party"
			}
		}
		line, _, err := t.read(&shown, nil)
		names := strings.Split(line, ",")
		switch {
		case err != nil, places == 1, g.piped && len(names) != places:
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
