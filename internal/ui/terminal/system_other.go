//go:build !windows

package terminal

import (
	"os/signal"
	"syscall"
)

func enableColour() bool { return true }

// ignoreResizing stops liner from redrawing the line when the window changes size. The terminal has already wrapped it
// afresh, which liner cannot know, so it would repeat the line. It measures the window again at each prompt.
func ignoreResizing() { signal.Reset(syscall.SIGWINCH) }
