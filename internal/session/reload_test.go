package session

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"dungeonescape/internal/gametest"
	"dungeonescape/internal/store/save"
)

const lampRules = "[items.lamp]\nname = 'lamp'\n"

func rubScript(said string) string {
	return `action("rub", { label = "Rub", run = function(game) game:give("lamp", 1) game:say("` + said + `") end })`
}

// playEditing plays the cellar with a mod, whose files are edited just before a reload.
func playEditing(u *user, edits map[string]string, lines ...string) (s *gametest.Script, mod, path string) {
	mod = gametest.Folder(u, map[string]string{"rules.toml": lampRules, "events/rub.lua": rubScript("Old genie.")})
	r, path := gametest.Cellar(u), filepath.Join(u.TempDir(), "game.save")
	r.Mods = []string{mod}
	s = gametest.Typing(lines...)
	s.Before = func(line string) {
		for name, text := range edits {
			if line == "reload" {
				gametest.Write(u, filepath.Join(mod, name), text)
			}
		}
	}
	return u.run(NewGame{Request: r, Save: path}, s), mod, path
}

func replayed(t *testing.T, path string) string {
	t.Helper()
	file, err := save.Read(path)
	if err != nil {
		t.Fatal(err)
	}
	content, err := file.Build(file.Content)
	if err != nil {
		t.Fatal(err)
	}
	shown := gametest.Typing()
	if _, err := file.Replay(content, save.Watcher{Event: shown.Event}); err != nil {
		t.Fatal(err)
	}
	return shown.String()
}

func TestReload(t *testing.T) {
	u := newUser(t)
	s, mod, path := playEditing(u, map[string]string{"events/rub.lua": rubScript("New genie.")}, "rub", "south 2", "reload", "reload", "rub")
	if at := s.View.Shape().Position(s.View.At()); at.Row != 3 || s.View.Count("lamp") != 2 || !strings.Contains(s.String(), "New genie.") {
		t.Fatalf("at %+v with %d lamps:\n%s", at, s.View.Count("lamp"), s)
	}
	u.resume(path, "reload", "east")
	os.RemoveAll(mod)
	s = u.resume(path, "rub", "go exit")
	if s.Result == nil || s.Result.Stats.Ranked || s.Result.Place != 0 || len(u.scores()) != 0 {
		t.Errorf("a reloaded game must end unranked: %+v", s.Result)
	}
	if shown := replayed(t, path); strings.Count(shown, "Old genie.") != 1 || strings.Count(shown, "New genie.") != 2 {
		t.Errorf("the replay is:\n%s", shown)
	}
}

func TestARefusedReloadChangesNothing(t *testing.T) {
	for reason, edits := range map[string]map[string]string{
		"rub.lua:1":    {"events/rub.lua": "action("},
		"rules.toml:1": {"rules.toml": "[items"},
		`holds "lamp"`: {"rules.toml": "", "events/rub.lua": `action("rub", { label = "Rub", run = function() end })`},
	} {
		u := newUser(t)
		s, _, path := playEditing(u, edits, "rub", "reload", "rub")
		if len(s.Errors) != 1 || !strings.Contains(s.Errors[0], "Not reloaded") || !strings.Contains(s.Errors[0], reason) {
			t.Errorf("refused with %q, want %q", s.Errors, reason)
		}
		if r := u.resume(path, winning...).Result; r.Place != 1 || strings.Count(replayed(t, path), "Old genie.") != 2 {
			t.Errorf("%s: the game did not go on as it was, ranked: %+v", reason, r)
		}
	}
}

func TestResumingIgnoresAnEditedOrDeletedMod(t *testing.T) {
	u := newUser(t)
	_, mod, path := playEditing(u, nil, "ponder")
	gametest.Write(t, filepath.Join(mod, "events/rub.lua"), rubScript("New genie."))
	edited := u.resume(path, gametest.Solution, "1", "y", "rub").String()
	os.RemoveAll(mod)
	deleted := u.resume(path, "reload", "rub").String()
	if !strings.Contains(edited, "A voice speaks.") || !strings.Contains(edited, "Right.") || !strings.Contains(edited, "Old genie.") {
		t.Errorf("with the mod edited:\n%s", edited)
	}
	if !strings.HasSuffix(deleted, "Old genie.\naction: What now?") || !strings.Contains(deleted, "Not reloaded") {
		t.Errorf("with the mod deleted:\n%s", deleted)
	}
}

func TestReloadSaysWhatNeedsANewGame(t *testing.T) {
	for rule, kept := range map[string]string{"map.file = 'wide.txt'": "keeps its map", "party.gold = 77": "keeps its party", "messages.found_key = 'Key!'": ""} {
		edits := map[string]string{"tables/more.toml": rule, "maps/wide.txt": "#######\n#S   E#\n#######"}
		s, _, _ := playEditing(newUser(t), edits, "rub", "reload")
		if shown := s.String(); !strings.Contains(shown, "Reloaded.") || !strings.Contains(shown, kept) || strings.Contains(shown, "new game") != (kept != "") {
			t.Errorf("after %s:\n%s", rule, shown)
		}
	}
}
