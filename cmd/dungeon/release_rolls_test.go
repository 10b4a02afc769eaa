package main

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"dungeonescape/internal/gametest"
)

// botGame is a line of rolls.jsonl: a game of Dungeon Escape that a bot played in release 1.1.
type botGame struct {
	Bot            string
	Seed           uint64
	Flags, Answers []string
	// Digests has an entry for each answer: the digests of its prompt's facts, with spaces between them.
	Digests []string
	End     json.RawMessage
}

// shownPrompt is the part of a JSON prompt that the digests cover. It has no wording.
type shownPrompt struct {
	Type, ID string
	Options  []struct {
		ID   string
		Odds float64
	}
	State struct {
		Anger     int
		Party     []struct{ Fullness int }
		Inventory map[string]int
		Doors     []struct{ Odds float64 }
		Foe       struct {
			HitsLeft  int `json:"hits_left"`
			BlowsLeft int `json:"blows_left"`
		}
	}
}

// fact is one thing that is compared at each prompt.
type fact struct{ name, text string }

// facts writes a prompt as the texts that were digested, so their form and order cannot change.
// Odds are rounded to four decimals, which lets a sum be done in another order.
func (p shownPrompt) facts(dice string) []fact {
	options := p.ID
	for _, option := range p.Options {
		options += fmt.Sprintf(" %s:%.4f", option.ID, option.Odds)
	}
	state := fmt.Sprint(p.State.Anger, p.State.Foe.HitsLeft, p.State.Foe.BlowsLeft)
	for _, member := range p.State.Party {
		state += fmt.Sprintf(" %d", member.Fullness)
	}
	for _, id := range slices.Sorted(maps.Keys(p.State.Inventory)) {
		state += fmt.Sprintf(" %s:%d", id, p.State.Inventory[id])
	}
	doors := ""
	for _, door := range p.State.Doors {
		doors += fmt.Sprintf(" %.4f", door.Odds)
	}
	return []fact{{"dice", dice}, {"options and odds", options}, {"anger, hits, blows, fullness and inventory", state}, {"doors' odds", doors}}
}

func (f fact) digest() string { return fmt.Sprintf("%.2x", sha256.Sum256([]byte(f.text))) }

func decodeLines[T any](t *testing.T, text string) (values []T) {
	t.Helper()
	for line := range strings.Lines(text) {
		var value T
		if err := json.Unmarshal([]byte(line), &value); err != nil {
			t.Fatalf("%v in %s", err, line)
		}
		values = append(values, value)
	}
	return values
}

// diceAtAnswers returns the state of the dice at each answer of a save.
// A save has it either beside the answer or on a line before it.
func diceAtAnswers(t *testing.T, path string) (dice []string) {
	type saved struct{ Dice, Answer *string }
	latest := ""
	for _, line := range decodeLines[saved](t, gametest.Read(t, path)) {
		if line.Dice != nil {
			latest = *line.Dice
		}
		if line.Answer != nil {
			dice = append(dice, latest)
		}
	}
	return dice
}

// These games have no saves to bring their content with them, so they are played on release 1.1's export.
// They cover both presets, every level, and each relic, with its own numbers and with others given by --set.
func TestRelease11sExportPlaysItsGamesRollForRoll(t *testing.T) {
	gametest.Slow(t)
	t.Parallel()
	dir, _ := gametest.Release(t, moreOf11)
	content := "--content=" + gametest.Release11sGame(t)
	for _, game := range decodeLines[botGame](t, gametest.Read(t, filepath.Join(dir, "rolls.jsonl"))) {
		t.Run(fmt.Sprint(game.Bot, "-", game.Seed), func(t *testing.T) {
			t.Parallel()
			wantSameRolls(t, game, content)
		})
	}
}

func wantSameRolls(t *testing.T, game botGame, content string) {
	dir := t.TempDir()
	args := slices.Concat(game.Flags, []string{content, "--seed", strconv.FormatUint(game.Seed, 10), "--json", "--save", "game.save"})
	out := inRelease(t, dir, strings.Join(game.Answers, "\n")+"\n", args...)
	prompts := slices.DeleteFunc(decodeLines[shownPrompt](t, out), func(p shownPrompt) bool { return p.Type != "prompt" })
	dice := diceAtAnswers(t, filepath.Join(dir, "game.save"))
	for i := range min(len(prompts), len(dice), len(game.Digests)) {
		old := strings.Fields(game.Digests[i])
		for j, now := range prompts[i].facts(dice[i]) {
			if now.digest() != old[j] {
				t.Fatalf("dungeon %s\nAt prompt %d, after %q, the %s differ from release 1.1's. They are now: %s",
					strings.Join(args, " "), i+1, game.Answers[max(0, i-3):i], now.name, now.text)
			}
		}
	}
	if len(prompts) != len(game.Answers) || len(dice) != len(game.Answers) {
		t.Fatalf("dungeon %s\nIt asked %d times and took %d answers, not %d", strings.Join(args, " "), len(prompts), len(dice), len(game.Answers))
	}
	printed := linesOf(out)
	wantTranscript(t, []string{string(game.End) + "\n"}, printed[len(printed)-1:])
}
