package main

import (
	"fmt"
	"os"
	"path/filepath"

	"dungeonescape/internal/problem"
	"dungeonescape/internal/simulate/report"
	"dungeonescape/internal/store"
	"dungeonescape/internal/textfile"
	"dungeonescape/internal/ui/screen"
)

// output remembers its first failure, so that no command can seem to have succeeded on a full disk.
type output struct{ err error }

var stdout = new(output)

func (o *output) Write(text []byte) (int, error) {
	n, err := os.Stdout.Write(text)
	if o.err == nil {
		o.err = err
	}
	return n, err
}

// warn writes to standard error. Errors quote users' files, so they are cleaned.
func warn(err error) { fmt.Fprintln(os.Stderr, textfile.Clean(err.Error())) }

// show writes a line of text that may come from users' files.
func show(format string, args ...any) {
	fmt.Fprintln(stdout, textfile.Clean(fmt.Sprintf(format, args...)))
}

func showTable(rows [][]string) {
	for _, row := range rows {
		for i := range row {
			row[i] = textfile.Line(row[i])
		}
	}
	fmt.Fprint(stdout, screen.Table(rows))
}

// showRows shows rows below their headings, as a table or as CSV.
func showRows(rows [][]string, csv bool) error {
	if !csv {
		showTable(rows)
		return nil
	}
	sheet := report.NewSheet(stdout, rows[0]...)
	for _, row := range rows[1:] {
		sheet.Row(row...)
	}
	return sheet.Close()
}

// outFile is a report that a flag names. It may replace an earlier one of its kind, and nothing else.
type outFile struct {
	path, flag string
	isEarlier  func(text string) bool
}

func htmlFile(path string) outFile { return outFile{path, "--html", report.IsPage} }

// check fails before the work is done, not after.
func (f outFile) check() error {
	if f.path == "" {
		return nil
	}
	if info, err := os.Stat(filepath.Dir(f.path)); err != nil || !info.IsDir() {
		return problem.At(f.path, 0, "is in a folder that does not exist; choose another file for %s", f.flag)
	}
	if info, err := os.Stat(f.path); err == nil && info.Mode().IsRegular() && info.Size() > 0 {
		if old, _ := textfile.Read(f.path, textfile.MaxList); !f.isEarlier(string(old)) {
			return problem.At(f.path, 0, "already exists and is not a report, so it is not overwritten; choose another file for %s", f.flag)
		}
	}
	return nil
}

func (f outFile) write(text string) error {
	if f.path == "" {
		return nil
	}
	if err := os.WriteFile(f.path, []byte(text), 0o644); err != nil {
		return problem.At(f.path, 0, "cannot be written: %s; choose another file for %s", store.Reason(err), f.flag)
	}
	return nil
}
