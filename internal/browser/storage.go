package browser

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"

	"dungeonescape/internal/store"
	"dungeonescape/internal/store/save"
	"dungeonescape/internal/textfile"
)

// Stored is a change that the page must make to what it has stored.
type Stored struct {
	// Name is the save's name as a file.
	Name string `json:"name"`
	// Text is added to the save, or replaces it if Whole is true. A save that is left empty is deleted.
	Text  string `json:"text"`
	Whole bool   `json:"whole"`
	// Score is a line to add to the scoreboard.
	Score string `json:"score,omitempty"`
	// Daily is a daily board on which a game has now been started.
	Daily string `json:"daily,omitempty"`
	About About  `json:"about"`
}

// Records is what the page has stored besides saves: the scoreboard's lines, and the daily boards that have been tried.
type Records struct {
	Scores  string   `json:"scores"`
	Dailies []string `json:"dailies"`
}

// storage holds one game's save and the scoreboard in memory. It is a save.Storage, and its own only save.Slot.
// The browser's real storage is the page's to write, since only the page can wait for it.
type storage struct {
	name   string
	header save.Header
	text   []byte
	Records
	// cutShort is true if the save has lost its end, and the player has not yet been told.
	cutShort bool
	// sent is the text as the page last had it. The page has not yet had newScore or newDaily.
	sent               []byte
	newScore, newDaily string
}

// changes returns what the page has not yet been sent.
func (s *storage) changes(about About) *Stored {
	added, grew := bytes.CutPrefix(s.text, s.sent)
	if grew && len(added) == 0 && s.newScore == "" {
		return nil
	}
	stored := &Stored{Name: s.name, Text: string(added), Whole: !grew || s.sent == nil, Score: s.newScore, Daily: s.newDaily, About: about}
	s.sent, s.newScore, s.newDaily = s.text, "", ""
	return stored
}

func saveName(h save.Header) string {
	return textfile.Line(fmt.Sprintf("%s-%.6s.save", h.Adventure, h.ID))
}

func (s *storage) Create(name string, h save.Header, _ func(error)) (save.Slot, error) {
	s.name, s.header = cmp.Or(name, saveName(h)), h
	s.text, s.sent = nil, nil
	return s, nil
}

func (s *storage) Open(string, func(error)) (*save.File, save.Slot, error) {
	file, err := save.Parse(s.name, s.text)
	return file, s, err
}

func (s *storage) AddScore(score store.Score) (int, error) {
	line, place := store.Enter([]byte(s.Scores), score)
	s.newScore = string(line)
	return place, nil
}

func (s *storage) ClaimDaily(board string) bool {
	s.newDaily = board
	return !slices.Contains(s.Dailies, board)
}

// Write keeps the text without copying it, since a save.Writer never changes the bytes that it has written.
func (s *storage) Write(text []byte) error {
	s.text = text
	return nil
}

func (s *storage) Name() string { return s.name }

// The page lists the games and locks them, and a browser has no folders.

func (*storage) Unfinished() []save.Unfinished { return nil }
func (*storage) KeepFolder(_, _ string)        {}
func (*storage) Folder(string) string          { return "" }
func (*storage) Sync()                         {}
func (*storage) Close()                        {}
func (*storage) Finish()                       {}
