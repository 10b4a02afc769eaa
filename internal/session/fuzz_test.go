package session

import (
	"errors"
	"io"
	"slices"
	"strings"
	"testing"

	"dungeonescape/core"
	"dungeonescape/internal/gametest"
	"dungeonescape/internal/load"
	"dungeonescape/internal/problem"
	"dungeonescape/internal/scene"
	"dungeonescape/internal/store/save"
	"dungeonescape/internal/ui"
	"dungeonescape/internal/ui/terminal"
)

// FuzzParse edits what follows a save's content, and seals it again, so as to
// get past the checksum and on to restoring, playing and replaying.
func FuzzParse(f *testing.F) {
	pacing := slices.Repeat([]string{"east", "west"}, 17)
	var heads []string
	var contents []*load.Loaded
	for i, c := range []struct {
		request load.Request
		lines   []string
	}{
		{gametest.Cellar(f), append(pacing, "ponder", "no", "1", "y", "south 2", "go exit")},
		{load.Request{}, []string{"", "", "", "", "buy club 1", "y", "leave", "y", "investigate", "go room", "open"}},
		{load.Request{Adventure: "maze"}, pacing},
		{load.Request{Adventure: "expedition"}, pacing},
	} {
		text := saveOf(f, c.request, c.lines...)
		cut := strings.Index(text, `,"snapshot":`)
		header, _, _ := strings.Cut(text, "\n")
		heads, contents = append(heads, header+"\n"+`{"content":{}`), append(contents, gametest.Fresh(f, c.request))
		f.Add(uint8(i), text[cut:])
	}
	f.Fuzz(func(t *testing.T, which uint8, tail string) {
		i := int(which) % len(heads)
		file, err := save.Parse("game.save", []byte(reseal(heads[i]+tail)))
		if err == nil {
			_, err = file.Replay(contents[i], save.Watcher{})
			err = errors.Join(err, playOn(contents[i], file))
		}
		if err != nil && !strings.HasPrefix(err.Error(), "game.save") {
			t.Errorf("the refusal does not name the save: %v", err)
		}
	})
}

// playOn restores a save, and draws and plays a few more turns.
func playOn(content *load.Loaded, file *save.File) error {
	typed := strings.Join(file.Answers, "\n") + "\n\n\n\n\n\nleave\ny\nmap\nodds\neast\nsouth\n2\n1\n1\ngo exit\n3\n1\ngiveup\ny\n"
	player := &ui.Player{Display: terminal.New(io.Discard, terminal.NewPipe(strings.NewReader(typed), io.Discard), false)}
	game, err := core.Restore(content.Content, file.Snapshot, core.Setup{Player: player, Scripts: content.Scripts.NewRuntime()})
	if err != nil {
		return problem.At(file.Path, 0, "%v", err)
	}
	player.View = game.View()
	if ending, _ := game.Play(); ending != nil {
		player.Display.End(game.View(), scene.Result{Ending: ending})
	}
	return nil
}
