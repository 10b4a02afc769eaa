package scene

import (
	"slices"
	"strings"

	"dungeonescape/core"
	"dungeonescape/core/rules"
	"dungeonescape/internal/lang"
	"dungeonescape/internal/problem"
	"dungeonescape/internal/textfile"
	"dungeonescape/internal/ui/prose"
)

// For a map larger than this, a program is sent only the part around the party.
const (
	mostRows    = 51
	mostColumns = 101
)

// State is how the game stands.
type State struct {
	Turn     int    `json:"turn"`
	Position [2]int `json:"position"`
	Floor    int    `json:"floor"`
	// Facts are nil for a person, who has a Status and a Map.
	*Facts
	Foe   *Foe   `json:"foe,omitempty"`
	Doors []Door `json:"doors,omitempty"`
}

// Facts are the party and the map as ids and numbers.
type Facts struct {
	Origin       [2]int         `json:"origin"`
	Map          []string       `json:"map"`
	Space        string         `json:"space"`
	Ways         []string       `json:"ways"`
	Anger        int            `json:"anger"`
	RoomsCleared int            `json:"rooms_cleared"`
	Party        []Member       `json:"party"`
	Inventory    map[string]int `json:"inventory"`
	Status       []string       `json:"status"`
	Boss         *rules.Chance  `json:"boss,omitempty"`
	Effects      []Effect       `json:"effects,omitempty"`
	// Traits describes each trait that the foe or a door has, by its id.
	Traits map[string]Trait `json:"traits,omitempty"`
}

// Member is a living member of the party.
type Member struct {
	Name     string `json:"name"`
	Fullness int    `json:"fullness"`
	ID       int    `json:"id"`
	Calling  string `json:"calling"`
	Spent    bool   `json:"spent,omitempty"`
}

// Trait is what a monster's trait does to a fight. Weakness, Needs and Unless are tags of weapons.
type Trait struct {
	Weakness      string      `json:"weakness,omitempty"`
	WeaknessBonus int         `json:"weakness_bonus,omitempty"`
	Needs         string      `json:"needs,omitempty"`
	Unless        string      `json:"unless,omitempty"`
	Shift         rules.Shift `json:"shift,omitzero"`
}

// Effect is an active effect on the party.
type Effect struct {
	ID    string `json:"id"`
	Turns int    `json:"turns"`
}

func (b *builder) state() State {
	here := b.view.Shape().Position(b.view.At())
	return State{Turn: b.view.Turn(), Position: [2]int{here.Row, here.Column}, Floor: here.Floor, Foe: b.foe(), Doors: b.doors}
}

func (b *builder) addFacts(s *State) {
	v, window := b.view, b.view.Window(mostRows, mostColumns)
	s.Facts = &Facts{
		Origin: [2]int{window.Origin.Row, window.Origin.Column}, Map: []string{}, Space: v.Space(v.At()), Ways: []string{},
		Anger: v.Anger(), Status: []string{}, Inventory: map[string]int{rules.Gold: 0, rules.Keys: 0}, Boss: b.bossChance(nil), Traits: map[string]Trait{},
	}
	s.RoomsCleared, _ = v.Rooms()
	var traits []string
	if s.Foe != nil {
		traits = slices.Clone(s.Foe.Traits)
	}
	for _, door := range s.Doors {
		traits = append(traits, door.Traits...)
	}
	for _, id := range traits {
		t := v.Content().Rules().Traits[id]
		s.Traits[id] = Trait{t.Weakness, t.WeaknessBonus, t.Needs, t.Unless, t.Shift}
	}
	for _, e := range v.Effects() {
		s.Effects = append(s.Effects, Effect{e.ID, e.Turns})
	}
	if v.Content().Rules().Map.Shown {
		s.Map = problem.Names(v.Draw(window), func(row []rune) string { return string(row) })
	}
	for _, d := range rules.Directions() {
		if v.Step(v.At(), d) != rules.NoCell {
			s.Ways = append(s.Ways, d.String())
		}
	}
	for _, m := range v.Party() {
		s.Party = append(s.Party, Member{Name: textfile.Line(m.Name), Fullness: m.Fullness, ID: m.ID, Calling: m.Calling, Spent: m.Spent})
	}
	kinds := v.Content().Kinds()
	for i := range kinds {
		if n := v.Held(&kinds[i]); n > 0 {
			s.Inventory[kinds[i].ID] = n
		}
	}
	for _, line := range v.Status() {
		s.Status = append(s.Status, textfile.Line(lang.Shown(line.Label)+": "+lang.Shown(line.Text)))
	}
}

// The commands that show a part of the scene again.
const (
	ShowStatus    = "status"
	ShowMap       = "map"
	ShowInventory = "inventory"
)

// Inventory is the part of the status that tells what the party holds. For a party that can hold nothing, it is all of it.
func (s *Sight) Inventory() prose.Status {
	if inventory := s.Words().Inventory(); inventory.All() != nil {
		return inventory
	}
	return s.Status
}

// Shown is what the command status or inventory shows.
func (s *Sight) Shown(command string) prose.Status {
	if command == ShowInventory {
		return s.Inventory()
	}
	status := s.Status
	status.Lines = slices.Concat(status.Lines, s.Prospects())
	return status
}

// InWords is the status, the inventory or the map as sentences.
func InWords(p *core.Prompt, command string) string {
	switch s := ForPerson(p); {
	case command != ShowMap:
		return prose.Sentences(s.Shown(command).All())
	case s.HasMap():
		return strings.Join(s.Words().Surroundings(), " ")
	default:
		return s.Words().Word("no_map")
	}
}
