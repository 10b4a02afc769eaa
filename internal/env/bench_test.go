package env_test

import (
	"fmt"
	"math/rand/v2"
	"runtime"
	"testing"

	"dungeonescape/internal/load"
)

// recordedGames plays some games at random, and returns each one's answers.
func recordedGames(c client) (games [][]string) {
	dice := rand.New(rand.NewPCG(1, 1))
	for seed := range 20 {
		var answers []string
		for r := c.ask(quick, seed); r.End == nil; r = c.ask(step, r.Game, answers[len(answers)-1]) {
			answers = append(answers, r.pick(dice))
		}
		games = append(games, answers)
	}
	return games
}

// BenchmarkStep includes a reset for each game. Like the others here, it leaves forecasts out.
func BenchmarkStep(b *testing.B) {
	c := connect(b, load.Request{})
	games, played, number := recordedGames(c), 0, 0
	var answers []string
	for b.Loop() {
		if len(answers) == 0 {
			number, answers = c.ask(quick, played%len(games)).Game, games[played%len(games)]
			played++
		}
		c.Answer(b.Context(), fmt.Sprintf(step, number, answers[0]))
		answers = answers[1:]
	}
}

// BenchmarkCopy copies games from all through their play, and drops each copy.
func BenchmarkCopy(b *testing.B) {
	c := connect(b, load.Request{})
	var numbers []int
	for seed, answers := range recordedGames(c) {
		numbers = append(numbers, c.ask(quick, seed).Game)
		for _, answer := range answers[:len(answers)*seed/20] {
			c.ask(step, numbers[seed], answer)
		}
	}
	for last := numbers[len(numbers)-1]; b.Loop(); last++ {
		c.Answer(b.Context(), fmt.Sprintf(redeal, numbers[last%len(numbers)], last))
		c.Answer(b.Context(), fmt.Sprintf(drop, last+1))
	}
}

// BenchmarkReset drops each game, and reports the memory that is in use at the end.
func BenchmarkReset(b *testing.B) {
	c := connect(b, load.Request{})
	for number := 1; b.Loop(); number++ {
		c.Answer(b.Context(), fmt.Sprintf(quick, number))
		c.Answer(b.Context(), fmt.Sprintf(drop, number))
	}
	var memory runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&memory)
	b.ReportMetric(float64(memory.HeapAlloc+memory.StackInuse)/(1<<20), "MiB-kept")
}
