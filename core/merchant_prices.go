package core

import "slices"

// stall is what the merchant in hand has, beyond what every merchant does.
type stall struct {
	open bool
	// offers are kinds that a script has added for this visit.
	offers []int
	// asks and bids are the prices by kind, as modifiers leave them, or nil if none is in force.
	asks, bids []int
}

func (k *Kind) forSale() bool {
	switch k.Group {
	case Ingredients, Armor, GroupCookware, GroupWeapons:
		return k.Enabled
	}
	return k.Group == GroupItems && k.Enabled && k.Price > 0 && !k.unsold
}

// OfferForSale adds a kind to the goods of the merchant in hand, until one is bought. It reports whether there is a merchant.
func (g *Game) OfferForSale(id string) bool {
	if kind := g.content.kindIndex[id]; g.stall.open && !slices.Contains(g.stall.offers, kind) {
		g.stall.offers = append(g.stall.offers, kind)
	}
	return g.stall.open
}

// ForSale reports whether the merchant in hand, or else any merchant, sells a kind.
func (v View) ForSale(k *Kind) bool {
	return k.forSale() || len(v.g.stall.offers) > 0 && slices.Contains(v.g.stall.offers, v.g.content.kindIndex[k.ID])
}

// Price is what a merchant now asks for one of a kind, or pays for a treasure.
func (v View) Price(k *Kind) (price int) {
	switch g := v.g; {
	case k.Group == GroupTreasures:
		return v.Bid(k)
	case g.stall.asks != nil:
		return g.stall.asks[g.content.kindIndex[k.ID]]
	case g.modifies(ModifyPrice):
		g.aside(func() { price = g.askedFor(k) })
		return price
	}
	return v.g.content.price(k, v.g.RoomsCleared)
}

// Bid is what a merchant now pays for one of a kind; 0 if it is not bought.
func (v View) Bid(k *Kind) (price int) {
	switch g := v.g; {
	case g.stall.bids != nil:
		return g.stall.bids[g.content.kindIndex[k.ID]]
	case g.modifies(ModifyPrice):
		g.aside(func() { price = g.bid(k, g.askedFor(k)) })
		return price
	}
	return v.g.content.bid(k)
}

func (c *Content) price(k *Kind, roomsCleared int) int {
	if m := c.rules.Merchant; m != nil {
		return k.Price + k.Price*m.MarkupPercent*roomsCleared/100
	}
	return k.Price
}

func (c *Content) bid(k *Kind) int {
	switch m := c.rules.Merchant; {
	case k.Group == GroupTreasures:
		return k.Price
	case m == nil:
		return 0
	default:
		return k.Price * m.ResalePercent / 100
	}
}

func (g *Game) askedFor(k *Kind) int {
	return g.modifiedCount(Change{What: ModifyPrice, ID: k.ID, Cause: Buy}, g.content.price(k, g.RoomsCleared))
}

// bid is never above what the same merchant asks, or gold would be free.
func (g *Game) bid(k *Kind, asked int) int {
	price := g.content.bid(k)
	if price > 0 {
		price = g.modifiedCount(Change{What: ModifyPrice, ID: k.ID, Cause: Sell}, price)
	}
	if k.Group == GroupTreasures {
		return price
	}
	return min(price, asked)
}

// setPrices runs the modifiers once for a visit, so that reading a line runs no script.
func (g *Game) setPrices() {
	if !g.modifies(ModifyPrice) {
		return
	}
	kinds := g.content.kinds
	asks, bids := make([]int, len(kinds)), make([]int, len(kinds))
	for i := range kinds {
		k := &kinds[i]
		asks[i] = g.content.price(k, g.RoomsCleared)
		if g.View().ForSale(k) {
			asks[i] = g.askedFor(k)
		}
		bids[i] = min(g.content.bid(k), asks[i])
		if g.stock[i] > 0 || g.View().ForSale(k) {
			bids[i] = g.bid(k, asks[i])
		}
	}
	g.stall.asks, g.stall.bids = asks, bids
}

func (g *Game) canSell(kind int) bool {
	k := &g.content.kinds[kind]
	return g.stock[kind] > 0 && (k.Group == GroupTreasures || g.View().Bid(k) > 0)
}

func (c *Content) shopMenu(sells func(*Kind) bool) (menu []Option) {
	for _, group := range []string{Ingredients, GroupCookware, GroupWeapons, Armor, GroupItems, GroupRelics} {
		for i := range c.kinds {
			if k := &c.kinds[i]; k.Group == group && sells(k) {
				menu = append(menu, Option{ID: group, Label: c.label("label_" + group)})
				break
			}
		}
	}
	sell := c.label("label_sell")
	if m := c.rules.Merchant; m != nil && m.ResalePercent > 0 {
		sell = c.label("label_sell_goods")
	}
	return append(menu, Option{ID: Sell, Label: sell}, Option{ID: Leave, Label: c.label("label_leave")}, Option{ID: Buy, Label: Buy, Unlisted: true})
}

// goodsPrompt lists a group, or for Buy everything.
func (g *Game) goodsPrompt(group string) *Prompt {
	// No other menu is in use at a merchant.
	g.menu = slices.Grow(g.menu[:0], len(g.content.kinds)-len(g.content.relics))
	for i := range g.content.kinds {
		if k := &g.content.kinds[i]; (group == Buy || group == k.Group) && g.View().ForSale(k) {
			g.menu = append(g.menu, Option{ID: k.ID, Label: k.Name, Note: Message{Key: "note_price", Item: k.ID, Total: g.View().Price(k)}})
		}
	}
	g.menu = append(g.menu, g.content.cancel)
	return &Prompt{ID: PromptItem, Text: Message{Key: "ask_goods"}, Options: g.menu}
}
