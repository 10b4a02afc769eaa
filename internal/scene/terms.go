package scene

import (
	"dungeonescape/core"
	"dungeonescape/core/rules"
)

// Terms are the numbers that the combat formula is given.
type Terms struct {
	W int     `json:"w"`
	D int     `json:"d"`
	C int     `json:"c"`
	A float64 `json:"a"`
	// Futile is true when no attack can succeed.
	Futile bool `json:"futile,omitempty"`
}

func termsOf(t core.Terms) *Terms { return new(Terms(t)) }

// Shift is what a trait or a relic adds to the terms of a fight.
type Shift struct {
	W        int `json:"w,omitempty"`
	D        int `json:"d,omitempty"`
	A        int `json:"a,omitempty"`
	C        int `json:"c,omitempty"`
	WPercent int `json:"w_percent,omitempty"`
	APercent int `json:"a_percent,omitempty"`
	CPercent int `json:"c_percent,omitempty"`
	Blows    int `json:"blows,omitempty"`
	// Grants lists the tags that count as on one more weapon.
	Grants []string `json:"grants,omitempty"`
}

func shiftOf(s rules.Shift) Shift {
	shift := Shift{W: s.W, D: s.D, A: s.A, C: s.C, WPercent: s.WPercent, APercent: s.APercent, CPercent: s.CPercent, Blows: s.Blows}
	if s.Grants != "" {
		shift.Grants = s.Grants.List()
	}
	return shift
}

// Trait is what a monster's trait does to a fight. Weakness, Needs and Unless are tags of weapons.
type Trait struct {
	Weakness      string `json:"weakness,omitempty"`
	WeaknessBonus int    `json:"weakness_bonus,omitempty"`
	Needs         string `json:"needs,omitempty"`
	Unless        string `json:"unless,omitempty"`
	Shift         Shift  `json:"shift,omitzero"`
}

// describeTraits fills in Traits, from the foe and the doors.
func (s *State) describeTraits(inForce *rules.Rules) {
	add := func(ids []string) {
		for _, id := range ids {
			if s.Traits == nil {
				s.Traits = map[string]Trait{}
			}
			t := inForce.Traits[id]
			s.Traits[id] = Trait{Weakness: t.Weakness, WeaknessBonus: t.WeaknessBonus, Needs: t.Needs, Unless: t.Unless, Shift: shiftOf(t.Shift)}
		}
	}
	if s.Foe != nil {
		add(s.Foe.Traits)
	}
	for _, door := range s.Doors {
		add(door.Traits)
	}
}
