package save

import (
	"crypto/sha256"
	"encoding/hex"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"dungeonescape/internal/store"
)

const (
	extension = ".save"
	// A link holds the path of a save that is kept outside the home folder.
	linkExtension = ".link"
)

// Shelf is the unfinished games in a user's folder. Finished ones are moved
// off it, so that looking at it never has to read a save.
type Shelf struct{ Home store.Home }

// PathFor is where a new game is saved.
func (s Shelf) PathFor(h Header) string {
	return filepath.Join(s.Home.Saves(), h.Adventure+"-"+h.Started.Format("20060102-150405")+"-"+h.ID[:6]+extension)
}

// linkFor names the link to a save after its path, since nothing in the save
// itself can be trusted as a file name. It is "" for one that needs no link.
func (s Shelf) linkFor(path string) (link, target string) {
	target, _ = filepath.Abs(path)
	if saves, _ := filepath.Abs(s.Home.Saves()); filepath.Dir(target) == saves && filepath.Ext(target) == extension {
		return "", target
	}
	digest := sha256.Sum256([]byte(target))
	return filepath.Join(s.Home.Saves(), hex.EncodeToString(digest[:8])+linkExtension), target
}

// Link puts a game that is saved elsewhere on the shelf. Without the link it
// still resumes by its path, so a failure is not reported.
func (s Shelf) Link(path string) {
	if link, target := s.linkFor(path); link != "" && os.MkdirAll(s.Home.Saves(), 0o700) == nil {
		_ = os.WriteFile(link, []byte(target), 0o600)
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
		if err == nil && info.Size() > 0 {
			game.Played = info.ModTime()
			games = append(games, game)
		}
	}
	slices.SortStableFunc(games, func(a, b Shelved) int { return b.Played.Compare(a.Played) })
	return games
}

// Finish takes a game off the shelf, and returns where its save now is.
func (s Shelf) Finish(path string) string {
	if link, _ := s.linkFor(path); link != "" {
		_ = os.Remove(link) // there may be none
		return path
	}
	moved := filepath.Join(s.Home.Finished(), filepath.Base(path))
	if _, err := os.Stat(moved); err == nil || os.MkdirAll(s.Home.Finished(), 0o700) != nil || os.Rename(path, moved) != nil {
		return path
	}
	return moved
}
