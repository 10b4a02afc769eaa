package playout

import (
	"errors"
	"runtime"
	"testing"

	"dungeonescape/core"
	"dungeonescape/internal/gametest"
	"dungeonescape/internal/load"
	"dungeonescape/internal/simulate/bots"
)

// midGames plays default games with the careful bot, and returns the checkpoint at the middle prompt of each.
func midGames(t testing.TB, games int) (*Games, []core.Checkpoint) {
	game, faults := load.Load(load.Request{BuiltIn: true})
	if game == nil {
		t.Fatal(faults)
	}
	careful, _ := bots.Find("careful", bots.DefaultWits)
	var middles []core.Checkpoint
	for seed := range uint64(games) {
		var g *core.Game
		var all []core.Checkpoint
		seat := &bots.Seat{Bot: careful(), MaxTurns: bots.DefaultMaxTurns, Asked: func(*core.Prompt) {
			c, err := g.Checkpoint()
			if err != nil {
				t.Fatal(err)
			}
			all = append(all, c)
		}}
		seat.Start(seed)
		g = core.New(game.Content, core.Setup{Seed: seed, Player: seat, Scripts: game.Scripts.NewRuntime()})
		if _, err := g.Play(); err != nil {
			t.Fatal(err)
		}
		middles = append(middles, all[len(all)/2])
	}
	return New(game), middles
}

func TestAPlayOutDependsOnlyOnItsCheckpointAndSeed(t *testing.T) {
	playOuts, middles := midGames(t, 4)
	scores := func() (all [12]int) {
		for i := range all {
			ending, err := playOuts.Finish(middles[i%len(middles)], uint64(i))
			if err != nil {
				t.Fatal(err)
			}
			all[i] = ending.Stats.Score
		}
		return all
	}
	first := scores()
	gametest.Equal(t, "the scores, with runtimes that have been used", scores(), first)
	if first[0] == first[4] && first[1] == first[5] && first[2] == first[6] {
		t.Errorf("other seeds gave the same games: %v", first)
	}
	_, err := playOuts.Finish(middles[0], 1, "no such answer")
	if !errors.As(err, new(core.Misfit)) {
		t.Errorf("a refused first answer gave %v", err)
	}
}

// BenchmarkPlayOuts also reports the heap that is live after the first tenth of the play-outs and after them all.
func BenchmarkPlayOuts(b *testing.B) {
	playOuts, middles := midGames(b, 50)
	reportHeap := func(unit string) {
		var stats runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&stats)
		b.ReportMetric(float64(stats.HeapAlloc)/1e6, unit)
	}
	b.ReportAllocs()
	b.ResetTimer()
	for i := range b.N {
		if _, err := playOuts.Finish(middles[i%len(middles)], uint64(i)); err != nil {
			b.Fatal(err)
		}
		if i == b.N/10 {
			reportHeap("MB-early")
		}
	}
	reportHeap("MB-at-end")
	runtime.KeepAlive(playOuts)
}
