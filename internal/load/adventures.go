package load

import (
	"cmp"
	"os"
	"slices"
	"strings"

	"dungeonescape/internal/problem"
)

// roots yields the folders to search for an adventure, in order: ./content, the built-in content, then each installed
// adventure. If --content was given, it yields only that.
func (g *gatherer) roots(yield func(folder) bool) {
	if g.Content != "" {
		g.contentRoot(yield)
		return
	}
	if _, ok := g.onDisk("content").find("rules.toml"); ok && !g.BuiltIn && !yield(g.onDisk("content")) || !yield(builtIn()) {
		return
	}
	for _, dir := range g.installedFolders() {
		if describe(dir).whole && !yield(dir) {
			return
		}
	}
}

// contentRoot yields the folder that --content names, which may also be a zip or an installed adventure.
func (g *gatherer) contentRoot(yield func(folder) bool) {
	root := g.onDisk(g.Content)
	_, isInstalled := g.findInstalled(g.Content)
	if _, err := os.Stat(root.disk); root.isFolder() || err != nil && !isInstalled {
		inner, _ := root.unwrapped("")
		yield(inner)
	} else if p := g.open(g.Content); p != nil {
		yield(p.folder)
	}
}

func (g *gatherer) findBase() (folder, bool) {
	for root := range g.roots {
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
	if g.Content != "" && g.faults.Fatal() {
		return folder{}, false
	}
	g.faults.Add("", 0, "there is no adventure %.60q; %s", g.Adventure, problem.Hint(g.Adventure, AdventureIDs(g.Request)))
	return folder{}, false
}

// Adventure is an entry in the list of games.
type Adventure struct {
	ID, Title, Summary string
	Tutorial           bool
	edition            int
	// whole is true for a complete adventure, and false for a mod that only has an [adventure] section.
	whole bool
}

// describe reads an adventure's id, title, summary and edition without loading it.
func describe(dir folder) Adventure {
	path, _ := dir.find("rules.toml")
	tree := path.peek()
	about := tree.At("adventure")
	return Adventure{
		ID: cmp.Or(about.At("id").Text, DefaultAdventure), Title: about.At("title").Text, Summary: about.At("summary").Text,
		edition: max(1, editionOf(tree)), Tutorial: about.At("for_newcomers").Bool,
		whole: about.At("title").Text != "" && tree.Child("party") != nil && tree.Child("map") != nil && tree.At("spaces.normal").Child("symbol") != nil,
	}
}

// Adventures lists the games that a request could name, the default first.
func Adventures(r Request) []Adventure {
	var all []Adventure
	for root := range (&gatherer{Request: r}).roots {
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

// AdventureIDs returns the ids of the games that Adventures lists.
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

// CustomSections lists the sections that the built-in adventures declare under [custom].
func CustomSections() (names []string) {
	for _, dir := range builtIn().withSuffix("adventures", "") {
		names = append(names, dir.join("rules.toml").peek().At("custom").Keys()...)
	}
	return names
}
