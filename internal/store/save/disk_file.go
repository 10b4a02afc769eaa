package save

import (
	"bytes"
	"cmp"
	"os"
	"path/filepath"
	"runtime"

	"github.com/gofrs/flock"

	"dungeonescape/internal/problem"
	"dungeonescape/internal/store"
	"dungeonescape/internal/textfile"
)

// fileSlot is a Slot in a file, which it locks and appends to. If something else
// replaces, moves or deletes the file, as sync tools do, it writes the whole save again.
type fileSlot struct {
	disk Disk
	path string
	warn func(error)
	file *os.File
	lock *flock.Flock
	// written is the text that is safely in the file.
	written []byte
	// trimmed is true once the file is known to end where written does.
	trimmed bool
	// stale is true while the file needs to be written again from its start.
	stale bool
	// linked is the path that the list of unfinished games has been told of.
	linked string
}

func (s *fileSlot) Name() string { return s.path }

func (s *fileSlot) Write(text []byte) error {
	if len(text) == 0 {
		s.Close()
		return os.Remove(s.path)
	}
	if !s.intact() {
		if err := s.rewrite(text); err != nil {
			return err
		}
	}
	if len(text) < len(s.written) {
		s.written, s.trimmed = text, false
	}
	if err := s.open(); err != nil {
		return err
	}
	size := int64(len(s.written))
	if !s.trimmed {
		if err := s.file.Truncate(size); err != nil {
			return err
		}
		s.trimmed = true
	}
	if _, err := s.file.WriteAt(text[size:], size); err != nil {
		_ = s.file.Truncate(size) // if this fails too, reading drops the torn line
		return err
	}
	s.written = text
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
	if s.lock != nil {
		return nil
	}
	path := s.path
	if runtime.GOOS == "windows" {
		path += ".lock" // on Windows, a lock on the save itself would block our own reads
	}
	s.lock = flock.New(path)
	if locked, err := s.lock.TryLock(); !locked && err == nil {
		s.lock = nil
		return problem.At(s.path, 0, "is being played in another window; quit that game first")
	}
	return nil
}

func (s *fileSlot) open() error {
	if s.file != nil {
		return nil
	}
	file, err := os.OpenFile(s.path, os.O_WRONLY, 0)
	if err != nil {
		return err
	}
	if err := s.takeLock(); err != nil {
		file.Close()
		return err
	}
	s.file = file
	return nil
}

// intact reports whether the path still leads to the file that has been written, at the size that it was left.
func (s *fileSlot) intact() bool {
	there, err := os.Stat(s.path)
	if s.file == nil {
		return !s.stale && err == nil
	}
	ours, _ := s.file.Stat()
	return err == nil && os.SameFile(ours, there) && (!s.trimmed || !there.Mode().IsRegular() || there.Size() == int64(len(s.written)))
}

// rewrite writes the whole save. If something else now has its path, the save moves to a numbered name beside it.
func (s *fileSlot) rewrite(text []byte) error {
	s.Close()
	taken := s.path
	s.path = store.FreeName(taken, s.supersedes)
	if s.path != taken {
		s.warn(problem.At(taken, 0, "has been replaced by something else, which is left alone. This game is now saved in %s", textfile.Quote(s.path)))
	}
	s.stale = true // so that the next Write tries again if this fails
	if err := cmp.Or(os.MkdirAll(filepath.Dir(s.path), 0o700), store.Replace(s.path, text)); err != nil {
		return err
	}
	s.written, s.stale, s.trimmed = text, false, true
	return nil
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
