package load

import (
	"path/filepath"
	"slices"
	"strings"
	"unicode"
)

// Slug is the name of the folder that a mod is installed in.
func Slug(name string) string {
	isBreak := func(r rune) bool { return r != '_' && !unicode.IsLetter(r) && !unicode.IsDigit(r) }
	return strings.Join(strings.FieldsFunc(strings.ToLower(name), isBreak), "-")
}

func (r Request) installedHome() string {
	home, _ := filepath.Abs(r.Installed)
	return home
}

func (r Request) installedFolders() []folder {
	if r.Installed == "" {
		return nil
	}
	return slices.DeleteFunc(r.onDisk(r.installedHome()).children(), func(f folder) bool { return !f.isFolder() })
}

func (r Request) findInstalled(name string) (folder, bool) {
	all := r.installedFolders()
	if i := slices.IndexFunc(all, func(f folder) bool { return f.name() == Slug(name) }); i >= 0 {
		return all[i], true
	}
	return folder{}, false
}

// InstalledMods lists the installed mods and adventures.
func InstalledMods(r Request) (all []*Package) {
	for _, dir := range r.installedFolders() {
		all = append(all, new(gatherer).readPackage(dir, dir.name()))
	}
	return all
}

// FindInstalled returns the installed mod or adventure with the given name, or nil.
func FindInstalled(r Request, name string) *Package {
	if dir, ok := r.findInstalled(name); ok {
		return new(gatherer).readPackage(dir, dir.name())
	}
	return nil
}
