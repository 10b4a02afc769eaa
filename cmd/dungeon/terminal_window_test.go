//go:build unix

package main_test

import (
	"bytes"
	"os"
	"os/exec"
	"reflect"
	"regexp"
	"strings"
	"syscall"
	"time"

	"github.com/creack/pty"
	"github.com/hinshun/vt10x"
	"golang.org/x/term"
)

const (
	ctrlC   = "\x03"
	ctrlD   = "\x04"
	upArrow = "\x1b[A"
)

// withoutHints drops the lines that each process shows only once.
func withoutHints(text string) string {
	return regexp.MustCompile(`(Type help at any menu|Here a command needs a slash|(\x1b\[1;35m)?Tip:).*\n`).ReplaceAllString(text, "")
}

// window is the program in a terminal. It reads output only while it waits for some.
type window struct {
	*user
	cmd           *exec.Cmd
	master, slave *os.File
	modes         *term.State
	columns, rows int
	output        []byte
}

func must[T comparable](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// pollable reopens a file so that its reads take a deadline.
func pollable(f *os.File) *os.File {
	defer f.Close()
	syscall.ForkLock.RLock() // a copy in another test's child would keep the terminal open
	defer syscall.ForkLock.RUnlock()
	fd := must(syscall.Dup(int(f.Fd())))
	syscall.CloseOnExec(fd)
	if err := syscall.SetNonblock(fd, true); err != nil {
		panic(err)
	}
	return os.NewFile(uintptr(fd), f.Name())
}

// open starts the program, and waits for its first prompt.
func (u *user) open(columns, rows int, args ...string) *window {
	u.Helper()
	master, slave, err := pty.Open()
	if err != nil {
		u.Fatal(err)
	}
	if err := pty.Setsize(master, &pty.Winsize{Cols: uint16(columns), Rows: uint16(rows)}); err != nil {
		u.Fatal(err)
	}
	w := &window{user: u, cmd: u.command(args...), master: pollable(master), slave: slave, columns: columns, rows: rows}
	w.modes = must(term.GetState(int(slave.Fd())))
	w.cmd.Stdin, w.cmd.Stdout, w.cmd.Stderr = slave, slave, slave
	w.cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true, Setctty: true}
	if err := w.cmd.Start(); err != nil {
		u.Fatal(err)
	}
	u.Cleanup(func() {
		w.master.Close()
		w.slave.Close()
		w.cmd.Wait()
	})
	w.press("", "\n> ")
	return w
}

// press sends keys, and returns the output that follows once it holds a text.
func (w *window) press(keys, until string) string {
	w.Helper()
	from := len(w.output)
	w.master.WriteString(keys)
	w.master.SetReadDeadline(time.Now().Add(patience))
	for buffer := make([]byte, 4096); !bytes.Contains(w.output[from:], []byte(until)); {
		n, err := w.master.Read(buffer)
		w.output = append(w.output, buffer[:n]...)
		if err != nil {
			w.Fatalf("after %q, no %q: %v\n%s", keys, until, err, w.screen())
		}
	}
	return string(w.output[from:])
}

// enter types lines, each at its own prompt, and returns what the last one led to.
func (w *window) enter(lines ...string) (shown string) {
	w.Helper()
	for _, line := range lines {
		shown = w.press(line+"\r", "\n> ")
	}
	return shown
}

// screen is what a person would see now.
func (w *window) screen() string {
	terminal := vt10x.New(vt10x.WithSize(max(1, w.columns), max(1, w.rows)))
	terminal.Write(w.output)
	var rows []string
	for row := range strings.Lines(terminal.String()) {
		rows = append(rows, strings.TrimRight(row, " \n"))
	}
	return strings.TrimRight(strings.Join(rows, "\n"), "\n")
}

// question is the prompt and the row above it.
func (w *window) question() string {
	rows := strings.Split(withoutHints(w.screen()), "\n")
	return strings.Join(rows[max(0, len(rows)-2):], "\n")
}

func (w *window) wantCleanExit() {
	w.Helper()
	w.wantExit(0)
}

func (w *window) wantExit(status int) {
	w.Helper()
	if err := w.cmd.Wait(); w.cmd.ProcessState.ExitCode() != status {
		w.Errorf("%v\n%s", err, w.screen())
	}
	// Some systems revoke a terminal when its last program ends.
	if now, err := term.GetState(int(w.slave.Fd())); err == nil && !reflect.DeepEqual(now, w.modes) {
		w.Errorf("the terminal is left in the modes %v, not %v", now, w.modes)
	}
}
