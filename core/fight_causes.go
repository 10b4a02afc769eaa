package core

import (
	"cmp"
	"slices"

	"dungeonescape/core/rules"
)

// Sections that a Cause's Source can have, besides those of the rules.
const (
	// FromGear is the weapons in hand, or the armor worn.
	FromGear = "gear"
	// FromVariety is the bonus for every member wielding a different type of weapon.
	FromVariety = "variety"
	// FromFoe is the foe's own might.
	FromFoe = "foe"
	// FromScript is a script that belongs to no entry. The ID is the script's, or "" for those that run as the fight starts.
	FromScript = "script"
)

// Cause is one thing's part in a number of a fight.
type Cause struct {
	Source rules.Owner
	// Number is w, d, a, c, hits or blows. The causes of w, d, a or c add up to that term, but for rounding.
	Number string
	Amount float64
	// Per names the count that the amount depends on, such as "anger" or "tags.fire", if the rules say.
	Per string
	// Later is true if the amount changes as the fight goes on.
	Later bool
}

// Causes lists what the numbers of the first attack are made of. The game must be as it was when the prospect was made.
func (p *Prospect) Causes() []Cause {
	s, f := &p.facing, p.unmeasured
	l, shift := causeList{}, s.shifts()
	t := s.gear()
	l.add(Cause{Source: rules.Owner{Section: FromGear}, Number: "w", Amount: float64(t.W)})
	l.add(Cause{Source: rules.Owner{Section: FromVariety}, Number: "d", Amount: float64(t.D)})
	l.add(Cause{Source: rules.Owner{Section: FromScript}, Number: "d", Amount: float64(s.foe.bonus)})
	l.add(Cause{Source: rules.Owner{Section: FromGear}, Number: "a", Amount: t.A})
	l.add(Cause{Source: rules.Owner{Section: FromFoe}, Number: "c", Amount: float64(f.might)})
	if start := s.against(&f); !f.bare {
		start.trace(&l, &Change{What: rules.ModifyFoe, Hits: float64(f.Hits), Blows: float64(max(1, f.Blows+shift.Blows)), Might: float64(f.might)})
	}
	t.D, t.C = t.D+s.foe.bonus, s.foe.might
	s.traceShifts(&l, t, shift.Shift)
	change := shifted(t, &shift.Shift)
	s.trace(&l, &change)
	return l
}

type causeList []Cause

func (l *causeList) add(c Cause) {
	if c.Amount != 0 || c.Later {
		*l = append(*l, c)
	}
}

// traceShifts adds the causes that perks and traits give. A percentage is of a term after all the amounts in sum have been added to it.
func (s *situation) traceShifts(l *causeList, t Terms, sum rules.Shift) {
	add := func(source rules.Owner, shift *rules.Shift) {
		part := func(number string, amount, percent int, whole float64) {
			l.add(Cause{Source: source, Number: number, Amount: float64(amount) + whole*float64(percent)/100})
		}
		part("w", shift.W, shift.WPercent, float64(t.W+sum.W))
		part("d", shift.D, 0, 0)
		part("a", shift.A, shift.APercent, t.A+float64(sum.A))
		part("c", shift.C, shift.CPercent, float64(t.C+sum.C))
		part("blows", shift.Blows, 0, 0)
	}
	for _, p := range s.perks(nil) {
		add(p.Owner, &p.Shift)
	}
	for i, trait := range cmp.Or(s.foe.species, &rules.Breed{}).TraitRules {
		source := rules.Owner{Section: rules.SectionTraits, ID: s.foe.species.TraitIDs[i]}
		if trait.Unless == "" || s.wields(trait.Unless) == 0 {
			add(source, &trait.Shift)
		}
		if trait.Weakness != "" {
			l.add(Cause{Source: source, Number: "w", Amount: float64(trait.WeaknessBonus * s.wields(trait.Weakness)), Per: rules.TagPrefix + trait.Weakness})
		}
	}
}

// trace is like modify. It takes the modifiers one at a time, and adds a cause for what each does.
func (s *situation) trace(l *causeList, c *Change) {
	for _, m := range s.content.Steps[c.What] {
		for i, owner := range m.Owners {
			if !s.takesStep(&m) || !s.applies(&owner) {
				continue
			}
			before, cause := *c, Cause{Source: owner.Owner}
			if a := m.Adjustment; a != nil {
				s.adjust(a, c)
				cause.Per, cause.Later = a.Per, c.What == rules.ModifyTerms && (a.Counted.ChangesInFight() || a.Test.ChangesInFight())
				if a.Set != nil && a.Target.Number == "might" && s.passes(&a.Test, &before) {
					// The foe's usual might plays no part, so this is listed as its own.
					*l = slices.DeleteFunc(*l, func(old Cause) bool { return old.Number == "c" })
					l.add(Cause{Source: rules.Owner{Section: FromFoe}, Number: "c", Amount: *a.Set})
					before.Might = *a.Set
				} else if a.Set != nil && (a.Target.Number == "hits" || a.Target.Number == "blows") {
					// A number that is set outright is simply how the fight is. Only what a count adds to it has a cause.
					outright := *a
					if a.Per != "" {
						outright.Add, outright.Percent = nil, nil
					}
					s.adjust(&outright, &before)
				}
			} else {
				script := m.Scripts.Start + i
				s.runScripts(rules.ScriptRange{Start: script, End: script + 1}, c)
				if owner.ID == "" {
					cause.Source = rules.Owner{Section: FromScript, ID: s.content.Parts().Modifiers[c.What][script].ID}
				}
			}
			l.addDifferences(cause, m.Adjustment, &before, c)
		}
	}
}

// addDifferences adds a cause for each number that a modifier has changed. The adjustment is nil for a script.
func (l *causeList) addDifferences(cause Cause, a *rules.ReadyAdjustment, before, after *Change) {
	for _, number := range after.What.Numbers() {
		if a != nil && a.Target.Number != number {
			continue
		}
		cause.Number, cause.Amount = number, *after.Number(number)-*before.Number(number)
		if number == "might" {
			cause.Number = "c"
		}
		l.add(cause)
	}
}
