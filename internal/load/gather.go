package load

import (
	"cmp"
	"os"
	"slices"
	"strings"

	"dungeonescape/internal/load/tomltree"
	"dungeonescape/internal/problem"
)

type gatherer struct {
	Request
	bundle Bundle
	faults problem.List
}

// Gather reads the files that a request names.
func Gather(r Request) (*Bundle, problem.List) {
	g := &gatherer{Request: r}
	mods := g.orderMods()
	for _, m := range mods {
		g.Adventure = cmp.Or(g.Adventure, m.adventure)
	}
	base, ok := g.findBase()
	if !ok {
		return nil, g.faults
	}
	g.addFolder(Layer{Origin: Base}, base)
	for _, m := range mods {
		g.checkAdventure(m)
		g.addFolder(Layer{Origin: Mod, Name: m.name}, m.folder)
		g.noticeStrays(m.folder)
	}
	flags := Layer{Origin: Flags}
	for _, name := range r.Rules {
		if file, ok := g.findRules(name, base, mods); ok {
			g.add(&flags, RulesFile, file)
		}
	}
	for _, setting := range r.Sets {
		flags.Files = append(flags.Files, File{Role: Setting, Path: "--set " + setting, Text: setting})
	}
	for i, name := range []string{r.Monsters, r.Riddles, r.Map} {
		if name != "" {
			g.add(&flags, []Role{MonstersFile, RiddlesFile, MapFile}[i], r.onDisk(name))
		}
	}
	g.bundle.Layers = append(g.bundle.Layers, flags)
	return &g.bundle, g.faults
}

func (g *gatherer) add(layer *Layer, role Role, path folder) {
	if file, ok := path.read(role, &g.faults); ok {
		layer.Files = append(layer.Files, file)
	}
}

func (g *gatherer) addFolder(layer Layer, dir folder) {
	for i, name := range []string{"messages.toml", "rules.toml", "monsters.txt", "riddles.txt"} {
		// The engine's own messages are always the first layer.
		if file, ok := dir.find(name); ok && (i > 0 || dir.disk != "") {
			g.add(&layer, []Role{RulesFile, RulesFile, MonstersFile, RiddlesFile}[i], file)
		}
	}
	for _, file := range dir.withSuffix("events", ".lua") {
		g.add(&layer, ScriptFile, file)
	}
	for _, file := range dir.withSuffix("lib", ".lua") {
		g.add(&layer, ModuleFile, file)
	}
	for _, file := range dir.withSuffix("maps", ".txt") {
		g.add(&layer, MapFile, file)
	}
	g.bundle.Layers = append(g.bundle.Layers, layer)
}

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
		if found && base.disk != "" && g.Content == "" {
			g.bundle.Notes = append(g.bundle.Notes, "Using the content in ./"+base.shown+".")
		}
		if found {
			return base, true
		}
	}
	g.faults = append(g.faults, problem.At("", 0, "there is no adventure %.60q; %s", g.Adventure, problem.Hint(g.Adventure, AdventureIDs(g.Request))))
	return folder{}, false
}

// Adventure is an entry in the list of games.
type Adventure struct{ ID, Title, Summary string }

// describe reads only an adventure's names. Build reports any faults.
func describe(dir folder) Adventure {
	path, _ := dir.find("rules.toml")
	file, _ := path.read(RulesFile, new(problem.List))
	tree, _ := tomltree.Parse(file.Path, file.Text)
	text := func(key string) string { return cmp.Or(tree.Child("adventure").Child(key), new(tomltree.Node)).Text }
	return Adventure{ID: cmp.Or(text("id"), DefaultAdventure), Title: text("title"), Summary: text("summary")}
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

// Presets lists a built-in adventure's presets.
func Presets(adventure string) []string {
	base, _ := builtInBase(cmp.Or(adventure, DefaultAdventure))
	return problem.Names(base.withSuffix("presets", ".toml"), func(file folder) string { return stem(file.shown) })
}

// findRules takes a file before a preset of the same name.
func (g *gatherer) findRules(name string, base folder, mods []*mod) (folder, bool) {
	file := g.onDisk(name)
	if info, err := os.Stat(file.disk); err == nil && !info.IsDir() && !g.BuiltIn || strings.ContainsAny(name, `./\`) {
		return file, true
	}
	var presets []folder
	for _, m := range slices.Backward(mods) {
		presets = append(presets, m.withSuffix("presets", ".toml")...)
	}
	presets = append(presets, base.withSuffix("presets", ".toml")...)
	if original, ok := builtInBase(g.baseID(base)); ok {
		presets = append(presets, original.withSuffix("presets", ".toml")...)
	}
	var names []string
	for _, preset := range presets {
		names = append(names, stem(preset.shown))
		if stem(preset.shown) == strings.ToLower(name) {
			return preset, true
		}
	}
	if _, err := os.Stat(file.disk + ".toml"); err == nil {
		names = []string{name + ".toml"}
	}
	g.faults.Add("--rules "+name, 0, "is neither a file nor a preset of this adventure; %s", problem.Hint(name, names))
	return file, false
}

func (g *gatherer) baseID(base folder) string {
	if base.disk == "" {
		return cmp.Or(strings.ToLower(g.Adventure), DefaultAdventure)
	}
	return describe(base).ID
}
