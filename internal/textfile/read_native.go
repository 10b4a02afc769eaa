//go:build !wasm

package textfile

import "syscall"

// noWaiting is a flag for opening a file. Without it, opening a pipe that nothing writes to never returns.
const noWaiting = syscall.O_NONBLOCK
