package check

import (
	"cmp"
	"fmt"
	"iter"
	"maps"
	"slices"
	"strings"

	"dungeonescape/core"
	"dungeonescape/core/rules"
	"dungeonescape/internal/load"
	"dungeonescape/internal/look"
	"dungeonescape/internal/problem"
	"dungeonescape/internal/textfile"
	"dungeonescape/scripting"
)

// Subject is something that `dungeon try` can run: a script, a monster, a riddle, or a fight with an entry such as a relic in
// force.
type Subject struct {
	kind, id string
	script   *scripting.Script
	monster  rules.Monster
	owner    rules.Owner
	// riddle is set if script is a puzzle that must ask it.
	riddle *rules.Riddle
}

// Subjects lists everything in a game that can be tried, scripts first.
func Subjects(game *load.Loaded) (all []Subject) {
	for _, s := range game.Scripts.Scripts() {
		for _, id := range playedAs(game, s) {
			all = append(all, Subject{kind: string(s.Kind), id: id, script: s, owner: s.Owner})
		}
	}
	if asker := game.Scripts.Riddler(); asker != nil {
		for _, r := range game.Content.Parts().Riddles {
			all = append(all, Subject{kind: "riddle", id: riddleID(r.Answers[0]), script: asker, riddle: &r})
		}
	}
	inForce := game.Content.Rules()
	if inForce.Combat == nil {
		return all
	}
	for _, m := range game.Content.Parts().Monsters {
		all = append(all, Subject{kind: "monster", id: strings.ReplaceAll(strings.ToLower(m.Name), " ", "_"), monster: m})
	}
	for kind, ids := range map[string]iter.Seq[string]{
		"trait": maps.Keys(inForce.Traits), "calling": maps.Keys(inForce.Callings),
		"relic": maps.Keys(inForce.Relics), "effect": maps.Keys(inForce.Effects), "item": maps.Keys(inForce.Items),
	} {
		for id := range ids {
			all = append(all, Subject{kind: kind, id: id, owner: rules.Owner{Section: kind + "s", ID: id}})
		}
	}
	slices.SortStableFunc(all, func(a, b Subject) int {
		return cmp.Or(a.rank()-b.rank(), cmp.Compare(a.kind, b.kind), cmp.Compare(a.id, b.id))
	})
	return all
}

// rank orders subjects that share an id. Misfortunes, puzzles, phases and actions come first, so that their ids work
// without a "kind:" prefix.
func (s Subject) rank() int {
	switch {
	case s.riddle != nil:
		return 3
	case s.script == nil:
		return 2
	case s.script.Kind == scripting.FightOption || s.script.Kind == scripting.Encounter:
		return 1
	}
	return 0
}

// ID returns the subject's id, without the "kind:" prefix.
func (s Subject) ID() string { return s.id }

func (s Subject) String() string { return s.kind + ":" + s.id }

// key tells apart two riddles with one answer.
func (s Subject) key() string {
	if s.riddle != nil {
		return s.riddle.Question
	}
	return s.String()
}

func riddleID(answer string) string { return strings.ReplaceAll(textfile.Essence(answer), " ", "_") }

// playedAs lists the ids under which a script can be run on its own. There may be several, since encounters can share a
// script.
func playedAs(game *load.Loaded, s *scripting.Script) []string {
	switch encounters := game.Content.Rules().Encounters; {
	case s.Kind == scripting.Encounter:
		return slices.DeleteFunc(slices.Sorted(maps.Keys(encounters)), func(id string) bool { return cmp.Or(encounters[id].Script, id) != s.ID })
	case runsAlone(s):
		return []string{s.ID}
	}
	return nil
}

func runsAlone(s *scripting.Script) bool {
	return !slices.Contains([]scripting.Kind{scripting.Handler, scripting.Modifier, scripting.Formula, scripting.Topic, scripting.Secret}, s.Kind)
}

// AmbiguousError is returned for a name that matches two subjects.
type AmbiguousError struct{ error }

