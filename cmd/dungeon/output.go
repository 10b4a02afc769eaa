package main

import (
	"encoding/json"
	"fmt"
	"os"

	"dungeonescape/internal/problem"
	"dungeonescape/internal/textfile"
	"dungeonescape/internal/ui/screen"
)

// output is standard output, but remembers the first write error, so that a command can't appear to succeed on a full
// disk.
type output struct{ err error }

var stdout = new(output)

func (o *output) Write(text []byte) (int, error) {
	n, err := os.Stdout.Write(text)
	if o.err == nil {
		o.err = err
	}
	return n, err
}

// warn prints an error to standard error. It removes escape codes, since errors may quote users' files.
func warn(err error) { fmt.Fprintln(os.Stderr, textfile.Clean(err.Error())) }

// show prints a line to standard output. It removes escape codes, since the text may come from users' files.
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
	sheet := textfile.NewSheet(stdout, rows[0]...)
	for _, row := range rows[1:] {
		sheet.Row(row...)
	}
	return sheet.Close()
}

func warnOf(warnings problem.List) {
	for _, warning := range warnings {
		warn(fmt.Errorf("warning: %w", warning))
	}
}

// showJSON prints one object on a line. Plain data always encodes, and stdout reports its own failure.
func showJSON[T any](object T) { _ = json.NewEncoder(stdout).Encode(object) }

// showList prints some things as lines of JSON, or else as the rows of a table. If there are none, it says so.
func showList[T any](things []T, asJSON bool, none string, row func(T) []string, headings ...string) {
	rows := [][]string{headings}
	for _, thing := range things {
		if asJSON {
			showJSON(thing)
		} else {
			rows = append(rows, row(thing))
		}
	}
	if len(rows) > 1 {
		showTable(rows)
	} else if !asJSON {
		show("%s", none)
	}
}
