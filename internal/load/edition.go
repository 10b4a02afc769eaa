package load

import (
	"slices"
	"strconv"
	"strings"

	"dungeonescape/internal/load/tomltree"
	"dungeonescape/internal/problem"
)

// editionKey is the rule that a layer sets to ask for an earlier edition of the adventure.
const editionKey = "adventure.edition"

// AtEdition returns a copy of the request that asks for the given edition of its adventure.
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
		return g.withShared(frozen, base)
	}
	// A user's copy of a built-in adventure may lack its editions folder, so try the built-in one.
	own := describe(base)
	if original, ok := builtInBase(own.ID); ok && own.edition != wanted {
		if frozen, ok := original.find("editions", strconv.Itoa(wanted)); ok {
			return g.withShared(frozen, original)
		}
	}
	return base
}

// withShared completes an edition that stores only the files in which it differs from the adventure.
// Its shared.txt lists the others, one path to a line.
func (g *gatherer) withShared(edition, adventure folder) folder {
	list, found := edition.find("shared.txt")
	if !found {
		return edition
	}
	file, _ := list.read(RulesFile, &g.faults)
	edition.shared = map[string]folder{}
	for i, line := range strings.Split(file.Text, "\n") {
		path := strings.TrimSpace(line)
		if path == "" || path[0] == '#' {
			continue
		}
		if shared, ok := adventure.find(strings.Split(path, "/")...); ok {
			edition.shared[path] = shared
		} else {
			g.faults.Add(file.Path, i+1, "the adventure has no file %.60q; put it back, or give this edition its own copy and remove this line", path)
		}
	}
	return edition
}

// sharedWithin returns the shared files that are in a subfolder, by their paths from there.
func (f folder) sharedWithin(subfolder string) (shared map[string]folder) {
	for path, file := range f.shared {
		if rest, within := strings.CutPrefix(path, subfolder+"/"); within {
			if shared == nil {
				shared = map[string]folder{}
			}
			shared[rest] = file
		}
	}
	return shared
}

// wantedEdition returns the edition named by the last layer that names one, or 0. It ignores errors, because the same
// files are read again later and reported then.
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

// checkEdition reports a fault if the rules ask for an edition other than the one that was loaded.
func (b *builder) checkEdition(ofBase int) {
	if wanted := b.parts.Rules.Adventure.Edition; wanted != max(1, ofBase) {
		file, line := b.blame(editionKey)
		b.faults.Add(file, line, "%s is %d, but this content is edition %d and has no editions/%[2]d; remove the line, or use other content", editionKey, wanted, max(1, ofBase))
	}
}
