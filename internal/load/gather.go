package load

import (
	"cmp"

	"dungeonescape/internal/problem"
)

type gatherer struct {
	Request
	bundle Bundle
	faults problem.List
}

// Gather reads the files that a request names.
func Gather(r Request) (*Bundle, problem.List) {
	g := &gatherer{Request: r, bundle: Bundle{Reading: reading}}
	mods := g.orderMods()
	for _, m := range mods {
		g.Adventure = cmp.Or(g.Adventure, m.adventure)
	}
	base, ok := g.findBase()
	if !ok {
		return nil, g.faults
	}
	edition := g.findEdition(base, mods)
	g.addFolder(Layer{Origin: Base}, edition)
	if edition.disk != "" && g.Content == "" {
		g.bundle.Notes = append(g.bundle.Notes, "Using the content in ./"+edition.shown+".")
	}
	for _, m := range mods {
		g.checkAdventure(m)
		g.addFolder(Layer{Origin: Mod, Name: m.name}, m.folder)
		g.noticeStrays(m.folder)
	}
	flags := Layer{Origin: Flags}
	g.addLevels(&flags, edition)
	for _, name := range r.Rules {
		if file, ok := g.findRules(name, mods, edition, base); ok {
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
	for _, file := range dir.withSuffix("tables", ".toml") {
		g.add(&layer, TableFile, file)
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
	bots := Layer{Files: g.bundle.Bots}
	for _, file := range dir.withSuffix("bots", ".lua") {
		g.add(&bots, ScriptFile, file)
	}
	g.bundle.Layers, g.bundle.Bots = append(g.bundle.Layers, layer), bots.Files
}
