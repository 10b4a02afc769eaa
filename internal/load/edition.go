package load

import (
	"slices"
	"strconv"

	"dungeonescape/internal/load/tomltree"
	"dungeonescape/internal/problem"
)

// editionKey is the rule by which a layer asks for an earlier edition of the adventure.
const editionKey = "adventure.edition"

// AtEdition returns the request, held to one edition of its adventure.
func (r Request) AtEdition(edition int) Request {
	r.Sets = append(slices.Clip(r.Sets), editionKey+"="+strconv.Itoa(edition))
	return r
}

// findEdition returns the folder to start from: the frozen edition that the
// layers ask for, or else the adventure itself.
func (g *gatherer) findEdition(base folder, mods []*Package) folder {
	wanted := g.wantedEdition(base, mods)
	if wanted == 0 {
		return base
	}
	if frozen, ok := base.find("editions", strconv.Itoa(wanted)); ok {
		return frozen
	}
	// A copy of a later edition may have had its editions folder deleted.
	own := describe(base)
	if original, ok := builtInBase(own.ID); ok && own.edition != wanted {
		if frozen, ok := original.find("editions", strconv.Itoa(wanted)); ok {
			return frozen
		}
	}
	return base
}

// wantedEdition is the last that a layer names, or 0. Gather reads the same
// files again, and reports their faults.
func (g *gatherer) wantedEdition(base folder, mods []*Package) (wanted int) {
	take := func(tree *tomltree.Node, _ problem.List) {
		if edition := editionOf(tree); edition > 0 {
			wanted = edition
		}
	}
	quiet := &gatherer{Request: g.Request}
	read := func(path folder, found bool) {
		if found {
			file, _ := path.read(RulesFile, &quiet.faults)
			take(tomltree.Parse(file.Path, file.Text))
		}
	}
	for _, m := range mods {
		read(m.find("rules.toml"))
	}
	for _, name := range g.Rules {
		read(quiet.findRules(name, mods, base, base))
	}
	for _, setting := range g.Sets {
		take(tomltree.ParseSetting(setting))
	}
	return wanted
}

func editionOf(rules *tomltree.Node) int {
	if n := rules.Child("adventure").Child("edition"); n != nil {
		return int(n.Int) + int(n.Float)
	}
	return 0
}

// checkEdition refuses a layer's wish for an edition that could not be found.
func (b *builder) checkEdition(ofBase int) {
	if wanted := b.parts.Rules.Adventure.Edition; wanted != max(1, ofBase) {
		file, line := b.blame(editionKey)
		b.faults.Add(file, line, "%s is %d, but this content is edition %d and has no editions/%[2]d; remove the line, or use other content", editionKey, wanted, max(1, ofBase))
	}
}
