package session

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"dungeonescape/internal/gametest"
	"dungeonescape/internal/load"
	"dungeonescape/internal/review"
	"dungeonescape/internal/scene"
	"dungeonescape/internal/store/save"
)

// diceScript rolls and shows a number at each crossing. The third wins.
const diceScript = `action("cross", { label = "Cross", run = function(game)
  game:choose("Which way?", { "left", "right" })
  game:say("Rolled " .. game:roll(1000000) .. ".")
  game.data.crossed = (game.data.crossed or 0) + 1
  if game.data.crossed == 3 then game:win("crossed", "Across.") end
end })
action("wait", { label = "Wait", run = function(game) game:say("Waited " .. game:roll(1000000) .. ".") end })`

var crossings = []string{"cross", "left", "cross", "left", "cross", "left"}

// rolls lists what diceScript has shown.
func rolls(s fmt.Stringer) (lines []string) {
	for line := range strings.Lines(s.String()) {
		if strings.HasPrefix(line, "say: ") {
			lines = append(lines, strings.TrimSpace(line))
		}
	}
	return lines
}

// readBack reads a save, and checks that it replays.
func readBack(t testing.TB, path string) (*save.File, *gametest.Script) {
	t.Helper()
	file, err := save.Read(path)
	if err != nil {
		t.Fatal(err)
	}
	content, _ := file.Build(file.Content)
	shown := gametest.Typing()
	if _, err := file.Replay(content, save.Watcher{Event: shown.Event}); err != nil {
		t.Fatal(err)
	}
	return file, shown
}

func (u *user) retry(path string, at int, seed uint64, lines ...string) (string, *gametest.Script) {
	u.Helper()
	file, _ := readBack(u, path)
	name, s := filepath.Join(u.TempDir(), "retry.save"), gametest.Typing(lines...)
	if err := u.session(s).Retry(file, at, seed, name, false); err != nil {
		u.Fatal(err)
	}
	return name, s
}

func (u *user) wantUnranked(s *gametest.Script, why string, scores int) {
	u.Helper()
	if r := s.Result; r == nil || r.Stats.Ranked || r.Unranked != why || len(u.scores()) != scores {
		u.Errorf("want %s, got %+v and the scores %v after:\n%s", why, r, u.scores(), s)
	}
}

func TestAHintMovesNoDiceAndUnranksTheGameForGood(t *testing.T) {
	u, request, path := newUser(t), gametest.Bridges(t, diceScript), filepath.Join(t.TempDir(), "hinted.save")
	unaided := u.start(request, crossings...)
	hinted := u.run(NewGame{Request: request, Save: path}, gametest.Typing("cross", "HINT"))
	if !strings.Contains(hinted.String(), "hint: Best: ") || !strings.Contains(hinted.String(), "not ranked") {
		t.Errorf("the hint is:\n%s", hinted)
	}
	rest := u.resume(path, crossings[1:]...)
	gametest.List(t, "the rolls", rolls(rest), rolls(unaided)...)
	u.wantUnranked(rest, "unranked_hint", 1)
	file, _ := readBack(t, path)
	if file.Hints != 1 || file.Version != 2 || file.Ending.Stats.Ranked {
		t.Errorf("the save has %d hints, format %d and the ending %+v", file.Hints, file.Version, file.Ending)
	}
	if err := u.session(gametest.Typing()).Resume(path, false); err == nil || len(u.scores()) != 1 {
		t.Errorf("resuming the finished game gives %v, and the scores %v", err, u.scores())
	}
}

func TestARefusedHintLeavesTheGameRanked(t *testing.T) {
	u := newUser(t)
	s := u.start(gametest.Cellar(t), append([]string{"ponder", "/hint", "hint", "hint", "1", "y"}, winning...)...)
	if len(s.Errors) != 2 || !strings.Contains(s.Errors[0], "work out") || !strings.Contains(s.String(), "Wrong.") || s.Result.Place != 1 {
		t.Errorf("%+v after:\n%s", s.Result, s)
	}
}

