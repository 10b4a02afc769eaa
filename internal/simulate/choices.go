package simulate

import (
	"slices"
	"strings"

	"dungeonescape/core"
	"dungeonescape/core/rules"
)

// Choice is how often an option was on a menu, and how often it was the answer.
type Choice struct {
	Offered int `json:"offered"`
	Taken   int `json:"taken"`
}

// Usage is what the bots met and chose.
type Usage struct {
	// Choices is keyed by the prompt's id, and then by the option's id.
	Choices map[string]map[string]Choice
	// Bought and Held count the games in which a thing was bought, or came to the party at all.
	Bought, Held map[string]int
}

func newUsage() Usage {
	return Usage{Choices: map[string]map[string]Choice{}, Bought: map[string]int{}, Held: map[string]int{}}
}

type counted struct {
	id string
	Choice
}

type menuCount struct {
	prompt  string
	options []counted
}

// counter counts a batch's usage. It uses lists, since a menu nearly always
// has the same options as last time, and maps would take a third of a simulation's time.
type counter struct {
	menus []*menuCount
	asked *menuCount
	// These are indexed by kind of thing. lastBought has the last game in which each was bought.
	bought, held, lastBought []int
	games                    int
}

func newCounter(content *core.Content) *counter {
	n := len(content.Kinds())
	return &counter{bought: make([]int, n), held: make([]int, n), lastBought: make([]int, n)}
}

func (m *menuCount) find(id string, likely int) int {
	if likely < len(m.options) && m.options[likely].id == id {
		return likely
	}
	for at := range m.options {
		if m.options[at].id == id {
			return at
		}
	}
	m.options = append(m.options, counted{id: id})
	return len(m.options) - 1
}

func (c *counter) ask(p *core.Prompt) {
	c.asked = nil
	if p.Options == nil {
		return
	}
	i := slices.IndexFunc(c.menus, func(m *menuCount) bool { return m.prompt == p.ID })
	if i < 0 {
		i, c.menus = len(c.menus), append(c.menus, &menuCount{prompt: p.ID})
	}
	c.asked = c.menus[i]
	at := -1
	for i := range p.Options {
		if o := &p.Options[i]; !o.Unlisted || p.ID != core.PromptFight {
			at = c.asked.find(o.ID, at+1)
			c.asked.options[at].Offered++
		}
	}
}

func (c *counter) answered(answer string) {
	if id, _, _ := strings.Cut(answer, " "); c.asked != nil {
		c.asked.options[c.asked.find(id, 0)].Taken++
	}
}

func (c *counter) buy(content *core.Content, id string) {
	if kind := slices.IndexFunc(content.Kinds(), func(k rules.Kind) bool { return k.ID == id }); c.lastBought[kind] != c.games+1 {
		c.bought[kind]++
		c.lastBought[kind] = c.games + 1
	}
}

func (c *counter) finish(v core.View) {
	c.games++
	for kind := range c.held {
		c.held[kind] += min(v.Gained(kind), 1)
	}
}

func (u Usage) add(c *counter, content *core.Content) {
	for _, m := range c.menus {
		if u.Choices[m.prompt] == nil {
			u.Choices[m.prompt] = map[string]Choice{}
		}
		for _, o := range m.options {
			sum := u.Choices[m.prompt][o.id]
			u.Choices[m.prompt][o.id] = Choice{sum.Offered + o.Offered, sum.Taken + o.Taken}
		}
	}
	for kind, k := range content.Kinds() {
		if c.bought[kind] > 0 {
			u.Bought[k.ID] += c.bought[kind]
		}
		if c.held[kind] > 0 {
			u.Held[k.ID] += c.held[kind]
		}
	}
}
