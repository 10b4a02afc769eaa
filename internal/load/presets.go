package load

import (
	"cmp"
	"os"
	"slices"
	"strings"

	"dungeonescape/internal/problem"
)

// Presets lists a built-in adventure's presets.
func Presets(adventure string) []string {
	base, _ := builtInBase(cmp.Or(adventure, DefaultAdventure))
	return problem.Names(base.withSuffix("presets", ".toml"), func(file folder) string { return stem(file.shown) })
}

// findRules resolves a --rules argument to a file or a preset. A file wins over a preset of the same name.
func (g *gatherer) findRules(name string, mods []*Package, edition, base folder) (folder, bool) {
	file := g.onDisk(name)
	if info, err := os.Stat(file.disk); err == nil && !info.IsDir() && !g.BuiltIn || strings.ContainsAny(name, `./\`) {
		return file, true
	}
	var names []string
	for _, preset := range g.presets(mods, edition, base) {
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
	if base.isBuiltIn() {
		return cmp.Or(strings.ToLower(g.Adventure), DefaultAdventure)
	}
	return describe(base).ID
}

// presets lists the preset files in order of precedence: the mods' from last to first, then the edition's, the
// adventure's and the built-in ones.
func (g *gatherer) presets(mods []*Package, edition, base folder) []folder {
	var presets []folder
	for _, m := range slices.Backward(mods) {
		presets = append(presets, m.withSuffix("presets", ".toml")...)
	}
	presets = append(presets, edition.withSuffix("presets", ".toml")...)
	presets = append(presets, base.withSuffix("presets", ".toml")...)
	if original, ok := builtInBase(g.baseID(base)); ok {
		presets = append(presets, original.withSuffix("presets", ".toml")...)
	}
	return presets
}

// PresetsFor lists the presets that --rules accepts for a request's adventure and mods.
func PresetsFor(r Request) []string {
	g := &gatherer{Request: r}
	mods, base, ok := g.findLayers()
	if !ok {
		return nil
	}
	names := problem.Names(g.presets(mods, base, base), func(file folder) string { return stem(file.shown) })
	slices.Sort(names)
	return slices.Compact(names)
}
