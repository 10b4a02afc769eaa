package load

import (
	"fmt"
	"slices"
	"strconv"

	"dungeonescape/internal/load/tomltree"
)

// editionKey is the rule that a layer sets to ask for an earlier edition of the adventure.
const editionKey = "adventure.edition"

// retiredEdition is the default game of release 1.1. Its saves and assignments hold their own copies of it.
const retiredEdition = 2

// replacedEdition is the default game of release 1.2. Today's has all of its ids and keys, so rules for it still load.
const replacedEdition = 3

// AtEdition returns a copy of the request that asks for the given edition of its adventure.
func (r Request) AtEdition(edition int) Request {
	r.Sets = append(slices.Clip(r.Sets), editionKey+"="+strconv.Itoa(edition))
	return r
}

// findEdition returns the folder to start from: the earlier edition that the layers ask for, or else the adventure itself.
func (g *gatherer) findEdition(base folder, mods []*Package) (folder, bool) {
	asked := g.wantedEdition(base, mods)
	if asked == nil {
		return base, true
	}
	wanted, own := int(asked.Number()), describe(base)
	if wanted == own.edition {
		return base, true
	}
	if own.ID == DefaultAdventure && wanted == replacedEdition && own.edition > wanted {
		g.bundle.Notes = append(g.bundle.Notes, fmt.Sprintf("%s asks for edition %d, and gets today's game, which is edition %d. To keep the old one, run dungeon export DIR with release 1.2, and play it here with --content DIR.", asked.File, wanted, own.edition))
		g.Request = g.AtEdition(own.edition)
		return base, true
	}
	// A user's copy of a built-in adventure may lack its editions folder, so the built-in one is tried too.
	original, isBuiltIn := builtInBase(own.ID)
	isRetired := own.ID == DefaultAdventure && wanted == retiredEdition
	if earlier, found := base.find("editions", strconv.Itoa(wanted)); found && !isRetired {
		return earlier, true
	}
	if earlier, found := original.find("editions", strconv.Itoa(wanted)); found && isBuiltIn {
		return earlier, true
	}
	if isRetired {
		g.faults.Add(asked.File, asked.Line, "edition %d is no longer part of the game; with release 1.1, run dungeon export DIR, and then play it here with --content DIR", wanted)
	} else {
		g.faults.Add(asked.File, asked.Line, "%s is %d, but this content is edition %d and has no editions/%[2]d; remove the line, or use other content", editionKey, wanted, own.edition)
	}
	return base, false
}

// wantedEdition returns the key in the last layer that names an edition, or nil. It ignores errors, because the same
// files are read again later and reported then.
func (g *gatherer) wantedEdition(base folder, mods []*Package) (wanted *tomltree.Node) {
	var paths []folder
	for _, m := range mods {
		paths = append(paths, m.optional("rules.toml")...)
	}
	quiet := &gatherer{Request: g.Request}
	paths = append(paths, quiet.ruleFiles(mods, base, base)...)
	for _, file := range append(quiet.read(RulesFile, paths...), settingFiles(g.Sets...)...) {
		if tree, _ := file.Parse(); editionOf(tree) > 0 {
			wanted = tree.At(editionKey)
		}
	}
	return wanted
}

func editionOf(rules *tomltree.Node) int { return int(rules.At(editionKey).Number()) }
