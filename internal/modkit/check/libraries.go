package check

import (
	"fmt"
	"hash"
	"hash/fnv"
	"slices"
	"time"

	"dungeonescape/core"
	"dungeonescape/internal/problem"
	"dungeonescape/scripting"
)

// A library often keeps work in progress in its own tables, such as the nodes that a search has visited. That state is
// forgotten after each turn, which is a fault only if remembering it would change a game. So stages that touched such
// state are run twice more, forgetting and remembering, and the games are compared.

const (
	runsCompared = 40
	// stagesCompared is how many stages must play alike before some state is taken for scratch.
	stagesCompared = 4
	// repeatsCompared is how many more times a script is run in one game, each as if in a later turn.
	repeatsCompared = 9
)

// trace records a digest of each game that a stage plays.
type trace struct {
	remembers bool
	digest    hash.Hash64
	games     []uint64
}

// start listens to a new game, and returns a runtime for it that has no state from any other.
func (t *trace) start(scripts *scripting.Library, e *examiner) *scripting.Runtime {
	t.digest = fnv.New64a()
	e.Hear = func(event core.Event) { fmt.Fprint(t.digest, event.Kind, event.Message) }
	e.Asked = func(p *core.Prompt) {
		fmt.Fprint(t.digest, p.Text, problem.Names(p.Options, func(o core.Option) string { return fmt.Sprint(o.Label, o.Odds) }))
	}
	runtime := scripts.NewRuntime()
	runtime.KeepsState = t.remembers
	return runtime
}

func (t *trace) finish(g *core.Game) {
	if g.Stopped() != errOutOfTime {
		snapshot := g.Snapshot()
		fmt.Fprint(t.digest, snapshot.Dice, snapshot.Inventory, snapshot.Party, snapshot.Anger, snapshot.At, snapshot.Status, snapshot.Data)
		t.games = append(t.games, t.digest.Sum64())
	}
}

func (c *checker) noteLibrary(state scripting.LibraryState) {
	if !slices.Contains(c.inLibraries, state) {
		c.inLibraries = append(c.inLibraries, state)
	}
}

// stateMatters reports whether a stage's games change when scripts remember their state from turn to turn.
func (s *survey) stateMatters(stage func(*checker)) bool {
	forgetting, remembering := &trace{}, &trace{remembers: true}
	for _, t := range []*trace{forgetting, remembering} {
		stage(&checker{survey: s, trace: t, mostRuns: runsCompared, deadline: time.Now().Add(stageTime / 4)})
	}
	both := min(len(forgetting.games), len(remembering.games))
	return !slices.Equal(forgetting.games[:both], remembering.games[:both])
}

// judgeLibraries reports the library state that matters as faults, and describes the rest.
func (c *checker) judgeLibraries(stages []func(*checker), results []*checker) (scratch []string) {
	var suspects, cleared []scripting.LibraryState
	isUnsettled := func(state scripting.LibraryState) bool {
		others := slices.DeleteFunc(slices.Clone(cleared), func(other scripting.LibraryState) bool { return other != state })
		return len(others) < stagesCompared && !slices.Contains(suspects, state)
	}
	// The last stages play whole games, and so tell the most.
	for i, result := range slices.Backward(results) {
		switch {
		case !slices.ContainsFunc(result.inLibraries, isUnsettled):
		case c.stateMatters(stages[i]):
			suspects = append(suspects, likeliest(result.inLibraries, cleared, suspects)...)
		default:
			cleared = append(cleared, result.inLibraries...)
		}
	}
	for _, state := range suspects {
		s := state.Script
		c.note(problem.At(s.File, s.Line, "%q changes %s. That is forgotten after each turn, and games go differently for it; "+
			"keep what must last in game.data, or make the library's objects inside the function", s.ID, state))
	}
	for _, state := range cleared {
		sameLibrary := func(other scripting.LibraryState) bool { return other.Library == state.Library }
		if first := cleared[slices.IndexFunc(cleared, sameLibrary)]; state == first && !slices.ContainsFunc(suspects, sameLibrary) {
			scratch = append(scratch, fmt.Sprintf("%q changes %s. That is forgotten after each turn, which changed no game.", state.Script.ID, state))
		}
	}
	return slices.Compact(scratch)
}

// likeliest narrows the state that a stage touched to what may have changed its games. State that another stage has
// already convicted explains the change. Otherwise it prefers state that no stage has cleared.
func likeliest(touched, cleared, convicted []scripting.LibraryState) []scripting.LibraryState {
	if slices.ContainsFunc(touched, func(state scripting.LibraryState) bool { return slices.Contains(convicted, state) }) {
		return nil
	}
	if left := slices.DeleteFunc(slices.Clone(touched), func(state scripting.LibraryState) bool { return slices.Contains(cleared, state) }); len(left) > 0 {
		return left
	}
	return touched
}
