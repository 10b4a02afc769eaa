package session

import (
	"io"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"dungeonescape/core"
	"dungeonescape/internal/gametest"
	"dungeonescape/internal/load"
	"dungeonescape/internal/store"
	"dungeonescape/internal/store/save"
)

// opened reads a save, and builds its content.
func opened(t *testing.T, path string) (*save.File, *load.Loaded) {
	t.Helper()
	file, err := save.Read(path)
	if err != nil {
		t.Fatal(err)
	}
	content, err := file.Build(file.Content)
	if err != nil {
		t.Fatal(err)
	}
	return file, content
}

func TestReleasesReplayWholeAndResumeAtEveryLine(t *testing.T) {
	gametest.Slow(t)
	var games []gametest.Recording
	for _, version := range gametest.Releases() {
		_, recorded := gametest.Release(t, version)
		games = append(games, recorded...)
	}
	for _, game := range games {
		t.Run(game.Name, func(t *testing.T) {
			t.Parallel()
			file, content := opened(t, game.Path)
			var prompts []string
			played, err := file.Replay(content, save.Watcher{Answer: func(_ *core.Game, p *core.Prompt, _ string) { prompts = append(prompts, describe(p)) }})
			if err != nil || played.Stopped() != nil {
				t.Fatal(err, played.Stopped())
			}
			u, path, kept, answers := newUser(t), filepath.Join(t.TempDir(), "cut.save"), "", 0
			for line := range strings.Lines(gametest.Read(t, game.Path)) {
				kept += line
				if strings.HasPrefix(line, `{"answer"`) {
					answers++
				}
				if kept == line || strings.HasPrefix(line, `{"end"`) {
					continue
				}
				gametest.Write(t, path, kept)
				asked := ""
				typed := &gametest.Script{AtEnd: func(p *core.Prompt) { asked = describe(p) }}
				if err := u.resumeWith(content, path, typed); err != nil {
					t.Fatalf("after %d answers: %v", answers, err)
				}
				if answers < len(prompts) && asked != prompts[answers] {
					t.Fatalf("after %d answers it asks\n%s\nbut the replay asks\n%s", answers, asked, prompts[answers])
				}
				if answers == len(prompts) && !reflect.DeepEqual(typed.Result.Stats, file.Ending.Stats) {
					t.Fatalf("it ends with %+v, but ended with %+v", typed.Result.Stats, file.Ending.Stats)
				}
				if answers == len(prompts) {
					gametest.Equal(t, "board", typed.Result.Board, game.Board)
				}
			}
		})
	}
}

// resumeWith spares building the same content at every line, which would take most of the time.
func (u *user) resumeWith(content *load.Loaded, path string, d *gametest.Script) error {
	file, writer, err := save.Continue(u.disk(), path, func(err error) { u.Error(err) })
	if err != nil {
		return err
	}
	defer writer.Close()
	return (&Session{Display: d, Asides: io.Discard, Storage: u.disk(), content: content}).goOn(file, writer, false)
}

func TestReleasesScoresAreWhole(t *testing.T) {
	for _, version := range gametest.Releases() {
		wantWholeScores(t, version)
	}
}

func wantWholeScores(t *testing.T, version string) {
	dir, games := gametest.Release(t, version)
	games = slices.DeleteFunc(games, func(game gametest.Recording) bool { return game.Board == "" })
	scores, damaged, err := store.ReadScores(filepath.Join(dir, "scores.txt"))
	if err != nil || damaged != nil || len(scores) != len(games) {
		t.Fatalf("%d of %d scores, with the lines %v damaged: %v", len(scores), len(games), damaged, err)
	}
	byID := map[string]store.Score{}
	for _, s := range scores {
		byID[s.Game] = s
	}
	for _, game := range games {
		file, _ := save.Read(game.Path)
		if s := byID[file.ID]; s.Board != game.Board || s.Score != file.Ending.Stats.Score {
			t.Errorf("%s has the score %+v", game.Name, s)
		}
	}
}

// An engine that rolls once more is stood in for by a script that does.
func TestDriftingDiceAreNoticedAtTheAnswerWhereTheyStart(t *testing.T) {
	request := gametest.Cellar(t)
	for _, lines := range [][]string{{"east", "nap"}, {"east", "nap", "east", "east"}} {
		u, path := newUser(t), filepath.Join(t.TempDir(), "game.save")
		u.run(NewGame{Request: request, Save: path}, gametest.Typing(lines...))
		before := gametest.Read(t, path)
		file, _ := opened(t, path)
		drifting := request
		drifting.Mods = []string{gametest.Folder(t, map[string]string{"events/nap.lua": `action("nap", { run = function(game) game:roll(2) end })`})}
		content := gametest.Fresh(t, drifting)
		// The header and two snapshots come first, and the dice before each answer.
		err := u.resumeWith(content, path, gametest.Typing("east"))
		if err == nil || !strings.Contains(err.Error(), "game.save:7: the save cannot be opened: from here the dice") {
			t.Errorf("%v resumes with %v", lines, err)
		}
		gametest.Equal(t, "the save", gametest.Read(t, path), before)
		if _, err := file.Replay(content, save.Watcher{}); err == nil || !strings.Contains(err.Error(), "game.save:8: the state of the dice") {
			t.Errorf("%v replays with %v", lines, err)
		}
	}
}
