package ui

import (
	"bufio"
	"io"
	"strings"

	"dungeonescape/core"
)

// keptBytes is enough of a line to tell that it is too long.
const keptBytes = 4*core.MaxLine + 4

// Lines reads typed lines from a pipe or a file.
type Lines struct{ in *bufio.Reader }

// NewLines reads from in.
func NewLines(in io.Reader) *Lines { return &Lines{bufio.NewReader(in)} }

// Next returns the next line, of which a huge one is cut but still too long.
// Any failure to read is the end of input.
func (l *Lines) Next() (string, error) {
	var line []byte
	for {
		part, more, err := l.in.ReadLine()
		if err != nil && line == nil {
			return "", io.EOF
		}
		if len(line) < keptBytes {
			line = append(line, part...)
		}
		if !more {
			return strings.TrimPrefix(string(line), "\ufeff"), nil
		}
	}
}
