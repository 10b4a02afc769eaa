package load

import (
	"cmp"
	"strconv"

	"dungeonescape/internal/problem"
)

// levelFiles returns levels/1.toml, levels/2.toml and so on, up to the first that is missing.
func levelFiles(base folder) (files []folder) {
	for {
		file, ok := base.find("levels", strconv.Itoa(len(files)+1)+".toml")
		if !ok {
			return files
		}
		files = append(files, file)
	}
}

// addLevels applies every level up to the one asked for.
func (g *gatherer) addLevels(flags *Layer, base folder) {
	g.bundle.Levels = len(base.withSuffix("levels", ".toml"))
	if g.Level == 0 {
		return
	}
	switch files, flag := levelFiles(base), "--level "+strconv.Itoa(g.Level); {
	case files == nil:
		g.faults = append(g.faults, problem.At(flag, 0, "these rules have no levels; leave it out"))
	case g.Level < 0 || g.Level > len(files):
		g.faults = append(g.faults, problem.At(flag, 0, "there is no such level; use 1 to %d", len(files)))
	default:
		for _, file := range files[:g.Level] {
			g.add(flags, RulesFile, file)
		}
	}
}

// Levels names what each of an adventure's levels adds, the first level first. It ignores errors, which Build reports.
func Levels(r Request) (names []string) {
	_, base, found := (&gatherer{Request: r}).findLayers()
	if !found {
		return nil
	}
	for i, path := range levelFiles(base) {
		name := "Level " + strconv.Itoa(i+1)
		for _, hardship := range path.peek().At("hardships").Items {
			name = cmp.Or(hardship.At("name").Text, name)
		}
		names = append(names, name)
	}
	return names
}
