package env_test

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"math/rand/v2"
	"reflect"
	"runtime"
	"slices"
	"strings"
	"testing"

	"dungeonescape/core"
	"dungeonescape/core/rules"
	"dungeonescape/internal/env"
	"dungeonescape/internal/gametest"
	"dungeonescape/internal/load"
	"dungeonescape/internal/playout"
	"dungeonescape/internal/scene"
	"dungeonescape/internal/ui"
	"dungeonescape/internal/ui/jsonplay"
)

// reply is any reply. Its events, prompt and end are kept as they were sent.
type reply struct {
	Game        int
	Events      []json.RawMessage
	Prompt, End json.RawMessage
	Games, Wins int
	Error       string
}

// pick returns one of the prompt's answers at random, other than giving up.
func (r reply) pick(dice *rand.Rand) string {
	var p struct{ Answers []string }
	_ = json.Unmarshal(r.Prompt, &p)
	answers := slices.DeleteFunc(p.Answers, func(answer string) bool { return answer == rules.ActionGiveUp })
	if len(answers) == 0 {
		return "123"
	}
	return answers[dice.IntN(len(answers))]
}

// client sends requests as a program would.
type client struct {
	testing.TB
	*env.Env
}

func connect(t testing.TB, r load.Request) client {
	c := client{t, newEnv(t, r, 2)}
	t.Cleanup(c.Clear)
	return c
}

func (c client) try(format string, args ...any) (r reply) {
	c.Helper()
	line := c.Answer(c.Context(), fmt.Sprintf(format, args...))
	if err := json.Unmarshal(line, &r); err != nil || slices.Index(line, '\n') != len(line)-1 {
		c.Fatalf("%v in %q", err, line)
	}
	return r
}

func (c client) ask(format string, args ...any) reply {
	c.Helper()
	r := c.try(format, args...)
	if r.Error != "" {
		c.Fatalf("%s: %s", fmt.Sprintf(format, args...), r.Error)
	}
	return r
}

func (c client) refuses(why, format string, args ...any) {
	c.Helper()
	if got := c.try(format, args...).Error; !strings.Contains(got, why) {
		c.Errorf("%s: the error is %q, want %q", fmt.Sprintf(format, args...), got, why)
	}
}

const (
	reset  = `{"op":"reset","seed":%d}`
	quick  = `{"op":"reset","seed":%d,"forecasts":false}`
	step   = `{"op":"step","game":%d,"answer":%q}`
	redeal = `{"op":"copy","game":%d,"seed":%d}`
	drop   = `{"op":"drop","game":%d}`
)

// transcript plays some lines with the JSON protocol, and returns what it prints, but for the prompts for names.
func transcript(content *load.Loaded, seed uint64, lines []string) []string {
	var out strings.Builder
	if party := content.Content.Rules().Party; party.AskNames {
		lines = append(make([]string, party.Size), lines...)
	}
	display := jsonplay.New(strings.NewReader(strings.Join(lines, "\n")), &out)
	player := &ui.Player{Display: display}
	game := core.New(content.Content, core.Setup{Seed: seed, Player: player, Scripts: content.Scripts.NewRuntime()})
	player.View = game.View()
	if ending, _ := game.Play(); ending != nil {
		display.End(game.View(), scene.Result{Ending: ending, Seed: seed})
	}
	return slices.DeleteFunc(strings.Split(strings.TrimSpace(out.String()), "\n"), func(line string) bool {
		return strings.HasPrefix(line, `{"type":"prompt","id":"name"`)
	})
}

