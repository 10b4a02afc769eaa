package load

import (
	"slices"
	"strings"

	"dungeonescape/internal/problem"
)

// modParts lists what a mod's folder may hold.
func modParts() []string {
	return []string{"mod.toml", "rules.toml", "messages.toml", "monsters.txt", "riddles.txt", "events", "lib", "maps", "presets", "tables", "tests", "bots"}
}

// noticeStrays reports files in a mod that the game won't read because they are misnamed or misplaced.
func (g *gatherer) noticeStrays(dir folder) {
	known := modParts()
	names, _ := dir.names()
	used := false
	for i, name := range names {
		lower, path := strings.ToLower(name), dir.join(name).shown
		near := problem.Nearest(lower, known)
		if j := slices.IndexFunc(known, func(k string) bool { return strings.Contains(k, ".") && stem(k) == stem(stem(lower)) }); j >= 0 {
			near = known[j]
		}
		_, hasNear := dir.find(near)
		switch {
		case slices.Contains(known, lower) && i > 0 && strings.EqualFold(names[i-1], name):
			g.faults.Add(path, 0, "differs from %s only in letter case; keep one of them", names[i-1])
		case slices.Contains(known, lower):
			used = true
		case strings.HasSuffix(lower, ".lua"):
			g.faults.AddMild(path, 0, "is not read; scripts go in the mod's events folder")
		case near != "" && !hasNear:
			g.faults.AddMild(path, 0, "is not read; did you mean to name it %q?", near)
		}
	}
	for _, file := range dir.withSuffix("events", ".lua.txt") {
		g.faults.AddMild(file.shown, 0, "is not read; a script's name must end in .lua")
	}
	if !used {
		g.faults.Add(dir.shown, 0, "holds nothing that a mod is made of; add a rules.toml, monsters.txt, riddles.txt or events/*.lua")
	}
}
