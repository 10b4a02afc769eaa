package save

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"dungeonescape/core"
	"dungeonescape/internal/lang"
	"dungeonescape/internal/load"
)

// A save is played through core.Checkpoint.Resume, whether to go on with it, to show it,
// to verify it or to grade it. This file checks the game against the save's other lines as it goes.

// Watcher follows the recorded part of a game. Any of its functions may be nil.
type Watcher struct {
	Event func(core.View, core.Event)
	// Answer is called at each prompt that the save has an answer to, before that is given. It must not change the game.
	Answer func(g *core.Game, p *core.Prompt, answer string)
	// CaughtUp is called when a resumed game reaches the prompt where it was left.
	CaughtUp func()
	// Scripts, if set, is an idle runtime of the content that the game starts with. It saves making a new one.
	Scripts core.Scripts
}

// mismatch is a line of a save that its game does not lead to.
type mismatch struct {
	line int
	// what names the part of the line that differs, and how says what the game does instead.
	what, how string
}

func (m *mismatch) Error() string { return m.how }

// follower goes through a save's records in step with its game.
type follower struct {
	*File
	Watcher
	// next is the index of the next record, and end is that of the first that belongs to later content.
	next, end int
	// answers holds the index of each answer's record, for the checkpoint being played.
	answers  []int
	cells    []byte
	mismatch *mismatch
	// writer is the Writer of a save that is being resumed, and otherwise nil.
	writer *Writer
}

// lineOf converts the index of a record to its line. The header is line 1.
func lineOf(record int) int { return record + 2 }

// resume sets up the game that plays on from a snapshot, or from the start if that is nil, as far as the next change of content.
func (f *follower) resume(from *core.Snapshot, content *load.Loaded, setup core.Setup) (*core.Game, error) {
	checkpoint := core.Checkpoint{Seed: f.Seed, Revision: f.Revision, Snapshot: from}
	if from != nil {
		checkpoint.Seed = cmp.Or(f.records[f.next-1].Seed, f.Seed)
	}
	f.answers = nil
	for f.end = f.next; f.end < len(f.records) && (f.end == 0 || f.records[f.end].Content == nil); f.end++ {
		if answer := f.records[f.end].Answer; answer != nil {
			checkpoint.Answers, f.answers = append(checkpoint.Answers, *answer), append(f.answers, f.end)
		}
		if seed := f.records[f.end].Redeal; seed != nil {
			checkpoint = checkpoint.Redeal(*seed)
		}
	}
	setup.Names, setup.Scripts = f.Names, f.Watcher.Scripts
	if setup.Scripts == nil || from != nil {
		setup.Scripts = content.Scripts.NewRuntime()
	}
	return checkpoint.Resume(content.Content, setup, core.Watcher{Event: f.Event, Turn: f.atTurn, Prompt: f.atPrompt, SkipsOdds: f.Answer == nil})
}

// atTurn compares the game with the next record, if that is a snapshot.
func (f *follower) atTurn(g *core.Game) {
	if f.writer != nil {
		f.writer.turnOver = true
	}
	if f.next == f.end || f.mismatch != nil || f.records[f.next].Snapshot == nil {
		return
	}
	recorded, now := &f.records[f.next], g.Snapshot()
	f.cells, _ = recorded.apply(f.cells) // Parse has checked that this works
	if !sameJSON(f.comparable(*now), f.comparable(*recorded.Snapshot)) || !bytes.Equal(now.Cells, f.cells) {
		f.mismatch = &mismatch{line: lineOf(f.next), what: lang.Text("this snapshot")}
	}
	f.next++
}

// atPrompt checks the dice, and moves past the prompt's answer if the save has one.
func (f *follower) atPrompt(g *core.Game, p *core.Prompt) error {
	if f.mismatch != nil {
		return f.mismatch
	}
	for ; f.next < f.end; f.next++ {
		switch r := &f.records[f.next]; {
		case r.Dice != "" && r.Dice != markOf(g):
			return &mismatch{lineOf(f.next), lang.Text("the state of the dice here"), lang.Text("from here the dice fall differently than they did")}
		case r.Answer != nil:
			f.next++
			f.answering(g, p, *r.Answer)
			return nil
		case r.Dice == "" && r.Redeal == nil:
			return &mismatch{line: lineOf(f.next), what: lang.Text("this line")}
		}
	}
	if f.end < len(f.records) && p.ID != core.PromptAction {
		return &mismatch{line: lineOf(f.end), what: lang.Text("this line")} // content is reloaded only between turns
	}
	if f.CaughtUp != nil {
		f.CaughtUp()
	}
	return nil
}

func (f *follower) answering(g *core.Game, p *core.Prompt, answer string) {
	if f.writer != nil {
		f.writer.countTurnAnswer()
	}
	if f.Answer != nil {
		f.Answer(g, p, answer)
	}
}