// The games are stepped in turn, and are more than can run at once, so each is set aside and resumed at every prompt.
func TestManyGamesAtOncePlayAsTheJSONProtocolDoes(t *testing.T) {
	for _, id := range load.AdventureIDs(load.Request{BuiltIn: true}) {
		t.Run(id, func(t *testing.T) {
			t.Parallel()
			const games, checked = 66, 3
			request, dice := load.Request{Adventure: id}, rand.New(rand.NewPCG(1, 1))
			c := connect(t, request)
			var latest [games]reply
			var typed, shown [games][]string
			for round := range gametest.Scaled(40) {
				for i := range games {
					switch r := &latest[i]; {
					case round == 0 && i >= checked:
						*r = c.ask(quick, i)
					case round == 0:
						*r = c.ask(reset, i)
					case r.End != nil:
						continue
					case i >= checked:
						c.Answer(t.Context(), fmt.Sprintf(step, r.Game, "?!")) // which only makes it run
						continue
					default:
						typed[i] = append(typed[i], r.pick(dice))
						*r = c.ask(step, r.Game, typed[i][round-1])
					}
					for _, event := range latest[i].Events {
						shown[i] = append(shown[i], string(event))
					}
					shown[i] = append(shown[i], string(latest[i].Prompt)+string(latest[i].End))
				}
			}
			for i := range checked {
				gametest.List(t, "the lines", shown[i], transcript(gametest.Load(t, request), uint64(i), typed[i])...)
			}
		})
	}
}

func TestACopyIsAtTheSamePromptAndLeavesItsGameAlone(t *testing.T) {
	t.Parallel()
	c, dice := connect(t, load.Request{}), rand.New(rand.NewPCG(2, 2))
	for seed := range gametest.Scaled(3) {
		copied, alone := c.ask(quick, seed), c.ask(quick, seed)
		for copied.End == nil {
			fresh, answer := c.ask(redeal, copied.Game, seed), copied.pick(dice)
			gametest.Equal(t, "the copy's prompt", string(fresh.Prompt), string(copied.Prompt))
			c.ask(step, fresh.Game, answer)
			c.ask(drop, fresh.Game)
			copied, alone = c.ask(step, copied.Game, answer), c.ask(step, alone.Game, answer)
			if !reflect.DeepEqual(copied.Events, alone.Events) || !slices.Equal(copied.Prompt, alone.Prompt) {
				t.Fatalf("with seed %d, copying changed what %q does", seed, answer)
			}
		}
	}
}

func TestForecastsCanBeLeftOut(t *testing.T) {
	c := connect(t, load.Request{})
	full, lean := c.ask(reset, 1), c.ask(quick, 1)
	if !strings.Contains(string(full.Prompt), `"win":`) || strings.Contains(string(lean.Prompt), `"win":`) || !strings.Contains(string(lean.Prompt), `"odds":`) {
		t.Errorf("the prompts are %s and %s", full.Prompt, lean.Prompt)
	}
	gametest.Equal(t, "a copy", string(c.ask(redeal, full.Game, 1).Prompt), string(full.Prompt))
	gametest.Equal(t, "a copy that asks for them", string(c.ask(`{"op":"copy","game":%d,"forecasts":true}`, lean.Game).Prompt), string(full.Prompt))
}

func TestACopyCannotSeeTheFuture(t *testing.T) {
	c := connect(t, gametest.Cellar(t))
	roll := func(game int) string { return string(c.ask(step, game, "ponder").Events[0]) }
	game := c.ask(reset, 7).Game
	rolls := []string{roll(c.ask(redeal, game, 7).Game), roll(c.ask(redeal, game, 8).Game)}
	gametest.Equal(t, "the roll of another game's copy", roll(c.ask(redeal, c.ask(reset, 99).Game, 7).Game), rolls[0])
	for range 2 {
		rolls = append(rolls, roll(c.ask(`{"op":"copy","game":%d}`, game).Game))
	}
	rolls = append(rolls, roll(game))
	slices.Sort(rolls)
	gametest.Equal(t, "different rolls", len(slices.Compact(rolls)), 5)
}

func TestOnlyAGameThatWasResetEndsWithItsSeed(t *testing.T) {
	c := connect(t, gametest.Cellar(t))
	game := c.ask(reset, 7).Game
	for number, hasSeed := range map[int]bool{c.ask(redeal, game, 1).Game: false, game: true} {
		c.ask(step, number, "south 2")
		end := string(c.ask(step, number, "go exit").End)
		if !strings.Contains(end, `"outcome":"won"`) || strings.Contains(end, `"seed":7`) != hasSeed {
			t.Errorf("game %d ends with %s", number, end)
		}
		c.refuses("has ended", step, number, "north")
		c.ask(drop, number)
		c.refuses("has been dropped", drop, number)
	}
}

