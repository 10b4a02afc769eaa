//go:build !windows

package repl

func enableColour() bool { return true }