// compare looks at how Play has come out, and returns the mismatch, if there is one.
func (f *follower) compare(ending *core.Ending, err error) *mismatch {
	if f.mismatch != nil {
		return f.mismatch
	}
	misfit, isMisfit := errors.AsType[core.Misfit](err)
	if isMisfit && !misfit.Ended {
		at := f.answers[misfit.Answer]
		return &mismatch{lineOf(at), lang.Text("this answer"), lang.Say("the answer {answer} does not fit the game", "answer", fmt.Sprintf("%.40q", *f.records[at].Answer))}
	}
	if isMisfit || err == nil && f.next < len(f.records) && !sameJSON(f.records[f.next].End, f.Result(ending, f.Hints).Ending) {
		return &mismatch{lineOf(f.next), lang.Text("the ending or its score"), lang.Text("the game ends before its recording does")}
	}
	m, _ := errors.AsType[*mismatch](err)
	return m
}

func sameJSON[T core.Ending | core.Snapshot](a, b *T) bool {
	left, _ := json.Marshal(a) // plain data always marshals
	right, _ := json.Marshal(b)
	return bytes.Equal(left, right)
}

// comparable removes a snapshot's cells, which are recorded apart from it, and at release 1.0's revision the members' ids.
// Such a game began without ids, and may have been given different ones each time it was resumed.
func (f *File) comparable(s core.Snapshot) *core.Snapshot {
	s.Cells = nil
	if f.Revision == 1 {
		s.Party, s.Graves = slices.Clone(s.Party), nil
		for i := range s.Party {
			s.Party[i].ID = 0
		}
	}
	return &s
}

var errRecordingEnds = errors.New("the recording ends")

// absent is the player of a replay, who has nothing to add to the recording.
type absent struct{}

func (absent) Tell(core.Event)                  {}
func (absent) Refuse(*core.Refusal)             {}
func (absent) Ask(*core.Prompt) (string, error) { return "", errRecordingEnds }

// Replay plays a save from its start with the given content, and returns an error if any snapshot,
// or the ending, differs from what was recorded. It also returns the game, as far as it got.
// If the recording stops before an ending, that game's Stopped is not nil.
func (f *File) Replay(content *load.Loaded, w Watcher) (*core.Game, error) {
	r, setup := &follower{File: f, Watcher: w}, core.Setup{Player: absent{}}
	game, _ := r.resume(nil, content, setup) // only restoring a snapshot can fail
	for {
		ending, err := game.Play()
		if m := r.compare(ending, err); m != nil {
			return game, lang.Problem(f.Path, m.line, "{what} is not what its answers lead to; it was edited, or made by a version that plays differently", "what", m.what)
		}
		if err != errRecordingEnds {
			return game, err
		}
		if r.end == len(f.records) {
			return game, nil
		}
		reloaded, err := r.reload(setup)
		if err != nil {
			return game, err
		}
		game = reloaded
	}
}

// reload sets up the game that goes on from the next record, which has new content.
func (f *follower) reload(setup core.Setup) (*core.Game, error) {
	at, record := f.next, &f.records[f.next]
	content, err := f.Build(record.Content)
	if err != nil {
		return nil, err
	}
	f.cells, _ = record.apply(f.cells) // Parse has checked that this works
	snapshot := *record.Snapshot
	snapshot.Cells = f.cells
	f.next++
	game, err := f.resume(&snapshot, content, setup)
	if err != nil {
		return nil, f.damaged(lineOf(at), err.Error())
	}
	return game, nil
}

// Resumed is a game that goes on from a save.
type Resumed struct {
	*core.Game
	follower *follower
}

// Resume sets up the game that goes on from a save's last snapshot, with its Writer as the journal.
func (f *File) Resume(content *load.Loaded, player core.Player, writer *Writer, w Watcher) (Resumed, error) {
	r := &follower{File: f, Watcher: w, next: f.lastSnapshot + 1, writer: writer}
	game, err := r.resume(f.Snapshot, content, core.Setup{Player: player, Journal: writer})
	if err != nil {
		return Resumed{}, lang.Problem(f.Path, 0, "the save cannot be opened: {reason}. It has been left as it is; use a copy from before the damage", "reason", err)
	}
	writer.game = game
	return Resumed{game, r}, nil
}

// Play is core.Game.Play. CaughtUp is false if the game stopped before it reached the end of
// the recording, in which case the save has not been touched.
func (r Resumed) Play() (ending *core.Ending, caughtUp bool, err error) {
	f := r.follower
	ending, err = r.Game.Play()
	m := f.compare(ending, err)
	if m == nil {
		return ending, f.next == f.end, err
	}
	// The error names the last answer given, which is where the game went another way.
	line := 0
	for _, at := range f.answers {
		if at < f.next {
			line = lineOf(at)
		}
	}
	return nil, false, lang.Problem(f.Path, line, "the save cannot be opened: {reason}. It has been left as it is; go on with the version that made it", "reason", m.how)
}