// FindSubject finds a subject by ID or kind:ID. A monster may also be given by its name.
func FindSubject(game *load.Loaded, name string) (Subject, error) {
	all := Subjects(game)
	found := slices.DeleteFunc(slices.Clone(all), func(s Subject) bool { return s.id != name && s.String() != name })
	if answer, isRiddle := strings.CutPrefix(name, "riddle:"); isRiddle {
		// A mod's riddles come last, and win over the game's.
		for _, s := range slices.Backward(all) {
			if s.riddle != nil && slices.ContainsFunc(s.riddle.Answers, func(other string) bool { return riddleID(other) == riddleID(answer) }) {
				return s, nil
			}
		}
	}
	if m, ok := game.Content.FindMonster(strings.TrimPrefix(name, "monster:")); ok && len(found) == 0 && game.Content.Rules().Combat != nil {
		return Subject{kind: "monster", id: name, monster: m}, nil
	}
	switch {
	case len(found) > 1 && found[0].rank() == found[1].rank() && found[0].kind != found[1].kind:
		return Subject{}, AmbiguousError{fmt.Errorf("%q is both a %s and a %s; write %s or %s", name, found[0].kind, found[1].kind, found[0], found[1])}
	case len(found) > 0:
		return found[0].usable(all), nil
	case slices.Contains(game.Scripts.IDs(scripting.Handler), name), slices.Contains(game.Scripts.IDs(scripting.Modifier), name):
		return Subject{}, fmt.Errorf("%q is a handler, which runs only at its event; reach it from a test with t:turn or t:fight", name)
	}
	known := problem.Names(all, func(s Subject) string { return s.id })
	if strings.Contains(name, ":") {
		known = problem.Names(all, Subject.String)
	}
	return Subject{}, fmt.Errorf("no script or entry has the id %.40q (a mod's needs its --mod); %s", name, problem.Hint(name, known))
}

// usable returns the action that an entry grants, if it grants one and no fight option. Otherwise it returns s.
func (s Subject) usable(all []Subject) Subject {
	gives := func(kind scripting.Kind) int {
		return slices.IndexFunc(all, func(other Subject) bool {
			return other.script != nil && other.script.Kind == kind && other.owner == s.owner
		})
	}
	if s.script == nil && s.owner.Section != "" && gives(scripting.FightOption) < 0 && gives(scripting.Action) >= 0 {
		return all[gives(scripting.Action)]
	}
	return s
}

// bringIntoForce gives the party what an entry needs to apply.
func bringIntoForce(g *core.Game, o rules.Owner) {
	switch {
	case g.InForce(o):
	case o.Section == "callings":
		g.SetCalling(len(g.Party)-1, o.ID, false)
	case o.Section == "effects":
		g.StartEffect(o.ID, 0)
	case g.Content().Kind(o.ID) != nil:
		if o.Section == rules.GroupWeapons {
			g.Take(g.PickHeld([]string{rules.GroupWeapons}), 1)
		}
		g.Give(o.ID, 1)
	}
}

// fightWith plays a fight in which the entry o applies. pick selects among the suitable monsters.
func fightWith(g *core.Game, o rules.Owner, pick int) core.Outcome {
	content := g.Content()
	if content.Rules().Combat == nil {
		return notOffered
	}
	if o.Section == "boss_phases" {
		return g.RehearseBossPhase(o.ID)
	}
	monsters := content.Parts().Monsters
	suited := slices.DeleteFunc(slices.Clone(monsters[max(0, len(monsters)-mostFoes):]), func(m rules.Monster) bool {
		id := content.Parts().Species[m]
		species := content.Rules().Monsters[id]
		return m.Rating == rules.BossRating || o.Section == "traits" && !species.Traits.Has(o.ID) || o.Section == "monsters" && id != o.ID && species.Like != o.ID
	})
	if len(suited) == 0 {
		return notOffered
	}
	return g.FightInFull(suited[pick%len(suited)])
}

// Listing is a subject as a list for people shows it.
type Listing struct {
	// Subject is its name for dungeon try, and Picture its key in a look.
	Subject string `json:"subject"`
	Kind    string `json:"kind"`
	Name    string `json:"name"`
	Picture string `json:"picture"`
	// IsNew is true of what a mod or a rule file has added, and of all in an adventure of one's own.
	IsNew bool `json:"isNew"`
}

// Listings lists what can be tried, but no more than a page can show.
func Listings(game *load.Loaded) (all []Listing) {
	const mostListed = 1000
	added := newSubjects(game, mostListed/2)
	seen, isOwn := map[string]bool{}, !load.IsBuiltIn(game.Content.Rules().Adventure.ID)
	for i, s := range append(added, Subjects(game)...) {
		if seen[s.key()] || len(all) == mostListed || s.isPartOfEntry() && i >= len(added) {
			continue
		}
		l := Listing{Subject: s.String(), Kind: scripting.Kind(s.kind).Noun(), Picture: s.kind + "s." + s.id, IsNew: isOwn || i < len(added)}
		l.Name = cmp.Or(s.monster.Name, game.Stack.Root.At(l.Picture+".name").Text, strings.ReplaceAll(s.id, "_", " "))
		if s.riddle != nil {
			l.Name, l.Picture = s.riddle.Question, "puzzles."+s.script.ID
		} else if s.monster.Rating > 0 {
			l.Picture = "monsters." + look.MonsterID(game.Content.Parts().Species, s.monster)
		}
		seen[s.key()], all = true, append(all, l)
	}
	return all
}

// isPartOfEntry reports whether the subject is a script that belongs to an entry, which is a subject too.
func (s Subject) isPartOfEntry() bool { return s.script != nil && s.owner.ID != "" }
