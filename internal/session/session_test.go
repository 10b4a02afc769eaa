package session

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"dungeonescape/internal/home"
	"dungeonescape/internal/load"
	"dungeonescape/internal/save"
	"dungeonescape/internal/scores"
	"dungeonescape/internal/typing"
	"dungeonescape/internal/typing/typingtest"
)

// user is one person's folder, and all that they have been told aside.
type user struct {
	testing.TB
	home    home.Dir
	results string
	asides  strings.Builder
}

func newUser(t testing.TB) *user {
	dir := t.TempDir()
	return &user{TB: t, home: home.Dir(filepath.Join(dir, "home [1]")), results: filepath.Join(dir, "results.txt")}
}

func (u *user) session(d typing.Display) *Session {
	return &Session{Display: d, Asides: &u.asides, Home: u.home, Results: u.results}
}

func (u *user) run(n NewGame, s *typingtest.Script) *typingtest.Script {
	u.Helper()
	n.Content = typingtest.Load(u, n.Request)
	if err := u.session(s).Start(n); err != nil {
		u.Fatal(err)
	}
	return s
}

func (u *user) start(r load.Request, lines ...string) *typingtest.Script {
	u.Helper()
	return u.run(NewGame{Request: r}, typingtest.Typing(lines...))
}

func (u *user) resume(path string, lines ...string) *typingtest.Script {
	u.Helper()
	s := typingtest.Typing(lines...)
	if err := u.session(s).Resume(path, true); err != nil {
		u.Fatal(err)
	}
	return s
}

func (u *user) unfinished() []save.Shelved { return save.Shelf{Home: u.home}.Unfinished() }

func (u *user) scores() []scores.Entry {
	entries, _, _ := scores.Read(u.home.Scores())
	return entries
}

func (u *user) wantAside(text string, times int) {
	u.Helper()
	if strings.Count(u.asides.String(), text) != times {
		u.Errorf("want %q %d times in:\n%s", text, times, &u.asides)
	}
}

// winning is the way out of the cellar from its start.
var winning = []string{"south 2", "go exit"}

func TestANewGameKeepsAndMentionsAnUnfinishedOne(t *testing.T) {
	u, cellar := newUser(t), typingtest.Cellar(t)
	u.start(cellar, "east")
	first := u.unfinished()[0].Path
	before := typingtest.Read(t, first)
	u.wantAside("dungeon resume "+home.Quote(first), 1)
	u.start(cellar, "south")
	u.wantAside("You have an unfinished game", 1)
	err := u.session(typingtest.Typing()).Start(NewGame{Content: typingtest.Load(t, cellar), Save: first})
	if err == nil || !strings.Contains(err.Error(), first+": already exists") {
		t.Errorf("--save over a game: %v", err)
	}
	if len(u.unfinished()) != 2 || typingtest.Read(t, first) != before {
		t.Errorf("the first game has changed, or is not one of %v", u.unfinished())
	}
}

func TestNoSaveLeavesNothingToResume(t *testing.T) {
	u := newUser(t)
	u.run(NewGame{Request: typingtest.Cellar(t), NoSave: true}, typingtest.Typing("east"))
	if err := u.session(typingtest.Typing()).Resume("", true); err == nil || !strings.Contains(err.Error(), "no unfinished game") {
		t.Errorf("resuming: %v", err)
	}
}

func TestAFinishedGameIsFiled(t *testing.T) {
	u := newUser(t)
	result := u.start(typingtest.Cellar(t), winning...).Result
	recordings, _ := os.ReadDir(u.home.Finished())
	if result.Place != 1 || len(u.scores()) != 1 || len(u.unfinished()) != 0 || len(recordings) != 1 {
		t.Fatalf("place %d, scores %v, unfinished %v, recordings %v", result.Place, u.scores(), u.unfinished(), recordings)
	}
	if text := typingtest.Read(t, u.results); !strings.Contains(text, "Score: 90\n") {
		t.Errorf("the results are:\n%s", text)
	}
	err := u.session(typingtest.Typing()).Resume(filepath.Join(u.home.Finished(), recordings[0].Name()), true)
	if err == nil || !strings.Contains(err.Error(), "this game is over") {
		t.Errorf("resuming it: %v", err)
	}
}

