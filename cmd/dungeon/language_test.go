package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"dungeonescape/internal/gametest"
	"dungeonescape/internal/load"
)

func TestAHintAReviewAndAHandoutHaveNoEnglishInAMadeUpLanguage(t *testing.T) {
	if testing.Short() {
		t.Skip("starts many processes")
	}
	t.Parallel()
	dir := gametest.Folder(t, map[string]string{"xx/locale/xx.po": gametest.MadeUp()})
	// Commands, files and the party's names are the same in every language.
	names := strings.Join(gametest.Load(t, load.Request{}).Content.Rules().Party.Names, "|")
	notWords := regexp.MustCompile(`(?m)^> .*|dungeon( [\w./-]+)*|\S+\.(save|txt|assignment)|\b(escape v\d+|` + names + `)\b`)
	run := func(typed string, args ...string) {
		cmd := exec.Command("dungeon", append(args, "--lang", "xx")...)
		cmd.Dir, cmd.Stdin, cmd.Env = dir, strings.NewReader(typed), append(os.Environ(), "DUNGEON_HOME="+filepath.Join(dir, "home"))
		out, err := cmd.CombinedOutput()
		if left := regexp.MustCompile(`.*[A-Za-z]{3}.*`).FindAllString(notWords.ReplaceAllString(string(out), ""), -1); err != nil || left != nil || len(out) < 200 {
			t.Errorf("%v: %v, and English is left in:\n%s", args, err, strings.Join(left, "\n"))
		}
	}
	run("\nkit\ny\nleave\ny\nhint\ny\nfight\nattack\nflee\ngiveup\ny\n", "--mod", "xx", "--seed", "5", "--save", "a.save")
	run("", "review", "a.save", "--effort", "10")
	run("", "rules", "--markdown", "--mod", "xx", "--rules", "hard")
}
