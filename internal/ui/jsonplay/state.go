package jsonplay

import (
	"dungeonescape/core"
	"dungeonescape/core/rules"
	"dungeonescape/internal/textfile"
	"dungeonescape/internal/ui/prose"
)

// Member is a living member of the party.
type Member struct {
	Name     string `json:"name"`
	Fullness int    `json:"fullness"`
	ID       int    `json:"id"`
	Calling  string `json:"calling"`
	Spent    bool   `json:"spent,omitempty"`
}

// State is what the status and the map show.
type State struct {
	Turn         int            `json:"turn"`
	Position     [2]int         `json:"position"`
	Floor        int            `json:"floor"`
	Origin       [2]int         `json:"origin"`
	Map          []string       `json:"map"`
	Space        string         `json:"space"`
	Ways         []string       `json:"ways"`
	Anger        int            `json:"anger"`
	RoomsCleared int            `json:"rooms_cleared"`
	Party        []Member       `json:"party"`
	Inventory    map[string]int `json:"inventory"`
	Status       []string       `json:"status"`
	Foe          *Foe           `json:"foe,omitempty"`
	Doors        []Door         `json:"doors,omitempty"`
	Boss         *rules.Chance  `json:"boss,omitempty"`
	Effects      []Effect       `json:"effects,omitempty"`
	// Traits describes each trait that the foe or a door has, by its id.
	Traits map[string]Trait `json:"traits,omitempty"`
}

func stateOf(v core.View, forecasts bool) State {
	here, window := v.Shape().Position(v.At()), v.Window(mostRows, mostColumns)
	s := State{
		Turn: v.Turn(), Position: [2]int{here.Row, here.Column}, Floor: here.Floor, Origin: [2]int{window.Origin.Row, window.Origin.Column},
		Map: []string{}, Space: v.Space(v.At()), Ways: []string{}, Anger: v.Anger(), Status: []string{},
		Inventory: map[string]int{rules.Gold: 0, rules.Keys: 0},
	}
	s.RoomsCleared, _ = v.Rooms()
	s.Foe, s.Doors = foeOf(v), doorsOf(v, forecasts)
	if forecasts {
		s.Boss = bossChance(v, nil)
	}
	s.describeTraits(v.Content().Rules())
	for _, e := range v.Effects() {
		s.Effects = append(s.Effects, Effect{e.ID, e.Turns})
	}
	if v.Content().Rules().Map.Shown {
		for _, row := range v.Draw(window) {
			s.Map = append(s.Map, string(row))
		}
	}
	for _, d := range rules.Directions() {
		if v.Step(v.At(), d) != rules.NoCell {
			s.Ways = append(s.Ways, d.String())
		}
	}
	for _, m := range v.Party() {
		s.Party = append(s.Party, Member{Name: textfile.Line(m.Name), Fullness: m.Fullness, ID: m.ID, Calling: m.Calling, Spent: m.Spent})
	}
	for _, kind := range v.Content().Kinds() {
		if n := v.Count(kind.ID); n > 0 {
			s.Inventory[kind.ID] = n
		}
	}
	for _, line := range v.Status() {
		s.Status = append(s.Status, textfile.Line(line.Label+": "+line.Text))
	}
	return s
}

// Foe is the monster being fought.
type Foe struct {
	Name      string   `json:"name"`
	Rating    int      `json:"rating"`
	Traits    []string `json:"traits"`
	HitsLeft  int      `json:"hits_left"`
	BlowsLeft int      `json:"blows_left"`
	Round     int      `json:"round"`
	Phase     string   `json:"phase,omitempty"`
	// Terms are those of an attack in this round.
	Terms *Terms   `json:"terms,omitempty"`
	Lines []string `json:"lines,omitempty"`
	// Intent is null if the monster has announced no move.
	Intent *Intent `json:"intent"`
}

// Intent is the move that a monster has announced it will make next.
type Intent struct {
	ID       string `json:"id"`
	Text     string `json:"text"`
	Target   int    `json:"target"`
	Fullness int    `json:"fullness"`
	Takes    string `json:"takes,omitempty"`
	Amount   int    `json:"amount,omitempty"`
	Anger    int    `json:"anger"`
	Heals    int    `json:"heals"`
	Blows    int    `json:"blows"`
	Effect   string `json:"effect,omitempty"`
	Flees    bool   `json:"flees"`
}

// Effect is an active effect on the party.
type Effect struct {
	ID    string `json:"id"`
	Turns int    `json:"turns"`
}

func foeOf(v core.View) *Foe {
	f := v.Foe()
	if f == nil {
		return nil
	}
	foe := &Foe{Name: textfile.Line(f.Name), Rating: f.Rating, Traits: append([]string{}, f.Traits...), HitsLeft: f.Hits, BlowsLeft: f.Blows, Round: f.Round, Phase: f.Phase, Lines: prose.ScriptLines(f)}
	if v.Content().Rules().Combat != nil {
		foe.Terms = termsOf(v.FightForecast().Terms)
	}
	if i := f.Intent; i.ID != "" {
		foe.Intent = &Intent{i.ID, prose.For(v).Threat(f)[0], i.Target, i.Fullness, i.Takes, i.Amount, i.Anger, i.Heals, i.Blows, i.Effect, i.Flees}
		if i.Takes == "" {
			foe.Intent.Amount = 0
		}
	}
	return foe
}
