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

func (r Request) installedFolders() (all []folder) {
	if r.Installed == "" {
		return nil
	}
	dir := folder{shown: r.installedHome(), disk: r.installedHome()}
	names, _ := dir.names()
	for _, name := range names {
		if dir.join(name).isFolder() {
			all = append(all, dir.join(name))
		}
	}
	return all
}

func (r Request) findInstalled(name string) (folder, bool) {
	all := r.installedFolders()
	if i := slices.IndexFunc(all, func(f folder) bool { return filepath.Base(f.disk) == Slug(name) }); i >= 0 {
		return all[i], true
	}
	return folder{}, false
}

// InstalledMods lists the installed mods and adventures.
func InstalledMods(r Request) (all []*Package) {
	for _, dir := range r.installedFolders() {
		all = append(all, (&gatherer{Request: r}).readPackage(dir, filepath.Base(dir.disk)))
	}
	return all
}

// FindInstalled returns the installed mod or adventure with the given name, or nil.
func FindInstalled(r Request, name string) *Package {
	if dir, ok := r.findInstalled(name); ok {
		return (&gatherer{Request: r}).readPackage(dir, filepath.Base(dir.disk))
	}
	return nil
}
