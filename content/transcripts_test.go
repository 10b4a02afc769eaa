package content_test

import (
	"flag"
	"fmt"
	"os"
	"strconv"
	"strings"
	"testing"

	"dungeonescape/core"
	"dungeonescape/core/rules"
	"dungeonescape/internal/gametest"
	"dungeonescape/internal/load"
	"dungeonescape/internal/scene"
	"dungeonescape/internal/simulate/bots"
	"dungeonescape/internal/ui"
	"dungeonescape/internal/ui/prose"
)

var update = flag.Bool("update", false, "write the transcripts afresh")

const (
	transcriptHeading = "$ dungeon play %s --seed %d\n"
	typedMark         = "> "
	// The shortest of the first few games that end as wanted is kept.
	candidates  = 10
	mostSeeds   = 5000
	longestGame = 400
)

// TestTranscripts types each transcript's lines into the REPL again, and expects the same text.
// After a change to the dice or the wording, run: go test ./content -update
func TestTranscripts(t *testing.T) {
	for _, c := range []struct {
		adventure, cause string
		bot              bots.Bot
	}{
		{"escape", core.CauseEscaped, newBot(t, "careful")},
		{"escape", core.CauseAlone, newBot(t, "rush")},
		{"escape", core.CauseLeaderDied, forager{pacer{newBot(t, "rush")}}},
		{"escape", core.CauseAnger, pacer{newBot(t, "rush")}},
		{"escape", core.CauseGaveUp, quitter{newBot(t, "careful")}},
		{"tutorial", core.CauseEscaped, newBot(t, "careful")},
		{"jailbreak", core.CauseEscaped, newBot(t, "careful")},
		{"jailbreak", "rabbit", newBot(t, "careful")},
		{"treasure", "outlasted", newBot(t, "careful")},
		{"treasure", "dismissed", newBot(t, "careful")},
		{"expedition", core.CauseEscaped, newBot(t, "careful")},
		{"expedition", "died", newBot(t, "careful")},
		{"maze", core.CauseEscaped, newBot(t, "careful")},
		{"maze", "slain", newBot(t, "careful")},
	} {
		name := c.adventure + "-" + c.cause
		t.Run(name, func(t *testing.T) {
			game, path := gametest.Load(t, load.Request{Adventure: c.adventure}), "testdata/transcripts/"+name+".txt"
			if *update {
				seed, lines := findGame(t, game, c.bot, c.cause)
				_, text := transcribe(game, seed, lines)
				if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
					t.Fatal(err)
				}
			}
			want, seed, lines := readTranscript(t, path)
			cause, got := transcribe(game, seed, lines)
			gametest.Equal(t, "ending", cause, c.cause)
			gotLines, wantLines := strings.Split(got+"(the end)", "\n"), strings.Split(want+"(the end)", "\n")
			for i := range min(len(gotLines), len(wantLines)) {
				if gotLines[i] != wantLines[i] {
					t.Fatalf("%s:%d: if this change is meant, run go test ./content -update\n got: %s\nwant: %s", path, i+1, gotLines[i], wantLines[i])
				}
			}
		})
	}
}

func transcribe(game *load.Loaded, seed uint64, lines []string) (cause, text string) {
	g, shown := typeInto(game, seed, lines)
	if ending := g.Ending(); ending != nil {
		cause = ending.Cause
	}
	return cause, fmt.Sprintf(transcriptHeading, game.Content.Rules().Adventure.ID, seed) + shown
}

func readTranscript(t *testing.T, path string) (text string, seed uint64, lines []string) {
	t.Helper()
	raw, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	text = strings.ReplaceAll(string(raw), "\r\n", "\n")
	if _, err := fmt.Sscanf(text, transcriptHeading, new(string), &seed); err != nil {
		t.Fatalf("%s has no heading: %v", path, err)
	}
	for line := range strings.SplitSeq(text, "\n") {
		if typed, ok := strings.CutPrefix(line, typedMark); ok {
			lines = append(lines, typed)
		}
	}
	return text, seed, lines
}

func findGame(t *testing.T, game *load.Loaded, bot bots.Bot, cause string) (seed uint64, lines []string) {
	t.Helper()
	scripts, found := game.Scripts.NewRuntime(), 0
	for try := uint64(1); try <= mostSeeds && found < candidates; try++ {
		player := &scribe{seat: bots.Seat{Bot: bot, MaxTurns: longestGame}}
		player.seat.Start(try)
		typist := &ui.Player{Display: player}
		g := core.New(game.Content, core.Setup{Seed: try, Player: typist, Scripts: scripts})
		typist.View = g.View()
		ending, err := g.Play()
		if err != nil || ending.Cause != cause {
			continue
		}
		if typedCause, _ := transcribe(game, try, player.lines); typedCause != cause {
			continue
		}
		found++
		if lines == nil || len(player.lines) < len(lines) {
			seed, lines = try, player.lines
		}
	}
	if found == 0 {
		t.Fatalf("none of %d games ends with %q", mostSeeds, cause)
	}
	return seed, lines
}

// scribe writes down a bot's answers as a person would type them, with an uneventful walk as "east 4".
type scribe struct {
	scene.Narrator
	seat  bots.Seat
	lines []string
	way   string
	steps int
}

func (s *scribe) Event(_ core.View, e core.Event) {
	s.seat.Tell(e)
	if e.Kind != core.EventMoved {
		s.way = ""
	}
}

func (*scribe) End(core.View, scene.Result) {}

func (s *scribe) Read(p *core.Prompt, _ bool) (answer string, err error) {
	if p.Text.Key == "ask_trade_in" { // which the game itself never asks, so no bot knows it
		answer = p.Options[0].ID
	} else {
		answer, err = s.seat.Ask(p)
	}
	v := p.View()
	d, isStep := rules.ParseDirection(answer)
	isStep = isStep && p.ID == core.PromptAction && v.Step(v.At(), d) != rules.NoCell && v.Thing(v.Step(v.At(), d)) == nil
	if isStep && answer == s.way && prose.For(v).Landmark(v.At()) == "" {
		s.steps++
		s.lines[len(s.lines)-1] = answer + " " + strconv.Itoa(s.steps)
		return answer, err
	}
	s.lines, s.way, s.steps = append(s.lines, answer), "", 1
	if isStep {
		s.way = answer
	}
	return answer, err
}

// pacer walks from wall to wall along the top row.
type pacer struct{ bots.Bot }

func (b pacer) Answer(p *core.Prompt) (string, error) {
	if v := p.View(); p.ID == core.PromptAction {
		if v.Step(v.At(), rules.East) == rules.NoCell || v.Previous() > v.At() && v.Step(v.At(), rules.West) != rules.NoCell {
			return rules.West.String(), nil
		}
		return rules.East.String(), nil
	}
	return b.Bot.Answer(p)
}

// forager searches wherever it can, and never stops to eat.
type forager struct{ bots.Bot }

func (b forager) Answer(p *core.Prompt) (string, error) {
	if v := p.View(); p.ID == core.PromptAction && v.Space(v.At()) == rules.SpaceNormal {
		return rules.ActionInvestigate, nil
	}
	return b.Bot.Answer(p)
}

// quitter gives up after a few turns.
type quitter struct{ bots.Bot }

func (b quitter) Answer(p *core.Prompt) (string, error) {
	if p.ID == core.PromptAction && p.View().Turn() >= 2 {
		return rules.ActionGiveUp, nil
	}
	return b.Bot.Answer(p)
}
