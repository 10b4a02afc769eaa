package session

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"dungeonescape/internal/gametest"
	"dungeonescape/internal/load"
	"dungeonescape/internal/store"
	"dungeonescape/internal/store/save"
)

// memory is a storage with one slot and no files, as a browser would supply.
type memory struct {
	text     []byte
	finished bool
	scores   []store.Score
}

func (m *memory) Create(string, save.Header, func(error)) (save.Slot, error) { return m, nil }

func (m *memory) Open(name string, _ func(error)) (*save.File, save.Slot, error) {
	file, err := save.Parse(name, m.text)
	return file, m, err
}

func (m *memory) Unfinished() []save.Unfinished {
	if m.text == nil || m.finished {
		return nil
	}
	return []save.Unfinished{{Name: m.Name()}}
}

func (m *memory) AddScore(s store.Score) (int, error) {
	m.scores = append(m.scores, s)
	return len(m.scores), nil
}

func (m *memory) Write(text []byte) error {
	m.text = slices.Clone(text)
	return nil
}

func (*memory) ClaimDaily(string) bool { return true }
func (*memory) KeepFolder(_, _ string) {}
func (*memory) Folder(string) string   { return "" }
func (*memory) Name() string           { return "the slot" }
func (*memory) Sync()                  {}
func (*memory) Close()                 {}
func (m *memory) Finish()              { m.finished = true }

func TestAGameIsSavedResumedAndScoredWithNoFiles(t *testing.T) {
	storage, content := &memory{}, gametest.Load(t, load.Request{Adventure: "jailbreak", Sets: []string{`key.room="armory"`}})
	first, second := gametest.Typing("s", "d"), gametest.Typing("w", "d")
	err := errors.Join(
		(&Session{Display: first, Asides: io.Discard, Storage: storage}).Start(NewGame{Content: content, Names: []string{"Al"}}),
		(&Session{Display: second, Asides: io.Discard, Storage: storage}).Resume("", true),
	)
	if err != nil || second.Result == nil || len(storage.scores) != 1 || !storage.finished {
		t.Fatalf("%v, with the scores %v after:\n%s", err, storage.scores, second)
	}
	gametest.Equal(t, "the score entered", storage.scores[0].Cause, "escaped")
}

func TestASaveDoesNotShowTheUsersFoldersAndStillReloads(t *testing.T) {
	home := filepath.Join(t.TempDir(), "private-name")
	t.Setenv("HOME", home)
	t.Setenv("USERPROFILE", home)
	gametest.Write(t, filepath.Join(home, "work", "near", "rules.toml"), lampRules)
	gametest.Write(t, filepath.Join(home, "far", "events", "rub.lua"), rubScript("Old genie."))
	u, request := newUser(t), gametest.Cellar(t)
	request.Mods = []string{"near", filepath.Join(home, "far")}
	t.Chdir(filepath.Join(home, "work"))
	u.start(request, "rub")

	t.Chdir(t.TempDir())
	gametest.Write(t, filepath.Join(home, "far", "events", "rub.lua"), rubScript("New genie."))
	if s := u.resume("", "reload", "rub"); !strings.Contains(s.String(), "New genie.") {
		t.Errorf("reloading from another folder:\n%s", s)
	}
	if strings.Contains(gametest.Read(t, u.unfinished()[0].Name), "private-name") {
		t.Error("the save shows the user's folder")
	}
	u.resume("", winning...)
	kept, _ := os.ReadDir(u.home.Folders())
	gametest.Equal(t, "folders remembered after the end", len(kept), 0)
}
