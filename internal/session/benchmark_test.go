package session

import (
	"io"
	"path/filepath"
	"strings"
	"testing"

	"dungeonescape/core"
	"dungeonescape/internal/gametest"
	"dungeonescape/internal/load"
	"dungeonescape/internal/ui/screen"
	"dungeonescape/internal/ui/terminal"
)

// pacer is a colour terminal whose player steps east and west for as long as more allows.
type pacer struct {
	terminal.Pipe
	more func(turn int) bool
}

func (*pacer) Screen() screen.Screen { return screen.Screen{Columns: 80, Rows: 24, Colour: true} }

func (c *pacer) ReadLine(p *core.Prompt) (string, error) {
	turn := p.View().Turn()
	if !c.more(turn) {
		return "", errKilled
	}
	return [...]string{"east", "west"}[turn%2], nil
}

func pace(b *testing.B, r load.Request, more func(turn int) bool) {
	s := newUser(b).session(terminal.New(io.Discard, &pacer{more: more}, false))
	if err := s.Start(NewGame{Content: gametest.Fresh(b, r), Names: []string{"Al"}}); err != errKilled {
		b.Fatal(err)
	}
}

// hugeMaze is a million cells of winding corridor.
func hugeMaze(b *testing.B) load.Request {
	const inner = 998
	wall := strings.Repeat("#", inner+2) + "\n"
	rows := []string{wall, "#S" + strings.Repeat(" ", inner-1) + "#\n"}
	for len(rows) < inner {
		gap := []string{"#" + strings.Repeat("#", inner-1) + " #\n", "# " + strings.Repeat("#", inner) + "\n"}[len(rows)/2%2]
		rows = append(rows, gap, "#"+strings.Repeat(" ", inner)+"#\n")
	}
	path := filepath.Join(b.TempDir(), "huge.txt")
	gametest.Write(b, path, strings.Join(rows, "")+"#E"+strings.Repeat("#", inner)+"\n"+wall)
	return load.Request{Adventure: "maze", Map: path}
}

func BenchmarkOpenHugeMaze(b *testing.B) {
	maze := hugeMaze(b)
	for b.Loop() {
		pace(b, maze, func(int) bool { return false })
	}
}

func BenchmarkMoveInHugeMaze(b *testing.B) {
	pace(b, hugeMaze(b), func(turn int) bool {
		if turn == 0 {
			b.ResetTimer()
		}
		return turn < b.N
	})
}
