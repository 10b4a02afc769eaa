package load

import (
	"slices"

	"dungeonescape/internal/load/tomltree"
)

// descriptionKey is the suffix of an entry's description key. Descriptions in an adventure's tables/ are left out of
// the game's Identity, so they can be corrected, without changing the game.

const descriptionKey = ".description"

func (b *builder) noteDescriptions(table *tomltree.Node) {
	for _, section := range table.Items {
		for _, entry := range section.Items {
			if entry.Child("description") != nil {
				b.described = append(b.described, section.Key+"."+entry.Key)
			}
		}
	}
}

// dropStaleDescriptions clears the description of each script that a mod replaced without giving a new description, so
// that help does not describe the old behaviour.
func (b *builder) dropStaleDescriptions() {
	for _, s := range b.Scripts.Scripts() {
		if s.Replaces == nil || s.Wraps() {
			continue
		}
		key := s.Kind.Section() + "." + s.ID
		_, reworded := b.parts.Rules.Changed[key+descriptionKey]
		if text := b.parts.Rules.Tree.Find(key + descriptionKey); text != nil && !reworded && slices.Contains(b.described, key) {
			text.Text = ""
		}
	}
}
