package terminal

import "golang.org/x/sys/windows"

// enableColour asks the console to understand escape codes, which older ones cannot.
func enableColour() bool {
	var mode uint32
	return windows.GetConsoleMode(windows.Stdout, &mode) == nil &&
		windows.SetConsoleMode(windows.Stdout, mode|windows.ENABLE_VIRTUAL_TERMINAL_PROCESSING) == nil
}
