package browser

import (
	"strconv"

	"dungeonescape/core"
	"dungeonescape/core/rules"
	"dungeonescape/internal/ui/prose"
)

// Shop is a merchant's whole stock, and what he would buy.
type Shop struct {
	Shelves []Shelf `json:"shelves"`
}

// Shelf is one group of goods, or the things that the party can sell.
type Shelf struct {
	Name    string `json:"name"`
	Selling bool   `json:"selling"`
	Wares   []Ware `json:"wares"`
}

// Ware is the smallest deal in one kind of goods. Its Answer is "" if that would be refused.
type Ware struct {
	Option
	ID    string `json:"id"`
	Count int    `json:"count"`
	Gold  int    `json:"gold"`
	Held  int    `json:"held"`
}

func shopOf(p *core.Prompt, answers []string) *Shop {
	v, shop := p.View(), new(Shop)
	for _, group := range p.Options {
		shelf := Shelf{Name: group.Label, Selling: group.ID == core.Sell}
		for _, k := range v.Content().Kinds() {
			if shelf.Selling && firstAnswer(answers, core.Sell+" "+k.ID) != "" {
				shelf.Wares = append(shelf.Wares, saleOf(v, &k))
			} else if k.Group == group.ID && v.ForSale(&k) {
				shelf.Wares = append(shelf.Wares, purchaseOf(p, &k, answers))
			}
		}
		if shelf.Wares != nil {
			shop.Shelves = append(shop.Shelves, shelf)
		}
	}
	return shop
}

func wareOf(v core.View, k *rules.Kind) Ware {
	ware := Ware{Option: Option{Name: k.Name}, ID: k.ID, Count: 1, Held: v.Count(k.ID)}
	ware.Notes, ware.Purpose = prose.For(v).OptionDetails(core.Option{Note: core.Message{Item: k.ID}})
	return ware
}

func purchaseOf(p *core.Prompt, k *rules.Kind, answers []string) Ware {
	v, line := p.View(), core.Buy+" "+k.ID
	ware := wareOf(v, k)
	if next := p.After(line); next != nil && next.Amount != nil {
		ware.Count = next.Amount.Step
	}
	ware.Answer, ware.Gold = firstAnswer(answers, line+" "+strconv.Itoa(ware.Count)), ware.Count*v.Price(k)
	ware.After = chancesAfter(v, v.Purchase(k, ware.Count))
	return ware
}

func saleOf(v core.View, k *rules.Kind) Ware {
	ware := wareOf(v, k)
	ware.Answer, ware.Gold, ware.Notes, ware.Purpose = core.Sell+" "+k.ID+" 1", v.Bid(k), nil, ""
	ware.After = chancesAfter(v, v.Sale(k, 1))
	return ware
}
