package core

import "math"

// Modifier is a kind of thing that scripts can change before it happens.
type Modifier uint8

// The modifiers. Each comment names the fields of a Change that it uses.
const (
	ModifyTerms            Modifier = iota // W, D, A and C
	ModifyFoe                              // Hits, Blows and Might
	ModifyHarm                             // Fullness that Member loses, from Cause
	ModifyCost                             // Count of the thing ID, for the option Cause
	ModifyPrice                            // Price of the thing ID; Cause is Buy or Sell
	ModifyMeal                             // Fullness, BreakChance and Kg, in the cookware ID
	ModifyHunger                           // Chance and Loss for Member, from Cause
	ModifyAnger                            // Amount, from Cause
	ModifySpoils                           // Gold, Ingredients and KeyChance
	ModifyFind                             // Count of the thing ID
	ModifyMisfortuneChance                 // Chance, after the action Cause
	ModifyMisfortune                       // ID of the misfortune, or "" for none
	modifierCount
)

// Change is something that is about to happen, which modifiers may change.
type Change struct {
	What      Modifier
	ID, Cause string
	// Member is the ID of the member concerned, or 0.
	Member int

	// Scripts is the part of Parts.Modifiers[What] that [Extensions.Modify] is to run. The zero value means all of it.
	Scripts ScriptRange

	// The constants of Modifier say which of these numbers each kind of change uses.
	W, D, A, C                   float64
	Hits, Blows, Might           float64
	Fullness, BreakChance, Kg    float64
	Count, Price, Amount         float64
	Chance, Loss                 float64
	Gold, Ingredients, KeyChance float64

	// Values holds the same numbers by position, in the order of [Modifier.Numbers].
	// The game fills it before it calls [Extensions.Modify], and takes back what that has changed in it.
	//
	// Deprecated: Use the named fields.
	Values [4]float64
}

// ScriptRange is the indexes from Start up to, but not including, End.
type ScriptRange struct{ Start, End int }

var numberNames = [modifierCount][]string{
	ModifyTerms: {"w", "d", "a", "c"}, ModifyFoe: {"hits", "blows", "might"}, ModifyHarm: {"fullness"},
	ModifyCost: {"count"}, ModifyPrice: {"price"}, ModifyMeal: {"fullness", "break_chance", "kg"},
	ModifyHunger: {"chance", "loss"}, ModifyAnger: {"amount"}, ModifySpoils: {"gold", "ingredients", "key_chance"},
	ModifyFind: {"count"}, ModifyMisfortuneChance: {"chance"},
}

// Numbers lists the numbers of this kind of change, by the names that scripts use. The list must not be changed.
func (m Modifier) Numbers() []string { return numberNames[m] }

// Number returns the field that scripts know by a name, or nil if there is none.
func (c *Change) Number(name string) *float64 {
	switch name {
	case "w":
		return &c.W
	case "d":
		return &c.D
	case "a":
		return &c.A
	case "c":
		return &c.C
	case "hits":
		return &c.Hits
	case "blows":
		return &c.Blows
	case "might":
		return &c.Might
	case "fullness":
		return &c.Fullness
	case "break_chance":
		return &c.BreakChance
	case "kg":
		return &c.Kg
	case "count":
		return &c.Count
	case "price":
		return &c.Price
	case "amount":
		return &c.Amount
	case "chance":
		return &c.Chance
	case "loss":
		return &c.Loss
	case "gold":
		return &c.Gold
	case "ingredients":
		return &c.Ingredients
	case "key_chance":
		return &c.KeyChance
	}
	return nil
}

// Reconcile makes Values and the named fields agree. Where Values differs from
// an earlier copy of the change, Values wins, and elsewhere the named field does.
func (c *Change) Reconcile(earlier *Change) {
	for i, name := range c.What.Numbers() {
		if c.Values[i] != earlier.Values[i] {
			*c.Number(name) = c.Values[i]
		}
		c.Values[i] = *c.Number(name)
	}
}

// wholeBetween rounds a modified number down, and keeps it within bounds.
func wholeBetween(n float64, least, most int) int {
	return int(max(float64(least), min(math.Floor(n), float64(most))))
}

// asCount turns a modified number into a count of things.
func asCount(n float64) int { return wholeBetween(n, 0, MaxCount) }

// modifies reports whether any modifier in force changes what, so that callers can skip building a Change.
func (s *situation) modifies(what Modifier) bool {
	all := s.content.modifiers[what]
	for i := range all {
		if s.takesStep(&all[i]) {
			return true
		}
	}
	return false
}

func (s *situation) takesStep(m *modifier) bool {
	for i := range m.owners {
		if s.applies(&m.owners[i]) {
			return s.game.halt == nil && (m.adjustment != nil || s.game.scripts.extensions != nil)
		}
	}
	return false
}

// modify lets the adjustments and scripts in force change c. A script that fails changes nothing.
func (s *situation) modify(c *Change) {
	all := s.content.modifiers[c.What]
	for i := range all {
		switch m := &all[i]; {
		case !s.takesStep(m):
		case m.adjustment != nil:
			s.adjust(m.adjustment, c)
		default:
			s.runScripts(m.scripts, c)
		}
	}
}

func (s *situation) runScripts(scripts ScriptRange, c *Change) {
	c.Scripts = scripts
	c.Reconcile(c)
	g := s.forScripts()
	changed, err := g.scripts.extensions.Modify(g, *c)
	changed.Reconcile(c)
	*c = changed
	s.failed(g, err)
}

// modified returns a change as the modifiers in force leave it.
func (g *Game) modified(c Change) Change {
	if len(g.content.modifiers[c.What]) > 0 {
		now := g.now()
		now.modify(&c)
	}
	return c
}
