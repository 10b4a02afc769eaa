package core

import (
	"cmp"
	"maps"
	"slices"
	"unicode/utf8"
)

// BossRating is the rating of the one monster in the last room.
const BossRating = 6

// Monster is one line of monsters.txt.
type Monster struct {
	Name   string `json:"name"`
	Rating int    `json:"rating"`
}

// Riddle is one line of riddles.txt.
type Riddle struct {
	Question string
	Answers  []string
}

// Parts is what content is made from.
type Parts struct {
	Rules    *Rules
	Monsters []Monster
	Riddles  []Riddle
	Drawing  *Drawing // nil unless a file gives the map
	Actions  []ScriptAction
	// Dormant lists the actions that belong to an entry which is switched off.
	Dormant []string
	Hooks   []Hook // the hooks that some script listens to
	// FormerNames gives the name of each monster that has been renamed, by its old name in lower case.
	FormerNames map[string]string
	// Species gives the entry of [monsters] for each listed monster that has one.
	Species      map[Monster]string
	FightOptions []ScriptAction
	// Modifiers holds the owner of each script that modifies something.
	Modifiers map[Modifier][]Owner
	// ModifierScripts has the id and the priority of each of those scripts, in the same order.
	ModifierScripts map[Modifier][]ModifierScript
	// Formula is nil unless a script replaces the combat formula.
	Formula *Formula
	Topics  []string // the ids of the help pages that scripts add
}

// Formula describes a script's own combat formula.
type Formula struct{ ID, Text string }

// Content is checked and indexed rules. It never changes, so any number of games can share it.
type Content struct {
	parts Parts
	rules *Rules

	kinds     []Kind
	kindIndex map[string]int
	kindTags  [][]string       // each kind's Tags, as a list
	groups    map[string][]int // the kinds of each group
	weapons   []int            // kinds, best first
	spaces    []space
	spaceIDs  map[string]uint8
	normal    uint8
	// hidesSpaces is true if some kind of space looks like a normal one until it is stepped on.
	hidesSpaces bool
	places      map[int]string
	actions     map[string]*action
	monsters    [BossRating + 1][]string
	riddles     []Riddle
	hooked      [hookCount]bool
	modifiers   [modifierCount][]modifier

	species, phaseForms  map[string]*species
	usualMoves           []move
	fightOptions         []*action
	companion            Cost
	callings, encounters []string
	// callingPerks and relicPerks leave out those that do not shift a fight's terms.
	callingPerks, relicPerks, hardships []perk
	effectPerks                         map[string]*perk

	misfortunes, npcPuzzles, doorPuzzles lottery
	yesNo, shop, directions              []Option
	cancel                               Option
}

// space is a kind of space, ready for play.
type space struct {
	Space
	id     string
	symbol rune
	menu   []*action
	// options is the menu to show, if none of its actions has a condition.
	options []Option
}

// NewContent checks parts against each other. The content is nil if there are faults.
func NewContent(parts Parts) (*Content, []Fault) {
	c := &Content{parts: parts, rules: parts.Rules}
	c.indexKinds()
	c.indexActions()
	c.indexSpaces()
	if faults := c.faults(); faults != nil {
		return nil, faults
	}
	c.indexPlaces()
	c.indexRiddles()
	c.indexBestiary()
	c.indexPerks()
	c.encounters = sortedIDs(c.rules.Encounters)
	c.buildMenus()
	for _, m := range parts.Monsters {
		c.monsters[m.Rating] = append(c.monsters[m.Rating], m.Name)
	}
	for _, hook := range parts.Hooks {
		c.hooked[hook] = true
	}
	c.indexModifiers()
	for _, id := range sortedIDs(c.rules.Misfortunes) {
		c.misfortunes.add(id, c.rules.Misfortunes[id])
	}
	for _, id := range sortedIDs(c.rules.Puzzles) {
		if p := c.rules.Puzzles[id]; p.At == SpaceNPC {
			c.npcPuzzles.add(id, p.Weighted)
		} else {
			c.doorPuzzles.add(id, p.Weighted)
		}
	}
	return c, nil
}

// Parts returns what the content was made from. It must not be changed.
func (c *Content) Parts() Parts { return c.parts }

// Rules returns the rules in force. They must not be changed.
func (c *Content) Rules() *Rules { return c.rules }

func sortedIDs[T any](entries map[string]T) []string { return slices.Sorted(maps.Keys(entries)) }

func firstRune(symbol string) rune {
	r, _ := utf8.DecodeRuneInString(symbol)
	return r
}

func (c *Content) indexSpaces() {
	c.spaceIDs = map[string]uint8{}
	for i, id := range sortedIDs(c.rules.Spaces) {
		s := space{Space: c.rules.Spaces[id], id: id}
		s.symbol, s.Name = firstRune(s.Symbol), cmp.Or(s.Name, id)
		c.spaces, c.spaceIDs[id] = append(c.spaces, s), uint8(i)
		c.hidesSpaces = c.hidesSpaces || s.Hidden
	}
	c.normal = c.spaceIDs[SpaceNormal]
}

// shape is the size of the map that a new game gets.
func (c *Content) shape() Shape {
	if d := c.parts.Drawing; d != nil {
		return Shape{Floors: d.Floors, Rows: d.Rows, Columns: d.Columns}
	}
	return Shape{Floors: 1, Rows: c.rules.Map.Rows, Columns: c.rules.Map.Columns}
}

func (p Place) position() Position { return Position{Floor: p.Floor, Row: p.Row, Column: p.Column} }

func (c *Content) indexPlaces() {
	c.places = map[int]string{}
	for id, p := range c.rules.Places {
		if p.Enabled {
			c.places[c.shape().Cell(p.position())] = id
		}
	}
}

// label returns the first wording of a message. Typed lines are matched against labels, so they must not vary.
func (c *Content) label(key string) string {
	if wordings := c.rules.Messages[key]; len(wordings) > 0 {
		return wordings[0]
	}
	return key
}
