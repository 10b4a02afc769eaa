package bots

import (
	"errors"
	"os"
	"os/exec"
	"strconv"
	"syscall"
)

func startFamily(*exec.Cmd) {}

// killFamily kills a program and its children. On Windows, the children can be found only while the program is still
// running.
func killFamily(p *os.Process) error {
	if !errors.Is(p.Signal(syscall.Signal(0)), syscall.EWINDOWS) {
		return os.ErrProcessDone
	}
	_ = exec.Command("taskkill", "/T", "/F", "/PID", strconv.Itoa(p.Pid)).Run()
	return p.Kill()
}
