//go:build unix

package simulate_test

import (
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"dungeonescape/internal/gametest"
	"dungeonescape/internal/load"
	"dungeonescape/internal/simulate"
	"dungeonescape/internal/simulate/bots"
)

func tournament(t *testing.T, games int, timeout time.Duration, names ...string) map[string]simulate.Standing {
	t.Helper()
	var entrants []simulate.Entrant
	for _, name := range names {
		bot, err := bots.Entrant(t.Context(), name, timeout)
		if err != nil {
			t.Fatal(err)
		}
		entrants = append(entrants, simulate.Entrant{Name: name, Bot: bot})
	}
	plan := simulate.Plan{Games: games, Seed: 1, Jobs: 2, MaxTurns: 300}
	standings, err := simulate.Tournament(t.Context(), gametest.Load(t, load.Request{}), entrants, plan)
	if err != nil {
		t.Fatal(err)
	}
	byName := map[string]simulate.Standing{}
	for i, s := range standings {
		byName[s.Name] = s
		if i > 0 && s.Wins > standings[i-1].Wins {
			t.Errorf("%s is ranked below %s", s.Name, standings[i-1].Name)
		}
	}
	return byName
}

func TestAFaultLosesOnlyItsGame(t *testing.T) {
	t.Parallel()
	const eachPrompt = `while read -r line; do case $line in '{"type":"prompt"'*) echo %s;; esac; done`
	for _, c := range []struct{ file, text, cause, reason string }{
		{"crash.sh", "echo oops >&2; exit 3", bots.Crashed, "(exit status 3), saying: oops"},
		{"hang.sh", "sleep 100", bots.TimedOut, "flush its output"},
		{"unended.sh", "printf Ann; cat >/dev/null", bots.TimedOut, "does it end each line"},
		{"flood.sh", "cat /dev/zero", bots.Flooded, "8 MiB of output"},
		{"noisy.sh", "cat /dev/zero >&2", bots.Flooded, "standard error"},
		{"yes.sh", "yes", bots.Refused, `went on answering "y"`},
		{"stubborn.sh", fmt.Sprintf(eachPrompt, "dance"), bots.Refused, `at a shop prompt it went on answering "dance"`},
		{"puzzled.sh", fmt.Sprintf(eachPrompt, "/save"), bots.Refused, `"/save"`},
		{"curious.sh", fmt.Sprintf(eachPrompt, "/look"), bots.Flooded, "without an answer"},
		{"quitter.sh", fmt.Sprintf(eachPrompt, "/quit"), bots.Crashed, "it quit"},
		{"notes.txt", "no program", bots.Crashed, "cannot be started"},
		{"empty.lua", "return function() end", bots.Crashed, "empty.lua:1: the bot returned nil"},
		{"broken.lua", "return function(", bots.Crashed, "broken.lua:1:"},
		{"loop.lua", "return function() while true do end end", bots.Crashed, "loop.lua:1:"},
		{"hinted.lua", `return function(p) assert(not p.hint) return "dance" end`, bots.Refused, `"dance"`},
	} {
		t.Run(c.file, func(t *testing.T) {
			t.Parallel()
			if testing.Short() && c.file == "loop.lua" {
				t.Skip("under the race detector the clock comes before the budget")
			}
			timeout := 20 * time.Second
			if c.cause == bots.TimedOut {
				timeout = time.Millisecond
			}
			path := gametest.File(t, c.file, c.text)
			s := tournament(t, 2, timeout, path)[path]
			if len(s.Forfeits) != 2 || s.Wins != 0 || s.Forfeits[1].Seed != 2 || s.Forfeits[1].Cause != c.cause || !strings.Contains(s.Forfeits[1].Reason, c.reason) {
				t.Errorf("got %+v, want %s: %s", s.Forfeits, c.cause, c.reason)
			}
		})
	}
}

func TestNoProcessIsLeftBehind(t *testing.T) {
	t.Parallel()
	// The pipe stays open for as long as any process that inherited it lives.
	pipe := filepath.Join(t.TempDir(), "alive")
	if err := syscall.Mkfifo(pipe, 0o600); err != nil {
		t.Fatal(err)
	}
	reader, err := os.OpenFile(pipe, os.O_RDONLY|syscall.O_NONBLOCK, 0)
	if err != nil {
		t.Fatal(err)
	}
	defer reader.Close()
	for _, rest := range []string{"exit 1", "yes"} {
		tournament(t, 1, time.Minute, gametest.File(t, "parent.sh", "exec 3>"+pipe+"; echo up >&3; (trap '' TERM; sleep 1000) >/dev/null & "+rest))
	}
	_ = reader.SetReadDeadline(time.Now().Add(time.Minute))
	if said, err := io.ReadAll(reader); err != nil || string(said) != "up\nup\n" {
		t.Errorf("%q, %v", said, err)
	}
}

func TestStarterBots(t *testing.T) {
	if testing.Short() {
		t.Skip("runs other toolchains")
	}
	t.Parallel()
	const dir = "../../examples/bots/"
	for tool, bot := range map[string]string{"go": dir + "starter.lua", "python3": dir + "starter.py", "c++": filepath.Join(t.TempDir(), "starter")} {
		t.Run(tool, func(t *testing.T) {
			if _, err := exec.LookPath(tool); err != nil {
				t.Skip(err)
			}
			if tool == "c++" {
				if out, err := exec.Command(tool, "-std=c++11", "-Wall", "-Werror", "-o", bot, dir+"starter.cpp").CombinedOutput(); err != nil {
					t.Fatalf("%v\n%s", err, out)
				}
			}
			standings := tournament(t, 6, time.Minute, "random", bot)
			if s := standings[bot]; s.Forfeits != nil || s.Score.Summary().Mean <= standings["random"].Score.Summary().Mean {
				t.Errorf("%+v", s.Tally)
			}
		})
	}
}