func TestAModsOwnHintActionKeepsItsName(t *testing.T) {
	s := newUser(t).start(gametest.Bridges(t, diceScript+`action("hint", { label = "Ask the ferryman", run = function(game) game:say("He shrugs.") end })`), "hint")
	gametest.List(t, "what is said", rolls(s), "say: He shrugs.")
}

func TestTheDailyGameAndAssignmentsRefuseHelp(t *testing.T) {
	request := gametest.Bridges(t, diceScript)
	for want, game := range map[string]NewGame{
		"daily game": {Daily: "2027-01-02"},
		"not allow":  {Assignment: &save.Assignment{Student: "1"}},
		"":           {Assignment: &save.Assignment{Student: "1", Hints: true}},
	} {
		u := newUser(t)
		game.Request, game.Save = request, filepath.Join(t.TempDir(), "game.save")
		s := u.run(game, gametest.Typing("cross", "hint"))
		file, _ := readBack(t, game.Save)
		_, reviewing := review.Open(file)
		retrying := u.session(gametest.Typing()).Retry(file, 0, 1, "", false)
		if want == "" {
			if s.Errors != nil || reviewing != nil || retrying != nil {
				t.Errorf("hints are allowed, but: %v, %v, %v", s.Errors, reviewing, retrying)
			}
			continue
		}
		for _, got := range []string{fmt.Sprint(s.Errors), fmt.Sprint(reviewing), fmt.Sprint(retrying)} {
			if !strings.Contains(got, want) || file.Hints > 0 {
				t.Errorf("want %q, got %s", want, got)
			}
		}
		u.resume(game.Save, crossings[1:]...)
		name, _ := u.retry(game.Save, 1, 1)
		if again, _ := readBack(t, name); again.Daily != "" || again.Assignment != nil {
			t.Errorf("the retry of a finished game has the header %+v", again.Header)
		}
	}
}

func TestOnlyTheFirstDailyGameIsRanked(t *testing.T) {
	u, request := newUser(t), gametest.Bridges(t, diceScript)
	first := NewGame{Request: request, Daily: "2027-01-02", Save: filepath.Join(t.TempDir(), "first.save")}
	if s := u.run(first, gametest.Typing("cross")); !strings.Contains(s.String(), "daily: The daily game for 2027-01-02. Only") {
		t.Errorf("the first game starts:\n%s", s)
	}
	repeat := u.run(NewGame{Request: request, Daily: first.Daily}, gametest.Typing(crossings...))
	if !strings.Contains(repeat.String(), "tried it before") {
		t.Errorf("the repeat starts:\n%s", repeat)
	}
	u.wantUnranked(repeat, "unranked_repeat", 0)
	gametest.Equal(t, "the first game's place", u.resume(first.Save, crossings[1:]...).Result.Place, 1)
	u.wantAside("The daily game for 2027-01-02", 1)
	gametest.Equal(t, "the next day's place", u.run(NewGame{Request: request, Daily: "2027-01-03"}, gametest.Typing(crossings...)).Result.Place, 1)
}

