package session

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"maps"
	"math/rand/v2"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"dungeonescape/core"
	"dungeonescape/core/rules"
	"dungeonescape/internal/gametest"
	"dungeonescape/internal/load"
	"dungeonescape/internal/simulate/bots"
	"dungeonescape/internal/store/save"
	"dungeonescape/internal/ui/prose"
)

var extraGames = flag.Int("games", 2, "games of each adventure to resume at every prompt, beyond those that reach a new script")

const (
	mostSeeds = 400
	// patience is the answers after which a bot gives up.
	patience = 250
	// whim is one in how many actions are chosen at random.
	whim = 12
)

// straightGame is a game played by a bot at one sitting.
type straightGame struct {
	careful, random bots.Bot
	dice            *rand.Rand
	asked           string

	prompts, answers []string
	reached          map[string]bool
	ending           *core.Ending
}

// describe is all that a player could notice of a prompt.
func describe(p *core.Prompt) string {
	v := p.View()
	status := prose.For(v).Status()
	for i := range status.Gauges {
		status.Gauges[i].Member = 0 // release 1.0 stored no members' ids, so they are numbered afresh
	}
	return fmt.Sprint(p.ID, p.Text, p.Options, p.Solution, v.Turn(), v.At(), status, v.Draw(v.Window(13, 13)))
}

func (g *straightGame) Tell(e core.Event)   { g.reached[e.Kind+" "+e.ID] = true }
func (*straightGame) Refuse(*core.Refusal)  {}
func (*straightGame) Checkpoint(*core.Game) {}

func (g *straightGame) Answered(answer string) {
	if action, _, _ := strings.Cut(answer, " "); strings.HasPrefix(g.asked, core.PromptAction) {
		g.reached["action "+action] = true
	}
	g.prompts, g.answers = append(g.prompts, g.asked), append(g.answers, answer)
}

func (g *straightGame) Ask(p *core.Prompt) (string, error) {
	g.asked = describe(p)
	switch {
	case len(g.answers) > patience && p.ID == core.PromptAction:
		return rules.ActionGiveUp, nil
	case p.Text.Key == "ask_give_up":
		return core.Yes, nil
	case p.ID == core.PromptAction && g.dice.IntN(whim) == 0, p.ID == core.PromptDirection, p.ID == core.PromptItem, p.ID == core.PromptAmount:
		return g.random.Answer(p)
	}
	return g.careful.Answer(p)
}

func playStraight(t *testing.T, content *load.Loaded, seed uint64) *straightGame {
	bot := func(name string) bots.Bot {
		maker, err := bots.Find(name, bots.DefaultWits)
		if err != nil {
			t.Fatal(err)
		}
		b := maker()
		b.Start(seed)
		return b
	}
	g := &straightGame{careful: bot("careful"), random: bot("random"), dice: rand.New(rand.NewPCG(seed, 0)), reached: map[string]bool{}}
	var err error
	g.ending, err = core.New(content.Content, core.Setup{Seed: seed, Player: g, Journal: g, Scripts: content.Scripts.NewRuntime()}).Play()
	if err != nil {
		t.Fatalf("seed %d: %v", seed, err)
	}
	return g
}

var errKilled = errors.New("killed")

// oneAnswer gives the next answer of a straight game, and dies at the prompt after.
type oneAnswer struct {
	gametest.Script
	game     *straightGame
	next     int
	answered bool
}

func (d *oneAnswer) Read(p *core.Prompt, _ bool) (string, error) {
	if got := describe(p); d.next == len(d.game.prompts) || got != d.game.prompts[d.next] {
		return "", fmt.Errorf("prompt %d is\n%s\nbut at one sitting it was\n%s", d.next, got, append(d.game.prompts, "the end")[d.next])
	}
	if d.answered {
		return "", errKilled
	}
	d.next, d.answered = d.next+1, true
	return d.game.answers[d.next-1], nil
}

func resumeAtEveryPrompt(t *testing.T, content *load.Loaded, seed uint64, straight *straightGame) {
	u, path := newUser(t), filepath.Join(t.TempDir(), "game.save")
	d := &oneAnswer{game: straight}
	err := u.session(d).Start(NewGame{Content: content, Seed: seed, Save: path})
	for err == errKilled {
		file, writer, unreadable := save.Continue(u.disk(), path, func(err error) { t.Error(err) })
		if unreadable != nil {
			t.Fatal(unreadable)
		}
		// Building the same content at every prompt would take most of the time.
		d.answered = false
		err = (&Session{Display: d, Asides: io.Discard, Storage: u.disk(), content: content}).goOn(file, writer, false)
		writer.Close()
	}
	if err != nil {
		t.Fatalf("seed %d: %v", seed, err)
	}
	if !reflect.DeepEqual(d.Result.Ending, straight.ending) {
		t.Fatalf("seed %d ends in %+v, but at one sitting in %+v", seed, d.Result.Ending, straight.ending)
	}
	replayed(t, path)
}

// scriptsOf lists a game's scripts, by kind and id.
func scriptsOf(content *core.Content) map[string]bool {
	rules, wanted := content.Rules(), map[string]bool{}
	for _, action := range content.Parts().Actions {
		wanted["action "+action.ID] = true
	}
	for id, m := range rules.Misfortunes {
		wanted[core.EventMisfortune+" "+id] = m.Enabled && m.Weight > 0
	}
	for id, p := range rules.Puzzles {
		wanted[core.EventPuzzle+" "+id] = p.Enabled && p.Weight > 0
	}
	for _, id := range rules.Boss.Phases {
		wanted[core.EventBossPhase+" "+id] = true
	}
	maps.DeleteFunc(wanted, func(_ string, drawn bool) bool { return !drawn })
	return wanted
}

func TestResumingAtEveryPromptChangesNothing(t *testing.T) {
	requests := []load.Request{{Adventure: load.DefaultAdventure, Sets: []string{`boss.phases=["showdown"]`}}}
	for _, adventure := range load.AdventureIDs(load.Request{BuiltIn: true}) {
		requests = append(requests, load.Request{Adventure: adventure})
	}
	for _, r := range requests {
		t.Run(fmt.Sprint(r.Adventure, r.Sets), func(t *testing.T) {
			t.Parallel()
			content := gametest.Fresh(t, r)
			missing, games := scriptsOf(content.Content), uint64(*extraGames)
			if r.Sets != nil { // the rest is the main game's
				missing, games = map[string]bool{core.EventBossPhase + " showdown": true}, 0
			}
			if testing.Short() {
				missing, games = nil, 1
			}
			for seed := uint64(0); seed < games || len(missing) > 0 && seed < mostSeeds; seed++ {
				straight, before := playStraight(t, content, seed), len(missing)
				maps.DeleteFunc(missing, func(script string, _ bool) bool { return straight.reached[script] })
				if seed < games || len(missing) < before {
					resumeAtEveryPrompt(t, content, seed, straight)
				}
			}
			if len(missing) > 0 {
				t.Errorf("no game reached %q", slices.Sorted(maps.Keys(missing)))
			}
		})
	}
}
