package report

import (
	"fmt"
	"io"
	"strings"
	"time"

	"dungeonescape/internal/ui/screen"
)

const (
	quietStart = 500 * time.Millisecond
	redrawGap  = 100 * time.Millisecond
)

// Progress is a bar that appears only after a run has gone on for a while.
type Progress struct {
	out         io.Writer
	done, total int
	next        time.Time
	shown       int
}

// NewProgress returns a bar for a run of total games.
func NewProgress(terminal io.Writer, total int) *Progress {
	return &Progress{out: terminal, total: total, next: time.Now().Add(quietStart)}
}

// Step counts one game.
func (p *Progress) Step() { p.StepOf(p.total, "games") }

// StepOf counts one step, and sets the total and the word for what is counted.
func (p *Progress) StepOf(total int, things string) {
	p.done, p.total = p.done+1, max(total, p.done+1)
	p.draw(float64(p.done)/float64(p.total), "%d of %d %s", p.done, p.total, things)
}

// Show sets the bar to a share from 0 to 1, for work that is not counted in steps.
func (p *Progress) Show(share float64, doing string) { p.draw(share, "%3.0f%% %s", 100*share, doing) }

func (p *Progress) draw(share float64, label string, args ...any) {
	if time.Now().Before(p.next) {
		return
	}
	filled, empty := screen.Bar(share, barWidth)
	line := filled + empty + " " + fmt.Sprintf(label, args...)
	fmt.Fprint(p.out, "\r"+line)
	p.next, p.shown = time.Now().Add(redrawGap), screen.Width(line)
}

// Clear takes the bar away, with any ^C after it.
func (p *Progress) Clear() {
	if p.shown > 0 {
		fmt.Fprint(p.out, "\r"+strings.Repeat(" ", p.shown+2)+"\r")
	}
}
