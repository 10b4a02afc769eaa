package session

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"dungeonescape/internal/gametest"
	"dungeonescape/internal/load"
	"dungeonescape/internal/store"
	"dungeonescape/internal/store/save"
	"dungeonescape/internal/textfile"
	"dungeonescape/internal/ui"
)

// user is one person's folder, and all that they have been told aside.
type user struct {
	testing.TB
	home    store.Home
	results string
	asides  strings.Builder
}

func newUser(t testing.TB) *user {
	dir := t.TempDir()
	return &user{TB: t, home: store.Home(filepath.Join(dir, "home [1]")), results: filepath.Join(dir, "results.txt")}
}

func (u *user) session(d ui.Display) *Session {
	return &Session{Display: d, Asides: &u.asides, Storage: u.disk(), Installed: u.home.Mods(), Results: u.results}
}

func (u *user) run(n NewGame, s *gametest.Script) *gametest.Script {
	u.Helper()
	n.Content = gametest.Fresh(u, n.Request)
	if err := u.session(s).Start(n); err != nil {
		u.Fatal(err)
	}
	return s
}

func (u *user) start(r load.Request, lines ...string) *gametest.Script {
	u.Helper()
	return u.run(NewGame{Request: r}, gametest.Typing(lines...))
}

func (u *user) resume(path string, lines ...string) *gametest.Script {
	u.Helper()
	s := gametest.Typing(lines...)
	if err := u.session(s).Resume(path, true); err != nil {
		u.Fatal(err)
	}
	return s
}

func (u *user) disk() save.Disk { return save.Disk{Home: u.home} }

func (u *user) unfinished() []save.Unfinished { return u.disk().Unfinished() }

func (u *user) scores() []store.Score {
	entries, _, _ := store.ReadScores(u.home.Scores())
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
	u, cellar := newUser(t), gametest.Cellar(t)
	u.start(cellar, "east")
	first := u.unfinished()[0].Name
	before := gametest.Read(t, first)
	u.wantAside("dungeon resume "+textfile.Quote(first), 1)
	u.start(cellar, "south")
	u.wantAside("You have an unfinished game", 1)
	err := u.session(gametest.Typing()).Start(NewGame{Content: gametest.Fresh(t, cellar), Save: first})
	if err == nil || !strings.Contains(err.Error(), first+": already exists") {
		t.Errorf("--save over a game: %v", err)
	}
	if len(u.unfinished()) != 2 || gametest.Read(t, first) != before {
		t.Errorf("the first game has changed, or is not one of %v", u.unfinished())
	}
}

func TestNoSaveLeavesNothingToResume(t *testing.T) {
	u := newUser(t)
	u.run(NewGame{Request: gametest.Cellar(t), NoSave: true}, gametest.Typing("east"))
	if err := u.session(gametest.Typing()).Resume("", true); err == nil || !strings.Contains(err.Error(), "no unfinished game") {
		t.Errorf("resuming: %v", err)
	}
}

func TestAFinishedGameIsFiled(t *testing.T) {
	u := newUser(t)
	result := u.start(gametest.Cellar(t), winning...).Result
	recordings, _ := os.ReadDir(u.home.Finished())
	if result.Place != 1 || len(u.scores()) != 1 || len(u.unfinished()) != 0 || len(recordings) != 1 {
		t.Fatalf("place %d, scores %v, unfinished %v, recordings %v", result.Place, u.scores(), u.unfinished(), recordings)
	}
	if text := gametest.Read(t, u.results); !strings.Contains(text, "Score: 90\n") {
		t.Errorf("the results are:\n%s", text)
	}
	err := u.session(gametest.Typing()).Resume(filepath.Join(u.home.Finished(), recordings[0].Name()), true)
	if err == nil || !strings.Contains(err.Error(), "this game is over") {
		t.Errorf("resuming it: %v", err)
	}
}

func TestASaveElsewhereIsOnTheShelfUntilItEnds(t *testing.T) {
	u, path := newUser(t), filepath.Join(t.TempDir(), "mine.save")
	newUser(t).run(NewGame{Request: gametest.Cellar(t), Save: path}, gametest.Typing(winning[0]))
	u.resume(path)
	u.results = path
	u.resume("", winning[1])
	u.wantAside("The results are in "+strings.Replace(path, "mine.save", "mine-2.save", 1), 1)
	if file, err := save.Read(path); err != nil || file.Ending == nil || len(u.unfinished()) != 0 {
		t.Errorf("%v, with %v unfinished", err, u.unfinished())
	}
}

func TestDyingBeforeTheEndingIsSavedEntersOneScore(t *testing.T) {
	u, path := newUser(t), filepath.Join(t.TempDir(), "game.save")
	u.run(NewGame{Request: gametest.Cellar(t), Save: path}, gametest.Typing(winning...))
	whole := gametest.Read(t, path)
	gametest.Write(t, path, whole[:len(whole)-10])
	if result := u.resume(path).Result; result.Place != 1 || len(u.scores()) != 1 || gametest.Read(t, path) != whole {
		t.Errorf("place %d among %v", result.Place, u.scores())
	}
}

func TestBoards(t *testing.T) {
	u := newUser(t)
	script := gametest.Folder(t, map[string]string{"events/idle.lua": `on("turn", "idle", function() end)`})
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
		r := u.run(NewGame{Request: c.request, Names: []string{"Al"}}, gametest.Typing("giveup", "y")).Result
		if name, _, _ := strings.Cut(r.Board, "-"); name != c.board || r.Place != 1 || seen[r.Board] {
			t.Errorf("%+v takes place %d on %q, want a new board %q", c.request, r.Place, r.Board, c.board)
		}
		seen[r.Board] = true
	}
}

func TestAnUnwritableFolderWarnsOnceAndPlayGoesOn(t *testing.T) {
	u := newUser(t)
	gametest.Write(t, string(u.home), "a file in the folder's place stops even root")
	s := gametest.Typing("east", "west", "save", "south", "save")
	s.Before = func(line string) {
		if line == "south" {
			os.Remove(string(u.home))
		}
	}
	u.run(NewGame{Request: gametest.Cellar(t)}, s)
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
	gametest.Write(t, string(u.home), "")
	if r := u.run(NewGame{Request: gametest.Cellar(t), NoSave: true}, gametest.Typing(winning...)).Result; r == nil || r.Place != 0 {
		t.Errorf("the result is %+v", r)
	}
	u.wantAside("the score could not be entered", 1)
}
