package load

import (
	"cmp"
	"path/filepath"
	"slices"

	"dungeonescape/internal/lang"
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
		first.Files = g.read(ParamsFile, base.optional(paramsName)...) // an edition declares only the params in which it differs
	}
	g.addFolder(first, edition)
	if !base.isBuiltIn() {
		g.bundle.Locales = g.locales("", base, "")
		g.bundle.looks = []lookFolder{{base, edition.shown != base.shown}}
	}
	if edition.disk != "" && g.Content == "" && !filepath.IsAbs(edition.shown) {
		g.bundle.Notes = append(g.bundle.Notes, lang.Say("Using the content in {folder}.", "folder", "./"+edition.shown))
	}
	g.addMods(mods)
	ruleFiles := slices.Concat(g.levelsAskedFor(edition), g.ruleFiles(mods, edition, base))
	flags := append(g.read(RulesFile, ruleFiles...), settingFiles(g.Sets...)...)
	for i, name := range []string{r.Monsters, r.Riddles, r.Map} {
		if name != "" {
			flags = append(flags, g.read([]Role{MonstersFile, RiddlesFile, MapFile}[i], r.onDisk(name))...)
		}
	}
	g.bundle.Layers = append(g.bundle.Layers, Layer{Origin: Flags, Files: flags})
	return g.bundle.In(r.Language), g.faults
}

func (g *gatherer) addMods(mods []*Package) {
	for _, m := range mods {
		g.checkAdventure(m)
		g.addFolder(Layer{Origin: Mod, Name: m.Name, Version: m.Version, Game: m.Game, Requires: m.lenders, Replaces: m.Replaces}, m.folder)
		g.bundle.looks = append(g.bundle.looks, lookFolder{folder: m.folder})
		g.bundle.Locales = append(g.bundle.Locales, g.locales(m.Name, m.folder, "")...)
		g.noticeStrays(m.folder)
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

// read returns the files that can be read, and reports the others.
func (g *gatherer) read(role Role, paths ...folder) (files []File) {
	for _, path := range paths {
		if file, ok := path.read(role, &g.faults); ok {
			files = append(files, file)
		}
	}
	return files
}

func (g *gatherer) addFolder(layer Layer, dir folder) {
	if !dir.isBuiltIn() { // readRules always loads the built-in messages first
		layer.Files = append(layer.Files, g.read(RulesFile, dir.optional("messages.toml")...)...)
		g.noticeUnreadLua(dir)
	}
	layer.Files = slices.Concat(
		layer.Files,
		g.read(RulesFile, dir.optional("rules.toml")...),
		g.read(MonstersFile, dir.optional("monsters.txt")...),
		g.read(RiddlesFile, dir.optional("riddles.txt")...),
		g.read(ParamsFile, dir.optional(paramsName)...),
		g.read(TableFile, dir.withSuffix("tables", ".toml")...),
		g.read(ScriptFile, dir.withSuffix("events", ".lua")...),
		g.readModules(dir),
		g.read(MapFile, dir.withSuffix("maps", ".txt")...),
	)
	g.bundle.Layers = append(g.bundle.Layers, layer)
	g.bundle.Bots = append(g.bundle.Bots, g.read(ScriptFile, dir.withSuffix("bots", ".lua")...)...)
}

func (g *gatherer) readModules(dir folder) (files []File) {
	dir.luaFiles("lib", func(path folder, name string) {
		var faults problem.List
		if name == stem(path.shown) {
			files = append(files, g.read(ModuleFile, path)...)
		} else if file, ok := path.read(ModuleFile, &faults); ok {
			file.Module = name
			files = append(files, file)
		} else {
			// A borrowed library may bring files that nothing requires, so an unreadable one in a subfolder is only a warning.
			g.faults.Advise(path.shown, faults[0].Line, "%s", faults[0].Text)
		}
	})
	return files
}
