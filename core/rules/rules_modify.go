package rules

// Figure is a number in an Adjustment or an Offering. A rule file may give it as a number, or as the
// name of a key that holds one, such as "gold_each" or "-less". It is nil where it was left out.
type Figure *float64

// Condition compares a count, such as the gold held or the blows left, with one or two bounds.
// An empty When always holds. With no bound, the count must be at least 1.
type Condition struct {
	When    string `rule:"when" doc:"A [count](#counts) that must be within the bounds below, or with neither, at least 1."`
	AtLeast Figure `rule:"at_least" doc:"The least that the count may be."`
	Below   Figure `rule:"below" doc:"The count must be less than this."`
	Fed     Figure `rule:"fed" doc:"The fullness at which a member counts as fed."`
}

// Adjustment changes one number of the game while its entry is in force. It is the data form of a script's modifier.
type Adjustment struct {
	Set     Figure `rule:"set" doc:"Replaces the number. Blows that perks have added are kept."`
	Add     Figure `rule:"add" doc:"Added to it."`
	Percent Figure `rule:"percent" doc:"A share added to it."`
	Times   Figure `rule:"times" doc:"Multiplies it."`
	Per     string `rule:"per" doc:"A [count](#counts) that add and percent are multiplied by."`
	ShortOf Figure `rule:"short_of" doc:"Uses how far that count is below this number, in place of the count. It does not apply if the count is not below."`
	Every   Figure `rule:"every" doc:"Divides that count."`
	Most    Figure `rule:"most" doc:"A cap on set plus add. It also caps percent."`
	Least   Figure `rule:"least" doc:"The least that the number can become."`
	Round   string `rule:"round" oneof:"down,up,nearest" doc:"Makes the result a whole number."`
	Condition
	Causes   IDs    `rule:"causes" doc:"It applies only for one of these causes."`
	Things   IDs    `rule:"things" doc:"It applies only to the cost or the price of one of these, or to a meal cooked in one."`
	Odds     Figure `rule:"odds" doc:"The chance, in percent, that it applies. Not for a number that menus show."`
	Priority int    `rule:"priority" range:"-1000..1000" doc:"Its place among all modifiers, scripts' included. The lowest goes first."`
}

// Offering is the data form of what a script's action or fight option shows on a menu.
type Offering struct {
	Condition
	Label      string `rule:"label" doc:"Its name on the menu. {who} is the member with this calling, {hungriest} is the hungriest, and {key} is one of the entry's values."`
	Attack     bool   `rule:"attack" doc:"True shows the odds of an attack."`
	Bonus      Figure `rule:"bonus" doc:"Added to d for those odds."`
	OnlyBetter bool   `rule:"only_better" doc:"True leaves it off a fight's menu unless its odds, or those that its effect would give, beat a plain attack's. One that softens a deadly move stays."`
}

// Behaviour is what an entry of the rules does without a script.
type Behaviour struct {
	// Modify holds its adjustments, by the names of their Targets.
	Modify map[string]Adjustment
	// Offer describes the actions and fight options that take their params from the entry, by their ids.
	Offer map[string]Offering
}

// Target is a number that an Adjustment can change.
type Target struct {
	Name string
	What Modifier
	// Number names the field of the Change, as [Change.Number] takes it.
	Number string
	Doc    string
}

// Targets lists the numbers that an Adjustment can change.
func Targets() []Target {
	return []Target{
		{"w", ModifyTerms, "w", "The formula's w, after traits and perks."},
		{"d", ModifyTerms, "d", "The formula's d."},
		{"a", ModifyTerms, "a", "The formula's a."},
		{"c", ModifyTerms, "c", "The formula's c, in this round."},
		{"hits", ModifyFoe, "hits", "The hits needed to win, as a fight starts."},
		{"blows", ModifyFoe, "blows", "The blows that lose it."},
		{"might", ModifyFoe, "might", "The foe's might for the whole fight."},
		{"harm", ModifyHarm, "fullness", "The fullness that a member loses. The cause is move, or a script's own."},
		{"cost", ModifyCost, "count", "Each part of an option's cost. The cause is the option's id."},
		{"price", ModifyPrice, "price", "A merchant's price. The cause is buy or sell."},
		{"meal", ModifyMeal, "fullness", "The fullness that each member gains from a meal."},
		{"break_chance", ModifyMeal, "break_chance", "The chance that the cookware breaks."},
		{"hunger_chance", ModifyHunger, "chance", "A member's chance of hunger. The cause is step, investigate or fight."},
		{"hunger_loss", ModifyHunger, "loss", "The fullness that hunger takes."},
		{"anger", ModifyAnger, "amount", "A change in anger. The cause is step, move, cost, flight or script."},
		{"gold", ModifySpoils, "gold", "The gold that a win gives."},
		{"ingredients", ModifySpoils, "ingredients", "The kg that a win gives."},
		{"key_chance", ModifySpoils, "key_chance", "The chance that a win gives a key."},
		{"misfortune_chance", ModifyMisfortuneChance, "chance", "The chance of a misfortune. The cause is the action's id, or room."},
	}
}

// Shown reports whether menus show this kind of change before it happens, so that no dice may decide it.
func (m Modifier) Shown() bool { return m <= ModifyMeal }
