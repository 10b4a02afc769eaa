package prose

import (
	"slices"
	"strings"

	"dungeonescape/core"
	"dungeonescape/core/rules"
	"dungeonescape/internal/textfile"
)

// Look describes the foe in a fight, and otherwise the place where the party is.
func (w Writer) Look() string {
	v := w.view
	if foe := v.Foe(); foe != nil {
		if about, known := w.About(foe.Name, true); known {
			return about
		}
	}
	var lines []string
	id := v.Space(v.At())
	if space := w.rules().Spaces[id]; len(space.Text) > 0 {
		lines = append(lines, w.Text(core.Message{Key: "arrived", Name: id}))
	} else if space.Name != "" {
		lines = append(lines, w.Text(core.Message{Key: "look_space", Name: space.Name}))
	}
	if thing := v.Thing(v.At()); thing != nil {
		lines = append(lines, w.Text(core.Message{Key: "look_thing", Item: thing.ID}))
	}
	if i := w.DoorAt(v.At()); i >= 0 {
		lines = append(lines, w.Monster(v.Doors()[i].Monster)...)
	}
	if w.rules().Map.Shown {
		lines = append(lines, strings.Join(w.Surroundings(), " "))
	} else {
		// An adventure without a map describes its places in the status.
		lines = append(lines, Sentences(w.Status().All()))
	}
	return textfile.Clean(strings.Join(lines, "\n"))
}

// Ideas lists the messages that explain what a prompt is about, for someone who meets it for the first time.
func (w Writer) Ideas(p *core.Prompt) (keys []string) {
	v := w.view
	add := func(applies bool, key string) {
		if applies {
			keys = append(keys, key)
		}
	}
	acting, fighting := p.ID == core.PromptAction, p.ID == core.PromptFight && v.Foe() != nil && v.Foe().Rounds
	add(fighting, "idea_fight")
	add(fighting && slices.ContainsFunc(v.Party(), func(m core.Member) bool { return m.Spent }), "idea_skill")
	add(acting && len(v.Doors()) > 0, "idea_doors")
	add(acting && w.DoorAt(v.At()) >= 0, "idea_ways")
	add(acting && v.Count(rules.GroupRelics) > 0, "idea_relic")
	add(acting && len(v.Effects()) > 1, "idea_effect")
	return keys
}
