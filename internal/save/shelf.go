package save

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"dungeonescape/internal/home"
)

const (
	extension = ".save"
	// A link holds the path of a save that is kept outside the home folder.
	linkExtension = ".link"
)

// Shelf is the unfinished games in a user's folder. Finished ones are moved
// off it, so that looking at it never has to read a save.
type Shelf struct{ Home home.Dir }

// PathFor is where a new game is saved.
func (s Shelf) PathFor(h Header) string {
	return filepath.Join(s.Home.Saves(), h.Adventure+"-"+h.Started.Format("20060102-150405")+"-"+h.ID[:6]+extension)
}

// Link puts a game that is saved elsewhere on the shelf. Without the link it
// still resumes by its path, so a failure is not reported.
func (s Shelf) Link(h Header, path string) {
	absolute, _ := filepath.Abs(path)
	if os.MkdirAll(s.Home.Saves(), 0o700) == nil {
		_ = os.WriteFile(filepath.Join(s.Home.Saves(), h.ID+linkExtension), []byte(absolute), 0o600)
	}
}

// Shelved is one unfinished game.
type Shelved struct {
	Path   string
	Played time.Time
}

// Unfinished lists the games, the last played first.
func (s Shelf) Unfinished() []Shelved {
	entries, _ := os.ReadDir(s.Home.Saves())
	var games []Shelved
	for _, e := range entries {
		game := Shelved{Path: filepath.Join(s.Home.Saves(), e.Name())}
		if strings.HasSuffix(e.Name(), linkExtension) {
			target, _ := os.ReadFile(game.Path)
			game.Path = string(target)
		} else if !strings.HasSuffix(e.Name(), extension) {
			continue
		}
		info, err := os.Stat(game.Path)
		if err == nil && info.Size() > 0 && !slices.ContainsFunc(games, func(other Shelved) bool { return other.Path == game.Path }) {
			game.Played = info.ModTime()
			games = append(games, game)
		}
	}
	slices.SortStableFunc(games, func(a, b Shelved) int { return b.Played.Compare(a.Played) })
	return games
}

// Finish takes a game off the shelf, and returns where its save now is.
func (s Shelf) Finish(path string) string {
	absolute, _ := filepath.Abs(path)
	links, _ := filepath.Glob(filepath.Join(s.Home.Saves(), "*"+linkExtension))
	linked := false
	for _, link := range links {
		if target, _ := os.ReadFile(link); string(target) == absolute {
			linked = os.Remove(link) == nil
		}
	}
	if saves, _ := filepath.Abs(s.Home.Saves()); linked || filepath.Dir(absolute) != saves {
		return path
	}
	moved := filepath.Join(s.Home.Finished(), filepath.Base(path))
	if os.MkdirAll(s.Home.Finished(), 0o700) != nil || os.Rename(path, moved) != nil {
		return path
	}
	return moved
}
