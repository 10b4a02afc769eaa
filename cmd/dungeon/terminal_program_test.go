//go:build unix

// These tests drive the real program through pipes and a pseudo-terminal.
package main_test

import (
	"context"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

// patience only keeps a broken test from hanging.
const patience = 30 * time.Second

// program is the name under which TestMain puts the test binary on the path, to run as the program. So nothing is built twice.
const program = "dungeon-without-page"

// user runs the program in a folder of their own.
type user struct {
	*testing.T
	dir string
	env []string
}

func newUser(t *testing.T, env ...string) *user {
	if testing.Short() {
		t.Skip("starts many processes")
	}
	dir := t.TempDir()
	return &user{t, dir, append([]string{"DUNGEON_HOME=" + filepath.Join(dir, "home"), "TERM=xterm", "LANG=C.UTF-8"}, env...)}
}

func (u *user) command(args ...string) *exec.Cmd {
	ctx, cancel := context.WithTimeout(u.Context(), patience)
	u.Cleanup(cancel)
	cmd := exec.CommandContext(ctx, program, args...)
	cmd.Dir, cmd.Env = u.dir, u.env
	return cmd
}

// pipe runs the program with those lines as its input, and wants that exit status.
func (u *user) pipe(status int, lines []string, args ...string) (stdout, stderr string) {
	u.Helper()
	var in, out, errs strings.Builder
	for _, line := range lines {
		in.WriteString(line + "\n")
	}
	cmd := u.command(args...)
	cmd.Stdin, cmd.Stdout, cmd.Stderr = strings.NewReader(in.String()), &out, &errs
	if err := cmd.Run(); cmd.ProcessState.ExitCode() != status {
		u.Errorf("dungeon %q, given %q: %v, want status %d\n%s", args, lines, err, status, &errs)
	}
	return out.String(), errs.String()
}

func wantAll(t *testing.T, shown string, wanted ...string) {
	t.Helper()
	for _, want := range wanted {
		if !strings.Contains(shown, want) {
			t.Errorf("no %q in:\n%s", want, shown)
		}
	}
}
