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

// noteLeak reports a script's own state at once. A library's is judged when all the stages have run.
func (c *checker) noteLeak(leak scripting.Leak) {
	if s := leak.Script; leak.Library == "" {
		c.note(problem.At(s.File, s.Line, "%s, which is forgotten after each turn; keep it in game.data, or declare it with local inside the function", leak))
	} else if !slices.Contains(c.inLibraries, leak) {
		c.inLibraries = append(c.inLibraries, leak)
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
	var cleared []scripting.Leak
	timesCleared, convicted, mentioned := map[scripting.Leak]int{}, map[scripting.Leak]bool{}, map[string]bool{}
	isConvicted := func(leak scripting.Leak) bool { return convicted[leak] }
	isUnsettled := func(leak scripting.Leak) bool { return timesCleared[leak] < stagesCompared && !convicted[leak] }
	// The last stages play whole games, and so tell the most.
	for i, result := range slices.Backward(results) {
		switch touched := result.inLibraries; {
		case !slices.ContainsFunc(touched, isUnsettled):
		case !c.stateMatters(stages[i]):
			cleared = append(cleared, touched...)
			for _, leak := range touched {
				timesCleared[leak]++
			}
		case !slices.ContainsFunc(touched, isConvicted):
			// Nothing that is known to matter explains the change, so blame what other stages have cleared least often.
			least := slices.MinFunc(touched, func(a, b scripting.Leak) int { return timesCleared[a] - timesCleared[b] })
			for _, leak := range touched {
				if timesCleared[leak] == timesCleared[least] {
					convicted[leak], mentioned[leak.Library] = true, true
					c.note(problem.At(leak.Script.File, leak.Script.Line, "%s. That is forgotten after each turn, and games go differently for it; "+
						"keep what must last in game.data, or make the library's objects inside the function", leak))
				}
			}
		}
	}
	for _, leak := range cleared {
		if !mentioned[leak.Library] {
			mentioned[leak.Library] = true
			scratch = append(scratch, leak.String()+". That is forgotten after each turn, which changed no game.")
		}
	}
	return scratch
}
