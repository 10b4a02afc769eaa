package terminal

import "golang.org/x/sys/windows"

// enableColour turns on escape codes in the Windows console, and reports whether that worked. Older consoles don't
// support them.
func enableColour() bool {
	var mode uint32
	return windows.GetConsoleMode(windows.Stdout, &mode) == nil &&
		windows.SetConsoleMode(windows.Stdout, mode|windows.ENABLE_VIRTUAL_TERMINAL_PROCESSING) == nil
}

// ignoreResizing does nothing, since Windows sends no signal for it.
func ignoreResizing() {}
