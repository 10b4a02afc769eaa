package core

import (
	"slices"
	"strconv"
)

// Commands at a merchant, beside the groups of goods.
const (
	Buy   = "buy"
	Sell  = "sell"
	Leave = "leave"
)

// Trade opens a merchant, until the party leaves.
func (g *Game) Trade() {
	outer := g.stall
	g.stall = stall{open: true}
	defer func() { g.stall = outer }()
	if !g.Over() {
		g.tell(Message{Key: "merchant"})
		g.fire(Occasion{Hook: OnTrade})
		g.setPrices()
	}
	for menu, offers := g.content.shop, 0; !g.Over(); {
		if offers != len(g.stall.offers) {
			menu, offers = g.content.shopMenu(g.View().ForSale), len(g.stall.offers)
		}
		words := g.askSimple(Prompt{ID: PromptShop, Text: Message{Key: "ask_shop"}, Options: menu, follow: followShop})
		if words == nil {
			continue
		}
		if words[0] == Leave {
			if g.leaveMerchant() {
				return
			}
			continue
		}
		// The last two words are the kind and the amount, however it was reached.
		kind := g.content.kindIndex[words[len(words)-2]]
		n, _ := strconv.Atoi(words[len(words)-1])
		if words[0] == Sell {
			g.sell(kind, n)
		} else {
			g.buy(kind, n)
		}
	}
}

func followShop(g *Game, words []string) (*Prompt, error) {
	command, last := words[0], words[len(words)-1]
	kind, isKind := g.content.kindIndex[last]
	switch {
	case command == Leave || len(words) > 1 && !isKind:
		return nil, nil
	case command == Sell && len(words) > 1:
		held := g.stock[kind]
		amount := &Amount{Most: held, Step: 1, tooMany: Message{Key: "not_that_many", Item: last, Count: held}}
		return &Prompt{ID: PromptAmount, Text: Message{Key: "ask_sell_amount", Item: last, Count: held}, Amount: amount}, nil
	case command == Sell:
		p := g.itemPrompt("ask_treasure", func(kind int, k *Kind) (Message, bool) {
			return Message{Key: "note_sale", Total: g.View().Bid(k), Count: g.stock[kind]}, g.canSell(kind)
		})
		if len(p.Options) == 1 {
			return nil, refuse("nothing_to_sell")
		}
		return p, nil
	case isKind && (len(words) > 1 || command == Ingredients || command == Armor):
		return g.purchasePrompt(kind), nil
	}
	return g.goodsPrompt(command), nil
}

func (g *Game) itemPrompt(key string, describe func(kind int, k *Kind) (note Message, offered bool)) *Prompt {
	options := make([]Option, 0, 3)
	for i := range g.content.kinds {
		k := &g.content.kinds[i]
		if note, offered := describe(i, k); offered {
			options = append(options, Option{ID: k.ID, Label: k.Name, Note: note})
		}
	}
	return &Prompt{ID: PromptItem, Text: Message{Key: key}, Options: append(options, g.content.cancel)}
}

func (g *Game) purchasePrompt(kind int) *Prompt {
	k := &g.content.kinds[kind]
	price := g.View().Price(k)
	amount := &Amount{Most: k.most - g.stock[kind], Step: 1}
	text := Message{Key: "ask_buy_amount", Item: k.ID, Total: price}
	if r := g.rules.Cooking; r != nil && kind == ingredientsKind {
		amount.Step, text.Key, text.Count = r.Portion, "ask_buy_food", r.Portion
	}
	if k.Group == GroupWeapons {
		amount.Most = g.rules.Party.WeaponLimit
	}
	if !k.forSale() {
		amount.Most = min(amount.Most, 1) // a script's offer
	}
	amount.tooMany = Message{Key: "cannot_carry", Item: k.ID, Count: amount.Most}
	if gold := g.stock[goldKind]; price > 0 && gold/price < amount.Most {
		amount.Most = gold / price
		amount.tooMany = Message{Key: "too_dear", Item: k.ID, Total: gold, Count: amount.Most / amount.Step * amount.Step}
		if kind == ingredientsKind {
			amount.tooMany.Key = "too_dear_kg"
		}
	}
	return &Prompt{ID: PromptAmount, Text: text, Amount: amount}
}

func (g *Game) buy(kind, n int) {
	k := &g.content.kinds[kind]
	deal := Message{Key: "ask_buy", Item: k.ID, Count: n, Total: n * g.View().Price(k)}
	receipt := Event{Kind: "bought", Message: deal}
	receipt.Message.Key = "bought"
	if kind == ingredientsKind {
		deal.Key, receipt.Message.Key = "ask_buy_kg", "bought_kg"
	}
	var surplus []int
	if k.Group == GroupWeapons {
		surplus = g.weakestWeapons(g.countGroup(GroupWeapons) + n - g.rules.Party.WeaponLimit)
	}
	for i, weak := range surplus {
		if i == 0 || weak != surplus[i-1] {
			same := len(slices.DeleteFunc(slices.Clone(surplus), func(other int) bool { return other != weak }))
			g.offerTradeIn(&g.content.kinds[weak], same)
		}
	}
	if !g.confirm(deal) {
		return
	}
	for _, weak := range surplus {
		g.take(weak, 1)
		g.give(goldKind, g.View().Bid(&g.content.kinds[weak]))
	}
	g.take(goldKind, deal.Total)
	g.give(kind, n)
	g.stall.offers = slices.DeleteFunc(g.stall.offers, func(offer int) bool { return offer == kind })
	g.emit(receipt)
}

func (g *Game) offerTradeIn(k *Kind, n int) {
	offer := Message{Key: "trade_in", Item: k.ID, Count: n, Total: g.rules.Party.WeaponLimit}
	if bid := g.View().Bid(k); bid > 0 {
		offer.Key, offer.Total = "trade_in_paid", n*bid
	}
	g.tell(offer)
}

// weakestWeapons lists n weapons held, weakest first. Between equal bonuses
// the commoner type goes, which keeps the variety.
func (g *Game) weakestWeapons(n int) []int {
	if n <= 0 {
		return nil
	}
	var weakest []int
	left, kinds := slices.Clone(g.stock), g.content.kinds
	for range n {
		worst := -1
		for _, kind := range slices.Backward(g.content.weapons) {
			if left[kind] > 0 && (worst < 0 || kinds[kind].Bonus == kinds[worst].Bonus && left[kind] > left[worst]) {
				worst = kind
			}
		}
		left[worst]--
		weakest = append(weakest, worst)
	}
	slices.Sort(weakest)
	return weakest
}

func (g *Game) sell(kind, n int) {
	k := &g.content.kinds[kind]
	deal := Message{Key: "ask_sell", Item: k.ID, Count: n, Total: n * g.View().Bid(k)}
	if g.confirm(deal) {
		g.take(kind, n)
		g.give(goldKind, deal.Total)
		deal.Key = "sold"
		g.tell(deal)
	}
}

func (g *Game) leaveMerchant() bool {
	if len(g.content.weapons) > 0 && g.countGroup(GroupWeapons) == 0 {
		g.tell(Message{Key: "warn_no_weapon"})
	}
	if g.stock[ingredientsKind] > 0 && g.countGroup(GroupCookware) == 0 {
		g.tell(Message{Key: "warn_no_cookware"})
	}
	return g.confirm(Message{Key: "ask_leave"})
}
