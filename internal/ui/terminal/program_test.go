//go:build unix

// These tests build the real program, and drive it through pipes and a pseudo-terminal.
package terminal_test

import (
	"context"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"
)

// patience only keeps a broken test from hanging.
const patience = 30 * time.Second

var binary string

func TestMain(m *testing.M) {
	dir, err := os.MkdirTemp("", "dungeon")
	if err != nil {
		panic(err)
	}
	defer os.RemoveAll(dir)
	binary = filepath.Join(dir, "dungeon")
	if out, err := exec.Command("go", "build", "-o", binary, "../../../cmd/dungeon").CombinedOutput(); err != nil {
		panic(fmt.Sprintf("%v\n%s", err, out))
	}
	m.Run()
}

// listSources shows go test what the program is built from, so that an edit
// there does not leave a stale result in its cache.
var listSources = sync.OnceFunc(func() {
	for _, dir := range []string{"cmd", "content", "core", "internal", "scripting"} {
		filepath.WalkDir(filepath.Join("..", "..", "..", dir), func(_ string, _ fs.DirEntry, err error) error { return err })
	}
})

// user runs the program in a folder of their own.
type user struct {
	*testing.T
	dir string
	env []string
}

func newUser(t *testing.T, env ...string) *user {
	listSources()
	dir := t.TempDir()
	return &user{t, dir, append([]string{"DUNGEON_HOME=" + filepath.Join(dir, "home"), "TERM=xterm", "LANG=C.UTF-8"}, env...)}
}

func (u *user) command(args ...string) *exec.Cmd {
	ctx, cancel := context.WithTimeout(u.Context(), patience)
	u.Cleanup(cancel)
	cmd := exec.CommandContext(ctx, binary, args...)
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
