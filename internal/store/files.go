package store

import (
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

// Replace writes a file whole or not at all: it writes under a temporary name, and then renames that.
// Every file that the game gives to a user is written through it.
func Replace(path string, data []byte) error {
	old, err := os.Stat(path)
	if err == nil && !old.Mode().IsRegular() {
		return os.WriteFile(path, data, 0o644) // a device or a pipe stays what it is
	}
	if err == nil && old.Mode()&0o200 == 0 {
		return fs.ErrPermission // renaming would pass over a file's being read-only
	}
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	temporary := filepath.Join(filepath.Dir(path), ".dungeon-"+rand.Text()[:8])
	file, err := os.OpenFile(temporary, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
	if err != nil {
		return err
	}
	_, err = file.Write(data)
	if err == nil && old != nil {
		_ = file.Chmod(old.Mode()) // some disks have no permissions
		err = file.Sync()          // or a crash could lose both the old text and the new
	}
	err = errors.Join(err, file.Close())
	if err == nil {
		err = os.Rename(temporary, path)
	}
	if err != nil {
		_ = os.Remove(temporary)
	}
	return err
}

// FreeName returns path if nothing is there, or if mayReplace allows it. Otherwise it adds the first number that makes
// that so, as in results-2.txt. mayReplace may be nil.
func FreeName(path string, mayReplace func(path string) bool) string {
	extension := filepath.Ext(path)
	stem := strings.TrimSuffix(path, extension)
	for n := 2; ; n++ {
		if _, err := os.Lstat(path); err != nil || mayReplace != nil && mayReplace(path) {
			return path
		}
		path = fmt.Sprintf("%s-%d%s", stem, n, extension)
	}
}

// HoldsData reports whether a path leads to an ordinary file that is not empty.
func HoldsData(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.Mode().IsRegular() && info.Size() > 0
}

// SameFile reports whether two paths lead to one file that exists.
func SameFile(a, b string) bool {
	first, _ := os.Stat(a)
	second, _ := os.Stat(b)
	return os.SameFile(first, second)
}

// Reason is why a file operation failed, without the operation and the path.
func Reason(err error) string {
	if inner, ok := errors.AsType[*fs.PathError](err); ok {
		return inner.Err.Error()
	}
	if inner, ok := errors.AsType[*os.LinkError](err); ok {
		return inner.Err.Error()
	}
	return err.Error()
}
