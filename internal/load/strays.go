package load

import (
	"fmt"
	"slices"
	"strings"

	"dungeonescape/internal/load/archive"
	"dungeonescape/internal/problem"
	"dungeonescape/scripting"
)

// modParts lists what a mod's folder may hold.
var modParts = []string{"mod.toml", "rules.toml", "messages.toml", paramsName, lookName, "pictures", localeName, "monsters.txt", "riddles.txt", "events", "lib", "maps", "presets", "tables", "tests", "bots"}

// noticeStrays reports files in a mod that the game won't read because they are misnamed or misplaced.
func (g *gatherer) noticeStrays(dir folder) {
	names, _ := dir.names()
	used := false
	for i, name := range names {
		lower, path := strings.ToLower(name), dir.join(name).shown
		near := problem.Nearest(lower, modParts)
		if j := slices.IndexFunc(modParts, func(k string) bool { return strings.Contains(k, ".") && stem(k) == stem(stem(lower)) }); j >= 0 {
			near = modParts[j]
		}
		_, hasNear := dir.find(near)
		switch {
		case slices.Contains(modParts, lower) && i > 0 && strings.EqualFold(names[i-1], name):
			g.faults.Add(path, 0, "differs from %s only in letter case; keep one of them", names[i-1])
		case slices.Contains(modParts, lower):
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
		g.faults.Add(dir.shown, 0, "%s", whyNoMod(dir))
	}
}

// whyNoMod explains a folder or a zip that has none of a mod's files at its top.
func whyNoMod(dir folder) string {
	var mods, zips []string
	var search func(at folder, path string)
	search = func(at folder, path string) {
		for _, inner := range at.children() {
			switch name := inner.name(); {
			case archive.IsLitter(name):
			case inner.endsIn(".zip"):
				zips = append(zips, path+name)
			case inner.holdsMod():
				mods = append(mods, path+name)
			case strings.Count(path, "/") < 2:
				search(inner, path+name+"/")
			}
		}
	}
	search(dir, "")
	unpack := "unpack it, and "
	if dir.disk != "" {
		unpack = ""
	}
	switch {
	case len(mods) > 1:
		return fmt.Sprintf("holds %d mods, not one: %.200s; %sgive each by itself", len(mods), strings.Join(mods, ", "), unpack)
	case len(mods) == 1:
		return fmt.Sprintf("holds the mod %.80s among other folders; %sgive that folder", mods[0], unpack)
	case len(zips) > 0:
		return fmt.Sprintf("holds another zip, not a mod's files: %.200s; %sgive the zip that is inside", strings.Join(zips, ", "), unpack)
	}
	return "holds nothing that a mod is made of; add a rules.toml, monsters.txt, riddles.txt or events/*.lua"
}

func (f folder) holdsMod() bool {
	names, _ := f.names()
	return slices.ContainsFunc(names, func(name string) bool { return slices.Contains(modParts, strings.ToLower(name)) })
}

// noticeUnreadLua reports Lua in a folder from which nothing is run.
func (g *gatherer) noticeUnreadLua(dir folder) {
	if !dir.holdsMod() {
		return
	}
	dir.luaFiles("events", func(path folder, name string) {
		if name != stem(path.shown) {
			g.faults.Advise(path.shown, 0, "is not read, since it is in a subfolder; move it up into events, or into lib for require")
		}
	})
	names, _ := dir.names()
	for _, sub := range names {
		isRead := slices.Contains([]string{"events", "lib", "tests", "bots", "adventures", "editions", "testdata"}, strings.ToLower(sub))
		if isRead || archive.IsLitter(sub) || !dir.join(sub).isFolder() || dir.join(sub).holdsMod() {
			continue
		}
		dir.luaFiles(sub, func(path folder, _ string) {
			file, _ := path.read(ScriptFile, new(problem.List))
			if scripting.FirstRegistration(file.Text) > 0 {
				g.faults.AddMild(path.shown, 0, "is not read, so its scripts never happen; move it into the events folder")
			} else {
				g.faults.Advise(path.shown, 0, "is not read; move it into the lib folder to require it, or out of the mod")
			}
		})
	}
}
