package terminal

import (
	"fmt"
	"os"
	"os/signal"
	"runtime"
	"syscall"

	"golang.org/x/term"
)

// restoreOnSignal installs a handler that restores the terminal and exits on a signal. Every answer is already saved,
// so there is nothing else to clean up.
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
		// Close standard input, so that liner can't turn echo off again. os.Stdin.Close would leave the descriptor open
		// until a read in progress ends. Skip this on Windows, where closing would wait for that read.
		if runtime.GOOS != "windows" {
			_ = syscall.Close(syscall.Stdin) // the program is about to exit
		}
		restoreOutput()
		fmt.Println()
		// Ctrl-C and closing the window are normal ways to quit. Other signals give the usual status of 128 plus their
		// number.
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
