package terminal

import (
	"os"
	"path/filepath"
	"strings"

	"dungeonescape/internal/store"
	"dungeonescape/internal/textfile"
)

const (
	keptLines   = 500
	longestKept = 200
)

// history is the file of lines typed in earlier games. It is only a convenience, so read and write errors are ignored.
// We read the file ourselves because liner stops at a bad line and lets escape codes through.
type history struct{ path string }

func (h history) load() []string {
	data, _ := textfile.Read(h.path, textfile.MaxList)
	var lines []string
	for line := range strings.Lines(string(data)) {
		line = textfile.Line(line)
		if line != "" && len(line) <= longestKept {
			lines = append(lines, line)
		}
	}
	kept := lines[max(0, len(lines)-keptLines):]
	if len(lines) > 2*keptLines {
		_ = store.Replace(h.path, []byte(strings.Join(kept, "\n")+"\n"))
	}
	return kept
}

// add appends a line to the file immediately, so that it survives if the program is killed. It returns false if the
// line is too long to keep.
func (h history) add(line string) bool {
	if len(line) > longestKept {
		return false
	}
	_ = os.MkdirAll(filepath.Dir(h.path), 0o700)
	if f, err := os.OpenFile(h.path, os.O_WRONLY|os.O_APPEND|os.O_CREATE, 0o600); err == nil {
		_, _ = f.WriteString(textfile.Line(line) + "\n")
		f.Close()
	}
	return true
}
