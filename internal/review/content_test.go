package review

import (
	"io"
	"math"
	"path/filepath"
	"strings"
	"testing"

	"dungeonescape/core"
	"dungeonescape/internal/gametest"
	"dungeonescape/internal/load"
	"dungeonescape/internal/simulate/bots"
	"dungeonescape/internal/store/save"
)

// builtInContent lists each adventure, and the original game.
func builtInContent() []load.Request {
	requests := []load.Request{{Rules: []string{"classic"}}}
	for _, adventure := range load.Adventures(load.Request{BuiltIn: true}) {
		requests = append(requests, load.Request{Adventure: adventure.ID})
	}
	return requests
}

// everyContent adds the default game with each example mod.
func everyContent() []load.Request {
	requests := builtInContent()
	manifests, _ := filepath.Glob("../../examples/*/mod.toml")
	for _, manifest := range manifests {
		requests = append(requests, load.Request{Mods: []string{filepath.Dir(manifest)}})
	}
	return requests
}

func TestARandomPlayerGetsSoundHintsAndReviewsInAnyContent(t *testing.T) {
	if !gametest.Full() {
		t.Skip("is a slow test")
	}
	maker, _ := bots.Find("random", 0)
	for i, request := range everyContent() {
		content, seed, random, prompts := gametest.Load(t, request), *seedFlag+uint64(i), maker(), 0
		random.Start(seed)
		careful := bots.Careful(seed)
		game := record(t, content, seed, func(g *core.Game, p *core.Prompt) (string, error) {
			prompts++
			if prompts > 80 {
				return "", io.EOF
			}
			if prompts%16 == 0 {
				before := gametest.Fingerprint(t, g)
				here, _ := g.Checkpoint()
				for _, advice := range hintAt(t, content, here, 1).Advice {
					if _, _, err := p.Parse(advice.Answers[0]); err != nil || advice.Label == "" || strings.Contains(advice.Label, "{") {
						t.Errorf("%+v: the advice %+v gets %v", request, advice, err)
					}
				}
				gametest.Equal(t, "the game after a hint", gametest.Fingerprint(t, g), before)
			}
			if prompts%3 == 0 {
				return random.Answer(p)
			}
			return careful.Answer(p)
		})
		r := reviewOf(t, game, Options{Effort: 2})
		if r.Balance == nil && len(r.Notes) == 0 || r.Balance != nil && math.Abs(r.Start+r.Luck+r.Choices-r.Curve[len(r.Curve)-1].Chance) > 1e-9 {
			t.Errorf("%+v: %s", request, asJSON(r))
		}
	}
}

func TestTheSavesOfEarlierReleasesAreReviewed(t *testing.T) {
	if !gametest.Full() {
		t.Skip("is a slow test")
	}
	for _, version := range gametest.Releases() {
		_, recordings := gametest.Release(t, version)
		for _, recording := range recordings {
			file, _ := save.Read(recording.Path)
			game, err := Open(file)
			if err != nil {
				t.Fatal(err)
			}
			// The first play-outs are enough to show that its decisions can be played on from.
			s := &series{outcomes: NewWorker(game.Content, 1).Play(Task{From: game.decisions[len(game.decisions)/2].from, Games: 3})}
			if s.isUnplayable() || game.result.Won != (file.Ending.Outcome == core.Won) {
				t.Errorf("%s of %s: %+v", recording.Name, version, s.outcomes)
			}
		}
	}
}
