package rules

import (
	"cmp"
	"maps"
	"slices"
	"unicode/utf8"
)

// Book is a game's rules and lists, checked and indexed. It never changes, and nor may anything that it holds.
type Book struct {
	parts Parts
	rules *Rules

	kinds     []Kind
	KindIndex map[string]int
	KindTags  [][]string       // each kind's Tags, as a list
	Groups    map[string][]int // the kinds of each group
	Weapons   []int            // kinds, best first
	Spaces    []SpaceKind
	SpaceIDs  map[string]uint8
	Normal    uint8
	// HidesSpaces is true if some kind of space looks like a normal one until it is stepped on.
	HidesSpaces  bool
	Places       map[int]string
	MonsterNames [BossRating + 1][]string
	Riddles      []Riddle
	Hooked       [hookCount]bool
	Steps        [modifierCount][]Step

	Breeds, PhaseForms   map[string]*Breed
	UsualMoves           []ListedMove
	Callings, Encounters []string
	// CallingPerks and RelicPerks leave out those that do not shift a fight's terms.
	CallingPerks, RelicPerks, Hardships []ActivePerk
	EffectPerks                         map[string]*ActivePerk

	Misfortunes, NpcPuzzles, DoorPuzzles Lottery
}

// SpaceKind is a kind of space, ready for play.
type SpaceKind struct {
	Space
	ID   string
	Rune rune
}

// NewBook checks parts against each other. The book is nil if there are faults.
func NewBook(parts Parts) (*Book, []Fault) {
	c := &Book{parts: parts, rules: parts.Rules}
	c.indexKinds()
	c.indexSpaces()
	if faults := c.faults(); faults != nil {
		return nil, faults
	}
	c.indexPlaces()
	c.indexRiddles()
	c.indexBestiary()
	c.indexPerks()
	c.Encounters = sortedIDs(c.rules.Encounters)
	for _, m := range parts.Monsters {
		c.MonsterNames[m.Rating] = append(c.MonsterNames[m.Rating], m.Name)
	}
	for _, hook := range parts.Hooks {
		c.Hooked[hook] = true
	}
	c.indexModifiers()
	for _, id := range sortedIDs(c.rules.Misfortunes) {
		c.Misfortunes.Add(id, c.rules.Misfortunes[id])
	}
	for _, id := range sortedIDs(c.rules.Puzzles) {
		if p := c.rules.Puzzles[id]; p.At == SpaceNPC {
			c.NpcPuzzles.Add(id, p.Weighted)
		} else {
			c.DoorPuzzles.Add(id, p.Weighted)
		}
	}
	return c, nil
}

// Parts returns what the content was made from. It must not be changed.
func (c *Book) Parts() *Parts { return &c.parts }

// Rules returns the rules in force. They must not be changed.
func (c *Book) Rules() *Rules { return c.rules }

func sortedIDs[T any](entries map[string]T) []string { return slices.Sorted(maps.Keys(entries)) }

func SymbolOf(symbol string) rune {
	r, _ := utf8.DecodeRuneInString(symbol)
	return r
}

func (c *Book) indexSpaces() {
	c.SpaceIDs = map[string]uint8{}
	for i, id := range sortedIDs(c.rules.Spaces) {
		s := SpaceKind{Space: c.rules.Spaces[id], ID: id}
		s.Rune, s.Name = SymbolOf(s.Symbol), cmp.Or(s.Name, id)
		c.Spaces, c.SpaceIDs[id] = append(c.Spaces, s), uint8(i)
		c.HidesSpaces = c.HidesSpaces || s.Hidden
	}
	c.Normal = c.SpaceIDs[SpaceNormal]
}

// Shape is the size of the map that a new game gets.
func (c *Book) Shape() Shape {
	if d := c.parts.Drawing; d != nil {
		return Shape{Floors: d.Floors, Rows: d.Rows, Columns: d.Columns}
	}
	return Shape{Floors: 1, Rows: c.rules.Map.Rows, Columns: c.rules.Map.Columns}
}

func (p Place) position() Position { return Position{Floor: p.Floor, Row: p.Row, Column: p.Column} }

func (c *Book) indexPlaces() {
	c.Places = map[int]string{}
	for id, p := range c.rules.Places {
		if p.Enabled {
			c.Places[c.Shape().Cell(p.position())] = id
		}
	}
}

// Label returns the first wording of a message. Typed lines are matched against labels, so they must not vary.
func (c *Book) Label(key string) string {
	if wordings := c.rules.Messages[key]; len(wordings) > 0 {
		return wordings[0]
	}
	return key
}

// indexRiddles merges a question that is listed twice into one riddle with the answers of
// both. A snapshot knows a riddle by its question, so questions must be unique.
func (c *Book) indexRiddles() {
	c.Riddles = make([]Riddle, 0, len(c.parts.Riddles))
	places := make(map[string]int, len(c.parts.Riddles))
	for _, r := range c.parts.Riddles {
		if i, listed := places[r.Question]; listed {
			c.Riddles[i].Answers = append(c.Riddles[i].Answers, r.Answers...)
			continue
		}
		places[r.Question] = len(c.Riddles)
		c.Riddles = append(c.Riddles, Riddle{Question: r.Question, Answers: slices.Clip(r.Answers)})
	}
}

func (c *Book) Furnished() bool {
	return c.parts.Drawing == nil || !c.parts.Drawing.Imported || c.rules.Map.FurnishImports
}

// UsualStart is where the party starts unless a place says otherwise.
func (c *Book) UsualStart() int {
	switch {
	case c.parts.Drawing != nil:
		return c.parts.Drawing.Start
	case c.rules.Map.Generate:
		return c.Shape().Cell(Position{Row: 1, Column: 1})
	}
	return 0
}

// ActionIDs lists the actions that are built in or that a script defines, sorted.
func (c *Book) ActionIDs() []string {
	ids := slices.Clone(builtInActions)
	for _, a := range c.parts.Actions {
		ids = append(ids, a.ID)
	}
	slices.Sort(ids)
	return slices.Compact(ids)
}
