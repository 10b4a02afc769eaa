package simulate

import (
	"context"
	"strings"
	"testing"

	"dungeonescape/internal/load"
	"dungeonescape/internal/simulate/bots"
)

func BenchmarkGames(b *testing.B) {
	for _, c := range []struct {
		name, adventure, rules, bot string
		jobs                        int
	}{
		{"classic-rush", "escape", "classic", "rush", 1},
		{"classic-rush-2-jobs", "escape", "classic", "rush", 2},
		{"default-careful", "escape", "", "careful", 1},
		{"default-careful-2-jobs", "escape", "", "careful", 2},
		{"expedition-careful", "expedition", "", "careful", 1},
		{"maze-careful", "maze", "", "careful", 1},
	} {
		b.Run(c.name, func(b *testing.B) {
			game, faults := load.Load(load.Request{Adventure: c.adventure, Rules: strings.Fields(c.rules), BuiltIn: true})
			if game == nil {
				b.Fatal(faults)
			}
			bot, _ := bots.Find(c.bot, bots.DefaultWits)
			b.ReportAllocs()
			b.ResetTimer()
			if _, err := Run(context.Background(), game, Plan{Games: b.N, Seed: 1, Jobs: c.jobs, MaxTurns: bots.DefaultMaxTurns, Bot: bot}); err != nil {
				b.Fatal(err)
			}
			b.ReportMetric(float64(b.N)/b.Elapsed().Seconds(), "games/s")
		})
	}
}
