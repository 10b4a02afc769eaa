package main

import (
	"cmp"
	"html"
	"os"
	"path/filepath"
	"strings"

	"dungeonescape/internal/problem"
	"dungeonescape/internal/simulate/report"
	"dungeonescape/internal/store"
	"dungeonescape/internal/textfile"
)

// outFile is a report that a flag names. It may replace an earlier one of its kind, and nothing else.
type outFile struct {
	path, flag string
	// kind names what it is in a message, and is "a report" if it is empty.
	kind      string
	isEarlier func(text string) bool
}

func htmlFile(path string) outFile {
	return outFile{path: path, flag: "--html", isEarlier: report.IsPage}
}

// check reports a file that cannot be written, so that a command can fail before it does its work.
func (f outFile) check() error {
	if f.path == "" {
		return nil
	}
	if info, err := os.Stat(filepath.Dir(f.path)); err != nil || !info.IsDir() {
		return problem.At(f.path, 0, "is in a folder that does not exist; choose another file for %s", f.flag)
	}
	if store.HoldsData(f.path) {
		if old, _ := textfile.Read(f.path, textfile.MaxList); !f.isEarlier(string(old)) {
			return problem.At(f.path, 0, "already exists and is not %s, so it is not overwritten; delete it, or choose another file for %s", cmp.Or(f.kind, "a report"), f.flag)
		}
	}
	return nil
}

func (f outFile) write(text string) error {
	if f.path == "" {
		return nil
	}
	if err := store.Replace(f.path, []byte(withoutHome(text))); err != nil {
		return problem.At(f.path, 0, "cannot be written: %s; choose another file for %s", store.Reason(err), f.flag)
	}
	return nil
}

// withoutHome writes the user's home folder as ~ in a page, since a page may be posted.
func withoutHome(page string) string {
	home, err := os.UserHomeDir()
	if err != nil {
		return page
	}
	const separator = string(filepath.Separator)
	return strings.ReplaceAll(page, html.EscapeString(filepath.Clean(home))+separator, "~"+separator)
}
