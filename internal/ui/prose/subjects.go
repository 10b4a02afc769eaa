package prose

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"dungeonescape/core"
	"dungeonescape/core/rules"
	"dungeonescape/internal/lang"
	"dungeonescape/internal/problem"
	"dungeonescape/internal/textfile"
)

// subject is anything that help can describe by name.
type subject struct {
	id string
	// names has its name in English, and in the reader's language.
	names []string
	lines func() []string
}

func (w Writer) subjects() (all []subject) {
	add := func(id, name string, lines func() []string) {
		all = append(all, subject{id, slices.Compact([]string{name, lang.Shown(name)}), lines})
	}
	for _, m := range w.view.Content().Parts().Monsters {
		add(strings.ReplaceAll(strings.ToLower(m.Name), " ", "_"), m.Name, func() []string { return w.Monster(m) })
	}
	for _, k := range w.view.Content().Kinds() {
		if k.Enabled && k.Listed && k.Group != rules.Gold && k.Group != rules.Keys {
			add(k.ID, k.Name, func() []string { return []string{sentences(w.goods(&k), w.worthNow(&k))} })
		}
	}
	sights := w.Sights(w.view.Window(surveyedSide, surveyedSide))
	for _, id := range w.enabled("spaces") {
		// A place that is neither in sight nor dealt at random is part of the plot, which help does not give away.
		inSight := slices.ContainsFunc(sights, func(s Sight) bool { return w.view.Space(s.Cell) == id })
		if space := w.rules().Spaces[id]; space.Name != "" && (inSight || space.Count > 0 && !space.Hidden) {
			add(id, space.Name, func() []string { return w.space(id, space) })
		}
	}
	for _, section := range []string{"callings", "traits", "effects", "hardships", "misfortunes", "encounters", "puzzles", "boss_phases", "fight_options", "actions"} {
		for _, id := range w.enabled(section) {
			describe := w.describe
			if isPerk(section) {
				describe = w.Entry
			}
			if isPerk(section) || w.account(section, id) != "" {
				add(id, cmp.Or(w.entry(section, id).Find("name").String(), strings.ReplaceAll(id, "_", " ")), func() []string { return []string{describe(section, id)} })
			}
		}
	}
	return all
}

// space describes a kind of space, and the actions that scripts offer there.
func (w Writer) space(id string, space rules.Space) []string {
	lines := []string{lang.Capital(lang.Shown(space.Name)) + "."}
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
			if matches < mostDescribed && slices.ContainsFunc(s.names, func(name string) bool { return fits[i](s.id, textfile.Unaccented(strings.ToLower(name))) }) {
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

// Names maps the id of each page of help, and of all that About knows, to its name in the reader's language.
func (w Writer) Names() map[string]string {
	names := map[string]string{}
	for id, space := range w.rules().Spaces {
		names[id] = lang.Shown(space.Name)
	}
	for _, s := range w.subjects() {
		names[s.id] = s.names[len(s.names)-1]
	}
	for _, topic := range w.Topics() {
		names[topic] = lang.Text(topic)
	}
	return names
}

// NameAll words every id that can be shown as a word, so that those who translate are asked for them.
func (w Writer) NameAll() {
	for _, s := range w.subjects() {
		s.lines()
	}
	for _, m := range w.view.Content().Parts().Monsters {
		ShortName(m, nil)
	}
	for _, section := range []string{"boss_phases", "features", "traits", "effects", "hardships"} {
		for _, id := range w.enabled(section) {
			w.NameOf(section, id)
		}
	}
	inWords(slices.Sorted(maps.Keys(w.rules().BossPhases))...)
	inWords(w.Topics()...)
	for _, k := range w.view.Content().Kinds() {
		lang.Text(k.Name)
	}
	for _, id := range w.enabled("monsters") {
		if w.entry("monsters", id).Find("modify") != nil {
			w.NameOf("monsters", id)
		}
	}
	for _, key := range slices.Sorted(maps.Keys(w.rules().Messages)) {
		if cause, isEnding := strings.CutPrefix(key, "because_"); isEnding {
			lang.Text(cause)
		}
	}
}
