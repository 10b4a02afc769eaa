package simulate

import (
	"context"
	"fmt"
	"strconv"
	"strings"
	"testing"

	"dungeonescape/internal/gametest"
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

// BenchmarkManyWeapons should take at most ten times as long for ten times the weapons.
func BenchmarkManyWeapons(b *testing.B) {
	for _, count := range []int{100, 1000} {
		var weapons strings.Builder
		for i := range count {
			fmt.Fprintf(&weapons, "weapons.w%d = { name = \"w%[1]d\", price = %d, bonus = %d, tags = [\"t%d\"] }\n", i, 3+i*7%57, i%4, i/4)
		}
		game := gametest.Load(b, load.Request{Rules: []string{gametest.File(b, "weapons.toml", weapons.String())}})
		bot, _ := bots.Find("careful", bots.DefaultWits)
		b.Run(strconv.Itoa(count), func(b *testing.B) {
			if _, err := Run(b.Context(), game, Plan{Games: b.N, Seed: 1, Jobs: 1, MaxTurns: bots.DefaultMaxTurns, Bot: bot}); err != nil {
				b.Fatal(err)
			}
		})
	}
}
