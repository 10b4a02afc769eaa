package content_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"

	"dungeonescape/core"
	"dungeonescape/core/rules"
	"dungeonescape/internal/gametest"
	"dungeonescape/internal/load"
	"dungeonescape/internal/simulate/bots"
)

// copied lists the games that are copied and redealt: every adventure, and each way of hiding a map.
func copied() map[string]load.Request {
	return map[string]load.Request{
		"escape":        {},
		"classic":       {Rules: []string{"classic"}},
		"escape in fog": {Sets: []string{"map.fog=true", "spaces.npc.hidden=true"}},
		"jailbreak":     {Adventure: "jailbreak"},
		"treasure":      {Adventure: "treasure"},
		"expedition":    {Adventure: "expedition"},
		"maze":          {Adventure: "maze"},
		"dug maze":      {Adventure: "maze", Rules: []string{"random"}, Sets: []string{"map.fog=true"}},
	}
}

// witness is a bot that writes down all that it is shown. It stops the game after a number of prompts.
type witness struct {
	t    *testing.T
	bot  bots.Bot
	left int
	// seen has a line for each event and prompt, and prompts has the index of each prompt's line.
	seen    []string
	prompts []int
	answers []string
	// before, if set, is called at each prompt.
	before func(*core.Prompt)
}

func newWitness(t *testing.T, bot string, seed uint64, prompts int) *witness {
	maker, _ := bots.Find(bot, bots.DefaultWits)
	w := &witness{t: t, bot: maker(), left: prompts}
	w.bot.Start(seed)
	return w
}

func (w *witness) Tell(e core.Event) {
	if e.Kind == core.EventScriptError {
		w.t.Errorf("a script failed: %s", e.Message.Text)
	}
	w.seen = append(w.seen, fmt.Sprint(e))
}

func (w *witness) Refuse(r *core.Refusal) { w.seen = append(w.seen, r.Error()) }

func (w *witness) Ask(p *core.Prompt) (answer string, err error) {
	if w.before != nil {
		w.before(p)
	}
	w.prompts, w.seen = append(w.prompts, len(w.seen)), append(w.seen, look(p)+" solved by "+p.Solution)
	if w.left == 0 {
		return "", io.EOF
	}
	w.left--
	answer, err = w.bot.Answer(p)
	w.answers = append(w.answers, answer)
	return answer, err
}

// look is all that a player can see at a prompt.
func look(p *core.Prompt) string {
	v := p.View()
	var counts []int
	for _, k := range v.Content().Kinds() {
		counts = append(counts, v.Count(k.ID))
	}
	var rows []string
	for _, row := range v.Draw(v.Window(100, 100)) {
		rows = append(rows, string(row))
	}
	return fmt.Sprint(p.ID, p.Text, p.Options, p.Amount, v.Party(), v.Anger(), v.Status(), v.Effects(), v.Doors(), v.Foe(), counts, rows)
}

// typist is a bot that gives some answers in order.
type typist struct{ answers []string }

func (*typist) Start(uint64) {}

func (b *typist) Answer(*core.Prompt) (answer string, err error) {
	answer, b.answers = b.answers[0], b.answers[1:]
	return answer, nil
}

func typing(t *testing.T, answers ...string) *witness {
	return &witness{t: t, bot: &typist{answers}, left: len(answers)}
}

func (w *witness) start(content *load.Loaded, seed uint64) *core.Game {
	return core.New(content.Content, core.Setup{Seed: seed, Player: w, Scripts: content.Scripts.NewRuntime()})
}

func (w *witness) finish(g *core.Game) *core.Game {
	w.t.Helper()
	ending, err := g.Play()
	if err != nil && err != io.EOF {
		w.t.Fatal(err)
	}
	w.seen = append(w.seen, fmt.Sprint(ending))
	return g
}

func (w *witness) playOn(content *load.Loaded, c core.Checkpoint) *core.Game {
	w.t.Helper()
	g, err := c.Resume(content.Content, core.Setup{Player: w, Scripts: content.Scripts.NewRuntime()}, core.Watcher{})
	if err != nil {
		w.t.Fatal(err)
	}
	return w.finish(g)
}

func checkpointOf(t *testing.T, g *core.Game) core.Checkpoint {
	t.Helper()
	c, err := g.Checkpoint()
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func sameLines(t *testing.T, what string, got, want []string) {
	t.Helper()
	for i := range max(len(got), len(want)) {
		if i >= len(got) || i >= len(want) || got[i] != want[i] {
			t.Fatalf("%s: line %d is\n%s\nbut should be\n%s", what, i, append(got, "missing")[min(i, len(got))], append(want, "missing")[min(i, len(want))])
		}
	}
}

// eachGame runs a test on some seeds of each game in copied. Careful gets deep into a game, and random gets into its corners.
func eachGame(t *testing.T, seeds int, try func(t *testing.T, content *load.Loaded, bot string, seed uint64)) {
	for name, request := range copied() {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			for seed := range gametest.Scaled(seeds) {
				try(t, gametest.Load(t, request), []string{"careful", "random"}[seed%2], uint64(seed))
			}
		})
	}
}

