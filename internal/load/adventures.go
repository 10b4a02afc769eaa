package load

import (
	"cmp"
	"slices"
	"strings"

	"dungeonescape/internal/load/tomltree"
	"dungeonescape/internal/problem"
)

// roots are where adventures are looked for, in order.
func (r Request) roots() []folder {
	if r.Content != "" {
		return []folder{r.onDisk(r.Content)}
	}
	if _, ok := r.onDisk("content").find("rules.toml"); ok && !r.BuiltIn {
		return []folder{r.onDisk("content"), builtIn()}
	}
	return []folder{builtIn()}
}

func (g *gatherer) findBase() (folder, bool) {
	for _, root := range g.roots() {
		if _, ok := root.find("rules.toml"); !ok {
			g.faults.Add(root.shown, 0, "is not a folder with a rules.toml; --content takes a whole adventure, and --mod an addition to one")
			return root, false
		}
		base, found := root.find("adventures", g.Adventure)
		if !found {
			base, found = root, g.Adventure == "" || strings.EqualFold(g.Adventure, describe(root).ID)
		}
		if found {
			return base, true
		}
	}
	g.faults = append(g.faults, problem.At("", 0, "there is no adventure %.60q; %s", g.Adventure, problem.Hint(g.Adventure, AdventureIDs(g.Request))))
	return folder{}, false
}

// Adventure is an entry in the list of games.
type Adventure struct {
	ID, Title, Summary string
	edition            int
}

// describe reads only an adventure's names. Build reports any faults.
func describe(dir folder) Adventure {
	path, _ := dir.find("rules.toml")
	file, _ := path.read(RulesFile, new(problem.List))
	tree, _ := tomltree.Parse(file.Path, file.Text)
	text := func(key string) string { return cmp.Or(tree.Child("adventure").Child(key), new(tomltree.Node)).Text }
	return Adventure{ID: cmp.Or(text("id"), DefaultAdventure), Title: text("title"), Summary: text("summary"), edition: max(1, editionOf(tree))}
}

// Adventures lists the games that a request could name, the default first.
func Adventures(r Request) []Adventure {
	var all []Adventure
	for _, root := range r.roots() {
		for _, dir := range append([]folder{root}, root.withSuffix("adventures", "")...) {
			if _, ok := dir.find("rules.toml"); !ok {
				continue
			}
			if a := describe(dir); !slices.ContainsFunc(all, func(b Adventure) bool { return a.ID == b.ID }) {
				all = append(all, a)
			}
		}
	}
	return all
}

// AdventureIDs lists their ids.
func AdventureIDs(r Request) []string {
	return problem.Names(Adventures(r), func(a Adventure) string { return a.ID })
}

// builtInBase is the built-in adventure of that id, if there is one.
func builtInBase(id string) (folder, bool) {
	if id == DefaultAdventure {
		return builtIn(), true
	}
	return builtIn().find("adventures", id)
}

// IsBuiltIn reports whether the binary holds an adventure of that id.
func IsBuiltIn(id string) bool {
	_, ok := builtInBase(id)
	return ok
}
