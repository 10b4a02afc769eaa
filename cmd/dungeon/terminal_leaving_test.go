//go:build unix

package main_test

import (
	"strings"
	"syscall"
	"testing"

	"dungeonescape/internal/gametest"
)

var waysToLeave = map[string]func(*window){
	"kill -9": func(w *window) {
		w.cmd.Process.Kill()
		w.cmd.Wait()
	},
	"SIGTERM": func(w *window) {
		w.cmd.Process.Signal(syscall.SIGTERM)
		w.press("", "\n")
		w.wantExit(143)
	},
	"Ctrl-C": func(w *window) {
		w.press("half a line", "line")
		w.press(ctrlC, "dungeon resume")
		w.wantCleanExit()
	},
	// This soon, it may come as a signal and not as a key.
	"Ctrl-C at once": func(w *window) {
		w.press(ctrlC, "\n")
		w.wantCleanExit()
	},
	"Ctrl-D": func(w *window) {
		w.press(ctrlD, "dungeon resume")
		w.wantCleanExit()
	},
	"a closed terminal": func(w *window) {
		w.master.Close()
		w.wantCleanExit()
	},
}

// Each game is left in the same way at every prompt, and must show what one at a single sitting does.
func TestLeavingAtAnyPromptResumesAtIt(t *testing.T) {
	games := map[string]struct{ args, lines []string }{
		"shop":   {dungeon("A,B,C,D", "--set", "doors.enabled=false"), []string{"Ed", "weapons", "club", "2", "sell", "1", "y", "leave", "y", "fight", "attack"}},
		"puzzle": {cellar(t), []string{"move", "south", "ponder", gametest.Solution, "1", "y", "ponder"}},
	}
	for name, game := range games {
		straight := newUser(t).open(80, 24, game.args...)
		var questions, results []string
		for _, line := range game.lines {
			questions = append(questions, straight.question())
			results = append(results, outcome(straight.enter(line)))
		}
		for way, leave := range waysToLeave {
			t.Run(name+"/"+way, func(t *testing.T) {
				t.Parallel()
				u := newUser(t)
				w := u.open(80, 24, game.args...)
				for i, line := range game.lines {
					leave(w)
					w = u.open(80, 24, "resume")
					if w.question() != questions[i] {
						t.Fatalf("resumed at\n%s\nwant\n%s", w.screen(), questions[i])
					}
					if got := outcome(w.enter(line)); got != results[i] {
						t.Fatalf("%q leads to\n%s\nwant\n%s", line, got, results[i])
					}
				}
			})
		}
	}
}

// outcome is output without the echo of the line that led to it, or the prompt after.
func outcome(shown string) string {
	_, shown, _ = strings.Cut(withoutHints(shown), "\n")
	shown, _, _ = strings.Cut(shown, "\n> ")
	return shown
}

func TestTwoProcessesCannotContinueOneSave(t *testing.T) {
	u := newUser(t)
	for _, args := range [][]string{append(cellar(t), "--save", "game.save"), {"resume"}} {
		w := u.open(80, 24, args...)
		_, refusal := u.pipe(1, []string{"south"}, "resume", "game.save")
		wantAll(t, refusal, "game.save: is being played in another window")
		w.enter("east")
		w.press("quit\r", "Saved.")
		w.wantCleanExit()
	}
	shown, _ := u.pipe(0, []string{"map"}, "resume")
	wantAll(t, shown, "row 1, column 3")
}
