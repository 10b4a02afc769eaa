package simulate

import (
	"context"
	"fmt"

	"dungeonescape/core"
	"dungeonescape/core/rules"
	"dungeonescape/internal/env"
	"dungeonescape/internal/playout"
	"dungeonescape/internal/simulate/bots"
)

// table is one job's bot and scripts, used for game after game.
type table struct {
	plan    Plan
	content *core.Content
	scripts core.Scripts
	seat    bots.Seat
	usage   *counter
	split   splitter
}

func newTable(games *playout.Games, plan Plan) *table {
	content := games.Content
	t := &table{plan: plan, content: content.Content, scripts: games.Runtimes.Get(), usage: newCounter()}
	t.seat = bots.Seat{Bot: plan.Bot(), MaxTurns: plan.MaxTurns, Hear: t.hear, Asked: func(p *core.Prompt) { t.usage.ask(p) }}
	bots.Teach(t.seat.Bot, games.Lessons)
	if guest, isGuest := t.seat.Bot.(*bots.Guest); isGuest {
		guest.Copies = env.New(content, games, 1)
	}
	return t
}

func (t *table) hear(e core.Event) {
	if t.plan.By != "" {
		t.split.hear(e)
	}
	t.usage.hear(e)
}

func (t *table) playBatch(ctx context.Context, b *batch) {
	// A panic in this goroutine would not reach the handler in main, so it becomes an error here.
	defer func() {
		if fault := recover(); fault != nil {
			b.err = fmt.Errorf("internal error in the game with seed %d: %v; please report this", t.plan.Seed+uint64(b.first+len(b.games)), fault)
		}
	}()
	t.usage = newCounter()
	b.games, b.usage = make([]Result, 0, b.count), t.usage
	for i := b.first; i < b.first+b.count && ctx.Err() == nil; i++ {
		game, ending, err := t.play(t.plan.Seed+uint64(i), t.usage)
		if game.Forfeit != "" && ctx.Err() != nil {
			return // the interrupt killed its program
		}
		b.err = err
		if err != nil {
			return
		}
		b.games = append(b.games, game)
		if t.plan.By != "" {
			b.shares = append(b.shares, t.split.finish(ending))
		}
	}
}

func (t *table) play(seed uint64, journal core.Journal) (Result, *core.Ending, error) {
	t.seat.Start(seed)
	guest, isGuest := t.seat.Bot.(*bots.Guest)
	g := core.New(t.content, core.Setup{Seed: seed, Player: &t.seat, Scripts: t.scripts, Journal: journal, NoCheckpoints: !isGuest})
	t.split = newSplitter(t.plan.By, g.View())
	if isGuest {
		guest.Sit(g)
		defer guest.Leave()
	}
	ending, err := g.Play()
	t.usage.finish(g.View())
	if t.seat.Failure != nil {
		err = t.seat.Failure
	}
	game := Result{
		Seed: seed, Outcome: Stalled, Cause: Stalled, Turns: g.Turn,
		Survivors: len(g.Party), Rooms: g.RoomsCleared, Gold: g.View().Count(rules.Gold), Monsters: g.MonstersDefeated,
	}
	if isGuest {
		game.FirstRefusal = guest.FirstRefusal()
	}
	switch {
	case err == nil:
		game.Outcome, game.Cause, game.Score = string(ending.Outcome), ending.Cause, ending.Stats.Score
		if isGuest {
			guest.End(ending)
		}
	case err == bots.ErrStalled && isGuest:
		game.Forfeit = "its game never ended"
	case err == bots.ErrStalled:
		game.Refused = t.seat.Refused
	case isGuest: // the student's program forfeits, since it may even have caused a script's failure
		fault := bots.FaultOf(err)
		game.Outcome, game.Cause, game.Forfeit = string(core.Lost), fault.Cause, fault.Reason
	default:
		return game, nil, fmt.Errorf("%w (in the game with seed %d)", err, seed)
	}
	return game, ending, nil
}
