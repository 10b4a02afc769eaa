package load

import (
	"cmp"
	"slices"
	"strconv"
)

// levelFiles returns levels/1.toml, levels/2.toml and so on, up to the first that is missing.
func levelFiles(base folder) (files []folder) {
	all := base.withSuffix("levels", ".toml")
	for {
		i := slices.Index(stems(all), strconv.Itoa(len(files)+1))
		if i < 0 {
			return files
		}
		files = append(files, all[i])
	}
}

// levelsAskedFor returns the files of every level up to the one in the request.
func (g *gatherer) levelsAskedFor(base folder) []folder {
	switch files, flag := levelFiles(base), "--level "+strconv.Itoa(g.Level); {
	case g.Level >= 0 && g.Level <= len(files):
		return files[:g.Level]
	case files == nil:
		g.faults.Add(flag, 0, "these rules have no levels; leave it out")
	default:
		g.faults.Add(flag, 0, "there is no such level; use 1 to %d", len(files))
	}
	return nil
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