func TestASaveElsewhereIsOnTheShelfUntilItEnds(t *testing.T) {
	u, path := newUser(t), filepath.Join(t.TempDir(), "mine.save")
	newUser(t).run(NewGame{Request: typingtest.Cellar(t), Save: path}, typingtest.Typing(winning[0]))
	u.resume(path)
	u.results = path
	u.resume("", winning[1])
	u.wantAside("is the save", 1)
	if file, err := save.Read(path); err != nil || file.Ending == nil || len(u.unfinished()) != 0 {
		t.Errorf("%v, with %v unfinished", err, u.unfinished())
	}
}

func TestDyingBeforeTheEndingIsSavedEntersOneScore(t *testing.T) {
	u, path := newUser(t), filepath.Join(t.TempDir(), "game.save")
	u.run(NewGame{Request: typingtest.Cellar(t), Save: path}, typingtest.Typing(winning...))
	whole := typingtest.Read(t, path)
	typingtest.Write(t, path, whole[:len(whole)-10])
	if result := u.resume(path).Result; result.Place != 1 || len(u.scores()) != 1 || typingtest.Read(t, path) != whole {
		t.Errorf("place %d among %v", result.Place, u.scores())
	}
}

func TestBoards(t *testing.T) {
	u := newUser(t)
	script := typingtest.Folder(t, map[string]string{"events/idle.lua": `on("turn", "idle", function() end)`})
	seen := map[string]bool{}
	for _, c := range []struct {
		request load.Request
		board   string
	}{
		{load.Request{Adventure: "maze"}, "maze"},
		{load.Request{Adventure: "jailbreak"}, "jailbreak"},
		{load.Request{Adventure: "maze", Rules: []string{"easy"}}, "maze easy"},
		{load.Request{Adventure: "maze", Sets: []string{"hero.load=99"}}, "maze custom"},
		{load.Request{Adventure: "maze", Sets: []string{"hero.load=98"}}, "maze custom"},
		{load.Request{Adventure: "maze", Mods: []string{script}}, "maze custom"},
	} {
		r := u.run(NewGame{Request: c.request, Names: []string{"Al"}}, typingtest.Typing("giveup", "y")).Result
		if name, _, _ := strings.Cut(r.Board, "-"); name != c.board || r.Place != 1 || seen[r.Board] {
			t.Errorf("%+v takes place %d on %q, want a new board %q", c.request, r.Place, r.Board, c.board)
		}
		seen[r.Board] = true
	}
}

func TestAnUnwritableFolderWarnsOnceAndPlayGoesOn(t *testing.T) {
	u := newUser(t)
	typingtest.Write(t, string(u.home), "a file in the folder's place stops even root")
	s := typingtest.Typing("east", "west", "save", "south", "save")
	s.Before = func(line string) {
		if line == "south" {
			os.Remove(string(u.home))
		}
	}
	u.run(NewGame{Request: typingtest.Cellar(t)}, s)
	u.wantAside("warning: ", 1)
	if len(s.Errors) != 1 || !strings.Contains(s.Errors[0], "cannot be saved") {
		t.Errorf("save must fail only while the folder is unwritable: %q", s.Errors)
	}
	if turn := u.resume("").View.Turn(); turn != 3 {
		t.Errorf("resumed on turn %d, want all 3 turns saved", turn)
	}
}

func TestAScoreThatCannotBeEnteredStillShowsTheEnding(t *testing.T) {
	u := newUser(t)
	typingtest.Write(t, string(u.home), "")
	if r := u.run(NewGame{Request: typingtest.Cellar(t), NoSave: true}, typingtest.Typing(winning...)).Result; r == nil || r.Place != 0 {
		t.Errorf("the result is %+v", r)
	}
	u.wantAside("the score could not be entered", 1)
}
