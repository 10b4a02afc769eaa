package ui_test

import (
	"io"
	"strings"
	"testing"

	"dungeonescape/core"
	"dungeonescape/internal/gametest"
	"dungeonescape/internal/ui"
)

func TestCommands(t *testing.T) {
	cellar := gametest.Fresh(t, gametest.Cellar(t))
	const choosing = "ponder;no;"
	for _, c := range []struct{ lines, shown, asked string }{
		{"help", "help: Type a number", "What now?"},
		{"?", "help: Type a number", "What now?"},
		{"HELP Saving", "help: Every answer is saved", "What now?"},
		{"help savnig", `did you mean "saving"`, "What now?"},
		{"stat", "status: ", "What now?"},
		{"/map", "map: You are at", "What now?"},
		{"inv", "inventory: ", "What now?"},
		{"odds", "odds: ", "What now?"},
		{"save", "error: This game is not being saved", "What now?"},
		{"save it", `error: "it" is more than that takes`, "What now?"},
		{"pondre", `Did you mean "ponder"?`, "What now?"},
		{"invnetory", `Did you mean "inventory"?`, "What now?"},
		{"rel", `error: "rel" is not a choice`, "What now?"},
		{"m", "direction: ", "Which way?"},
		{"ponder;/status", "status: ", gametest.Riddle},
		{"ponder;/reload", "error: Reload works between turns", gametest.Riddle},
		{"ponder;map", "typed: map\nchoose", "Whose side are you on?"},
		{"ponder;quit", "typed: quit\nchoose", "Whose side are you on?"},
		{"ponder;//", "typed: //\nchoose", "Whose side are you on?"},
		{"ponder;/ma", "typed: /ma\nchoose", "Whose side are you on?"},
		{"ponder;/save me", "typed: /save me\nchoose", "Whose side are you on?"},
		{"ponder;" + strings.Repeat("x", core.MaxLine+1), "limit of 4096", gametest.Riddle},
		{choosing + "map", "map: You are at", "Whose side are you on?"},
		{choosing + "save the goblin", "goblin\nconfirm", "Are you sure?"},
		{choosing + "exit", "exit\nconfirm", "Are you sure?"},
	} {
		s := gametest.Typing(strings.Split(c.lines, ";")...)
		_, err := s.Play(cellar, nil)
		if err != io.EOF || !strings.Contains(s.String(), c.shown) || s.Asked != c.asked || s.Asked == "What now?" && s.View.Turn() != 0 {
			t.Errorf("%.40s: %v; want %q and then %q, at no cost, in:\n%.900s", c.lines, err, c.shown, c.asked, s)
		}
	}
}

func TestQuit(t *testing.T) {
	cellar := gametest.Fresh(t, gametest.Cellar(t))
	for _, lines := range []string{"quit", "exit", "q", "move;quit", "ponder;/quit", "ponder;no;1;quit"} {
		if _, err := gametest.Typing(strings.Split(lines, ";")...).Play(cellar, nil); err != ui.ErrQuit {
			t.Errorf("%s: stopped with %v", lines, err)
		}
	}
}

func TestLines(t *testing.T) {
	lines := ui.NewLines(strings.NewReader("\ufeffone\r\n\n" + strings.Repeat("語", 1<<20) + "\nlast"))
	for _, want := range []string{"one", "", "huge", "last"} {
		got, err := lines.Next()
		if n := len([]rune(got)); n > core.MaxLine && n < 4*core.MaxLine {
			got = "huge"
		}
		if got != want || err != nil {
			t.Fatalf("got %.20q, %v; want %q", got, err, want)
		}
	}
	if _, err := lines.Next(); err != io.EOF {
		t.Errorf("after the last line: %v", err)
	}
}
