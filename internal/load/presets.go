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
	return stems(base.withSuffix("presets", ".toml"))
}

// ruleFiles resolves each --rules argument to a file or a preset. A file wins over a preset of the same name.
func (g *gatherer) ruleFiles(mods []*Package, edition, base folder) (files []folder) {
	for _, name := range g.Rules {
		file := g.onDisk(name)
		if info, err := os.Stat(file.disk); err == nil && !info.IsDir() && !g.BuiltIn || strings.ContainsAny(name, `./\`) {
			files = append(files, file)
			continue
		}
		presets := presetFiles(mods, edition, base)
		names := stems(presets)
		if i := slices.Index(names, strings.ToLower(name)); i >= 0 {
			files = append(files, presets[i])
			continue
		}
		if _, err := os.Stat(file.disk + ".toml"); err == nil {
			names = []string{name + ".toml"}
		}
		g.faults.Add("--rules "+name, 0, "is neither a file nor a preset of this adventure; %s", problem.Hint(name, names))
	}
	return files
}

// presetFiles lists the presets in order of precedence: the mods' from last to first, then the edition's, the
// adventure's and, for a user's copy of an adventure, the built-in ones.
func presetFiles(mods []*Package, edition, base folder) (presets []folder) {
	for _, m := range slices.Backward(mods) {
		presets = append(presets, m.withSuffix("presets", ".toml")...)
	}
	presets = slices.Concat(presets, edition.withSuffix("presets", ".toml"), base.withSuffix("presets", ".toml"))
	if base.isBuiltIn() {
		return presets
	}
	original, _ := builtInBase(describe(base).ID)
	return append(presets, original.withSuffix("presets", ".toml")...)
}

// PresetsFor lists the presets that --rules accepts for a request's adventure and mods.
func PresetsFor(r Request) []string {
	mods, base, ok := (&gatherer{Request: r}).findLayers()
	if !ok {
		return nil
	}
	return slices.Compact(slices.Sorted(slices.Values(stems(presetFiles(mods, base, base)))))
}
