package core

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
	countNothing measure = iota
	countAnger
	countRoomsCleared
	countExplored
	countFriends
	countDefeated
	countMembers
	countFallen
	countFed
	countHunger
	countCurses
	countRounds
	countHits
	countBlows
	countRating
	countMoves
	countMoveTag
	countKg
	countThing
	countGroup
	countTag
	countEntry
	countRule
)

// Counts lists what can be counted by name.
func Counts() []Count {
	return []Count{
		{"anger", "The Sorcerer's anger.", countAnger},
		{"rooms_cleared", "Rooms cleared.", countRoomsCleared},
		{"spaces_explored", "Spaces explored.", countExplored},
		{"npcs_won", "Strangers won over.", countFriends},
		{"monsters_defeated", "Monsters defeated.", countDefeated},
		{"members", "Living members.", countMembers},
		{"fallen", "Lost members.", countFallen},
		{"fed", "Members with at least the fullness that the key fed gives.", countFed},
		{"hunger", "The fullness that the hungriest member lacks.", countHunger},
		{"curses", "Effects in force that are curses.", countCurses},
		{"rounds", "Rounds of this fight before the current one.", countRounds},
		{"hits", "Hits still needed to win this fight.", countHits},
		{"blows", "Blows that would lose it.", countBlows},
		{"rating", "The foe's rating.", countRating},
		{"moves", "1 while the foe has a move announced.", countMoves},
		{"move_tag", "Weapons in hand whose tag is the id of the announced move.", countMoveTag},
		{"kg", "The size of the meal being cooked.", countKg},
	}
}

// tagPrefix starts a count of the weapons in hand with a tag, as in "tags.fire".
const tagPrefix = "tags."

// counter is a count from the rules, looked up once.
type counter struct {
	measure measure
	// These say which thing, group, tag or entry is counted.
	kind  int
	name  string
	entry ownerRef
	fed   float64
	// rule is the value of a rule that is counted: its number, or 1 for true.
	rule float64
}

// counterFor reports false if there is nothing of that name to count. An empty name counts nothing.
func (c *Content) counterFor(name string, fed Figure) (counter, bool) {
	found := counter{name: name, fed: figureOr(fed, 1)}
	counts := Counts()
	kind, isThing := c.kindIndex[name]
	rule := c.rules.Tree.Find(name)
	switch i := slices.IndexFunc(counts, func(count Count) bool { return count.Name == name }); {
	case i >= 0:
		found.measure = counts[i].measure
	case isThing:
		found.measure, found.kind = countThing, kind
	case slices.Contains(Groups(), name):
		found.measure = countGroup
	case strings.HasPrefix(name, tagPrefix):
		found.measure, found.name = countTag, strings.TrimPrefix(name, tagPrefix)
	case rule != nil && (rule.Kind == NumberValue || rule.Kind == BoolValue):
		found.measure, found.rule = countRule, rule.Number+float64(oneIf(rule.Bool))
	case strings.Count(name, ".") == 1:
		found.measure, found.entry = countEntry, c.refTo(OwnerOf(name))
		return found, rule != nil || c.rules.Covered.Find(name) != nil
	}
	return found, found.measure != countNothing || name == ""
}

func figureOr(f Figure, otherwise float64) float64 {
	if f == nil {
		return otherwise
	}
	return *f
}

func oneIf(holds bool) int {
	if holds {
		return 1
	}
	return 0
}

// count works out a count. While a change is being modified, its own hits, blows and kg are the ones counted.
func (s *situation) count(c *counter, change *Change) float64 {
	switch {
	case c.measure == countRule:
		return c.rule
	case change == nil:
	case c.measure == countKg:
		return change.Kg
	case c.measure == countHits && change.What == ModifyFoe:
		return change.Hits
	case c.measure == countBlows && change.What == ModifyFoe:
		return change.Blows
	}
	return float64(s.wholeCount(c))
}

func (s *situation) wholeCount(c *counter) (n int) {
	switch g := s.game; c.measure {
	case countAnger:
		return g.Anger
	case countRoomsCleared:
		return g.RoomsCleared
	case countExplored:
		return g.Explored
	case countFriends:
		return g.NPCsWon
	case countDefeated:
		return g.MonstersDefeated
	case countMembers:
		return len(s.party)
	case countFallen:
		return len(g.Fallen)
	case countFed:
		for i := range s.party {
			n += oneIf(float64(s.party[i].Fullness) >= c.fed)
		}
	case countHunger:
		for i := range s.party {
			n = max(n, g.rules.Party.Fullness-s.party[i].Fullness)
		}
	case countCurses:
		for i := range s.effects {
			n += oneIf(s.content.effectPerks[s.effects[i].ID].curse)
		}
	case countRounds:
		return max(0, s.foe.Round-1)
	case countHits:
		return s.foe.Hits
	case countBlows:
		return s.foe.Blows
	case countRating:
		return s.foe.Rating
	case countMoves:
		return oneIf(s.foe.Intent.ID != "")
	case countMoveTag:
		return s.wields(s.foe.Intent.ID)
	case countThing:
		return s.counts[c.kind]
	case countGroup:
		return s.held(c.name)
	case countTag:
		return s.wields(c.name)
	case countEntry:
		return oneIf(s.applies(&c.entry))
	}
	return n
}

// test is a Condition, ready for play.
type test struct {
	counter
	atLeast, below float64
}

func (c *Content) testFor(condition Condition) test {
	t := test{atLeast: figureOr(condition.AtLeast, -MaxCount), below: figureOr(condition.Below, MaxCount+1)}
	t.counter, _ = c.counterFor(condition.When, condition.Fed)
	if condition.AtLeast == nil && condition.Below == nil {
		t.atLeast = 1
	}
	return t
}

func (s *situation) passes(t *test, change *Change) bool {
	if t.measure == countNothing {
		return true
	}
	n := s.count(&t.counter, change)
	return n >= t.atLeast && n < t.below
}

// behaviourFaults reports the counts that name nothing.
func (c *Content) behaviourFaults(l *faultList) {
	check := func(key, name string) {
		if _, known := c.counterFor(name, nil); !known {
			names := append(sortedIDs(c.kindIndex), Groups()...)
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
