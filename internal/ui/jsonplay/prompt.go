package jsonplay

import (
	"dungeonescape/core"
	"dungeonescape/core/rules"
	"dungeonescape/internal/ui/prose"
)

// For a map larger than this, only the part around the party is sent.
const (
	mostRows    = 51
	mostColumns = 101
)

// Prompt is a prompt as programs see it.
type Prompt struct {
	Type    string   `json:"type"`
	ID      string   `json:"id"`
	Text    string   `json:"text"`
	Options []Option `json:"options"`
	// Answers are whole lines, each of which will be accepted now.
	Answers []string `json:"answers"`
	// Script is the id of the script that asks, if one does.
	Script string `json:"script,omitempty"`
	// Data is what that script's question says, if it gave any.
	Data   Data    `json:"data,omitempty"`
	Amount *Amount `json:"amount,omitempty"`
	// Goods are what a merchant has, at its shop prompt.
	Goods []Goods `json:"goods,omitempty"`
	State State   `json:"state"`
}

// Option is an entry of a menu. A program chooses it by sending its ID.
type Option struct {
	ID        string         `json:"id"`
	Label     string         `json:"label"`
	Odds      *rules.Chance  `json:"odds,omitempty"`
	Flees     bool           `json:"flees,omitempty"`
	Price     *int           `json:"price,omitempty"`
	Cost      map[string]int `json:"cost,omitempty"`
	Worth     int            `json:"worth,omitempty"`
	Hits      int            `json:"hits,omitempty"`
	Ends      core.Outcome   `json:"ends,omitempty"`
	OddsAfter rules.Chance   `json:"odds_after,omitempty"`
	Outcome
}

// Goods is one kind of item that a merchant sells.
type Goods struct {
	ID    string   `json:"id"`
	Label string   `json:"label"`
	Group string   `json:"group"`
	Price int      `json:"price"`
	Tags  []string `json:"tags"`
	Worth int      `json:"worth,omitempty"`
	// Bonus is a weapon's, and BreakChance is cookware's.
	Bonus       int          `json:"bonus,omitempty"`
	BreakChance rules.Chance `json:"break_chance,omitempty"`
	// Shift is what holding a relic does to a fight.
	Shift Shift `json:"shift,omitzero"`
	Outcome
}

// Amount describes the numbers that a prompt accepts.
type Amount struct {
	Most      int `json:"most"`
	Step      int `json:"step"`
	Suggested int `json:"suggested"`
}

// Describe converts a prompt to its JSON form.
func Describe(p *core.Prompt) Prompt { return describe(p, true) }

// DescribeWithoutForecasts leaves out the chances of winning whole fights, which take most of Describe's time.
func DescribeWithoutForecasts(p *core.Prompt) Prompt { return describe(p, false) }

func describe(p *core.Prompt, forecasts bool) Prompt {
	words := prose.For(p.View())
	out := Prompt{Type: "prompt", ID: p.ID, Text: words.Question(p), Options: []Option{}, State: stateOf(p.View(), forecasts)}
	out.Answers, out.Script, out.Data = Answers(p), p.Script(), dataOf(p.Data())
	for _, o := range p.Options {
		if o.Unlisted && o.ID != rules.Cancel {
			continue
		}
		option := Option{ID: o.ID, Label: words.Option(o), Flees: o.Flees, Worth: o.Worth, Hits: o.Hits, Ends: o.Ends, OddsAfter: o.OddsAfter}
		if forecasts {
			option.Outcome = outcomeOf(p.View(), p.Consequence(&o, 0))
		}
		if o.HasOdds {
			option.Odds = &o.Odds
		}
		if o.Note.Key == "note_price" || o.Note.Key == "note_sale" {
			option.Price = &o.Note.Total
		}
		if len(o.Cost) > 0 {
			option.Cost = map[string]int{}
		}
		for _, c := range o.Cost {
			option.Cost[c.ID] = c.Count
		}
		out.Options = append(out.Options, option)
	}
	if p.ID == core.PromptShop {
		out.Goods = goodsOf(p.View(), forecasts)
	}
	if a := p.Amount; a != nil {
		out.Amount = &Amount{Most: a.Most / a.Step * a.Step, Step: a.Step, Suggested: a.Suggested}
		out.Options = append(out.Options, Option{ID: rules.Cancel, Label: words.Word("label_cancel")})
	}
	return out
}

func goodsOf(v core.View, forecasts bool) (goods []Goods) {
	for _, k := range v.Content().Kinds() {
		if !v.ForSale(&k) {
			continue
		}
		good := Goods{
			ID: k.ID, Label: k.Name, Group: k.Group, Price: v.Price(&k), Tags: k.Tags.List(), Worth: k.Worth,
			Bonus: k.Bonus, BreakChance: k.BreakChance, Shift: shiftOf(v.Content().Rules().Relics[k.ID].Shift),
		}
		if forecasts {
			good.Outcome = outcomeOf(v, v.Purchase(&k, 1))
		}
		goods = append(goods, good)
	}
	return goods
}
