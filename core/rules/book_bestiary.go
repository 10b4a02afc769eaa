package rules

import (
	"cmp"
	"slices"
	"strings"
)

// Breed is an entry of [monsters], ready for play.
type Breed struct {
	Species
	ID         string
	like       *Breed
	TraitRules []*Trait
	// TraitIDs has the id of each of TraitRules. Both leave out a trait that is switched off.
	TraitIDs []string
	Drawable []ListedMove
}

type ListedMove struct {
	Move
	ID string
}

func movesOf(entries map[string]Move) (moves []ListedMove) {
	for _, id := range sortedIDs(entries) {
		if entries[id].Weight > 0 {
			moves = append(moves, ListedMove{entries[id], id})
		}
	}
	return moves
}

func (c *Book) indexBestiary() {
	c.Breeds, c.PhaseForms = map[string]*Breed{}, map[string]*Breed{}
	for _, id := range sortedIDs(c.rules.Monsters) {
		s := &Breed{Species: c.rules.Monsters[id], ID: id, Drawable: movesOf(c.rules.Monsters[id].Moves)}
		for _, name := range s.Traits.List() {
			if trait := c.rules.Traits[name]; trait.Enabled {
				s.TraitRules, s.TraitIDs = append(s.TraitRules, &trait), append(s.TraitIDs, name)
			}
		}
		c.Breeds[id] = s
		if s.Phase != "" && s.Enabled {
			c.PhaseForms[s.Phase] = s
		}
	}
	for _, s := range c.Breeds {
		s.like = c.Breeds[s.Like]
	}
	if r := c.rules.Fights; r != nil {
		c.UsualMoves = movesOf(r.Moves)
	}
}

func (s *Breed) IsLike(id string) bool {
	// The loader refuses a circle of likes, but rules made in Go may have one, so the steps are limited.
	for steps := 0; s != nil && steps < 100; s, steps = s.like, steps+1 {
		if s.ID == id {
			return true
		}
	}
	return false
}

func (s *Breed) SharesWeakness(other *Breed) bool {
	return s != nil && other != nil && slices.ContainsFunc(s.TraitRules, func(mine *Trait) bool {
		return mine.Weakness != "" && slices.ContainsFunc(other.TraitRules, func(theirs *Trait) bool { return theirs.Weakness == mine.Weakness })
	})
}

// FindMonster finds a listed monster by its name or its former name, in any letter case, or by the id of its entry.
func (c *Book) FindMonster(name string) (found Monster, ok bool) {
	for _, m := range c.parts.Monsters {
		if strings.EqualFold(m.Name, name) {
			return m, true
		}
		if s := c.Breeds[c.parts.Species[m]]; !ok && s != nil && s.ID == name && s.Describes(s.ID, m.Name) {
			found, ok = m, true
		}
		if c.parts.FormerNames[strings.ToLower(name)] == m.Name && !ok {
			found, ok = m, true
		}
	}
	return found, ok
}

// Describes reports whether this entry, whose id is given, describes the listed monster of that name.
func (s Species) Describes(id, name string) bool {
	return s.Phase == "" && strings.EqualFold(cmp.Or(s.Name, strings.ReplaceAll(id, "_", " ")), name)
}

func UsualAt(byRating []int, rating, otherwise int) int {
	if len(byRating) == 0 {
		return otherwise
	}
	return byRating[max(1, min(rating, len(byRating)))-1]
}

func (c *Book) bestiaryFaults(l *faultList) {
	r := c.rules
	for _, id := range sortedIDs(r.Monsters) {
		key := "monsters." + id
		for _, trait := range r.Monsters[id].Traits.List() {
			l.needKnown(key+".traits", "entry of [traits]", trait, sortedIDs(r.Traits))
		}
		c.moveFaults(l, key, r.Monsters[id].Moves)
	}
	if r.Fights != nil {
		c.moveFaults(l, "fights", r.Fights.Moves)
	}
	for _, id := range sortedIDs(r.Encounters) {
		for _, at := range r.Encounters[id].At.List() {
			l.needKnown("encounters."+id+".at", "kind of space", at, sortedIDs(r.Spaces))
		}
	}
}

func (c *Book) moveFaults(l *faultList, owner string, moves map[string]Move) {
	for _, id := range sortedIDs(moves) {
		m, key := moves[id], owner+".moves."+id
		if m.Takes != "" && c.Kind(m.Takes) == nil {
			l.needKnown(key+".takes", "thing or group of things", m.Takes, append(sortedIDs(c.KindIndex), Groups()...))
		}
		if _, ok := c.rules.Effects[m.Effect]; m.Effect != "" && !ok {
			l.needKnown(key+".effect", "entry of [effects]", m.Effect, sortedIDs(c.rules.Effects))
		}
	}
}

// Boss is the monster that holds the last room.
func (c *Book) Boss() Monster {
	if names := c.MonsterNames[BossRating]; len(names) > 0 {
		return Monster{Name: names[0], Rating: BossRating}
	}
	return Monster{Name: c.Label("label_nameless"), Rating: BossRating}
}
