package terminal

import "dungeonescape/internal/ui/screen"

// Aside runs long work between prompts. Meanwhile the terminal is as the shell left it, and Ctrl-C is the work's to handle.
func (r *REPL) Aside(work func()) {
	r.Flush()
	if t, ok := r.console.(*terminal); ok {
		t.stopEditing() // the next read starts it again
		t.stopWatching()
		defer func() { t.stopWatching = restoreOnSignal() }()
	}
	work()
}

// Layout returns the size of the window, and whether the player has asked for words in place of pictures.
func (r *REPL) Layout() (s screen.Screen, plain bool) { return r.screen(), r.plain }
