package prose

import (
	"slices"
	"strings"

	"dungeonescape/core"
	"dungeonescape/core/rules"
	"dungeonescape/internal/problem"
	"dungeonescape/internal/textfile"
)

// subject is anything that help can describe by name.
type subject struct {
	id, name string
	lines    func() []string
}

func (w Writer) subjects() (all []subject) {
	for _, m := range w.view.Content().Parts().Monsters {
		all = append(all, subject{strings.ReplaceAll(strings.ToLower(m.Name), " ", "_"), m.Name, func() []string { return w.Monster(m) }})
	}
	for _, k := range w.view.Content().Kinds() {
		if k.Enabled && k.Listed && k.Group != rules.Gold && k.Group != rules.Keys {
			all = append(all, subject{k.ID, k.Name, func() []string { return []string{sentences(w.goods(&k), w.worthNow(&k))} }})
		}
	}
	sights := w.Sights(w.view.Window(surveyedSide, surveyedSide))
	for _, id := range w.enabled("spaces") {
		// A place that is neither in sight nor dealt at random is part of the plot, which help does not give away.
		inSight := slices.ContainsFunc(sights, func(s Sight) bool { return w.view.Space(s.Cell) == id })
		if space := w.rules().Spaces[id]; space.Name != "" && (inSight || space.Count > 0 && !space.Hidden) {
			all = append(all, subject{id, space.Name, func() []string { return w.space(id, space) }})
		}
	}
	for _, section := range []string{"callings", "traits", "effects", "hardships", "misfortunes", "encounters", "puzzles", "boss_phases", "fight_options", "actions"} {
		for _, id := range w.enabled(section) {
			describe := w.describe
			if isPerk(section) {
				describe = w.Entry
			}
			if isPerk(section) || w.account(section, id) != "" {
				all = append(all, subject{id, w.NameOf(section, id), func() []string { return []string{describe(section, id)} }})
			}
		}
	}
	return all
}

// space describes a kind of space, and the actions that scripts offer there.
func (w Writer) space(id string, space rules.Space) []string {
	lines := []string{Capital(space.Name) + "."}
	if len(space.Text) > 0 {
		lines[0] = w.Text(core.Message{Key: "arrived", Name: id})
	}
	for _, action := range w.enabled("actions") {
		if slices.Contains(space.Actions, action) || slices.Contains(w.rules().Actions[action].At, id) {
			lines = append(lines, "  "+w.describe("actions", action))
		}
	}
	return lines
}

// About describes whatever is called name, or has it as a word of its name. Unless exact is true, the start of a word is enough.
func (w Writer) About(name string, exact bool) (text string, found bool) {
	name = textfile.Unaccented(textfile.Essence(name))
	fits := []func(id, whole string) bool{
		func(id, whole string) bool { return name == id || name == textfile.Essence(whole) },
		func(_, whole string) bool {
			return strings.Contains(" "+whole+" ", " "+name+" ") || strings.Contains(" "+whole+"s ", " "+name+" ")
		},
	}
	if !exact {
		fits = append(fits, func(_, whole string) bool { return strings.Contains(" "+whole, " "+name) })
	}
	const mostDescribed = 4
	var lines []string
	subjects, matches := w.subjects(), 0
	for i := 0; i < len(fits) && lines == nil; i++ {
		for _, s := range subjects {
			if matches < mostDescribed && fits[i](s.id, textfile.Unaccented(strings.ToLower(s.name))) {
				lines, matches = append(lines, s.lines()...), matches+1
			}
		}
	}
	return textfile.Clean(strings.Join(lines, "\n")), lines != nil
}

// Subjects lists the ids that About knows.
func (w Writer) Subjects() []string {
	return problem.Names(w.subjects(), func(s subject) string { return s.id })
}
