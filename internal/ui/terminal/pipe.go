package terminal

import (
	"fmt"
	"io"

	"dungeonescape/core"
	"dungeonescape/internal/textfile"
	"dungeonescape/internal/ui"
	"dungeonescape/internal/ui/screen"
)

const promptSign = "> "

func standardScreen() screen.Screen { return screen.Screen{Columns: 80, Rows: 24} }

// Pipe is a Console for input that is not interactive, such as a pipe or a file.
type Pipe struct {
	lines *ui.Lines
	out   io.Writer
	// echo writes each line out, which makes the output a transcript.
	echo bool
}

// NewPipe reads from in, and echoes to out.
func NewPipe(in io.Reader, out io.Writer) *Pipe {
	return &Pipe{lines: ui.NewLines(in), out: out, echo: true}
}

// ReadLine implements Console.
func (c *Pipe) ReadLine(*core.Prompt) (string, error) {
	fmt.Fprint(c.out, promptSign)
	line, err := c.lines.Next()
	if c.echo || err != nil {
		fmt.Fprintf(c.out, "%.200s\n", textfile.Line(line))
	}
	return line, err
}

// ReadWord implements Console.
func (c *Pipe) ReadWord([]string) (string, error) { return c.ReadLine(nil) }

// Pause implements Console.
func (*Pipe) Pause(string) string { return "" }

// Screen implements Console.
func (*Pipe) Screen() screen.Screen { return standardScreen() }

// Close implements Console.
func (*Pipe) Close() {}
