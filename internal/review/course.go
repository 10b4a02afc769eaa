package review

import (
	"slices"
	"strings"

	"dungeonescape/core"
	"dungeonescape/core/rules"
	"dungeonescape/internal/lang"
	"dungeonescape/internal/problem"
	"dungeonescape/internal/ui/prose"
)

// A journey is one decision for up to longestJourney steps, and as far as farthestJourney cells from its start.
const longestJourney, farthestJourney = 100, 20

// course is one decision as it is carried out: a whole command, a whole visit to a shop, or a whole journey.
type course struct {
	steps []Step
	// commands are the whole commands, without their confirmations. typed is the one that is still being given.
	commands, typed []string
	// text says it in the game's words.
	text string

	// legs are the straight runs of a journey, and moves counts its steps.
	legs  []leg
	moves int
	// goal is the cell where a journey ends, and landmark is what the map shows there, if anything.
	goal     int
	landmark string
	// known holds the cells that the player could see when the journey began.
	known map[int]bool
	// held is the count of each kind of thing at the start of a visit to a shop.
	held []int
}

type leg struct {
	direction rules.Direction
	steps     int
}

func (c *course) prompt() string { return c.steps[0].Prompt }

// continuedBy reports whether an answer is part of this decision, rather than the start of the next.
func (c *course) continuedBy(p *core.Prompt, answer string) bool {
	if len(c.steps) == 0 {
		return true
	}
	switch v := p.View(); p.ID {
	case core.PromptDirection, core.PromptItem, core.PromptAmount, core.PromptConfirm:
		return !p.Scripted
	case core.PromptShop:
		return c.prompt() == core.PromptShop
	case core.PromptAction:
		d, isStep := stepOf(p, answer)
		return c.moves > 0 && c.moves < longestJourney && (answer == rules.ActionMove || isStep && c.known[v.Shape().Beside(v.At(), d)])
	}
	return false
}

// add records an answer that is about to be given.
func (c *course) add(p *core.Prompt, answer string) {
	v := p.View()
	c.steps = append(c.steps, Step{Prompt: p.ID, Cell: v.At(), Answer: answer})
	if p.ID == core.PromptConfirm && !p.Scripted {
		if answer == core.No && len(c.commands) > 0 {
			c.commands = c.commands[:len(c.commands)-1]
		}
		return
	}
	if len(c.steps) == 1 {
		c.text = optionWords(p, answer)
	} else if p.ID == core.PromptConfirm {
		c.text = sentence(`{played}, and then "{answer}" to "{question}"`, places{"played": c.text, "answer": optionWords(p, answer), "question": oneLine(prose.For(v).Text(p.Text))})
	}
	if p.ID == core.PromptShop {
		c.noteTrade(v)
	}
	c.typed = append(c.typed, answer)
	if _, next, _ := p.Parse(answer); next != nil && !next.Scripted {
		return
	}
	command := strings.Join(c.typed, " ")
	c.typed = nil
	if d, isStep := stepOf(p, answer); isStep {
		c.noteStep(v, d)
		return
	}
	if strings.HasSuffix(command, " "+rules.Cancel) {
		return
	}
	c.commands = append(c.commands, command)
	if _, details, ok := strings.Cut(command, " "); ok && c.prompt() != core.PromptShop && !p.FreeText() {
		c.text += ": " + strings.Join(problem.Names(strings.Fields(details), lang.Shown), " ")
	}
}

func (c *course) noteStep(v core.View, d rules.Direction) {
	if c.moves == 0 {
		c.known = map[int]bool{}
		for _, cell := range cellsInReach(v) {
			c.known[cell] = v.Space(cell) != ""
		}
	}
	if c.moves == 0 || c.legs[len(c.legs)-1].direction != d {
		c.legs = append(c.legs, leg{direction: d})
	}
	c.legs[len(c.legs)-1].steps++
	c.moves, c.commands = c.moves+1, append(c.commands, d.String())
	c.goal = v.Shape().Beside(v.At(), d)
	c.landmark = ""
	if c.goal != rules.NoCell {
		c.landmark = prose.For(v).Landmark(c.goal)
	}
	c.text = journeyWords(v, c.legs, c.landmark)
}

// cellsInReach lists the cells that one journey may go to, a row at a time.
func cellsInReach(v core.View) (cells []int) {
	w := v.Window(2*farthestJourney+1, 2*farthestJourney+1)
	for i := range w.Rows * w.Columns {
		cells = append(cells, v.Shape().Cell(rules.Position{Floor: w.Origin.Floor, Row: w.Origin.Row + i/w.Columns, Column: w.Origin.Column + i%w.Columns}))
	}
	return cells
}

func (c *course) noteTrade(v core.View) {
	if c.held == nil {
		for _, kind := range v.Content().Kinds() {
			c.held = append(c.held, v.Count(kind.ID))
		}
	}
	c.text = tradeWords(v, c.held)
}

// answers lists the lines that carry the course out.
func (c *course) answers() []string {
	return problem.Names(c.steps, func(step Step) string { return step.Answer })
}

// sameAs reports whether two courses from one prompt come to the same thing.
func (c *course) sameAs(other *course) bool {
	if c.prompt() == core.PromptShop {
		return c.text == other.text
	}
	return slices.Equal(c.commands, other.commands)
}
