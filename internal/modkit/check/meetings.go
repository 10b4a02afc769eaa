package check

import (
	"slices"

	"dungeonescape/core"
	"dungeonescape/internal/load"
	"dungeonescape/scripting"
)

// mostNewThings limits how many new things are counted, since a list may add thousands.
const mostNewThings = 50

// Meeting is how many whole games met a new thing.
type Meeting struct {
	// Subject is its name for dungeon try.
	Subject string `json:"subject"`
	Games   int    `json:"games"`
}

// newSubjects lists the first of the things that a game's mods and rule files have added to its adventure.
func newSubjects(game *load.Loaded, most int) (added []Subject) {
	bare := *game.Bundle
	bare.Layers = bare.Layers[:1]
	base, _ := load.Build(&bare)
	if base == nil {
		return nil
	}
	seen := map[string]bool{}
	for _, s := range Subjects(base) {
		seen[s.key()] = true
	}
	for _, s := range Subjects(game) {
		// An entry stands for the scripts that belong to it.
		if !seen[s.key()] && (!s.isPartOfEntry() || load.IsBuiltInFile(game.Stack.Blame(s.owner.Section+"."+s.owner.ID).File)) {
			seen[s.key()], added = true, append(added, s)
		}
	}
	return added[:min(len(added), most)]
}

// countMeetings watches a game for the new things. The result must be called when the game is over.
func (c *checker) countMeetings(g *core.Game, e *examiner) (done func()) {
	met := make([]bool, len(c.newThings))
	note := func(meets func(Subject) bool) {
		for i, s := range c.newThings {
			met[i] = met[i] || meets(s)
		}
	}
	e.Hear = func(event core.Event) {
		note(func(s Subject) bool { return s.kind == event.Kind && s.id == event.ID })
	}
	e.Asked = func(p *core.Prompt) {
		foe, _ := g.Foe()
		note(func(s Subject) bool {
			if s.script != nil {
				return (s.script.Kind == scripting.Action || s.script.Kind == scripting.FightOption) && slices.ContainsFunc(p.Options, func(o core.Option) bool { return o.ID == s.id })
			}
			return s.monster.Rating > 0 && s.monster == foe || s.owner.ID != "" && g.InForce(s.owner)
		})
	}
	return func() {
		asked := g.Snapshot().Riddles
		note(func(s Subject) bool { return s.riddle != nil && slices.Contains(asked, s.riddle.Question) })
		c.games++
		for i, s := range c.newThings {
			if i == len(c.met) {
				c.met = append(c.met, Meeting{Subject: s.String()})
			}
			if met[i] {
				c.met[i].Games++
			}
		}
	}
}
