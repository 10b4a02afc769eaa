package bots

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os/exec"
	"path/filepath"
	"slices"

	"dungeonescape/internal/textfile"
)

// ErrCannotConfine is returned, with the reason, where a student's program could be run only with the user's own rights.
var ErrCannotConfine = errors.New("this machine cannot confine the students' programs")

// confinedTo returns the command as bubblewrap runs it. It can change only one folder and a /tmp of its own, and read
// only those and the system's programs. It has no network, sees no other process, and gets none of the environment.
// If folder is "", the command is returned as it is.
func (c Command) confinedTo(folder string) Command {
	if folder == "" {
		return c
	}
	words := []string{"bwrap", "--unshare-all", "--cap-drop", "ALL", "--die-with-parent", "--new-session", "--proc", "/proc", "--dev", "/dev", "--tmpfs", "/tmp"}
	for _, pattern := range []string{"/usr", "/bin", "/lib*", "/etc/alternatives", "/etc/ld.so.cache", "/etc/java*"} {
		paths, _ := filepath.Glob(pattern) // the patterns are well formed
		for _, path := range paths {
			words = append(words, "--ro-bind-try", path, path)
		}
	}
	words = append(words, "--bind", folder, folder, "--remount-ro", "/", "--chdir", c.Dir, "--")
	return Command{Words: slices.Concat(words, c.Words), Dir: c.Dir, env: []string{"PATH=/usr/local/bin:/usr/bin:/bin", "HOME=/tmp", "LANG=C.UTF-8"}}
}

// checkConfinement confines a program that does nothing.
func checkConfinement(ctx context.Context, folder string) error {
	if _, err := exec.LookPath("bwrap"); err != nil {
		return fmt.Errorf("%w, which takes Linux with the package bubblewrap", ErrCannotConfine)
	}
	if said, err := (Command{Words: []string{"true"}, Dir: folder}).confinedTo(folder).process(ctx).CombinedOutput(); err != nil && ctx.Err() == nil {
		return fmt.Errorf("%w (%s)", ErrCannotConfine, cmp.Or(textfile.Line(string(said)), err.Error()))
	}
	return nil
}

// process sets up the command to run until ctx ends. That also kills its children.
func (c Command) process(ctx context.Context) *exec.Cmd {
	cmd := exec.CommandContext(ctx, c.Words[0], c.Words[1:]...)
	cmd.Dir, cmd.Env, cmd.WaitDelay = c.Dir, c.env, farewell
	cmd.Cancel = func() error { return killFamily(cmd.Process) }
	startFamily(cmd)
	return cmd
}