func TestARetryKeepsThePastAndRedealsTheFuture(t *testing.T) {
	u, path := newUser(t), filepath.Join(t.TempDir(), "game.save")
	original := rolls(u.run(NewGame{Request: gametest.Bridges(t, diceScript), Save: path}, gametest.Typing(crossings...)))
	before := gametest.Read(t, path)

	// Waiting takes the retry past a snapshot, from which it must resume as it replays.
	name, first := u.retry(path, 3, 7, append([]string{"right"}, strings.Fields(strings.Repeat("wait ", 40))...)...)
	second := u.resume(name, "wait", "cross", "left")
	u.wantUnranked(second, "unranked_retry", 1)
	file, shown := readBack(t, name)
	all := rolls(shown)
	gametest.List(t, "the replay", all, append(append(original[:1:1], rolls(first)...), rolls(second)[len(rolls(second))-2:]...)...)
	if all[1] == original[1] || file.Version != 3 || file.Retry.At != 3 {
		t.Errorf("the retry rolls %s again, or has the header %+v", all[1], file.Header)
	}
	_, same := u.retry(path, 3, 7, "right")
	_, other := u.retry(path, 3, 8, "right")
	if rolls(same)[0] != all[1] || rolls(other)[0] == all[1] {
		t.Errorf("the seed 7 gave %s and then %s, and 8 gave %s", all[1], rolls(same), rolls(other))
	}
	again, _ := u.retry(name, 10, 9, "wait")
	_, shown = readBack(t, again)
	gametest.List(t, "the start of a retry's retry", rolls(shown)[:8], all[:8]...)
	gametest.Equal(t, "the original", gametest.Read(t, path), before)
}

func TestAGameOfRelease1CanBeRetriedAnywhere(t *testing.T) {
	const path = "testdata/format1-finished.save"
	u := newUser(t)
	file, _ := readBack(t, path)
	answers := len(file.AllAnswers())
	for _, at := range []int{0, 1, answers / 3, answers / 2, answers - 1} {
		name, _ := u.retry(path, at, 1)
		again, _ := readBack(t, name)
		gametest.List(t, "the answers", again.AllAnswers(), file.AllAnswers()[:at]...)
	}
	if err := u.session(gametest.Typing()).Retry(file, answers, 1, "", false); err == nil || !strings.Contains(err.Error(), fmt.Sprint("from 0 to ", answers-1)) {
		t.Errorf("a retry after the end gives %v", err)
	}
}

func TestAReloadedGameIsRetriedWithTheContentOfItsMoment(t *testing.T) {
	u, request, path := newUser(t), gametest.Bridges(t, diceScript), filepath.Join(t.TempDir(), "game.save")
	s := gametest.Typing("wait", "reload", "wait", "wait")
	s.Before = func(line string) {
		if line == "reload" {
			gametest.Write(t, filepath.Join(request.Content, "events", "cross.lua"), strings.ReplaceAll(diceScript, "Waited", "Dozed"))
		}
	}
	u.run(NewGame{Request: request, Save: path}, s)
	for at, want := range []string{"Waited", "Dozed", "Dozed", "Dozed"} {
		name, retried := u.retry(path, at, 1, "wait")
		readBack(t, name)
		if !strings.Contains(rolls(retried)[0], want) {
			t.Errorf("after %d answers, want %s in:\n%s", at, want, retried)
		}
	}
	file, _ := readBack(t, path)
	game, err := review.Open(file)
	if err != nil {
		t.Fatal(err)
	}
	r, err := game.Review(t.Context(), review.Options{Runner: review.NewWorker(game.Content, 1), Effort: 2})
	if err != nil || r.Curve[0].At != 1 {
		t.Errorf("%v: the review does not start at the reload: %+v", err, r)
	}
}

func TestTheDailyGameCannotBeRehearsed(t *testing.T) {
	cellar := gametest.Cellar(t)
	daily := func(u *user, r load.Request) *scene.Result {
		return u.run(NewGame{Request: r, Daily: "2027-01-02"}, gametest.Typing(winning...)).Result
	}
	seed := daily(newUser(t), cellar).Seed
	for rehearsed, place := range map[uint64]int{20270102: 1, seed + 1: 1, seed: 0} {
		u := newUser(t)
		u.run(NewGame{Request: cellar, Seed: rehearsed}, gametest.Typing("east"))
		if r := daily(u, cellar); r.Place != place || r.Seed != seed || seed == 20270102 {
			t.Errorf("after the seed %d, the daily game has the seed %d and takes place %d", rehearsed, r.Seed, r.Place)
		}
	}
	cellar.Sets = []string{"score.win=7"}
	if daily(newUser(t), cellar).Seed == seed {
		t.Error("the daily game of other rules has the same dungeon")
	}
}