func TestARefusalChangesNothing(t *testing.T) {
	c := connect(t, gametest.Cellar(t))
	first := c.ask(reset, 1)
	for line, why := range map[string]string{
		``:                                      "is not a request",
		`attack`:                                "is not a request",
		`[1]`:                                   "is not a request",
		`{"op":"drop","game":1} {}`:             "is not a request",
		strings.Repeat("[", 100_000):            "is not a request",
		`{"op":"rest"}`:                         "did you mean",
		`{"op":"reset","sead":1}`:               `unknown field "sead"`,
		`{"op":"reset","seed":-1}`:              `"seed" must be a whole number`,
		`{"op":"step","game":1,"answer":2}`:     `"answer" must be a string`,
		`{"op":"reset","forecasts":0}`:          `"forecasts" must be true or false`,
		`{"op":"step","game":1}`:                "needs an answer",
		`{"op":"step","answer":"nap"}`:          `needs "game"`,
		`{"op":"copy","game":9}`:                "there is no game 9",
		`{"op":"drop","game":-1}`:               "there is no game -1",
		`{"op":"playout","game":1,"games":0}`:   "use 1 to",
		`{"op":"playout","game":1,"answer":""}`: "is refused",
		fmt.Sprintf(step, 1, "north"):           "A wall blocks",
		fmt.Sprintf(step, 1, "quit"):            "drop it",
	} {
		c.refuses(why, "%s", line)
	}
	gametest.Equal(t, "the prompt", string(c.ask(step, 1, "help").Prompt), string(first.Prompt))
	gametest.Equal(t, "the next number", c.ask(reset, 1).Game, 2)
}

func TestPlayOuts(t *testing.T) {
	t.Parallel()
	const playOut = `{"op":"playout","game":1,"games":100,"seed":%d%s}`
	request := load.Request{Rules: []string{"classic"}}
	c, oneJob := connect(t, request), client{t, newEnv(t, request, 1)}
	defer oneJob.Clear()
	c.ask(reset, 1)
	oneJob.ask(reset, 1)
	r := c.ask(playOut, 9, "")
	if r.Games != 100 || r.Wins == 0 || r.Wins == 100 || r.Wins != oneJob.ask(playOut, 9, "").Wins {
		t.Errorf("%+v", r)
	}
	for _, answer := range []string{"leave", "y", "giveup"} {
		c.ask(step, 1, answer)
	}
	gametest.Equal(t, "wins after giving up", c.ask(playOut, 9, `,"answer":"y"`).Wins, 0)

	ended, end := context.WithCancel(t.Context())
	end()
	if got := string(c.Answer(ended, `{"op":"playout","game":1,"games":100000}`)); !strings.HasPrefix(got, `{"error"`) {
		t.Errorf("a play-out that was given up replies %s", got)
	}
}

func TestGamesPastTheLimitAreRefused(t *testing.T) {
	t.Parallel()
	for most, request := range map[int]load.Request{
		env.MostGames: gametest.Cellar(t),
		30:            {Rules: []string{"classic"}, Sets: []string{"map.rows=1000", "map.columns=1000"}},
	} {
		if most < env.MostGames && !gametest.Full() {
			continue // a map of a million cells is slow to lay out
		}
		c := connect(t, request)
		c.ask(reset, 1)
		for range most - 1 {
			c.Answer(t.Context(), `{"op":"reset"}`)
		}
		c.refuses(fmt.Sprint(most, " games are live"), reset, 1)
		c.refuses("which is the limit", redeal, 1, 1)
		c.ask(drop, 2)
		gametest.Equal(t, "the next number", c.ask(reset, 1).Game, most+1)
	}
}

func TestNoGoroutineOutlivesItsGame(t *testing.T) {
	c, before := connect(t, gametest.Cellar(t)), runtime.NumGoroutine()
	requests := strings.Repeat(`{"op":"reset"}`+"\n", 100) + fmt.Sprintf(step, 100, "ponder")
	if err := c.Serve(t.Context(), strings.NewReader(requests), io.Discard); err != nil || runtime.NumGoroutine() > before {
		t.Errorf("%v, and %d goroutines have become %d", err, before, runtime.NumGoroutine())
	}
}

func newEnv(t testing.TB, r load.Request, jobs int) *env.Env {
	content := gametest.Load(t, r)
	return env.New(content, playout.New(content), jobs)
}