const promptsWatched = 220

func TestACopyGoesOnAsItsOriginalDoesAndNeitherDisturbsTheOther(t *testing.T) {
	eachGame(t, 6, func(t *testing.T, content *load.Loaded, bot string, seed uint64) {
		alone := newWitness(t, bot, seed, promptsWatched)
		alone.finish(alone.start(content, seed))

		original, dice := newWitness(t, bot, seed, promptsWatched), core.NewDice(seed, "copies")
		game, copies := original.start(content, seed), map[int]core.Checkpoint{}
		original.before = func(p *core.Prompt) {
			if at := len(original.prompts); at == 0 || dice.Chance(4) || p.Scripted && dice.Chance(30) {
				copies[at] = checkpointOf(t, game)
				// While the original waits, the copy is played another way.
				newWitness(t, "random", seed+99, 15).playOn(content, copies[at])
			}
		}
		original.finish(game)
		sameLines(t, "the game that was copied", original.seen, alone.seen)

		for at, c := range copies {
			var reread core.Checkpoint
			if text, err := json.Marshal(c); err != nil || json.Unmarshal(text, &reread) != nil {
				t.Fatalf("the copy at prompt %d does not go through JSON: %v", at, err)
			}
			again := typing(t, alone.answers[at:]...)
			again.playOn(content, reread)
			sameLines(t, fmt.Sprintf("seed %d, copied at prompt %d", seed, at), again.seen, alone.seen[alone.prompts[at]:])
		}
	})
}

// Redealing a game with two seeds gives two games that look alike, and differ in all that is hidden.
func TestGamesThatLookTheSameGiveTheSameRedeal(t *testing.T) {
	eachGame(t, 6, func(t *testing.T, content *load.Loaded, bot string, seed uint64) {
		original, dice := newWitness(t, bot, seed, promptsWatched), core.NewDice(seed, "redeals")
		game := original.start(content, seed)
		original.before = func(p *core.Prompt) {
			if len(original.prompts) > 0 && !dice.Chance(3) && !(p.Scripted && dice.Chance(30)) {
				return
			}
			where, c := fmt.Sprintf("seed %d, prompt %d", seed, len(original.prompts)), checkpointOf(t, game)
			redealt := func(c core.Checkpoint) []string {
				w := newWitness(t, "random", seed, 20)
				w.before = func(first *core.Prompt) {
					if len(w.prompts) == 0 && look(first) != look(p) {
						t.Fatalf("%s: the redeal looks like\n%s\nand the game like\n%s", where, look(first), look(p))
					}
				}
				g := w.playOn(content, c.Redeal(7))
				return append(w.seen, gametest.Fingerprint(t, g))
			}
			// The twin is taken from a game that has been redealt, so its snapshot has other secrets in it.
			twin := checkpointOf(t, typing(t).playOn(content, c.Redeal(uint64(dice.Pick(1000))+8)))
			sameLines(t, where, redealt(twin), redealt(c))
		}
		original.finish(game)
	})
}

// redeals returns the games that some seeds deal from a checkpoint, each stopped at that prompt, and the prompt's solution in each.
func redeals(t *testing.T, content *load.Loaded, c core.Checkpoint, n int) (games []*core.Game, solutions []string) {
	for seed := range n {
		w := typing(t)
		w.before = func(p *core.Prompt) { solutions = append(solutions, p.Solution) }
		games = append(games, w.playOn(content, c.Redeal(uint64(seed))))
	}
	return games, solutions
}

func distinct(values []string) []string { return slices.Compact(slices.Sorted(slices.Values(values))) }

func TestARedealMovesAllThatIsHiddenAndLosesNothing(t *testing.T) {
	for _, name := range []string{"classic", "escape in fog", "dug maze"} {
		content := gametest.Load(t, copied()[name])
		w := newWitness(t, "rush", 1, 25)
		game := w.finish(w.start(content, 1))
		census := func(g *core.Game) string {
			s, counts := g.Snapshot(), map[string]int{"doors": len(g.Doors)}
			for cell := range s.Shape.Cells() {
				counts[g.SpaceAt(cell)]++
			}
			for _, pile := range s.Things {
				counts[pile.ID] += pile.Count
			}
			delete(counts, rules.SpaceWall)
			delete(counts, rules.SpaceNormal)
			return fmt.Sprint(counts)
		}
		games, _ := redeals(t, content, checkpointOf(t, game), 20)
		maps := []string{string(game.Snapshot().Cells)}
		for _, g := range games {
			gametest.Equal(t, name+", what is on the map", census(g), census(game))
			gametest.Equal(t, name+", the exit can be reached", exitIsReachable(g), true)
			maps = append(maps, string(g.Snapshot().Cells))
		}
		gametest.Equal(t, name+", different maps", len(distinct(maps)), 21)
	}
}

