package load

import (
	"slices"

	"dungeonescape/internal/load/tomltree"
)

// What an adventure's tables/ say of its entries is wording. It is no part of the game's
// identity, so that it can be mended, and added to a frozen edition.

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

// dropStaleDescriptions keeps help from describing a script that a mod has replaced.
func (b *builder) dropStaleDescriptions() {
	for _, s := range b.Scripts.Scripts() {
		if s.Replaces == nil {
			continue
		}
		key := s.Kind.Section() + "." + s.ID
		_, reworded := b.parts.Rules.Changed[key+descriptionKey]
		if text := b.parts.Rules.Tree.Find(key + descriptionKey); text != nil && !reworded && slices.Contains(b.described, key) {
			text.Text = ""
		}
	}
}
