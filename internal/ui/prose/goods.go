package prose

import (
	"cmp"
	"slices"
	"strings"

	"dungeonescape/core"
	"dungeonescape/core/rules"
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

// kinds lists the kinds of goods that can be met in this game and pass a test.
func (w Writer) kinds(wanted func(*rules.Kind) bool) (kinds []*rules.Kind) {
	for _, k := range w.view.Content().Kinds() {
		if k.Enabled && !w.omitsFeature(k.Group) && wanted(&k) {
			kinds = append(kinds, &k)
		}
	}
	return kinds
}

func inGroup(groups ...string) func(*rules.Kind) bool {
	return func(k *rules.Kind) bool { return slices.Contains(groups, k.Group) }
}

func (w Writer) prices() (lines []string) {
	for _, k := range w.kinds(w.isPriced) {
		lines = append(lines, "  "+sentences(k.ID+": "+w.goods(k), w.ownNumbers(k, "price")))
	}
	return lines
}

func (w Writer) relics() (lines []string) {
	for _, k := range w.kinds(inGroup(rules.GroupRelics)) {
		lines = append(lines, "  "+sentences(w.labelled(k.Name, w.Purpose(k)), w.ownNumbers(k)))
	}
	return lines
}

func (w Writer) treasures() (lines []string) {
	for _, k := range w.kinds(inGroup(rules.GroupTreasures)) {
		lines = append(lines, "  "+w.Text(core.Message{Key: "about_treasure", Item: k.ID, Count: w.rules().Treasures[k.ID].Rooms, Total: k.Price}))
	}
	return lines
}

// otherGoods describes the kinds that no other page lists, if there is more to say than their names.
func (w Writer) otherGoods() (lines []string) {
	hasOwnPage := inGroup(rules.GroupRelics, rules.GroupCreatures, rules.GroupTreasures)
	for _, k := range w.kinds(func(k *rules.Kind) bool { return !w.isPriced(k) && !hasOwnPage(k) }) {
		if text := sentences(append(w.traits(k), w.Purpose(k), w.ownNumbers(k, "price"))...); text != "" {
			lines = append(lines, "  "+w.labelled(k.Name, text))
		}
	}
	return lines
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
