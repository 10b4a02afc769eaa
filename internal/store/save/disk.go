package save

import (
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"dungeonescape/internal/lang"
	"dungeonescape/internal/store"
	"dungeonescape/internal/textfile"
)

const (
	extension = ".save"
	// A link is a small file that holds the path of a save kept outside the home folder.
	linkExtension = ".link"
)

// Disk is Storage in files, where a save's name is its path. Finished games are moved to
// a folder of their own, so that listing the unfinished ones never has to read a save.
// With no Home, it keeps only the saves that it is given paths for.
type Disk struct{ Home store.Home }

// Create implements Storage. The file is made by the first Write, so that it is never there without its game.
func (d Disk) Create(path string, h Header, warn func(error)) (Slot, error) {
	if path == "" {
		path = filepath.Join(d.Home.Saves(), h.Adventure+"-"+h.Started.Format("20060102-150405")+"-"+h.ID[:6]+extension)
	}
	if store.HoldsData(path) {
		return nil, lang.Problem(path, 0, "already exists, and is not overwritten; go on with it by dungeon resume {file}, or save under another name", "file", textfile.Quote(path))
	}
	return &fileSlot{disk: d, path: path, warn: warn}, nil
}

// Open implements Storage.
func (d Disk) Open(path string, warn func(error)) (*File, Slot, error) {
	info, err := os.Stat(path)
	if err != nil {
		return nil, nil, lang.Problem(path, 0, "{reason}; dungeon resume --list shows the unfinished games", "reason", store.Reason(err))
	}
	s := &fileSlot{disk: d, path: path, warn: warn}
	if err := s.takeLock(); err != nil {
		return nil, nil, err
	}
	f, err := Read(path)
	if err != nil {
		s.Close()
		return nil, nil, err
	}
	s.written = f.text
	if !f.resaved && info.Size() == int64(len(f.text)) {
		s.left = info
	}
	return f, s, nil
}

// Unfinished implements Storage.
func (d Disk) Unfinished() []Unfinished { return listSaves(d.Home.Saves()) }

// listSaves lists the saves that a folder holds or has links to, the last played first.
func listSaves(dir string) []Unfinished {
	entries, _ := os.ReadDir(dir)
	var games []Unfinished
	for _, e := range entries {
		game := Unfinished{Name: filepath.Join(dir, e.Name())}
		if strings.HasSuffix(e.Name(), linkExtension) {
			target, _ := os.ReadFile(game.Name)
			game.Name = string(target)
		} else if !strings.HasSuffix(e.Name(), extension) {
			continue
		}
		info, err := os.Stat(game.Name)
		if err == nil && info.Size() > 0 {
			game.Played = info.ModTime()
			games = append(games, game)
		}
	}
	slices.SortStableFunc(games, func(a, b Unfinished) int { return b.Played.Compare(a.Played) })
	return games
}

// AddScore implements Storage.
func (d Disk) AddScore(score store.Score) (place int, err error) {
	place, err = store.AddScore(d.Home.Scores(), score)
	if err != nil {
		err = lang.Problem(d.Home.Scores(), 0, "the score could not be entered: {reason}; fix that, or set DUNGEON_HOME to a folder that can be written, and dungeon resume the save to enter it", "reason", store.Reason(err))
	}
	return place, err
}

// ClaimDaily implements Storage. If the claim cannot be written, only the scoreboard can show a repeat.
func (d Disk) ClaimDaily(board string) (first bool) {
	scores, _, _ := store.ReadScores(d.Home.Scores())
	if slices.ContainsFunc(scores, func(s store.Score) bool { return s.Board == board }) {
		return false
	}
	_ = os.MkdirAll(d.Home.Dailies(), 0o700) // if this fails, so does making the file
	claim, err := os.OpenFile(filepath.Join(d.Home.Dailies(), digest(board)), os.O_CREATE|os.O_EXCL, 0o600)
	if err == nil {
		claim.Close()
	}
	return !errors.Is(err, os.ErrExist)
}

// LastFinished returns the path of the game that ended last, or "".
func (d Disk) LastFinished() string {
	games := listSaves(d.Home.Finished())
	if len(games) == 0 {
		return ""
	}
	return games[0].Name
}

// KeepFolder implements Storage. A failure is not reported, since reload then uses the working folder.
func (d Disk) KeepFolder(game, folder string) {
	if path := filepath.Join(d.Home.Folders(), digest(game)); folder == "" {
		_ = os.Remove(path)
	} else {
		writeNote(path, folder)
	}
}

// Folder implements Storage.
func (d Disk) Folder(game string) string {
	folder, _ := os.ReadFile(filepath.Join(d.Home.Folders(), digest(game)))
	return string(folder)
}

// digest turns any text into a safe file name.
func digest(text string) string {
	sum := sha256.Sum256([]byte(text))
	return hex.EncodeToString(sum[:8])
}

// writeNote writes a small file that the game can do without.
func writeNote(path, text string) {
	if os.MkdirAll(filepath.Dir(path), 0o700) == nil {
		_ = store.Replace(path, []byte(text))
	}
}

// linkFor returns the path of the link to a save, and the save's absolute path. The link is "" for a save that is in the home folder.
func (d Disk) linkFor(path string) (link, target string) {
	target, _ = filepath.Abs(path)
	if saves, _ := filepath.Abs(d.Home.Saves()); filepath.Dir(target) == saves && filepath.Ext(target) == extension {
		return "", target
	}
	return filepath.Join(d.Home.Saves(), digest(target)+linkExtension), target
}

// link lists a save that is kept elsewhere among the unfinished games. Without the link it can still be resumed by its path.
func (d Disk) link(path string) {
	if link, target := d.linkFor(path); link != "" && d.Home != "" {
		writeNote(link, target)
	}
}

// finish takes a save off the list of unfinished games, and returns where it now is.
func (d Disk) finish(path string) string {
	if link, target := d.linkFor(path); link != "" {
		_ = os.Remove(link) // there may be none
		if d.Home != "" {
			writeNote(filepath.Join(d.Home.Finished(), "last"+linkExtension), target)
		}
		return path
	}
	moved := filepath.Join(d.Home.Finished(), filepath.Base(path))
	if _, err := os.Stat(moved); err == nil || os.MkdirAll(d.Home.Finished(), 0o700) != nil || os.Rename(path, moved) != nil {
		return path
	}
	return moved
}
