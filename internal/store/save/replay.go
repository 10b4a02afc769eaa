package save

import (
	"bytes"
	"encoding/json"
	"errors"
	"slices"

	"dungeonescape/core"
	"dungeonescape/internal/load"
	"dungeonescape/internal/problem"
)

// Watcher follows a replay. Either function may be nil.
type Watcher struct {
	Event func(core.View, core.Event)
	// Prompt hears of each one that the save has an answer to.
	Prompt func(*core.Prompt)
}

var (
	errNoMoreAnswers = errors.New("the recording ends")
	errReloaded      = errors.New("the content was reloaded")
)

// replayer is both the player and the journal of a replay.
type replayer struct {
	*File
	Watcher
	next    int
	cells   []byte
	game    *core.Game
	differs error
}

// Replay plays a save from its start, with the given content, and holds each
// snapshot and the ending to what was recorded. It returns the game as far as
// it got; its ending is nil if the recording stops before one.
func (f *File) Replay(content *load.Loaded, w Watcher) (*core.Game, error) {
	r := &replayer{File: f, Watcher: w}
	setup := core.Setup{Seed: f.Seed, Names: f.Names, Revision: f.Revision, Player: r, Journal: r, Scripts: content.Scripts.NewRuntime()}
	r.game = core.New(content.Content, setup)
	for {
		ending, err := r.game.Play()
		switch {
		case r.differs != nil:
		case err == errNoMoreAnswers:
		case err == errReloaded:
			r.differs = r.reload(setup)
			if r.differs == nil {
				continue
			}
		case err != nil:
			r.differs = err
		case r.next < len(f.records) && !sameJSON(f.records[r.next].End, ending):
			r.differ("the ending or its score")
		}
		return r.game, r.differs
	}
}

func sameJSON[T core.Ending | core.Snapshot](a, b *T) bool {
	left, _ := json.Marshal(a) // plain data always marshals
	right, _ := json.Marshal(b)
	return bytes.Equal(left, right)
}

// comparable leaves out the members' ids where the game began without them, as it may have been resumed under others.
func (r *replayer) comparable(s core.Snapshot) *core.Snapshot {
	if r.Revision == 1 {
		s.Party, s.Graves = slices.Clone(s.Party), nil
		for i := range s.Party {
			s.Party[i].ID = 0
		}
	}
	return &s
}

func (r *replayer) differ(what string) {
	if r.differs == nil {
		r.differs = problem.At(r.Path, r.next+2, "%s is not what its answers lead to; it was edited, or made by a version that plays differently", what)
	}
}

func (r *replayer) reload(setup core.Setup) error {
	next := r.records[r.next]
	content, err := r.Build(next.Content)
	if err != nil {
		return err
	}
	r.cells, _ = next.apply(r.cells) // which Read has checked
	snapshot := *next.Snapshot
	snapshot.Cells, setup.Scripts = r.cells, content.Scripts.NewRuntime()
	game, err := core.Restore(content.Content, &snapshot, setup)
	if err != nil {
		return r.damaged(r.next+2, err.Error())
	}
	r.game = game
	r.next++
	return nil
}

func (r *replayer) Checkpoint(g *core.Game) {
	if r.next == len(r.records) || r.differs != nil {
		return
	}
	if next := r.records[r.next]; next.Snapshot != nil && (next.Content == nil || r.next == 0) {
		r.cells, _ = next.apply(r.cells)
		if now := g.Snapshot(); !sameJSON(r.comparable(*now), r.comparable(*next.Snapshot)) || !bytes.Equal(now.Cells, r.cells) {
			r.differ("this snapshot")
		}
		r.next++
	}
}

func (r *replayer) Ask(p *core.Prompt) (string, error) {
	if r.differs != nil || r.next == len(r.records) {
		return "", errNoMoreAnswers
	}
	switch next := r.records[r.next]; {
	case !next.Dice.Fits(r.game):
		r.differ("the state of the dice here")
		return "", errNoMoreAnswers
	case next.Answer == nil && next.Dice != "":
		r.next++
		return r.Ask(p)
	case next.Answer != nil:
		if r.Prompt != nil {
			r.Prompt(p)
		}
		return *next.Answer, nil
	case next.Content != nil && p.ID == core.PromptAction:
		return "", errReloaded
	}
	r.differ("this line")
	return "", errNoMoreAnswers
}

func (r *replayer) Answered(string) { r.next++ }

func (r *replayer) Refuse(*core.Refusal) { r.differ("this answer") }

func (r *replayer) Tell(e core.Event) {
	if r.Event != nil {
		r.Event(r.game.View(), e)
	}
}
