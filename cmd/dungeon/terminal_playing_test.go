//go:build unix

package main_test

import (
	"regexp"
	"strings"
	"testing"

	"github.com/creack/pty"

	"dungeonescape/internal/gametest"
	"dungeonescape/internal/ui/screen"
)

var paint = regexp.MustCompile(`\x1b\[[0-9;]*m`)

func cellar(t *testing.T) []string {
	return []string{"--content", gametest.Cellar(t).Content, "--seed", "1"}
}

// dungeon is a rich party, which starts at the first merchant once Enter is pressed.
func dungeon(names string, more ...string) []string {
	return append([]string{"--seed", "1", "--names", names, "--set", "party.gold=500"}, more...)
}

func TestCompletion(t *testing.T) {
	w := newUser(t).open(80, 24, dungeon("A,B,C,D,E")...)
	w.enter("")
	wantAll(t, w.enter("bu\trap\t2"), "You buy 2 x mythril rapier")
	wantAll(t, w.enter("n"), "bought already")
	w.press("cookware p\t\t", "pot")
	w = newUser(t).open(80, 24, cellar(t)...)
	wantAll(t, w.enter("pon\t"), gametest.Riddle)
	w.enter(gametest.Solution[:3]+"\t", "1")
	wantAll(t, w.enter("y"), "Wrong.")
}

func TestHistoryOutlivesARunButHoldsNoAnswer(t *testing.T) {
	u := newUser(t)
	w := u.open(80, 24, cellar(t)...)
	w.enter("east 2", "ponder", gametest.Solution)
	w.cmd.Process.Kill()
	w = u.open(80, 24, cellar(t)...)
	if shown := w.enter(upArrow + upArrow); !strings.Contains(shown, "You go 2 east.") || strings.Contains(shown, gametest.Solution) {
		t.Errorf("two lines back is:\n%s", w.screen())
	}
}

func TestAnOrdinaryTurnFits80By24(t *testing.T) {
	w := newUser(t).open(80, 24, dungeon("Ann,Bo,Cy,Di,Edwina")...)
	w.enter("")
	for _, goods := range []string{"club", "spear", "rapier", "axe", "sword", "pot", "pan", "cauldron"} {
		w.enter("buy "+goods+" 1", "y")
	}
	w.enter("leave", "y", "east")
	shown := w.screen()
	wantAll(t, shown, "You go east.\n", "Chance to win: [2] ", "Edwina", "vorpal longsword", "Give up\n>")
	if !regexp.MustCompile(`(?m)^Anger .*█.*\d\| (. ){12}\|$`).MatchString(shown) {
		t.Errorf("the status is not beside a map of spaced cells:\n%s", shown)
	}
}

// The emulator takes every character as one column, so this measures the output itself.
func TestWideNamesKeepTheColumnsStraight(t *testing.T) {
	w := newUser(t).open(80, 24, dungeon("Zoë,山田太郎,👩‍🚀 Al,Jose\u0301")...)
	rows := 0
	for row := range strings.SplitSeq(paint.ReplaceAllString(w.enter("🐉竜", "", "leave", "y"), ""), "\r\n") {
		if strings.HasSuffix(row, "|") {
			rows++
			if screen.Width(row) != 80 {
				t.Errorf("the map ends at column %d: %s", screen.Width(row), row)
			}
		}
	}
	if rows != 12 {
		t.Errorf("the map has %d rows", rows)
	}
}

func TestNarrowWindowsStillPlay(t *testing.T) {
	for _, columns := range []int{40, 12, 5, 0} {
		w := newUser(t).open(columns, 24, cellar(t)...)
		wantAll(t, strings.Join(strings.Fields(w.enter("east")), " "), "You go east.")
		w.press(ctrlC, "\n")
		w.wantCleanExit()
	}
}

func TestColourAndItsAbsence(t *testing.T) {
	for _, c := range []struct {
		env, flag string
		painted   bool
	}{
		{"NO_COLOR=", "--no-save", true}, {"NO_COLOR=1", "--no-save", false}, {"TERM=dumb", "--no-save", false}, {"NO_COLOR=", "--plain", false},
	} {
		w := newUser(t, c.env).open(80, 24, dungeon("A,B,C,D,E", c.flag)...)
		if c.flag != "--plain" {
			w.enter("")
		}
		w.enter("leave", "y", "nonsense")
		if shown := string(w.output); paint.MatchString(shown) != c.painted || strings.Contains(shown, "█") != c.painted {
			t.Errorf("%+v shows %q", c, shown)
		}
	}
}

func TestAPauseWaitsForEnterAndIsNoAnswer(t *testing.T) {
	u := newUser(t)
	w := u.open(80, 24, cellar(t)...)
	if shown := w.enter("nap"); !strings.Contains(shown, "(Press Enter.)") || strings.Contains(shown, "You wake.") {
		t.Errorf("before Enter:\n%s", w.screen())
	}
	if shown := w.enter("east"); !strings.Contains(shown, "You wake.") || strings.Contains(shown, "You go") {
		t.Errorf("after Enter:\n%s", w.screen())
	}
	w.enter("nap")
	w.press(ctrlD, "Saved.")
	w.wantCleanExit()
	piped, _ := u.pipe(0, []string{"nap", "east"}, cellar(t)...)
	wantAll(t, piped, "You doze.\n", "You wake.\n", "You go east.")
}

func TestAKeyIsEchoedAloneEvenAfterAResize(t *testing.T) {
	for _, flag := range []string{"--plain", "--no-save"} {
		w := newUser(t).open(80, 24, append(cellar(t), flag)...)
		line := "look " + strings.Repeat("far ", 12)
		for _, key := range strings.Split(line, "") {
			gametest.Equal(t, "the echo", w.press(key, key), key)
		}
		for _, columns := range []uint16{30, 100} {
			if err := pty.Setsize(w.slave, &pty.Winsize{Cols: columns, Rows: 24}); err != nil {
				t.Fatal(err)
			}
			gametest.Equal(t, "the echo after a resize", w.press("x", "x")+w.press("y", "y"), "xy")
		}
	}
}
