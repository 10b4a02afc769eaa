package session

import (
	"errors"
	"testing"

	"dungeonescape/core"
	"dungeonescape/internal/gametest"
	"dungeonescape/internal/store/save"
)

// guarded is a display that is stopped, as by a guard, when its lines run out.
type guarded struct{ *gametest.Script }

func (g guarded) Read(p *core.Prompt, again bool) (string, error) {
	if len(g.Lines) == 0 {
		return "", core.ErrUnrepeatable
	}
	return g.Script.Read(p, again)
}

func TestAGuardTakesBackTheTurnThatLedToIt(t *testing.T) {
	u, cellar := newUser(t), gametest.Cellar(t)
	stop := func(lines ...string) {
		t.Helper()
		err := u.session(guarded{gametest.Typing(lines...)}).Start(NewGame{Request: cellar, Content: gametest.Fresh(t, cellar)})
		if !errors.Is(err, core.ErrUnrepeatable) {
			t.Fatal(err)
		}
	}
	stop()
	gametest.Equal(t, "saves of a game with no answer", len(u.unfinished()), 0)

	stop("east", "move", "west")
	u.wantAside("Saved as it was before that turn", 1)
	path := u.unfinished()[0].Name
	u.resume(path, "west")
	file, err := save.Read(path)
	if err != nil {
		t.Fatal(err)
	}
	gametest.List(t, "answers", file.AllAnswers(), "east", "west")
}
