package load

import (
	"cmp"
	"path/filepath"

	"dungeonescape/internal/problem"
)

type gatherer struct {
	Request
	bundle Bundle
	faults problem.List
}

// Gather reads the files that a request names.
func Gather(r Request) (*Bundle, problem.List) {
	g := &gatherer{Request: r, bundle: Bundle{Reading: Reading}}
	mods, base, ok := g.findLayers()
	if !ok {
		return nil, g.faults
	}
	if manifest, ok := base.find("mod.toml"); ok && !manifest.isBuiltIn() {
		g.checkGame(g.readPackage(base, describe(base).ID))
	}
	edition, ok := g.findEdition(base, mods)
	if !ok {
		return nil, g.faults
	}
	first := Layer{Origin: Base}
	if edition.shown != base.shown {
		g.addParams(&first, base) // an edition declares only the params in which it differs
	}
	g.addFolder(first, edition)
	g.addLocales("", base)
	if !base.isBuiltIn() {
		g.bundle.looks = []lookFolder{{base, edition.shown != base.shown}}
	}
	if !edition.isBuiltIn() {
		g.noticeUnreadLua(edition)
	}
	if edition.disk != "" && g.Content == "" && !filepath.IsAbs(edition.shown) {
		g.bundle.Notes = append(g.bundle.Notes, "Using the content in ./"+edition.shown+".")
	}
	g.addMods(mods)
	flags := Layer{Origin: Flags}
	g.addLevels(&flags, edition)
	for _, name := range r.Rules {
		if file, ok := g.findRules(name, mods, edition, base); ok {
			g.add(&flags, RulesFile, file)
		}
	}
	for _, setting := range g.Sets {
		flags.Files = append(flags.Files, File{Role: Setting, Path: "--set " + setting, Text: setting})
	}
	for i, name := range []string{r.Monsters, r.Riddles, r.Map} {
		if name != "" {
			g.add(&flags, []Role{MonstersFile, RiddlesFile, MapFile}[i], r.onDisk(name))
		}
	}
	g.bundle.Layers = append(g.bundle.Layers, flags)
	return g.bundle.In(r.Language), g.faults
}

func (g *gatherer) addMods(mods []*Package) {
	for _, m := range mods {
		g.checkAdventure(m)
		g.addFolder(Layer{Origin: Mod, Name: m.Name, Version: m.Version, Game: m.Game, Requires: m.lenders, Replaces: m.Replaces}, m.folder)
		g.bundle.looks = append(g.bundle.looks, lookFolder{folder: m.folder})
		g.addLocales(m.Name, m.folder)
		g.noticeStrays(m.folder)
		g.noticeUnreadLua(m.folder)
	}
}

func (g *gatherer) findLayers() (mods []*Package, base folder, found bool) {
	mods, complete := g.orderMods()
	if !complete {
		return nil, folder{}, false // without one of the mods, the others would seem full of faults
	}
	for _, m := range mods {
		if !m.IsAdventure {
			g.Adventure = cmp.Or(g.Adventure, m.Adventure)
		}
	}
	base, found = g.findBase()
	return mods, base, found
}

func (g *gatherer) add(layer *Layer, role Role, path folder) {
	if file, ok := path.read(role, &g.faults); ok {
		layer.Files = append(layer.Files, file)
	}
}

func (g *gatherer) addParams(layer *Layer, dir folder) {
	if file, ok := dir.find(paramsName); ok {
		g.add(layer, ParamsFile, file)
	}
}

func (g *gatherer) addFolder(layer Layer, dir folder) {
	for i, name := range []string{"messages.toml", "rules.toml", "monsters.txt", "riddles.txt"} {
		// Skip the built-in messages.toml, which readRules always loads first.
		if file, ok := dir.find(name); ok && (i > 0 || !dir.isBuiltIn()) {
			g.add(&layer, []Role{RulesFile, RulesFile, MonstersFile, RiddlesFile}[i], file)
		}
	}
	g.addParams(&layer, dir)
	for _, file := range dir.withSuffix("tables", ".toml") {
		g.add(&layer, TableFile, file)
	}
	for _, file := range dir.withSuffix("events", ".lua") {
		g.add(&layer, ScriptFile, file)
	}
	dir.luaFiles("lib", func(path folder, name string) {
		if name == stem(path.shown) {
			g.add(&layer, ModuleFile, path)
			return
		}
		// A borrowed library may bring files that nothing requires, so an unreadable one in a subfolder is only a warning.
		var faults problem.List
		if file, ok := path.read(ModuleFile, &faults); ok {
			file.Module = name
			layer.Files = append(layer.Files, file)
		} else {
			g.faults.Advise(path.shown, faults[0].Line, "%s", faults[0].Text)
		}
	})
	if !dir.isBuiltIn() {
		dir.luaFiles("events", func(path folder, name string) {
			if name != stem(path.shown) {
				g.faults.Advise(path.shown, 0, "is not read, since it is in a subfolder; move it up into events, or into lib for require")
			}
		})
	}
	for _, file := range dir.withSuffix("maps", ".txt") {
		g.add(&layer, MapFile, file)
	}
	bots := Layer{Files: g.bundle.Bots}
	for _, file := range dir.withSuffix("bots", ".lua") {
		g.add(&bots, ScriptFile, file)
	}
	g.bundle.Layers, g.bundle.Bots = append(g.bundle.Layers, layer), bots.Files
}
