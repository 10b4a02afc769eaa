//go:build unix

package bots

import (
	"os"
	"os/exec"
	"syscall"
)

// startFamily sets cmd to start in a new process group, so that killFamily can kill its children too.
func startFamily(cmd *exec.Cmd) { cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true} }

func killFamily(p *os.Process) error {
	_ = p.Kill() // in case it has left its group
	return syscall.Kill(-p.Pid, syscall.SIGKILL)
}
