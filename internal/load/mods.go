package load

import (
	"cmp"
	"errors"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	"dungeonescape/internal/load/tomltree"
	"dungeonescape/internal/problem"
	"dungeonescape/internal/textfile"
)

type mod struct {
	folder
	name, adventure string
	requires        []string
	manifest        *tomltree.Node
}

func (g *gatherer) readMod(path string) *mod {
	m := &mod{folder: g.onDisk(path)}
	if _, err := m.names(); errors.Is(err, fs.ErrNotExist) {
		g.faults.Add(m.shown, 0, "there is no such folder; check the path, or start a mod with: dungeon new mod %s", m.shown)
		return nil
	} else if err != nil {
		g.faults.Add(m.shown, 0, "is not a folder that can be read; give --mod the folder that holds the mod's files")
		return nil
	}
	absolute, _ := filepath.Abs(m.disk)
	m.name = textfile.Line(filepath.Base(absolute))
	if path, ok := m.find("mod.toml"); ok {
		file, _ := path.read(RulesFile, &g.faults)
		var faults problem.List
		m.manifest, faults = tomltree.Parse(file.Path, file.Text)
		g.faults = append(g.faults, faults...)
		for _, n := range m.manifest.Items {
			g.readManifestKey(m, n)
		}
	}
	return m
}

func (g *gatherer) readManifestKey(m *mod, n *tomltree.Node) {
	known, texts := []string{"name", "description", "version", "author", "adventure", "requires"}, []*tomltree.Node{n}
	if n.Key == "requires" && n.Kind == tomltree.List {
		texts = n.Items
	}
	for _, value := range texts {
		switch text := textfile.Line(value.Text); {
		case !slices.Contains(known, n.Key):
			g.faults.Add(n.File, n.Line, "unknown key %s; %s", n.Key, problem.Hint(n.Key, known))
		case value.Kind != tomltree.Text:
			g.faults.Add(n.File, n.Line, "%s must be text, but is %s; put it in quotes", n.Key, value.Kind)
		case n.Key == "name":
			m.name = cmp.Or(text, m.name)
		case n.Key == "adventure":
			m.adventure = strings.ToLower(text)
		case n.Key == "requires":
			m.requires = append(m.requires, text)
		}
	}
}

// answersTo is true for a mod's own name and its folder's.
func (m *mod) answersTo(name string) bool {
	return strings.EqualFold(m.name, name) || strings.EqualFold(filepath.Base(m.disk), name)
}

// orderMods keeps the order given, but puts each mod after those it requires.
func (g *gatherer) orderMods() []*mod {
	var given, ordered []*mod
	for _, path := range g.Mods {
		m := g.readMod(path)
		if m == nil {
			continue
		}
		if i := slices.IndexFunc(given, func(other *mod) bool { return other.name == m.name }); i < 0 {
			given = append(given, m)
		} else if given[i].disk != m.disk {
			g.faults.Add(m.shown, 0, "has the same name, %q, as the mod in %s; give one another name in its mod.toml", m.name, given[i].shown)
		}
	}
	var visit func(m *mod, chain []string)
	visit = func(m *mod, chain []string) {
		if slices.Contains(ordered, m) {
			return
		}
		chain = append(chain, m.name)
		for _, name := range m.requires {
			at := m.manifest.Child("requires")
			switch i := slices.IndexFunc(given, func(other *mod) bool { return other.answersTo(name) }); {
			case i < 0:
				g.faults.Add(at.File, at.Line, "%s requires the mod %q, which is not loaded; add its folder with another --mod",
					strings.Join(chain, " requires "), name)
			case slices.Contains(chain, given[i].name):
				circle := chain[slices.Index(chain, given[i].name):]
				g.faults.Add(at.File, at.Line, "the requirements are circular: %s requires %s; remove one of them",
					strings.Join(circle, " requires "), given[i].name)
			default:
				visit(given[i], chain)
			}
		}
		ordered = append(ordered, m)
	}
	for _, m := range given {
		visit(m, nil)
	}
	return ordered
}

func (g *gatherer) checkAdventure(m *mod) {
	if m.adventure != "" && !strings.EqualFold(m.adventure, g.Adventure) {
		at := m.manifest.Child("adventure")
		g.faults.Add(at.File, at.Line, "this mod is for the adventure %q, not %q; play that one, or change this line", m.adventure, g.Adventure)
	}
}

// noticeStrays reports files that look meant for the game, but that it would not read.
func (g *gatherer) noticeStrays(dir folder) {
	known := []string{"mod.toml", "rules.toml", "messages.toml", "monsters.txt", "riddles.txt", "events", "lib", "maps", "presets", "tables", "tests", "bots"}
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

// Tests reads the Lua tests of a mod's or an adventure's folder. It also
// says whether the folder is an adventure, and if not, the mod's name.
func Tests(r Request, dir string) (files []File, isAdventure bool, modName string, faults problem.List) {
	g := &gatherer{Request: r}
	m := g.readMod(dir)
	if m == nil {
		return nil, false, "", g.faults
	}
	var layer Layer
	for _, file := range m.withSuffix("tests", ".lua") {
		g.add(&layer, ScriptFile, file)
	}
	if m.manifest == nil && describe(m.folder).Title != "" {
		return layer.Files, true, "", g.faults
	}
	return layer.Files, false, m.name, g.faults
}
