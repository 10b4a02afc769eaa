package bots

import (
	"cmp"
	"maps"
	"math"
	"slices"
	"strings"
	"sync"

	"dungeonescape/core"
	"dungeonescape/core/rules"
)

// Subject is a mod's option that declares nothing of what it does, or its relic that declares no worth.
type Subject struct {
	// Script is the script that asks, for an option of a script's menu. Otherwise it is the section of the rules that has ID.
	Script, ID string
}

// Lessons are what the careful bot has learnt of some content by trying things on copies of games.
// They do not change once it plays by them, so bots may share them.
type Lessons struct {
	// Foreign has the ids of the scripts whose options must be tried. The game's own declare what they do.
	Foreign map[string]bool
	// Worth is what each subject turned out to give, in gold. One that seemed to do nothing is left out.
	Worth map[Subject]float64

	unvalued     map[string]bool
	unvaluedLock sync.Mutex
}

// Teach has a careful bot, or the one that stands behind a Lua bot, play by some lessons. It asks for them only then.
func Teach(bot Bot, lessons func() *Lessons) {
	switch b := bot.(type) {
	case *careful:
		b.lessons = lessons()
	case *luaBot:
		b.deputy.lessons = lessons()
	}
}

// subject reports whether an option of a prompt is one that has to be tried.
func (l *Lessons) subject(p *core.Prompt, o *core.Option) (s Subject, ok bool) {
	switch {
	case len(l.Foreign) == 0 || o.Unlisted || o.HasOdds || o.Worth != 0 || o.Feeds != 0:
		return s, false
	case p.ID == core.PromptFight:
		return Subject{"fight_options", o.ID}, o.Undescribed && l.Foreign[o.ID]
	case p.ID == core.PromptAction:
		return Subject{"actions", o.ID}, !o.Opens && l.Foreign[o.ID]
	}
	// Where one option of a menu declares something, the others are taken to be worth nothing.
	declares := func(o core.Option) bool { return o.HasOdds || o.Worth != 0 || len(o.Cost) > 0 }
	return Subject{p.Script(), o.ID}, l.Foreign[p.Script()] && p.Solution == "" && !slices.ContainsFunc(p.Options, declares)
}

// Subjects lists the options of a prompt that have to be tried, each with the price of the cost that it shows.
func (l *Lessons) Subjects(p *core.Prompt) (subjects []Subject, prices []float64) {
	for i := range p.Options {
		if s, ok := l.subject(p, &p.Options[i]); ok {
			subjects, prices = append(subjects, s), append(prices, l.appraiser(p.View()).cost(p.Options[i].Cost))
		}
	}
	return subjects, prices
}

// worth returns what has been learnt of a subject, and notes it if nothing has.
func (l *Lessons) worth(s Subject) (worth float64, known bool) {
	worth, known = l.Worth[s]
	if !known && l.Worth != nil {
		l.unvaluedLock.Lock()
		defer l.unvaluedLock.Unlock()
		if l.unvalued == nil {
			l.unvalued = map[string]bool{}
		}
		l.unvalued[strings.TrimSuffix(s.Script+"."+s.ID, ".")] = true
	}
	return worth, known
}

// Unvalued names the subjects that bots have met, and of which nothing was learnt.
func (l *Lessons) Unvalued() []string {
	if l == nil {
		return nil
	}
	return slices.Sorted(maps.Keys(l.unvalued))
}

// learntChoice returns the best option of a script's menu that declares nothing, or "" if nothing was learnt of it.
func (l *Lessons) learntChoice(p *core.Prompt) (best string) {
	subjects, _ := l.Subjects(p)
	if !slices.ContainsFunc(subjects, func(s Subject) bool { return l.Worth[s] != 0 }) {
		if subjects != nil {
			l.worth(Subject{Script: p.Script()})
		}
		return ""
	}
	// Fleeing looks cheap for a few turns, but leaves the same thing to be done.
	subjects = slices.DeleteFunc(slices.Clone(subjects), func(s Subject) bool { return p.Option(s.ID).Flees })
	if len(subjects) == 0 {
		return ""
	}
	return slices.MaxFunc(subjects, func(a, b Subject) int { return cmp.Compare(l.Worth[a], l.Worth[b]) }).ID
}

func (l *Lessons) appraiser(v core.View) *judge {
	return &judge{View: v, rules: v.Content().Rules(), thrift: 1, lessons: l}
}

// Standing is what a party's members, things and fights to come are worth, in gold, as far as its player can see.
// Its prices are fixed, where the bot's own rise with what there is to lose and would make a gift look like a burden.
func Standing(v core.View, ending *core.Ending) float64 {
	const companionWorth, doorCost = 130, 15
	j := new(Lessons).appraiser(v)
	total := -angerWorth * float64(v.Anger())
	if ending != nil && ending.Outcome == core.Won {
		total += lostGame
	} else if ending != nil {
		total -= lostGame
	}
	for _, m := range v.Party() {
		total += companionWorth*(1-0.6*danger.at(m.Fullness)) + fullnessWorth*float64(m.Fullness)
	}
	kinds := v.Content().Kinds()
	for i := range kinds {
		if k := &kinds[i]; k.Group != rules.GroupRelics || k.Worth != 0 { // any other relic shows in what it does
			total += float64(v.Held(k)) * j.worthOf(k)
		}
	}
	fight := func(f core.Forecast) float64 {
		var o costTable
		o.reckon(f.Odds, f.Hits, f.Blows, stakes{blow: 2 + fullnessWorth*f.Harm, loss: companionWorth, flight: math.Inf(1)})
		return -o.at(f.Hits, f.Blows)
	}
	foe := v.Foe()
	if foe != nil && foe.Hits > 0 {
		total += fight(v.FightForecast())
	}
	for _, door := range v.FightsAhead() {
		for _, f := range door.Fights {
			if foe == nil || !foe.InRoom || foe.Name != f.Name || foe.Phase != f.Phase {
				total += fight(f.Forecast) - doorCost
			}
		}
	}
	return total
}
