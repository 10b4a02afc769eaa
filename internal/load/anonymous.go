package load

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	"dungeonescape/internal/load/tomltree"
	"dungeonescape/internal/problem"
)

// A save may be handed to someone else, so its paths must not show the user's name.
// In a save, homeSign stands for the user's home folder.
const homeSign = "~"

// Anonymous returns the request without its Dir, and with the home folder left out of its paths.
func (r Request) Anonymous() Request {
	r.Dir = ""
	return r.withPaths(hideHome)
}

// In reverses Anonymous, given the folder that relative paths start from.
func (r Request) In(dir string) Request {
	r.Dir = dir
	return r.withPaths(func(path string) string {
		rest, hidden := strings.CutPrefix(path, homeSign+string(filepath.Separator))
		if home, err := os.UserHomeDir(); hidden && err == nil {
			return filepath.Join(home, rest)
		}
		return path
	})
}

func (r Request) withPaths(change func(string) string) Request {
	r.Mods, r.Rules = problem.Names(r.Mods, change), problem.Names(r.Rules, change)
	r.Content, r.Monsters, r.Riddles, r.Map = change(r.Content), change(r.Monsters), change(r.Riddles), change(r.Map)
	return r
}

// Anonymous returns the bundle with the home folder left out of its files' paths.
func (b *Bundle) Anonymous() *Bundle {
	return b.Rewritten(func(_ *Layer, file *File) { file.Path = hideHome(file.Path) })
}

// SharedLocales returns the bundle's locales for other people, without the user's home folder in their paths.
func (b *Bundle) SharedLocales() []Locale {
	locales := slices.Clone(b.Locales)
	for i := range locales {
		locales[i].Path = hideHome(locales[i].Path)
	}
	return locales
}

// WithoutRemarks returns the bundle without the comments in the user's own rule files, in the layers of some origins.
// An instructor's remarks are not for the students who are given the game.
func (b *Bundle) WithoutRemarks(origins ...Origin) *Bundle {
	return b.Rewritten(func(layer *Layer, file *File) {
		if slices.Contains(origins, layer.Origin) && (file.Role == RulesFile || file.Role == TableFile) && !IsBuiltInFile(file.Path) {
			file.Text = tomltree.WithoutComments(file.Text)
		}
	})
}

func hideHome(path string) string {
	home, err := os.UserHomeDir()
	if rest, inside := strings.CutPrefix(path, filepath.Clean(home)+string(filepath.Separator)); inside && err == nil {
		return filepath.Join(homeSign, rest)
	}
	return path
}
