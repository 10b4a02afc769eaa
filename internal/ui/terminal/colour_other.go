//go:build !windows

package terminal

func enableColour() bool { return true }
