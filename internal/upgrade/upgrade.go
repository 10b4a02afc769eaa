// Package upgrade is the one place that knows how earlier releases read content. It turns what they stored, in a save,
// an assignment or an installed mod, into content that today's loader reads to the same game.
package upgrade

import (
	"dungeonescape/internal/load"
	"dungeonescape/internal/load/lists"
	"dungeonescape/internal/load/tomltree"
	"dungeonescape/internal/problem"
)

// The value of load.Bundle.Reading in what each release stored.
const (
	reading10 = iota
	reading11
	reading12
)

// Build is load.Build for a bundle that any release has stored.
func Build(stored *load.Bundle) (*load.Loaded, problem.List) {
	if stored.Reading > load.Reading {
		return nil, problem.List{problem.At("", 0, "it is from a newer version of the game; upgrade this one")}
	}
	return load.Build(Bundle(stored))
}

// Bundle returns a stored bundle in today's form. It leaves the stored one as it is.
func Bundle(stored *load.Bundle) *load.Bundle {
	if stored.Reading >= load.Reading {
		return stored
	}
	b := stored.Rewritten(func(_ *load.Layer, file *load.File) {
		// Releases 1.1 and 1.2 stored a list with its bullets, and took them off at each reading.
		if stored.Reading > reading10 && (file.Role == load.MonstersFile || file.Role == load.RiddlesFile) {
			file.Text = lists.Unformatted(file.Text)
		}
	})
	b.Reading = load.Reading
	if !stored.IsAllBuiltIn() {
		b.GapsAreCells, b.MonstersByName = stored.Reading == reading10, stored.Reading < reading12
		upgradeRules(b.Layers, stored.Reading)
	}
	return b
}

// ruleFile is a file of rules, or one --set, that may have to be rewritten.
type ruleFile struct {
	*load.File
	layer *load.Layer
	tree  *tomltree.Node
}

// upgradeRules rewrites the layers' rules in place. A file that needs no change keeps its text.
func upgradeRules(layers []load.Layer, reading int) {
	var files []ruleFile
	for i := range layers {
		for j, file := range layers[i].Files {
			if file.HoldsRules() {
				tree, _ := file.Parse()
				files = append(files, ruleFile{&layers[i].Files[j], &layers[i], tree})
			}
		}
	}
	before := problem.Names(files, func(f ruleFile) string { return f.tree.Literal() })
	declareNamesakes(layers, files, reading)
	renameOwnSections(files)
	shedInheritedMoves(files)
	keepPercentSignsIdle(files)
	for i, f := range files {
		if f.tree.Literal() != before[i] {
			f.Text = f.tree.Format()
			if f.Role == load.Setting {
				f.Role = load.RulesFile
			}
		}
	}
}
