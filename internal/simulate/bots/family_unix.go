//go:build unix

package bots

import (
	"os"
	"os/exec"
	"syscall"
)

// startFamily gives a program a process group of its own, which its children join.
func startFamily(cmd *exec.Cmd) { cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true} }

func killFamily(p *os.Process) error {
	_ = p.Kill() // in case it has left its group
	return syscall.Kill(-p.Pid, syscall.SIGKILL)
}