func exitIsReachable(g *core.Game) bool {
	queue := []int{g.At}
	for i := 0; i < len(queue); i++ {
		for _, d := range rules.Directions() {
			if to := g.View().Shape().Beside(queue[i], d); g.Passable(queue[i], d) && !slices.Contains(queue, to) {
				queue = append(queue, to)
			}
		}
	}
	return slices.ContainsFunc(queue, func(cell int) bool { return g.SpaceAt(cell) == rules.SpaceExit })
}

// atTheLock plays to a door's code lock, and makes one wrong guess.
func atTheLock(t *testing.T, edition string) (*load.Loaded, *core.Game, *witness) {
	sets := gametest.Quiet(edition, "puzzles.code_lock.enabled=true")
	for id, p := range gametest.Load(t, load.Request{Sets: sets}).Content.Rules().Puzzles {
		if p.At != rules.SpaceNPC && id != "code_lock" {
			sets = append(sets, "puzzles."+id+".enabled=false")
		}
	}
	content := gametest.Load(t, load.Request{Sets: sets})
	w := newWitness(t, "rush", 1, 100)
	w.before = func(p *core.Prompt) {
		if p.ID == core.PromptAsk && len(p.Solution) == 3 && !slices.Contains(w.answers, "123") {
			w.bot, w.left = &typist{[]string{"123"}}, 1
		}
	}
	return content, w.finish(w.start(content, 3)), w
}

func TestARedealtCodeFitsTheHintsGiven(t *testing.T) {
	content, game, w := atTheLock(t, "party.gold=100")
	counts := numbersAt(&game.Secrets[0].Clues[0].Answer, "placed", "misplaced")
	hint := fmt.Sprintf("123: %d in the right place, and %d more", counts[0], counts[1])
	if !strings.Contains(strings.Join(w.seen, "\n"), hint) {
		t.Fatalf("the player was not told %q", hint)
	}
	games, codes := redeals(t, content, checkpointOf(t, game), 40)
	if len(distinct(codes)) < 2 {
		t.Errorf("after %q, the only code is %v", hint, distinct(codes))
	}
	for i, code := range codes {
		gametest.Equal(t, code+" after "+hint, lockMarks(code, "123"), [2]int(numbersIn(hint)[1:]))
		opener := typing(t, code)
		opener.playOn(content, checkpointOf(t, games[i]))
		gametest.Equal(t, code+" opens the lock", strings.Contains(strings.Join(opener.seen, "\n"), "Click."), true)
	}
}

func TestAnOlderScriptsSecretIsWithheldFromARedeal(t *testing.T) {
	content, game, _ := atTheLock(t, "adventure.edition=1")
	w := typing(t, "321")
	w.before = func(p *core.Prompt) { gametest.Equal(t, "the solution", p.ID+p.Solution, core.PromptAsk) }
	w.playOn(content, checkpointOf(t, game).Redeal(1))
	gametest.Equal(t, "prompts", len(w.prompts), 2)
}

func TestASecretThatOutlastsTheTurnIsRedealt(t *testing.T) {
	content := gametest.Load(t, load.Request{Adventure: "jailbreak", Sets: []string{"rabbit.enabled=false"}})
	var game *core.Game
	for seed := uint64(0); game == nil || game.View().Count("jailer_key") > 0; seed++ {
		w := typing(t, "south")
		game = w.finish(w.start(content, seed))
	}
	games, _ := redeals(t, content, checkpointOf(t, game), 30)
	var rooms []string
	for _, g := range games {
		rooms = append(rooms, g.Secrets[0].Value.Text)
	}
	gametest.List(t, "rooms that may hold the key, after the cell and the armory", distinct(rooms), "barracks", "gate")
}

func TestAGameCannotBeRestoredFromTheMiddleOfATurn(t *testing.T) {
	content, game, _ := atTheLock(t, "party.gold=100")
	if _, err := core.Restore(content.Content, game.Snapshot(), core.Setup{}); !errors.Is(err, core.ErrMidTurn) {
		t.Errorf("restoring a snapshot from inside a puzzle: %v", err)
	}
	c := checkpointOf(t, game)
	c.Answers = append(slices.Clone(c.Answers[:1]), "", "123")
	g, _ := c.Resume(content.Content, core.Setup{Player: typing(t), Scripts: content.Scripts.NewRuntime()}, core.Watcher{})
	_, err := g.Play()
	gametest.Equal(t, "a checkpoint with an answer that is refused", err, error(core.Misfit{Answer: 1}))

	w := newWitness(t, "rush", 1, 1000)
	if _, err := w.finish(w.start(content, 1)).Checkpoint(); err == nil {
		t.Error("a game that has ended can be copied")
	}
}
