package load

import (
	"slices"

	"dungeonescape/internal/load/tomltree"
)

// WithoutRemarks returns the bundle without the comments in the user's own rule files, in the layers of some origins.
// An instructor's remarks are not for the students who are given the game.
func (b *Bundle) WithoutRemarks(origins ...Origin) *Bundle {
	bare := *b
	bare.Layers = slices.Clone(b.Layers)
	for i, layer := range b.Layers {
		bare.Layers[i].Files = slices.Clone(layer.Files)
		for j, file := range layer.Files {
			if slices.Contains(origins, layer.Origin) && (file.Role == RulesFile || file.Role == TableFile) && !IsBuiltInFile(file.Path) {
				bare.Layers[i].Files[j].Text = tomltree.WithoutComments(file.Text)
			}
		}
	}
	return &bare
}
