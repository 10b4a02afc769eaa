package simulate

import (
	"slices"
	"strings"

	"dungeonescape/core"
)

// Choice is how often an option was on a menu, and how often it was the answer.
type Choice struct {
	Offered int `json:"offered"`
	Taken   int `json:"taken"`
}

type counted struct {
	id string
	Choice
}

type menuCount struct {
	prompt  string
	options []counted
}

// counter counts what the bots of a batch met and chose. It uses lists for menus, since a menu nearly always
// has the same options as last time, and maps would take a third of a simulation's time.
type counter struct {
	menus []*menuCount
	asked *menuCount
	met   map[script]int
	// bought and held count games. basket is what has been bought in the game in hand.
	bought, held map[string]int
	basket       map[string]bool
}

// script names a misfortune, a puzzle, a boss phase or an encounter by its kind of event.
type script struct{ kind, id string }

func newCounter() *counter {
	return &counter{met: map[script]int{}, bought: map[string]int{}, held: map[string]int{}, basket: map[string]bool{}}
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

// Answered implements core.Journal. It gets each answer as option ids, whatever words the bot used.
func (c *counter) Answered(answer string) {
	if id, _, _ := strings.Cut(answer, " "); c.asked != nil {
		c.asked.options[c.asked.find(id, 0)].Taken++
	}
}

// Checkpoint implements core.Journal.
func (c *counter) Checkpoint(*core.Game) {}

func (c *counter) hear(e core.Event) {
	switch e.Kind {
	case core.EventMisfortune, core.EventPuzzle, core.EventBossPhase, core.EventEncounter:
		c.met[script{e.Kind, e.ID}]++
	case "bought":
		c.basket[e.Message.Item] = true
	}
}

func (c *counter) finish(v core.View) {
	for id := range c.basket {
		c.bought[id]++
	}
	clear(c.basket)
	kinds := v.Content().Kinds()
	for i := range kinds {
		if v.Gained(i) > 0 {
			c.held[kinds[i].ID]++
		}
	}
}

func (t *Tally) addCounts(c *counter) {
	for _, m := range c.menus {
		if t.Choices[m.prompt] == nil {
			t.Choices[m.prompt] = map[string]Choice{}
		}
		for _, o := range m.options {
			sum := t.Choices[m.prompt][o.id]
			t.Choices[m.prompt][o.id] = Choice{sum.Offered + o.Offered, sum.Taken + o.Taken}
		}
	}
	for s, n := range c.met {
		t.Met[s.kind][s.id] += n
	}
	for id, n := range c.bought {
		t.Bought[id] += n
	}
	for id, n := range c.held {
		t.Held[id] += n
	}
}
