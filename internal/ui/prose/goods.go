package prose

import (
	"cmp"
	"slices"
	"strings"

	"dungeonescape/core"
	"dungeonescape/core/rules"
	"dungeonescape/internal/lang"
)

// Purpose says what a kind of goods is for. It may be "".
func (w Writer) Purpose(k *rules.Kind) string {
	entry := w.entry(k.Group, k.ID)
	if k.Group == k.ID {
		entry = w.rules().Tree.Find(k.ID)
	}
	return cmp.Or(w.description(k.Description, entry), sentences(w.shifts(w.rules().Relics[k.ID].Shift), w.adjustments(k.Group+"."+k.ID)))
}

// worthNow works out what a relic does to the party's numbers as things stand, whether it is held or not. It may be "".
func (w Writer) worthNow(k *rules.Kind) string {
	if k.Group != rules.GroupRelics || w.rules().Combat == nil {
		return ""
	}
	held, plain := w.view.Held(k), rules.Monster{Rating: 1}
	with, without := w.view.Forecast(plain, core.Charge{ID: k.ID, Count: 1 - held}).Terms, w.view.Forecast(plain, core.Charge{ID: k.ID, Count: -held}).Terms
	var parts []string
	for i, amount := range []float64{float64(with.W - without.W), float64(with.D - without.D), with.A - without.A} {
		if amount != 0 {
			parts = append(parts, w.numberName(termNumbers()[i])+" "+signed(amount))
		}
	}
	if parts == nil {
		return ""
	}
	return w.Text(core.Message{Key: "about_now", Text: strings.Join(parts, ", ")})
}

// goods describes a kind as a merchant lists it, with its price if it has one.
func (w Writer) goods(k *rules.Kind) string {
	o := core.Option{Label: k.Name, Note: core.Message{Item: k.ID}}
	if k.Price > 0 && w.rules().Merchant != nil {
		o.Note.Key, o.Note.Total = "note_price", w.view.Price(k)
	}
	return w.Option(o)
}

// ownNumbers words the numbers of a kind that a merchant's list leaves out, except for the keys already told.
func (w Writer) ownNumbers(k *rules.Kind, told ...string) string {
	listed := map[string]string{rules.GroupWeapons: "bonus", rules.GroupCookware: "break_chance", rules.GroupTreasures: "rooms"}[k.Group]
	told = slices.Concat(told, shiftKeysUnless(k.Description), []string{listed})
	return w.numbers(cmp.Or(w.entry(k.Group, k.ID), w.rule(k.ID)), k.Description, told...)
}

// isPriced is true of what a merchant sells, and of treasure, which he buys.
func (w Writer) isPriced(k *rules.Kind) bool {
	return w.rules().Merchant != nil && k.Enabled && k.Price > 0 && (k.Group == rules.GroupTreasures || w.view.ForSale(k))
}

// goodsOn lists the goods that can be met in this game, for a page of help.
func (w Writer) goodsOn(page string) (lines []string) {
	for _, k := range w.view.Content().Kinds() {
		if text := w.goodsEntry(page, &k); text != "" && k.Enabled && !w.omitsFeature(k.Group) {
			lines = append(lines, "  "+text)
		}
	}
	return lines
}

// goodsEntry describes a kind of goods for a page of help. It is "" if that page does not list it.
func (w Writer) goodsEntry(page string, k *rules.Kind) string {
	switch hasOwnPage := slices.Contains([]string{rules.GroupRelics, rules.GroupCreatures, rules.GroupTreasures}, k.Group); {
	case page == "merchant" && w.isPriced(k):
		return sentences(lang.Text(k.ID)+": "+w.goods(k), w.ownNumbers(k, "price"))
	case page == "relics" && k.Group == rules.GroupRelics:
		return sentences(w.labelled(lang.Shown(k.Name), w.Purpose(k)), w.ownNumbers(k))
	case page == "investigate" && k.Group == rules.GroupTreasures:
		return w.Text(core.Message{Key: "about_treasure", Item: k.ID, Count: w.rules().Treasures[k.ID].Rooms, Total: k.Price})
	case page == "details" && !w.isPriced(k) && !hasOwnPage:
		if text := sentences(append(w.traits(k), w.Purpose(k), w.ownNumbers(k, "price"))...); text != "" {
			return w.labelled(lang.Shown(k.Name), text)
		}
	}
	return ""
}

// Spares says so if a change would leave the party with more armor than it can wear. Otherwise it is "".
func (w Writer) Spares(changes []core.Charge) string {
	members := len(w.view.Party())
	if slices.ContainsFunc(changes, func(c core.Charge) bool {
		return c.ID == rules.Armor && c.Count > 0 && w.view.Count(c.ID)+c.Count > members
	}) {
		return w.Text(core.Message{Key: "armor_spare", Count: members})
	}
	return ""
}

// Kit lists what a suggested kit buys and sells.
func (w Writer) Kit(changes []core.Charge) string {
	var things, sold []string
	gold := 0
	for _, c := range changes {
		switch {
		case c.ID == rules.Gold:
			gold -= c.Count
		case c.Count < 0:
			sold = append(sold, w.amountOf(c.ID, -c.Count))
		default:
			things = append(things, w.amountOf(c.ID, c.Count))
		}
	}
	return w.Text(core.Message{Key: "kit_suggested", Count: max(0, gold), Text: strings.Join(things, ", "), Name: strings.Join(sold, ", ")})
}
