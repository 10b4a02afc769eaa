package scene

import (
	"slices"
	"strings"

	"dungeonescape/core"
	"dungeonescape/core/rules"
	"dungeonescape/internal/lang"
	"dungeonescape/internal/look"
	"dungeonescape/internal/textfile"
)

// A scene holds no pictures, only the keys that a look has them under, such as "monsters.troll". So any look fits any scene.

// Thing is something that the party holds, or an effect that it is under. Group is the ID of the line of the status that lists it.
type Thing struct {
	Group   string `json:"group"`
	Picture string `json:"picture"`
	Name    string `json:"name"`
	Count   int    `json:"count"`
	// Look is the line that describes it.
	Look string `json:"look"`
}

// Pack lists the things and the effects that the status names.
func (s *Sight) Pack() (things []Thing) {
	b := s.builder
	kinds := b.view.Content().Kinds()
	for i := range kinds {
		if k := &kinds[i]; k.Listed && b.view.Held(k) > 0 {
			things = append(things, Thing{k.Group, pictureOf(k), textfile.Line(lang.Shown(k.Name)), b.view.Held(k), "/look " + k.ID})
		}
	}
	for _, e := range b.view.Effects() {
		things = append(things, Thing{"effects", "effects." + e.ID, b.words.Effect(e), 1, "/look " + e.ID})
	}
	return things
}

// Here lists the keys that could have a picture of where the party is, the best first.
func (s *Sight) Here() (keys []string) {
	v := s.builder.view
	for id, place := range v.Content().Rules().Places {
		if place.Enabled && v.At() == v.Shape().Cell(rules.Position{Floor: place.Floor, Row: place.Row, Column: place.Column}) {
			keys = append(keys, "places."+id)
		}
	}
	return append(keys, "spaces."+v.Space(v.At()))
}

func pictureOf(k *rules.Kind) string {
	if k.Group == k.ID {
		return k.ID
	}
	return k.Group + "." + k.ID
}

func (b *builder) monsterPicture(m rules.Monster) string {
	return "monsters." + look.MonsterID(b.view.Content().Parts().Species, m)
}

// optionPicture is that of the thing that an option is about, or of the calling or the item that offers it. It may be "".
func (b *builder) optionPicture(o core.Option) string {
	content := b.view.Content()
	if k := content.Kind(o.Note.Item); k != nil {
		return pictureOf(k)
	}
	// An option may share its id with a thing by chance, so its label must name the thing too.
	if k := content.Kind(o.ID); k != nil && strings.Contains(strings.ToLower(o.Label), strings.ToLower(k.Name)) {
		return pictureOf(k)
	}
	for _, action := range slices.Concat(content.Parts().FightOptions, content.Parts().Actions) {
		if action.ID == o.ID && action.Owner.ID != "" && b.prompt.ID != core.PromptChoose {
			return action.Owner.Section + "." + action.Owner.ID
		}
	}
	return ""
}

// subjectOf is the key of the puzzle, the encounter or the misfortune that an event begins, or "".
func subjectOf(e core.Event) string {
	if e.Kind == core.EventPuzzle || e.Kind == core.EventEncounter || e.Kind == core.EventMisfortune {
		return e.Kind + "s." + e.ID
	}
	return ""
}
