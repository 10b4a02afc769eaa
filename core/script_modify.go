package core

import "math"

// Modifier is a kind of thing that scripts can change before it happens.
type Modifier uint8

// The modifiers, each with the meaning of a Change's values.
const (
	ModifyTerms            Modifier = iota // w, d, a, c
	ModifyFoe                              // hits, blows, might
	ModifyHarm                             // fullness; for Member, from Cause
	ModifyCost                             // count; of ID, for the option Cause
	ModifyPrice                            // price; of ID, when Cause is Buy or Sell
	ModifyMeal                             // fullness, chance of breaking, kg; in ID
	ModifyHunger                           // chance, loss; for Member, from Cause
	ModifyAnger                            // amount; from Cause
	ModifySpoils                           // gold, ingredients, chance of a key
	ModifyFind                             // count; of ID
	ModifyMisfortuneChance                 // chance; after Cause
	ModifyMisfortune                       // ID, or "" for none
	modifierCount
)

// Change is something about to happen, for modifiers to change.
type Change struct {
	What      Modifier
	Values    [4]float64
	ID, Cause string
	// Member is the ID of the one concerned, or 0.
	Member int
}

func (c *Change) whole(value, least, most int) int {
	return int(max(float64(least), min(math.Floor(c.Values[value]), float64(most))))
}

func (c *Change) count(value int) int { return c.whole(value, 0, MaxCount) }

// modifies spares a Change where no script would see it.
func (g *Game) modifies(what Modifier) bool {
	for _, owner := range g.content.modifiers[what] {
		if g.InForce(owner) {
			return g.extensions != nil && g.halt == nil
		}
	}
	return false
}

// modified returns the change as scripts leave it. One that fails changes nothing.
func (g *Game) modified(c Change) Change {
	if g.modifies(c.What) {
		var err error
		c, err = g.extensions.Modify(g, c)
		g.failed(err)
	}
	return c
}

// modifiedCount is for a change of one amount.
func (g *Game) modifiedCount(c Change, count int) int {
	if !g.modifies(c.What) {
		return count
	}
	c.Values[0] = float64(count)
	c = g.modified(c)
	return c.count(0)
}
