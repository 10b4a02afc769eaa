//go:build unix

package simulate_test

import (
	"io"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"
	"testing/synctest"
	"time"

	"dungeonescape/internal/gametest"
	"dungeonescape/internal/load"
	"dungeonescape/internal/simulate"
	"dungeonescape/internal/simulate/bots"
)

func tournament(t *testing.T, games int, timeout time.Duration, names ...string) map[string]simulate.Standing {
	t.Helper()
	return tournamentWithin(t, games, bots.Limits{Answer: timeout, StartUp: time.Minute}, names...)
}

func tournamentWithin(t *testing.T, games int, limits bots.Limits, names ...string) map[string]simulate.Standing {
	t.Helper()
	var entrants []simulate.Entrant
	for _, name := range names {
		bot, err := bots.Entrant(t.Context(), name, limits)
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
	for _, c := range []struct{ file, text, cause, reason string }{
		{"crash.sh", "echo oops >&2; exit 3", bots.Crashed, "(exit status 3), saying: oops"},
		{"hang.sh", "sleep 100", bots.TimedOut, "had not begun to read its input after 101ms; if it is slow to start, raise --startup"},
		{"unflushed.sh", "cat >/dev/null", bots.TimedOut, "flush its output"},
		{"unended.sh", "printf Ann; cat >/dev/null", bots.TimedOut, "does it end each line"},
		{"flood.sh", "cat /dev/zero", bots.Flooded, "8 MiB of output"},
		{"noisy.sh", "cat /dev/zero >&2", bots.Flooded, "standard error"},
		{"yes.sh", "yes", bots.Refused, `went on answering "y"`},
		{"stubborn.sh", eachPrompt("echo dance"), bots.Refused, `at a shop prompt it went on answering "dance"`},
		{"puzzled.sh", eachPrompt("echo /save"), bots.Refused, `"/save"`},
		{"curious.sh", eachPrompt("echo /look"), bots.Flooded, "without an answer"},
		{"quitter.sh", eachPrompt("echo /quit"), bots.Crashed, "it quit"},
		{"notes.txt", "no program", bots.Crashed, "cannot be started"},
		{"empty.lua", "return function() end", bots.Crashed, "empty.lua:1: the bot returned nil"},
		{"broken.lua", "return function(", bots.Crashed, "broken.lua:1:"},
		{"loop.lua", "return function() while true do end end", bots.Crashed, "loop.lua:1:"},
		{"hinted.lua", `return function(p) assert(not p.hint) return "dance" end`, bots.Refused, `"dance"`},
	} {
		t.Run(c.file, func(t *testing.T) {
			t.Parallel()
			path := gametest.File(t, c.file, c.text)
			var s simulate.Standing
			switch {
			case strings.HasSuffix(c.file, ".lua"): // the clock stands still under synctest
				synctest.Test(t, func(t *testing.T) { s = tournament(t, 2, time.Hour, path)[path] })
			case c.cause != bots.TimedOut:
				s = tournament(t, 2, time.Hour, path)[path]
			}
			// A program that does read its input is given longer and longer, until it has had time to.
			for startUp := 100 * time.Millisecond; c.cause == bots.TimedOut; startUp *= 4 {
				s = tournamentWithin(t, 2, bots.Limits{Answer: time.Millisecond, StartUp: startUp}, path)[path]
				if c.file == "hang.sh" || len(s.Forfeits) < 2 || !strings.Contains(s.Forfeits[1].Reason, "had not begun") {
					break
				}
			}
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

// eachPrompt is a shell script that runs a command at each prompt.
func eachPrompt(command string) string {
	return `while read -r line; do case $line in '{"type":"prompt"'*) ` + command + `;; esac; done`
}

// givingUp is the body of a script that gives up at once, and has no line refused.
const givingUp = `case $line in *'"id":"name"'*) echo Pat;; *'"id":"shop"'*) echo leave;; *'"id":"action"'*) echo giveup;; *) echo y;; esac`

func TestTheFirstRefusedLineIsReported(t *testing.T) {
	t.Parallel()
	for script, want := range map[string]string{
		eachPrompt(givingUp):                   "",
		"echo loaded; " + eachPrompt(givingUp): `"Pat", at the shop prompt of turn 0: .* taken as names: "loaded", "Pat", .* prints belong on standard error`,
		eachPrompt(`case $line in *'"id":"action"'*) [ "$said" ] || echo; said=1;; esac; ` + givingUp): `^"", at the action prompt of turn 0: [^"]* prints belong on standard error`,
	} {
		path := gametest.File(t, "bot.sh", script)
		got := tournament(t, 2, time.Minute, path)[path].Refusals
		if (got == nil) != (want == "") || got != nil && (got.Games != 2 || got.Seed != 1 || !regexp.MustCompile(want).MatchString(got.First)) {
			t.Errorf("got %+v, want %s", got, want)
		}
	}
}

func TestAProgramSearchesOnlyCopiesAndIsNotToldTheSeed(t *testing.T) {
	t.Parallel()
	dir := gametest.Folder(t, map[string]string{
		"requests": `{"op":"copy","game":0}
{"op":"step","game":1,"answer":""}
{"op":"playout","game":0,"games":2}
{"op":"step","game":0,"answer":"leave"}
{"op":"drop","game":0}
{"op":"reset","seed":1}
`,
		"bot.sh": `while read -r line; do case $line in
*'"id":"shop"'*) cat requests; for i in 1 2 3 4 5 6; do read -r reply; printf '%s\n' "$reply" >>heard; done; echo leave;;
'{"type":"prompt"'*) ` + givingUp + `;;
'{"type":"end"'*) printf '%s\n' "$line" >>heard;;
esac; done`,
	})
	if s := tournament(t, 1, time.Minute, dir)[dir]; s.Forfeits != nil || s.Refusals != nil {
		t.Fatalf("%+v", s.Tally)
	}
	heard := gametest.Read(t, filepath.Join(dir, "heard"))
	want := `^{"game":1,"events":\[\],"prompt":{"type":"prompt","id":"shop".*\n{"error":.*\n{"games":2,"wins":\d}\n` +
		`{"error":"game 0 is the real one.*\n{"error":"game 0 is the real one.*\n{"error":".*cannot start games.*\n{"type":"end".*"gave_up".*\n$`
	if !regexp.MustCompile(want).MatchString(heard) || strings.Contains(heard, `"seed"`) {
		t.Error(heard)
	}
}

func TestSearchingCountsAgainstTheTimeForAnAnswer(t *testing.T) {
	t.Parallel()
	path := gametest.File(t, "bot.sh", `echo '{"op":"playout","game":0,"games":100000}'; cat >/dev/null`)
	if s := tournamentWithin(t, 1, bots.Limits{Answer: time.Millisecond, StartUp: time.Second}, path)[path]; s.Endings[bots.TimedOut] != 1 {
		t.Errorf("%+v", s.Tally)
	}
}
