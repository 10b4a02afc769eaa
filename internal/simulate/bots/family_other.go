//go:build !unix && !windows

package bots

import (
	"os"
	"os/exec"
)

// A browser cannot start programs. These let the built-in bots be built for one.

func startFamily(*exec.Cmd) {}

func killFamily(p *os.Process) error { return p.Kill() }
