package core

import (
	"cmp"
	"slices"

	"dungeonescape/core/rules"
)

// situation is a party, with what it holds, facing a foe. The numbers of a fight are worked out from
// a situation, so a forecast can suppose other gear or another foe and leave the game alone.
type situation struct {
	content *Content
	party   []Member
	counts  []int // of each kind of thing
	effects []ActiveEffect
	foe     *foe
	game    *Game
	// supposed is true if what is held, the effects or the foe are not the game's own.
	supposed bool
	// question is true if the player is only asking. A script that fails then has no effect on the game.
	question bool
}

// mostPerksOnStack is room for the perks of any usual party, so that listing them allocates nothing.
const mostPerksOnStack = 16

// perks appends the callings, relics, effects and hardships that shift a fight's terms now.
func (s *situation) perks(perks []*rules.ActivePerk) []*rules.ActivePerk {
	c := s.content
	for member := range s.party {
		for i := range c.CallingPerks {
			if calling := &c.CallingPerks[i]; s.party[member].Calling == calling.Owner.ID {
				perks = append(perks, calling)
			}
		}
	}
	for i := range c.RelicPerks {
		if relic := &c.RelicPerks[i]; s.counts[relic.Kind] > 0 {
			perks = append(perks, relic)
		}
	}
	for i := range s.effects {
		perks = append(perks, s.effects[i].perk)
	}
	for i := range c.Hardships {
		perks = append(perks, &c.Hardships[i])
	}
	return perks
}

// held takes the id of a kind, or the name of a group.
func (s *situation) held(id string) int {
	return (&pack{content: s.content, counts: s.counts}).count(id)
}

func (s *situation) wields(tag string) int {
	var room [mostPerksOnStack]*rules.ActivePerk
	return s.wieldsWith(s.perks(room[:0]), tag)
}

func (s *situation) wieldsWith(perks []*rules.ActivePerk, tag string) (count int) {
	s.wield(func(kind, n int) {
		if slices.Contains(s.content.KindTags[kind], tag) {
			count += n
		}
	})
	for _, p := range perks {
		count += oneIf(slices.Contains(p.Granted, tag))
	}
	return count
}

// Wields counts the weapons in hand that have a tag, and the perks that grant it.
func (v View) Wields(tag string) int {
	return v.g.now().wields(tag)
}

// now is the game's own situation.
func (g *Game) now() *situation {
	return &situation{content: g.content, party: g.Party, counts: g.pack.counts, effects: g.Effects, foe: &g.foe, game: g}
}

// asking is the game's own situation, for a question from the player.
func (v View) asking() *situation {
	s := v.g.now()
	s.question = true
	return s
}

// against returns the situation with another foe.
func (s situation) against(f *foe) situation {
	s.foe, s.supposed = f, true
	return s
}

// holding returns the situation with more of some things, or fewer where a count is negative. It keeps the counts in room, which may be nil.
func (s situation) holding(more []Charge, room []int) situation {
	if len(more) > 0 {
		s.counts, s.supposed = append(room[:0], s.counts...), true
	}
	for _, c := range more {
		s.counts[s.content.KindIndex[c.ID]] += c.Count
	}
	return s
}

// under returns the situation with one more effect in force.
func (s situation) under(effect string) situation {
	if s.content.Rules().Effects[effect].Enabled {
		s.effects, s.supposed = append(slices.Clip(s.effects), ActiveEffect{ID: effect, perk: s.content.EffectPerks[effect]}), true
	}
	return s
}

// afterThisFight returns the situation without the effects that end with a fight, if one is being fought.
func (s situation) afterThisFight() situation {
	endsWithFight := func(e ActiveEffect) bool { return s.content.Rules().Effects[e.ID].Fight }
	if s.game.foe.Rating > 0 && slices.ContainsFunc(s.effects, endsWithFight) {
		s.effects, s.supposed = slices.DeleteFunc(slices.Clone(s.effects), endsWithFight), true
	}
	return s
}

// forScripts returns a game in which scripts can read the situation. For a supposed
// situation or a question that is a throwaway copy, which they can read but not change.
func (s *situation) forScripts() *Game {
	if !s.supposed && !s.question {
		return s.game
	}
	g := *s.game
	g.pack.counts, g.Effects, g.foe = s.counts, s.effects, *s.foe
	if s.question {
		g.scripts, g.forQuestion = g.scripts.Aside(), true
	}
	return &g
}

// failed handles the error of a script that ran in the game that forScripts returned, and reports whether there was one.
func (s *situation) failed(ranIn *Game, err error) bool {
	if s.question {
		return err != nil
	}
	s.game.halt = cmp.Or(s.game.halt, ranIn.halt)
	return s.game.failed(err)
}

// InForce reports whether an entry applies now: a thing is held, a member has the
// calling, an effect lasts, or the foe is of that kind, has that trait or is in that
// phase. An entry of any other section always applies.
func (g *Game) InForce(o rules.Owner) bool {
	return g.now().applies(new(g.content.RefTo(o)))
}

func (s *situation) applies(o *rules.OwnerRef) bool {
	switch o.Sort {
	case rules.ThingOwner:
		return s.counts[o.Kind] > 0
	case rules.CallingOwner:
		return withCalling(s.party, o.ID) >= 0
	case rules.EffectOwner:
		return effectIndex(s.effects, o.ID) >= 0
	case rules.TraitOwner:
		return slices.Contains(s.foe.Traits, o.ID) && s.foe.species != nil
	case rules.MonsterOwner:
		return s.foe.species.IsLike(o.ID) && (!o.Exact || s.foe.ID == o.ID)
	case rules.PhaseOwner:
		return s.foe.Phase == o.ID
	}
	return o.Sort == rules.AlwaysOwner
}
