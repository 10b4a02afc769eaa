package save

import (
	"bytes"
	"cmp"
	"os"
	"path/filepath"
	"runtime"

	"github.com/gofrs/flock"

	"dungeonescape/internal/lang"
	"dungeonescape/internal/store"
	"dungeonescape/internal/textfile"
)

// fileSlot is a Slot in a file, which it locks and appends to. Whenever the file is not as it was left, as when a sync tool
// has replaced it or it was opened with a torn last line, it writes the whole save instead.
type fileSlot struct {
	disk Disk
	path string
	warn func(error)
	file *os.File
	lock *flock.Flock
	// written is the text that is safely in the file, and left is how the file then was. That is nil if it holds more, or other bytes.
	written []byte
	left    os.FileInfo
	// linked is the path that the list of unfinished games has been told of.
	linked string
}

func (s *fileSlot) Name() string { return s.path }

func (s *fileSlot) Write(text []byte) error {
	if len(text) == 0 {
		s.Close()
		return os.Remove(s.path)
	}
	write := s.rewrite
	if there, err := os.Stat(s.path); err == nil && os.SameFile(there, s.left) && there.Size() == s.left.Size() && len(text) >= len(s.written) {
		write = s.append
	}
	if err := write(text); err != nil {
		return err
	}
	s.written = text
	s.left, _ = os.Stat(s.path) // if this fails, the next Write starts afresh
	if s.linked != s.path {
		s.linked = s.path
		s.disk.link(s.path)
	}
	return nil
}

func (s *fileSlot) Sync() {
	if s.file != nil {
		_ = s.file.Sync() // some kinds of file cannot be synced
	}
}

func (s *fileSlot) Close() {
	if s.file != nil {
		s.file.Close()
	}
	if s.lock != nil {
		s.lock.Close()
		if s.lock.Path() != s.path {
			os.Remove(s.lock.Path())
		}
	}
	s.file, s.lock = nil, nil
}

func (s *fileSlot) Finish() {
	s.Close()
	s.path = s.disk.finish(s.path)
}

// takeLock fails only if another process holds the lock. On a disk that has no locks, the game is saved without one.
func (s *fileSlot) takeLock() error {
	path := s.path
	if runtime.GOOS == "windows" {
		path += ".lock" // on Windows, a lock on the save itself would block our own reads
	}
	s.lock = flock.New(path)
	if locked, err := s.lock.TryLock(); !locked && err == nil {
		s.lock = nil
		return lang.Problem(s.path, 0, "is being played in another window; quit that game first")
	}
	return nil
}

// append adds what is new in text to the file.
func (s *fileSlot) append(text []byte) (err error) {
	if s.file == nil {
		s.file, err = os.OpenFile(s.path, os.O_WRONLY, 0)
	}
	if err != nil {
		return err
	}
	size := int64(len(s.written))
	if _, err := s.file.WriteAt(text[size:], size); err != nil {
		_ = s.file.Truncate(size) // if this fails too, reading drops the torn line
		return err
	}
	return nil
}

// rewrite writes the whole save. If something else now has its path, the save moves to a numbered name beside it.
func (s *fileSlot) rewrite(text []byte) error {
	s.Close()
	taken := s.path
	s.path = store.FreeName(taken, s.supersedes)
	if s.path != taken {
		s.warn(lang.Problem(taken, 0, "has been replaced by something else, which is left alone. This game is now saved in {file}", "file", textfile.Quote(s.path)))
	}
	if err := cmp.Or(os.MkdirAll(filepath.Dir(s.path), 0o700), store.Replace(s.path, text)); err != nil {
		return err
	}
	return s.takeLock()
}

// supersedes reports whether a path holds nothing, or only an earlier part of this game.
func (s *fileSlot) supersedes(path string) bool {
	if !store.HoldsData(path) {
		return true
	}
	data, err := textfile.Read(path, MaxSize)
	if err != nil {
		return false
	}
	if there, err := Parse(path, data); err == nil {
		data = there.text
	}
	return bytes.HasPrefix(s.written, data)
}
