package scene

import (
	"strconv"

	"dungeonescape/core"
	"dungeonescape/core/rules"
)

// Goods is one kind of thing that a merchant trades in. Its Doors are those after the smallest deal in it.
type Goods struct {
	Option
	Group string   `json:"group"`
	Tags  []string `json:"tags"`
	// Bonus is a weapon's, and BreakChance is cookware's.
	Bonus       int          `json:"bonus,omitempty"`
	BreakChance rules.Chance `json:"break_chance,omitempty"`
	// Shift is what holding a relic does to a fight.
	Shift rules.Shift `json:"shift,omitzero"`

	// On a shelf, Price is for Count pieces. Answer is the line that makes that deal, or "" if it would be refused.
	Count  int    `json:"count,omitempty"`
	Answer string `json:"answer,omitempty"`
	Held   int    `json:"held,omitempty"`
	// Lot is a larger purchase that a party is likely to want, such as a suit of armor for each member who has none.
	Lot *Lot `json:"lot,omitempty"`
}

// Lot is a purchase of several pieces, and the line that makes it.
type Lot struct {
	Count  int    `json:"count"`
	Price  int    `json:"price"`
	Answer string `json:"answer"`
}

// Shelf is one group of a merchant's goods, or the things that the party can sell. Its ID is that of the option that it stands for.
type Shelf struct {
	ID      string  `json:"id"`
	Name    string  `json:"name"`
	Selling bool    `json:"selling"`
	Goods   []Goods `json:"goods"`
}

func (b *builder) goods(k *rules.Kind, price int, changes []core.Charge) Goods {
	option := b.option(core.Option{ID: k.ID, Label: k.Name, Worth: k.Worth}, changes)
	option.Price = &price
	return Goods{Option: option, Group: k.Group, Tags: k.Tags.List(), Bonus: k.Bonus, BreakChance: k.BreakChance, Shift: b.view.Content().Rules().Relics[k.ID].Shift}
}

// stock is all that a merchant sells, a piece at a time.
func (b *builder) stock() (goods []Goods) {
	kinds := b.view.Content().Kinds()
	for i := range kinds {
		if k := &kinds[i]; b.view.ForSale(k) {
			goods = append(goods, b.goods(k, b.view.Price(k), b.view.Purchase(k, 1)))
		}
	}
	return goods
}

// Shelves lays out a merchant's whole stock, and what he would buy. It is nil at any other prompt.
func (s *Sight) Shelves() (shelves []Shelf) {
	b := s.builder
	if b.prompt.ID != core.PromptShop {
		return nil
	}
	for _, group := range b.prompt.Options {
		shelf := Shelf{ID: group.ID, Name: b.words.Label(group), Selling: group.ID == core.Sell}
		for _, k := range b.view.Content().Kinds() {
			if shelf.Selling && b.view.Held(&k) > 0 || k.Group == group.ID && b.view.ForSale(&k) {
				if deal := b.smallestDeal(&k, shelf.Selling); deal.Answer != "" || !shelf.Selling {
					shelf.Goods = append(shelf.Goods, deal)
				}
			}
		}
		if shelf.Goods != nil {
			shelves = append(shelves, shelf)
		}
	}
	return shelves
}

func (b *builder) smallestDeal(k *rules.Kind, selling bool) (deal Goods) {
	v, line, count := b.view, core.Buy+" "+k.ID, 1
	var lot *Lot
	if selling {
		line, deal = core.Sell+" "+k.ID, b.goods(k, v.Bid(k), v.Sale(k, 1))
	} else {
		if next := b.prompt.After(line); next != nil && next.Amount != nil {
			count, lot = next.Amount.Step, b.lotOf(k, next.Amount)
		}
		deal = b.goods(k, count*v.Price(k), v.Purchase(k, count))
		deal.Notes, deal.Purpose = b.words.OptionDetails(core.Option{Note: core.Message{Item: k.ID}})
	}
	deal.Count, deal.Held, deal.Lot = count, v.Held(k), lot
	if line := line + " " + strconv.Itoa(count); !wouldBeRefused(b.prompt, line) {
		deal.Answer = line
	}
	return deal
}

func (b *builder) lotOf(k *rules.Kind, a *core.Amount) *Lot {
	members := len(b.view.Party())
	wanted := map[string]int{rules.GroupWeapons: members - b.view.Count(k.Group), rules.Armor: members - b.view.Held(k), rules.Ingredients: members * a.Step}[k.Group]
	if count := min(wanted, a.Most) / a.Step * a.Step; count > a.Step {
		return &Lot{count, count * b.view.Price(k), core.Buy + " " + k.ID + " " + strconv.Itoa(count)}
	}
	return nil
}
