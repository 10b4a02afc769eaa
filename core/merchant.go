package core

import (
	"slices"
	"strconv"

	"dungeonescape/core/rules"
)

// Commands at a merchant, beside the groups of goods.
const (
	Buy   = "buy"
	Sell  = "sell"
	Leave = "leave"
)

// Trade opens a merchant, until the party leaves.
func (g *Game) Trade() {
	outer := g.merchant
	g.merchant = merchant{open: true}
	defer func() { g.merchant = outer }()
	if !g.Over() {
		g.tell(Message{Key: "merchant"})
		g.fire(Occasion{Hook: rules.OnTrade})
		g.setPrices()
	}
	for menu, offers := g.content.shop, 0; !g.Over(); {
		if offers != len(g.merchant.offers) {
			menu, offers = g.content.shopMenu(g.View().ForSale), len(g.merchant.offers)
		}
		words := g.ask(Prompt{ID: PromptShop, Text: Message{Key: "ask_shop"}, Options: menu, follow: followShop})
		if words == nil {
			continue
		}
		if words[0] == Leave {
			if g.leaveMerchant() {
				return
			}
			continue
		}
		// Whether it was typed on one line or through the menus, the command ends with the kind and the amount.
		kind := g.content.KindIndex[words[len(words)-2]]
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
	kind, isKind := g.content.KindIndex[last]
	switch {
	case command == Leave || len(words) > 1 && !isKind:
		return nil, nil
	case command == Sell && len(words) > 1:
		held := g.pack.counts[kind]
		amount := &Amount{Most: held, Step: 1, tooMany: Message{Key: "not_that_many", Item: last, Count: held}}
		return &Prompt{ID: PromptAmount, Text: Message{Key: "ask_sell_amount", Item: last, Count: held}, Amount: amount}, nil
	case command == Sell:
		p := g.itemPrompt("ask_treasure", func(kind int, k *rules.Kind) (Message, bool) {
			return Message{Key: "note_sale", Total: g.View().Bid(k), Count: g.pack.counts[kind]}, g.canSell(kind)
		})
		if len(p.Options) == 1 {
			return nil, refuse("nothing_to_sell")
		}
		return p, nil
	case isKind && (len(words) > 1 || command == rules.Ingredients || command == rules.Armor):
		return g.purchasePrompt(kind), nil
	}
	return g.goodsPrompt(command), nil
}

func (g *Game) itemPrompt(key string, describe func(kind int, k *rules.Kind) (note Message, offered bool)) *Prompt {
	options := make([]Option, 0, 3)
	for i := range g.content.Kinds() {
		k := &g.content.Kinds()[i]
		if note, offered := describe(i, k); offered {
			options = append(options, Option{ID: k.ID, Label: k.Name, Note: note})
		}
	}
	return &Prompt{ID: PromptItem, Text: Message{Key: key}, Options: append(options, g.content.cancel)}
}

func (g *Game) purchasePrompt(kind int) *Prompt {
	k := &g.content.Kinds()[kind]
	price := g.View().Price(k)
	amount := &Amount{Most: k.Most - g.pack.counts[kind], Step: 1}
	text := Message{Key: "ask_buy_amount", Item: k.ID, Total: price}
	if r := g.rules.Cooking; r != nil && kind == rules.IngredientsKind {
		amount.Step, text.Key, text.Count = r.Portion, "ask_buy_food", r.Portion
	}
	if k.Group == rules.GroupWeapons {
		amount.Most = g.rules.Party.WeaponLimit
	}
	if !k.ForSale() {
		amount.Most = min(amount.Most, 1) // a script offers only one
	}
	amount.tooMany = Message{Key: "cannot_carry", Item: k.ID, Count: amount.Most}
	if gold := g.pack.counts[rules.GoldKind]; price > 0 && gold/price < amount.Most {
		amount.Most = gold / price
		amount.tooMany = Message{Key: "too_dear", Item: k.ID, Total: gold, Count: amount.Most / amount.Step * amount.Step}
		if kind == rules.IngredientsKind {
			amount.tooMany.Key = "too_dear_kg"
		}
	}
	return &Prompt{ID: PromptAmount, Text: text, Amount: amount}
}

// Purchase lists what buying n of a kind would add to the party's things and take from them:
// the thing itself, the gold, and any weapons that would be traded in to make room.
func (v View) Purchase(k *rules.Kind, n int) []Charge {
	gold := -n * v.Price(k)
	var changes []Charge
	for _, old := range v.g.tradeIns(k, n) {
		gold += old.Count * v.Bid(v.g.content.Kind(old.ID))
		changes = append(changes, Charge{old.ID, -old.Count})
	}
	return append(changes, Charge{k.ID, n}, Charge{rules.Gold, gold})
}

// Sale lists what selling n of a kind would take from the party's things, and the gold that it would add.
func (v View) Sale(k *rules.Kind, n int) []Charge {
	return []Charge{{k.ID, -n}, {rules.Gold, n * v.Bid(k)}}
}

// tradeIns lists the weapons that must go to make room for n more of a kind. The weakest go first, and
// between equal bonuses the type that is held most, which keeps the variety.
func (g *Game) tradeIns(k *rules.Kind, n int) (weapons []Charge) {
	if k.Group != rules.GroupWeapons || n <= g.pack.room(k.Index) {
		return nil
	}
	spared := -1 // a kind that goes only when no other is left
	if g.content.merchant().KeepsKind {
		spared = k.Index
	}
	left, kinds := slices.Clone(g.pack.counts), g.content.Kinds()
	for range n - g.pack.room(k.Index) {
		worst := -1
		for _, kind := range slices.Backward(g.content.Weapons) {
			if left[kind] > 0 && kind != spared && (worst < 0 || kinds[kind].Bonus == kinds[worst].Bonus && left[kind] > left[worst]) {
				worst = kind
			}
		}
		if worst < 0 {
			worst = k.Index
		}
		left[worst]--
	}
	for kind, held := range g.pack.counts {
		if held > left[kind] {
			weapons = append(weapons, Charge{kinds[kind].ID, held - left[kind]})
		}
	}
	return weapons
}

func (g *Game) buy(kind, n int) {
	k := &g.content.Kinds()[kind]
	deal := Message{Key: "ask_buy", Item: k.ID, Count: n, Total: n * g.View().Price(k)}
	receipt := Event{Kind: "bought", Message: deal}
	receipt.Message.Key = "bought"
	if kind == rules.IngredientsKind {
		deal.Key, receipt.Message.Key = "ask_buy_kg", "bought_kg"
	}
	tradeIns := g.tradeIns(k, n)
	for _, old := range tradeIns {
		g.offerTradeIn(g.content.Kind(old.ID), old.Count)
	}
	if !g.confirm(deal) {
		return
	}
	for _, old := range tradeIns {
		g.Take(old.ID, old.Count)
		g.pack.give(rules.GoldKind, old.Count*g.View().Bid(g.content.Kind(old.ID)))
	}
	g.pack.take(rules.GoldKind, deal.Total)
	g.pack.give(kind, n)
	g.merchant.offers = slices.DeleteFunc(g.merchant.offers, func(offer int) bool { return offer == kind })
	g.emit(receipt)
}

func (g *Game) offerTradeIn(k *rules.Kind, n int) {
	offer := Message{Key: "trade_in", Item: k.ID, Count: n, Total: g.rules.Party.WeaponLimit}
	if bid := g.View().Bid(k); bid > 0 {
		offer.Key, offer.Total = "trade_in_paid", n*bid
	}
	g.tell(offer)
}

func (g *Game) sell(kind, n int) {
	k := &g.content.Kinds()[kind]
	deal := Message{Key: "ask_sell", Item: k.ID, Count: n, Total: n * g.View().Bid(k)}
	if g.confirm(deal) {
		g.pack.take(kind, n)
		g.pack.give(rules.GoldKind, deal.Total)
		deal.Key = "sold"
		g.tell(deal)
	}
}

func (g *Game) leaveMerchant() bool {
	if len(g.content.Weapons) > 0 && g.pack.countGroup(rules.GroupWeapons) == 0 {
		g.tell(Message{Key: "warn_no_weapon"})
	}
	if g.pack.counts[rules.IngredientsKind] > 0 && g.pack.countGroup(rules.GroupCookware) == 0 {
		g.tell(Message{Key: "warn_no_cookware"})
	}
	return g.confirm(Message{Key: "ask_leave"})
}
