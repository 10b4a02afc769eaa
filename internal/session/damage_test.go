package session

import (
	"fmt"
	"hash/crc32"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"dungeonescape/internal/gametest"
	"dungeonescape/internal/load"
	"dungeonescape/internal/store/save"
)

var sealPattern = regexp.MustCompile(`,"sum":"[0-9a-f]{8}"}$`)

// reseal gives edited lines valid checksums, by the rule in docs/compatibility.md.
func reseal(text string) string {
	var sealed strings.Builder
	var sum uint32
	for line := range strings.Lines(text) {
		body := sealPattern.ReplaceAllString(strings.TrimSuffix(line, "\n"), "")
		sum = crc32.Update(sum, crc32.IEEETable, []byte(body))
		fmt.Fprintf(&sealed, "%s,\"sum\":\"%08x\"}\n", body, sum)
	}
	return sealed.String()
}

func saveOf(t testing.TB, r load.Request, lines ...string) string {
	path := filepath.Join(t.TempDir(), "game.save")
	newUser(t).run(NewGame{Request: r, Save: path, Names: []string{"Al"}}, gametest.Typing(lines...))
	return gametest.Read(t, path)
}

func TestABadSaveIsRefusedByNameAndLeftUntouched(t *testing.T) {
	good := saveOf(t, gametest.Cellar(t), "south", "south", "giveup")
	edit := func(from, to string) string {
		if !strings.Contains(good, from) {
			t.Fatalf("the save has no %s", from)
		}
		return strings.ReplaceAll(good, from, to)
	}
	lines := slices.Collect(strings.Lines(good))
	for name, c := range map[string]struct{ text, want string }{
		"empty":                 {"", "not a Dungeon Escape save"},
		"another kind of file":  {"hello\n", "not a Dungeon Escape save"},
		"only a header":         {lines[0], "cut short"},
		"newer":                 {edit(`"version":2`, `"version":4`), "newer version"},
		"a newer engine":        {reseal(edit(`"revision":`, `"revision":9`)), "newer version"},
		"a changed seed":        {edit(`"seed":0`, `"seed":1`), ":1: the save is damaged"},
		"a changed answer":      {edit(`"answer":"south"`, `"answer":"east"`), ":5: the save is damaged"},
		"a lost line":           {edit(lines[4], ""), ":5: the save is damaged"},
		"a name too long":       {reseal(edit(`["Al"]`, `["`+strings.Repeat("A", 99)+`"]`)), "out of range"},
		"off the map":           {reseal(edit(`"at":11`, `"at":60`)), "out of range"},
		"a negative turn":       {reseal(edit(`"turn":0`, `"turn":-1`)), "out of range"},
		"a huge map":            {reseal(edit(`"rows":6`, `"rows":999999`)), "out of range"},
		"a patch off the map":   {reseal(edit(`"cells":[`, `"cells":[{"at":120,"bytes":"AA=="},`)), "out of range"},
		"an unknown thing":      {reseal(edit(`"inventory":{`, `"inventory":{"moon":1`)), "moon"},
		"broken content":        {reseal(edit(`[adventure]`, `[adventure`)), "does not load"},
		"an impossible answer":  {reseal(edit(`"answer":"south"`, `"answer":"north"`)), "does not fit"},
		"answers after the end": {reseal(good + "{\"answer\":\"y\"\n{\"answer\":\"east\"\n"), "ends before its recording does"},
		"an unknown line":       {reseal(good + "{\"other\":1\n"), "no part of a save"},
	} {
		t.Run(name, func(t *testing.T) {
			u, path := newUser(t), filepath.Join(t.TempDir(), "bad.save")
			gametest.Write(t, path, c.text)
			err := u.session(gametest.Typing("y")).Resume(path, true)
			if err == nil || !strings.HasPrefix(err.Error(), path) || !strings.Contains(err.Error(), c.want) {
				t.Errorf("got %v, want %q", err, c.want)
			}
			if gametest.Read(t, path) != c.text || len(u.scores())+len(u.unfinished()) > 0 {
				t.Error("the save was changed, shelved or ranked")
			}
		})
	}
}

func TestReplayFindsAnEditedGame(t *testing.T) {
	cellar := gametest.Cellar(t)
	good, content := saveOf(t, cellar, winning...), gametest.Fresh(t, cellar)
	for _, c := range []struct{ from, to, want string }{
		{`"score":90`, `"score":900`, "the ending or its score"},
		{`"inventory":{`, `"inventory":{"gold":9`, "this snapshot"},
		{`"answer":"south"`, `"answer":"north"`, "this answer"},
		{`"answer":"east"`, `"answer":"nap"`, "this answer"},
	} {
		file, err := save.Parse("game.save", []byte(reseal(strings.Replace(good, c.from, c.to, 1))))
		if err == nil {
			_, err = file.Replay(content, save.Watcher{})
		}
		if err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("with %s: got %v, want %q", c.to, err, c.want)
		}
	}
}

func TestASaveThatLostItsEndSaysHowFarItGoes(t *testing.T) {
	whole := saveOf(t, gametest.Cellar(t), "east", "west", "east")
	for text, cuts := range map[string]int{whole: 0, strings.TrimSpace(whole): 0, whole[:strings.LastIndex(whole, `{"answer"`)+5]: 1} {
		u, path := newUser(t), filepath.Join(t.TempDir(), "game.save")
		gametest.Write(t, path, text)
		gametest.Equal(t, "the turn", u.resume(path).View.Turn(), 3-cuts)
		u.wantAside("This save was cut short", cuts)
		u.wantAside("only as far as turn 2.", cuts)
		gametest.Equal(t, "the turn after another move", u.resume(path, []string{"west", "east"}[cuts]).View.Turn(), 4-cuts)
		u.wantAside("This save was cut short", cuts)
	}
}
