package rules

import (
	"slices"
	"strings"
)

// Count is something that a Condition or an Adjustment can count, besides things, tags and entries.
type Count struct {
	Name, Doc string
	measure   measure
}

// measure says how to count something.
type measure uint8

const (
	CountNothing measure = iota
	CountAnger
	CountRoomsCleared
	CountExplored
	CountFriends
	CountDefeated
	CountMembers
	CountFallen
	CountFed
	CountHunger
	CountCurses
	CountRounds
	CountHits
	CountBlows
	CountRating
	CountMoves
	CountMoveTag
	CountAlike
	CountWeaponKinds
	CountKg
	CountThing
	CountGroup
	CountTag
	CountEntry
	CountRule
)

// Counts lists what can be counted by name.
func Counts() []Count {
	return []Count{
		{"anger", "The Sorcerer's anger.", CountAnger},
		{"rooms_cleared", "Rooms cleared.", CountRoomsCleared},
		{"spaces_explored", "Spaces explored.", CountExplored},
		{"npcs_won", "Strangers won over.", CountFriends},
		{"monsters_defeated", "Monsters defeated.", CountDefeated},
		{"members", "Living members.", CountMembers},
		{"fallen", "Lost members.", CountFallen},
		{"fed", "Members with at least the fullness that the key fed gives.", CountFed},
		{"hunger", "The fullness that the hungriest member lacks.", CountHunger},
		{"curses", "Effects in force that are curses.", CountCurses},
		{"rounds", "Rounds of this fight before the current one.", CountRounds},
		{"hits", "Hits still needed to win this fight.", CountHits},
		{"blows", "Blows that would lose it.", CountBlows},
		{"rating", "The foe's rating.", CountRating},
		{"moves", "1 while the foe has a move announced.", CountMoves},
		{"move_tag", "Weapons in hand whose tag is the id of the announced move.", CountMoveTag},
		{"weapons_alike", "Weapons in hand of the kind that there are most of.", CountAlike},
		{"weapon_kinds", "Kinds of weapon in hand.", CountWeaponKinds},
		{"kg", "The size of the meal being cooked.", CountKg},
	}
}

// TagPrefix starts a count of the weapons in hand with a tag, as in "tags.fire".
const TagPrefix = "tags."

// Counter is a count from the rules, looked up once.
type Counter struct {
	Measure measure
	// These say which thing, group, tag or entry is counted.
	Kind  int
	Name  string
	Entry OwnerRef
	Fed   float64
	// Rule is the value of a rule that is counted: its number, or 1 for true.
	Rule float64
}

// counterFor reports false if there is nothing of that name to count. An empty name counts nothing.
func (c *Book) counterFor(name string, fed Figure) (Counter, bool) {
	found := Counter{Name: name, Fed: FigureOr(fed, 1)}
	counts := Counts()
	kind, isThing := c.KindIndex[name]
	rule := c.rules.Find(name)
	switch i := slices.IndexFunc(counts, func(count Count) bool { return count.Name == name }); {
	case i >= 0:
		found.Measure = counts[i].measure
	case isThing:
		found.Measure, found.Kind = CountThing, kind
	case slices.Contains(Groups(), name):
		found.Measure = CountGroup
	case strings.HasPrefix(name, TagPrefix):
		found.Measure, found.Name = CountTag, strings.TrimPrefix(name, TagPrefix)
	case rule != nil && (rule.Kind == NumberValue || rule.Kind == BoolValue):
		found.Measure, found.Rule = CountRule, rule.Number
		if rule.Bool {
			found.Rule = 1
		}
	case strings.Count(name, ".") == 1:
		found.Measure, found.Entry = CountEntry, c.RefTo(OwnerOf(name))
		return found, rule != nil
	}
	return found, found.Measure != CountNothing || name == ""
}

func FigureOr(f Figure, otherwise float64) float64 {
	if f == nil {
		return otherwise
	}
	return *f
}

// Test is a Condition, ready for play.
type Test struct {
	Counter
	AtLeast, Below float64
}

func (c *Book) TestFor(condition Condition) Test {
	t := Test{AtLeast: FigureOr(condition.AtLeast, -MaxCount), Below: FigureOr(condition.Below, MaxCount+1)}
	t.Counter, _ = c.counterFor(condition.When, condition.Fed)
	if condition.AtLeast == nil && condition.Below == nil {
		t.AtLeast = 1
	}
	return t
}

// behaviourFaults reports the counts that name nothing.
func (c *Book) behaviourFaults(l *faultList) {
	check := func(key, name string) {
		if _, known := c.counterFor(name, nil); !known {
			names := append(sortedIDs(c.KindIndex), Groups()...)
			for _, count := range Counts() {
				names = append(names, count.Name)
			}
			l.needKnown(key, "count, thing, group or entry", name, names)
		}
	}
	for _, key := range sortedIDs(c.rules.Behaviours) {
		b := c.rules.Behaviours[key]
		for _, target := range sortedIDs(b.Modify) {
			check(key+".modify."+target+".per", b.Modify[target].Per)
			check(key+".modify."+target+".when", b.Modify[target].When)
		}
		for _, id := range sortedIDs(b.Offer) {
			check(key+".offer."+id+".when", b.Offer[id].When)
		}
	}
}

// ChangesInFight reports whether the count can differ from one round to the next.
func (c *Counter) ChangesInFight() bool {
	return c.Measure == CountRounds || c.Measure == CountHits || c.Measure == CountBlows || c.Measure == CountMoves || c.Measure == CountMoveTag
}
