package main

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"dungeonescape/internal/gametest"
)

var (
	update = flag.Bool("update", false, "rewrite the generated parts of docs/")
)

const checkout = "../.."

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"dungeon": mainWithPage, "dungeon-without-page": main})
}

// mainWithPage carries the browser page's HTML with no engine in it, which is all that publish looks at. web/tests runs the whole page.
func mainWithPage() {
	page, _ := os.ReadFile(os.Getenv("PAGE"))
	plainPage = string(page)
	main()
}

// runScripts runs each script in dir, in an empty folder and with its own home folder.
// A line that starts with [full] runs only in a full run: see gametest.Full.
func runScripts(t *testing.T, dir string) {
	if testing.Short() {
		t.Skip("starts many processes")
	}
	root, _ := filepath.Abs(checkout)
	testscript.Run(t, testscript.Params{
		Dir: dir,
		Setup: func(env *testscript.Env) error {
			env.Setenv("DUNGEON_HOME", filepath.Join(env.WorkDir, ".home"))
			env.Setenv("EXAMPLES", filepath.Join(root, "examples"))
			env.Setenv("PAGE", filepath.Join(root, "web", "index.html"))
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"status": wantStatus},
		Condition: func(name string) (bool, error) {
			if name != "full" {
				return false, fmt.Errorf("unknown condition %q", name)
			}
			return gametest.Full(), nil
		},
	})
}

// wantStatus is "status N command...", which runs a command and checks how it exits.
func wantStatus(ts *testscript.TestScript, _ bool, args []string) {
	got := 0
	if exit, ok := ts.Exec(args[1], args[2:]...).(interface{ ExitCode() int }); ok {
		got = exit.ExitCode()
	}
	if strconv.Itoa(got) != args[0] {
		ts.Fatalf("exit status %d, want %s", got, args[0])
	}
}

func TestCommands(t *testing.T) { runScripts(t, "testdata/script") }

func readFile(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func writeFile(t *testing.T, path, text string) {
	t.Helper()
	if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
}
