// Package simulate has bots play many games on the real engine and scripts.
// Game i has the seed Seed+i and every total is a whole number, so the
// results do not depend on how many jobs share the work.
package simulate

import (
	"context"
	"sync"

	"dungeonescape/core"
	"dungeonescape/internal/load"
	"dungeonescape/internal/playout"
	"dungeonescape/internal/simulate/bots"
)

// Stalled is the outcome and the cause of a game that never ended.
const Stalled = "stalled"

const largestBatch, askedBatch = 250, 10

// Plan is which games to play.
type Plan struct {
	Games    int
	Seed     uint64
	Jobs     int
	MaxTurns int
	Bot      bots.Maker
	// By, unless it is empty, also sums the games in groups.
	By Split
	// Enough, if set, is asked after every few games whether to stop there.
	Enough func(*Tally) bool
	// Each, if set, gets every game, in order.
	Each func(Result)
	// isPaired keeps what is needed to compare the games with others, seed by seed.
	isPaired bool
}

// Result is one game's result.
type Result struct {
	Seed             uint64
	Outcome, Cause   string
	Turns, Score     int
	Survivors, Rooms int
	Gold, Monsters   int
	// Refused is the answer that the game kept refusing, if that stalled it.
	Refused string
	// Forfeit says what a student's program did wrong, if that lost the game.
	Forfeit string
	// FirstRefusal describes the first line from a student's program that was refused, if any was.
	FirstRefusal string
}

// Won reports whether the game was won.
func (g Result) Won() bool { return g.Outcome == string(core.Won) }

type batch struct {
	first, count int
	games        []Result
	// shares has each game's part in the groups, if the plan splits them.
	shares [][]share
	usage  *counter
	err    error
	done   chan struct{}
}

// Run plays the games. If ctx ends first, it returns those played so far. A
// script's failure is an error, which names the first seed that shows it.
func Run(ctx context.Context, content *load.Loaded, plan Plan) (*Tally, error) {
	return RunOn(ctx, playout.New(content), plan)
}

// RunOn is Run for content that has been prepared, which several runs in turn can share.
func RunOn(ctx context.Context, prepared *playout.Games, plan Plan) (*Tally, error) {
	ctx, cancel := context.WithCancel(ctx)
	games, tally := new(*prepared), newTally()
	// Only a bot that plays by lessons asks for them.
	learn := games.Lessons
	games.Lessons = sync.OnceValue(func() *bots.Lessons {
		tally.Lessons = learn()
		return tally.Lessons
	})
	var workers sync.WaitGroup
	defer workers.Wait()
	defer cancel()
	// The queue's size bounds the memory that waits to be counted.
	work, inOrder := make(chan *batch, 4*plan.Jobs), make(chan *batch, 4*plan.Jobs)
	workers.Go(func() { deal(ctx, plan, work, inOrder) })
	for range min(plan.Jobs, plan.Games) {
		workers.Go(func() {
			t := newTable(games, plan)
			for b := range work {
				t.playBatch(ctx, b)
				close(b.done)
			}
		})
	}
	for b := range inOrder {
		<-b.done
		tally.add(b)
		tally.addCounts(b.usage)
		for _, game := range b.games {
			if plan.isPaired {
				tally.won = append(tally.won, game.Won())
			}
			if plan.Each != nil {
				plan.Each(game)
			}
		}
		if b.err != nil || len(b.games) < b.count || plan.Enough != nil && plan.Enough(tally) {
			return tally, b.err
		}
	}
	return tally, nil
}

func deal(ctx context.Context, plan Plan, work, inOrder chan<- *batch) {
	defer close(work)
	defer close(inOrder)
	size := max(1, min(plan.Games/(16*plan.Jobs), largestBatch))
	if plan.Enough != nil {
		size = askedBatch // so that where it stops does not depend on the jobs
	}
	for first := 0; first < plan.Games; first += size {
		b := &batch{first: first, count: min(size, plan.Games-first), done: make(chan struct{})}
		select {
		case inOrder <- b:
			work <- b
		case <-ctx.Done():
			return
		}
	}
}
