package ui

import (
	"bufio"
	"io"
	"strings"

	"dungeonescape/core"
)

// keptBytes is how much of a line is kept. It is enough for the game to see that a line is too long.
const keptBytes = 4*core.MaxLine + 4

// Lines reads typed lines from a pipe or a file.
type Lines struct{ in *bufio.Reader }

// NewLines reads from in.
func NewLines(in io.Reader) *Lines { return &Lines{bufio.NewReader(in)} }

// Next returns the next line. A huge line is truncated, but stays long enough to be rejected. Any read error is
// returned as io.EOF.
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
