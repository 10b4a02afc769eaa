package terminal

import (
	"fmt"
	"os"
	"os/signal"
	"runtime"
	"syscall"

	"golang.org/x/term"
)

// restoreOnSignal makes a signal end the program with the terminal as it was
// found. Every answer is already saved, so there is nothing else to do.
func restoreOnSignal() (stop func()) {
	restoreInput, restoreOutput := remember(os.Stdin), remember(os.Stdout)
	signals, stopped := make(chan os.Signal, 1), make(chan struct{})
	signal.Notify(signals, os.Interrupt, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGQUIT)
	go func() {
		defer close(stopped)
		caught, signalled := <-signals
		if !signalled {
			return
		}
		restoreInput()
		// liner may be just about to turn echo off again, which it does through
		// standard input. On Windows, closing that would wait for a read to end.
		if runtime.GOOS != "windows" {
			os.Stdin.Close()
		}
		restoreOutput()
		fmt.Println()
		// Ctrl-C and a closed window are ways of leaving. The others are reported as a shell would.
		if caught == syscall.SIGTERM || caught == syscall.SIGQUIT {
			os.Exit(128 + int(caught.(syscall.Signal)))
		}
		os.Exit(0)
	}()
	return func() {
		signal.Stop(signals)
		close(signals)
		<-stopped
	}
}

func remember(terminal *os.File) (restore func()) {
	fd := int(terminal.Fd())
	state, err := term.GetState(fd)
	return func() {
		if err == nil {
			_ = term.Restore(fd, state) // the terminal may be gone
		}
	}
}
