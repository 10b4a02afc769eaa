package main

import (
	"fmt"
	"os"

	"dungeonescape/internal/textfile"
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
