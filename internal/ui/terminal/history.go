package terminal

import (
	"os"
	"path/filepath"
	"strings"

	"dungeonescape/internal/textfile"
)

const (
	keptLines   = 500
	longestKept = 200
)

// history is the lines typed in earlier games. It is a convenience, so a
// failure to read or write it is not worth a word. The file is read here and
// not by liner, which stops at a bad line and lets escape codes through.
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
		_ = os.WriteFile(h.path, []byte(strings.Join(kept, "\n")+"\n"), 0o600)
	}
	return kept
}

// add writes a line at once, so that it outlives a kill, and reports whether it is worth keeping.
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
