package save

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"dungeonescape/internal/problem"
	"dungeonescape/internal/store"
	"dungeonescape/internal/textfile"
)

// This file writes a save again: one that something else has replaced, moved
// or deleted, as sync tools do, and one whose last turn must be taken back.

// TakeBack drops the last answers, and all that followed them. It reports whether there were that many.
func (w *Writer) TakeBack(answers int) bool {
	text := slices.Concat(w.written, w.pending)
	for range answers {
		last := bytes.LastIndex(text, []byte("\n"+`{"answer":`))
		if last < 0 {
			return false
		}
		text = text[:last+1]
	}
	file, err := Parse(w.Path, text)
	if err != nil {
		return false
	}
	w.keepIntact()
	kept := min(len(w.written), len(text))
	w.written, w.pending, w.sum, w.trimmed = text[:kept:kept], text[kept:], file.sum, false
	w.flush()
	return true
}

// intact reports whether the path still leads to what has been written.
func (w *Writer) intact() bool {
	there, err := os.Stat(w.Path)
	if w.file == nil {
		return !w.resaved && (err == nil || len(w.written) == 0)
	}
	ours, _ := w.file.Stat()
	return err == nil && os.SameFile(ours, there) && !w.resized()
}

// resized reports whether the open file has been cut or added to in place.
func (w *Writer) resized() bool {
	if w.file == nil || !w.trimmed {
		return false
	}
	info, err := w.file.Stat()
	return err == nil && info.Mode().IsRegular() && info.Size() != int64(len(w.written))
}

func (w *Writer) keepIntact() {
	if w.file == nil || w.intact() {
		return
	}
	if err := w.rewrite(); err != nil {
		w.fail(err)
	}
}

// rewrite writes the whole game again: in its place, unless that would lose what is now there.
func (w *Writer) rewrite() error {
	w.Close()
	if !w.supersedes(w.Path) {
		taken := w.Path
		for n := 2; !w.supersedes(w.Path); n++ {
			w.Path = fmt.Sprintf("%s-%d%s", strings.TrimSuffix(taken, extension), n, extension)
		}
		w.warn(problem.At(taken, 0, "has been replaced by something else, which is left alone. This game is now saved in %s", textfile.Quote(w.Path)))
	}
	// Until it is whole and open, it is tried again.
	w.resaved = true
	_ = os.MkdirAll(filepath.Dir(w.Path), 0o700) // writing reports what matters
	if err := store.Replace(w.Path, w.written); err != nil {
		return err
	}
	w.resaved, w.trimmed = false, true
	return w.open()
}

// supersedes reports whether a path holds nothing, or only an earlier part of this game.
func (w *Writer) supersedes(path string) bool {
	if _, err := os.Lstat(path); err != nil {
		return true
	}
	data, err := textfile.Read(path, MaxSize)
	if err != nil {
		return false
	}
	if there, err := Parse(path, data); err == nil {
		data = there.text
	}
	return bytes.HasPrefix(w.written, data)
}
