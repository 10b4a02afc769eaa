// Package gametest lets a test play the real content, a line at a time.
package gametest

import (
	"encoding/json"
	"fmt"
	"math"
	"os"
	"os/exec"
	"slices"
	"sync"
	"testing"

	"dungeonescape/core"
	"dungeonescape/internal/load"
)

// loaded caches built content by its request. Content never changes, so tests can share it.
var loaded sync.Map

// Load builds built-in content, which must have no faults.
func Load(t testing.TB, request load.Request) *load.Loaded {
	t.Helper()
	request.BuiltIn = true
	key := fmt.Sprintf("%#v", request)
	if game, ok := loaded.Load(key); ok {
		return game.(*load.Loaded)
	}
	game := Fresh(t, request)
	loaded.Store(key, game)
	return game
}

// NoOpening is the settings that skip Dungeon Escape's names and first merchant.
func NoOpening(more ...string) []string {
	return append([]string{"party.ask_names=false", "merchant.at_start=false"}, more...)
}

// Quiet is NoOpening with no hunger or misfortunes, so that a test sees one rule at work.
func Quiet(more ...string) []string {
	return append(NoOpening(
		"hunger.move_chance=0", "hunger.investigate_chance=0", "hunger.fight_chance=0",
		"turn.misfortune_chance=0", "rooms.win_misfortune_chance=0", "rooms.loss_misfortune_chance=0",
	), more...)
}

// Full reports whether DUNGEON_FULL_TESTS=1 asks for the slow tests too, as CI does.
func Full() bool { return os.Getenv("DUNGEON_FULL_TESTS") == "1" }

// Slow skips a test unless the run is a full one.
func Slow(t testing.TB) {
	t.Helper()
	if !Full() {
		t.Skip("is slow; set DUNGEON_FULL_TESTS=1")
	}
}

// Scaled returns n, or a fifth of n under -short, which is how the race detector is run.
func Scaled(n int) int {
	if testing.Short() {
		return max(1, n/5)
	}
	return n
}

// Fingerprint is all of a game's state, dice included, in a form that can be compared.
func Fingerprint(t testing.TB, g *core.Game) string {
	t.Helper()
	snapshot := g.Snapshot()
	text, err := json.Marshal(snapshot)
	if err != nil {
		t.Fatal(err)
	}
	return fmt.Sprintf("%s %x", text, snapshot.Cells)
}

// Equal fails the test, which goes on, unless got is want.
func Equal[T comparable](t testing.TB, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

// List is Equal for a list.
func List[T comparable](t testing.TB, what string, got []T, want ...T) {
	t.Helper()
	if !slices.Equal(got, want) {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

// Odds fails the test unless hits are within four standard errors of that percentage of the trials.
func Odds(t testing.TB, what string, hits, trials int, percent float64) {
	t.Helper()
	p, n := percent/100, float64(trials)
	if trials == 0 || math.Abs(float64(hits)-p*n) > 4*math.Sqrt(n*p*(1-p)) {
		t.Errorf("%s: %d of %d (%.1f%%), want %.1f%%", what, hits, trials, 100*float64(hits)/n, percent)
	}
}

// Fresh loads content from its files, without the cache, and fails the test if it does not load.
func Fresh(t testing.TB, r load.Request) *load.Loaded {
	t.Helper()
	content, faults := load.Load(r)
	if content == nil {
		t.Fatal(faults)
	}
	return content
}

// Needs skips a test if a program is not installed. In a full run it fails the test instead.
func Needs(t testing.TB, program string) {
	t.Helper()
	_, err := exec.LookPath(program)
	if err != nil && Full() {
		t.Fatalf("a full run needs %s: %v", program, err)
	} else if err != nil {
		t.Skipf("needs %s, which is not installed", program)
	}
}
