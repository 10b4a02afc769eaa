package main

import (
	"encoding/json"
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"dungeonescape/internal/gametest"
	"dungeonescape/internal/simulate/report"
)

// reachProgram says what it could reach of the test's own file, server and environment, and of its own folder.
const reachProgram = `
import os, socket, sys
def can(do):
    try:
        do()
        return "yes"
    except (OSError, KeyError):
        return "no"
sys.exit(" ".join([
    "read:" + can(lambda: open(%[1]q).read()),
    "write:" + can(lambda: open(%[1]q, "a").write("!")),
    "network:" + can(lambda: socket.create_connection(("127.0.0.1", %[2]d), 5)),
    "environment:" + can(lambda: os.environ["COURSE_NOTE"]),
    "own:" + can(lambda: open("notes.txt", "w").write(open("data.txt").read())),
]))
`

func TestAClassesProgramsAreConfined(t *testing.T) {
	if testing.Short() {
		t.Skip("runs other languages' tools")
	}
	t.Parallel()
	for _, tool := range []string{"bwrap", "/usr/bin/python3", "c++"} {
		gametest.Needs(t, tool)
	}
	server, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer server.Close()
	private := gametest.File(t, "gradebook.h", "#error the marks are here\n")
	class := gametest.Folder(t, map[string]string{
		"ann/bot.py": fmt.Sprintf(reachProgram, private, server.Addr().(*net.TCPAddr).Port), "ann/data.txt": "", "bo/bot.cpp": fmt.Sprintf("#include %q\n", private),
	})
	for _, c := range []struct{ flag, program, compiler string }{
		{"--trust=false", "read:no write:no network:no environment:no own:yes", "No such file"},
		{"--trust", "read:yes write:yes network:yes environment:yes own:yes", "the marks are here"},
	} {
		cmd := exec.Command("dungeon", "tournament", class, "--rules", "classic", "--games", "1", "--timeout", "1m", c.flag)
		cmd.Env = append(os.Environ(), "COURSE_NOTE=private")
		if out, err := cmd.CombinedOutput(); err != nil || !strings.Contains(string(out), c.program) || !strings.Contains(string(out), c.compiler) {
			t.Errorf("with %s: %v\n%s", c.flag, err, out)
		}
	}
}

func TestAClassesSeedIsDrawnAndNotPosted(t *testing.T) {
	if testing.Short() {
		t.Skip("starts processes")
	}
	t.Parallel()
	class, page := gametest.Folder(t, map[string]string{"ann/bot.lua": `return function() return "dance" end`}), filepath.Join(t.TempDir(), "ranks.html")
	seedWith := func(flags ...string) uint64 {
		out, err := exec.Command("dungeon", append([]string{"tournament", class, "--rules", "classic", "--games", "2", "--json", "--html", page}, flags...)...).Output()
		var ranking report.Tournament
		if err != nil || json.Unmarshal(out, &ranking) != nil {
			t.Fatalf("%v: %s", err, out)
		}
		if posted := gametest.Read(t, page); strings.Contains(posted, fmt.Sprint(ranking.Seed/10)) || !strings.Contains(posted, "dance") {
			t.Errorf("the page shows the seed %d, or not why games were forfeited", ranking.Seed)
		}
		return ranking.Seed
	}
	if first, second := seedWith(), seedWith(); first == second {
		t.Errorf("two tournaments both have the seed %d", first)
	}
	gametest.Equal(t, "a seed that is given", seedWith("--seed", "8203957162049"), 8203957162049)
}
