package load

import (
	"cmp"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"dungeonescape/internal/load/archive"
	"dungeonescape/internal/load/tomltree"
	"dungeonescape/internal/problem"
	"dungeonescape/internal/textfile"
)

// The size limits for a mod that is packed or installed.
const (
	MostModFiles = 2000
	MostModMiB   = 64
)

// Package is a mod or a whole adventure, in a folder or a zip.
type Package struct {
	Manifest
	IsAdventure bool `json:"-"`

	folder `json:"-"`
	// alias is the folder's name, which other mods may use in place of Name.
	alias string
	// given is the path or name that was passed to Open.
	given    string
	manifest *tomltree.Node
	// lenders maps each required mod's name, as written in mod.toml, to that mod's real name.
	lenders map[string]string
}

// Path returns where the package was found, as shown in messages.
func (p *Package) Path() string { return p.shown }

// Files returns the package's files.
func (p *Package) Files() fs.FS {
	if p.disk != "" {
		return os.DirFS(p.disk)
	}
	files, _ := fs.Sub(p.files, p.inner) // can't fail, since the path came from the zip's own listing
	return files
}

// Open opens a mod or adventure, given a folder, a zip or the name it is installed under.
func Open(r Request, name string) (*Package, problem.List) {
	p, faults := OpenAsItIs(r, name)
	if faults.Fatal() {
		return nil, faults
	}
	p.given = name
	return p, nil
}

// OpenAsItIs is like Open, but also returns a package whose mod.toml has faults, so that they can be mended.
func OpenAsItIs(r Request, name string) (*Package, problem.List) {
	g := &gatherer{Request: r}
	p := g.open(name)
	return p, g.faults
}

func (g *gatherer) open(name string) *Package {
	at := g.onDisk(name)
	info, err := os.Stat(at.disk)
	installed, isInstalled := folder{}, false
	if !strings.ContainsAny(name, `/\`) && (err != nil || !info.IsDir() && !strings.Contains(name, ".")) {
		installed, isInstalled = g.findInstalled(name)
	}
	switch _, unreadable := at.names(); {
	case isInstalled:
		at = installed
	case err != nil:
		names := problem.Names(InstalledMods(g.Request), func(p *Package) string { return p.Name })
		fix := problem.HintOr(name, names, "check the path, or start a mod with: dungeon new mod "+textfile.Quote(at.shown))
		g.faults.Add(at.shown, 0, "there is no such folder, zip or installed mod; %s", fix)
		return nil
	case !info.IsDir():
		return g.openZip(at)
	case unreadable != nil:
		g.faults.Add(at.shown, 0, "is not a folder that can be read; check its permissions")
		return nil
	}
	absolute, _ := filepath.Abs(at.disk)
	inner, name := at.unwrapped(filepath.Base(absolute))
	return g.readPackage(inner, name)
}

func (g *gatherer) openZip(at folder) *Package {
	data, err := textfile.Read(at.disk, MostModMiB<<20)
	if err == nil && !archive.Is(data) {
		err = problem.At("", 0, "is neither a folder nor a zip; give the folder that holds the mod's files")
	}
	zipped := folder{shown: at.shown, inner: "."}
	if err == nil {
		zipped.files, err = archive.Open(at.shown, data, MostModFiles, MostModMiB)
	}
	if err != nil {
		g.faults.Add(at.shown, 0, "%s", problem.From(err).Text)
		return nil
	}
	name := filepath.Base(at.disk)
	inner, name := zipped.unwrapped(strings.TrimSuffix(name, filepath.Ext(name)))
	// Strip the branch or tag that Git hosts add to a zip's name, and the " (1)" that browsers add.
	return g.readPackage(inner, regexp.MustCompile(`(-(main|master|v?\d+(\.\d+)+))?( \(\d+\))?$`).ReplaceAllString(name, ""))
}

// unwrapped descends through wrapper folders, which hold one subfolder and no mod files, and returns the mod's folder
// and its name. If it finds no mod, it returns f and name.
func (f folder) unwrapped(name string) (folder, string) {
	inner, innerName := f, name
	for range mostDepth {
		if inner.holdsMod() {
			return inner, innerName
		}
		subfolders := slices.DeleteFunc(inner.children(), func(path folder) bool { return archive.IsLitter(path.name()) || !path.isFolder() })
		if len(subfolders) != 1 {
			break
		}
		inner, innerName = subfolders[0], subfolders[0].name()
	}
	return f, name
}

func (g *gatherer) readPackage(dir folder, name string) *Package {
	p := &Package{folder: dir, alias: name, Manifest: Manifest{Name: textfile.Line(name), Requires: []string{}, Conflicts: []string{}}}
	if path, ok := dir.find("mod.toml"); ok {
		p.manifest = path.parse(&g.faults)
		p.Manifest.read(p.manifest, &g.faults)
	}
	if a := describe(dir); a.whole && p.Adventure == "" {
		p.IsAdventure, p.Description = true, cmp.Or(p.Description, textfile.Line(a.Summary))
		p.Adventure = a.ID
	}
	return p
}

// Tests reads the Lua tests of a mod or an adventure.
func (p *Package) Tests() (files []File, faults problem.List) {
	var g gatherer
	p.luaFiles("tests", func(path folder, _ string) { files = append(files, g.read(ScriptFile, path)...) })
	return files, g.faults
}

// In returns r with the package added: as the content if it is an adventure, or else as the last mod.
func (p *Package) In(r Request) Request {
	if p.IsAdventure {
		r.Content = p.given
	} else {
		r.Mods = append(slices.Clip(r.Mods), p.given)
	}
	return r
}
