package core

import (
	"cmp"
	"slices"

	"dungeonescape/core/rules"
)

// merchant is the state of the merchant that the party is trading with.
type merchant struct {
	open bool
	// offers are the kinds that a script has added to the goods for this visit.
	offers []int
	// asks and bids are the buying and selling prices of each kind, after modifiers. They are nil if no modifier is in force.
	asks, bids []int
}

// OfferForSale adds one of a kind to the current merchant's goods. It returns false if no merchant is open.
func (g *Game) OfferForSale(id string) bool {
	if kind := g.content.KindIndex[id]; g.merchant.open && !slices.Contains(g.merchant.offers, kind) {
		g.merchant.offers = append(g.merchant.offers, kind)
	}
	return g.merchant.open
}

// ForSale reports whether the current merchant sells a kind. With none open, it reports whether every merchant does.
func (v View) ForSale(k *rules.Kind) bool {
	return k.ForSale() || len(v.g.merchant.offers) > 0 && slices.Contains(v.g.merchant.offers, k.Index)
}

// Price is what a merchant now asks for one of a kind, or pays for a treasure.
func (v View) Price(k *rules.Kind) int {
	switch g := v.g; {
	case k.Group == rules.GroupTreasures:
		return v.Bid(k)
	case g.merchant.asks != nil:
		return g.merchant.asks[k.Index]
	case len(g.content.Steps[rules.ModifyPrice]) == 0:
		return g.content.price(k, g.RoomsCleared)
	}
	return v.asking().askedFor(k)
}

// Bid is what a merchant now pays for one of a kind, or 0 if merchants do not buy it.
func (v View) Bid(k *rules.Kind) int {
	if g := v.g; g.merchant.bids != nil {
		return g.merchant.bids[k.Index]
	}
	s := v.asking()
	return s.bid(k, s.askedFor(k))
}

// merchant is the rules of trade. They are all 0 in a game without that section, where a script may still open a merchant.
func (c *Content) merchant() rules.MerchantRules {
	return *cmp.Or(c.Rules().Merchant, &rules.MerchantRules{})
}

func (c *Content) price(k *rules.Kind, roomsCleared int) int {
	return k.Price + k.Price*c.merchant().MarkupPercent*roomsCleared/100
}

func (c *Content) bid(k *rules.Kind) int {
	if k.Group == rules.GroupTreasures {
		return k.Price
	}
	return k.Price * c.merchant().ResalePercent / 100
}

func (s *situation) askedFor(k *rules.Kind) int {
	return s.modifiedPrice(k, Buy, s.content.price(k, s.game.RoomsCleared))
}

func (s *situation) modifiedPrice(k *rules.Kind, deal string, price int) int {
	if !s.modifies(rules.ModifyPrice) {
		return price
	}
	change := Change{What: rules.ModifyPrice, ID: k.ID, Cause: deal, Price: float64(price)}
	s.modify(&change)
	return asCount(change.Price)
}

// bid is never above what the same merchant asks. Otherwise buying and selling back would make gold.
func (s *situation) bid(k *rules.Kind, asked int) int {
	price := s.content.bid(k)
	if price > 0 {
		price = s.modifiedPrice(k, Sell, price)
	}
	if k.Group == rules.GroupTreasures {
		return price
	}
	return min(price, asked)
}

// setPrices runs the modifiers once for a visit, so that reading a line runs no script.
func (g *Game) setPrices() {
	now := g.now()
	if !now.modifies(rules.ModifyPrice) {
		return
	}
	kinds := g.content.Kinds()
	asks, bids := make([]int, len(kinds)), make([]int, len(kinds))
	for i := range kinds {
		k := &kinds[i]
		asks[i] = g.content.price(k, g.RoomsCleared)
		if g.View().ForSale(k) {
			asks[i] = now.askedFor(k)
		}
		bids[i] = min(g.content.bid(k), asks[i])
		if g.pack.counts[i] > 0 || g.View().ForSale(k) {
			bids[i] = now.bid(k, asks[i])
		}
	}
	g.merchant.asks, g.merchant.bids = asks, bids
}

func (g *Game) canSell(kind int) bool {
	k := &g.content.Kinds()[kind]
	return g.pack.counts[kind] > 0 && (k.Group == rules.GroupTreasures || g.View().Bid(k) > 0)
}

func (c *Content) shopMenu(sells func(*rules.Kind) bool) []Option {
	groups := [...]string{rules.Ingredients, rules.GroupCookware, rules.GroupWeapons, rules.Armor, rules.GroupItems, rules.GroupRelics}
	menu := make([]Option, 0, len(groups)+3)
	for _, group := range groups {
		if slices.ContainsFunc(c.Groups[group], func(kind int) bool { return sells(&c.Kinds()[kind]) }) {
			menu = append(menu, Option{ID: group, Label: c.Label("label_" + group)})
		}
	}
	sell := c.Label("label_sell")
	if c.merchant().ResalePercent > 0 {
		sell = c.Label("label_sell_goods")
	}
	return append(menu, Option{ID: Sell, Label: sell}, Option{ID: Leave, Label: c.Label("label_leave")}, Option{ID: Buy, Label: Buy, Unlisted: true})
}

// goodsPrompt lists the goods of one group, or all of them if group is Buy.
func (g *Game) goodsPrompt(group string) *Prompt {
	// The shop's own menu belongs to the content, so the game's reusable one is free.
	g.dialogue.menu = slices.Grow(g.dialogue.menu[:0], len(g.content.Kinds())-len(g.content.Groups[rules.GroupRelics]))
	for i := range g.content.Kinds() {
		if k := &g.content.Kinds()[i]; (group == Buy || group == k.Group) && g.View().ForSale(k) {
			g.dialogue.menu = append(g.dialogue.menu, Option{ID: k.ID, Label: k.Name, Note: Message{Key: "note_price", Item: k.ID, Total: g.View().Price(k)}})
		}
	}
	g.dialogue.menu = append(g.dialogue.menu, g.content.cancel)
	return &Prompt{ID: PromptItem, Text: Message{Key: "ask_goods"}, Options: g.dialogue.menu}
}
