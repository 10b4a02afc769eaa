package rules

import (
	"encoding/json"
	"slices"
	"strings"
)

// IDs is a list of ids, such as tags, with spaces between. It is a string, not a slice, so that structs that hold one stay comparable.
type IDs string

// List returns the ids.
func (ids IDs) List() []string { return strings.Fields(string(ids)) }

// MarshalJSON writes the ids as a list.
func (ids IDs) MarshalJSON() ([]byte, error) { return json.Marshal(ids.List()) }

// Has reports whether id is one of them.
func (ids IDs) Has(id string) bool {
	return ids != "" && (string(ids) == id || strings.Contains(string(ids), " ") && slices.Contains(ids.List(), id))
}

// Shift changes the terms of a fight. Amounts are added first, and then the percentages.
type Shift struct {
	W        int `json:"w,omitempty" rule:"w" range:"-1000..1000" doc:"Added to w."`
	D        int `json:"d,omitempty" rule:"d" range:"-1000..1000" doc:"Added to d."`
	A        int `json:"a,omitempty" rule:"a" range:"-20..20" doc:"Added to a."`
	C        int `json:"c,omitempty" rule:"c" range:"-1000..1000" doc:"Added to c."`
	WPercent int `json:"w_percent,omitempty" rule:"w_percent" range:"-100..1000" doc:"Share added to w."`
	APercent int `json:"a_percent,omitempty" rule:"a_percent" range:"-100..1000" doc:"Share added to a."`
	CPercent int `json:"c_percent,omitempty" rule:"c_percent" range:"-100..1000" doc:"Share added to c."`
	Blows    int `json:"blows,omitempty" rule:"blows" range:"-100..100" doc:"Added to the blows that the party can take."`
	Grants   IDs `json:"grants,omitempty" rule:"grants" doc:"Tags that count as on one more weapon."`
}

// Perk is a rule that holds for some of the time.
type Perk struct {
	Entry
	Name        string `rule:"name" doc:"Its name for people; the id if left out."`
	Description string `rule:"description" doc:"What it does, in a line. {key} stands for one of its own values. If left out, its shifts are listed."`
	Shift
}

// Calling is a member's trade.
type Calling struct {
	Perk
	Skill bool `rule:"skill" doc:"Whether it has a skill to spend, which a meal restores."`
}

// Effect is a condition of the whole party, which game:start_effect starts.
type Effect struct {
	Perk
	Turns int  `rule:"turns" doc:"How long it lasts; 0 until it is ended."`
	Curse bool `rule:"curse" doc:"True lets the Sorcerer lay it as his anger rises, and the hedge witch lift it."`
	Fight bool `rule:"fight" doc:"Whether it ends with a fight."`
}

// Relic is a thing, held once, that bends a rule.
type Relic struct {
	Good
	Price int `rule:"price" doc:"Base price in gold, if a script offers it for sale."`
	Shift
}

// Encounter says where an encounter can happen.
type Encounter struct {
	Weighted
	At     IDs    `rule:"at" doc:"The kinds of space that it suits; any, if left out."`
	Script string `rule:"script" doc:"The encounter script that plays it, with this entry as its params; its own id, if left out."`
}
