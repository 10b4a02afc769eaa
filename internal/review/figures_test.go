package review

import (
	"context"
	"flag"
	"runtime"
	"runtime/debug"
	"slices"
	"testing"

	"dungeonescape/core"
	"dungeonescape/internal/gametest"
	"dungeonescape/internal/load"
	"dungeonescape/internal/simulate/bots"
)

// These tests give the figures in docs/figures.md.
var (
	gamesFlag  = flag.Int("games", 0, "measure each figure over `N` games")
	seedFlag   = flag.Uint64("seed", 1, "the seed of the first game")
	effortFlag = flag.Int("effort", DefaultEffort, "the effort of each hint and review")
)

func TestMain(m *testing.M) {
	debug.SetGCPercent(400) // as the program does
	m.Run()
}

// unusedDice is the first of some seeds that no hint or review uses.
const unusedDice = 1 << 60

// sampleSize is -games, or else a few games in a full run. It skips the test in an ordinary one.
func sampleSize(t *testing.T, inFullRun int) int {
	if *gamesFlag == 0 && (!gametest.Full() || testing.Short() || inFullRun == 0) {
		t.Skip("needs -games")
	}
	if *gamesFlag > 0 {
		return *gamesFlag
	}
	return inFullRun
}

func allCores(content *load.Loaded) Options {
	return Options{Runner: NewCores(content, runtime.GOMAXPROCS(0)), Effort: *effortFlag}
}

// blunder is a course that is forced on careful, after some number of answers.
type blunder struct {
	at    int
	steps []Step
}

// planting plays as careful, but for the blunder.
func planting(seed uint64, b blunder) player {
	careful, forced, answers := bots.Careful(seed), &understudy{steps: b.steps}, 0
	return func(_ *core.Game, p *core.Prompt) (string, error) {
		answer, err := careful.Answer(p)
		if answers >= b.at {
			if step, ok := forced.nextStep(p); ok {
				answer = step
			}
		}
		if _, _, refused := p.Parse(answer); refused == nil {
			answers++
		}
		return answer, err
	}
}

// findBlunder tries the other answers at a careful game's decisions, in a random order, until it finds one that costs
// 20 points or more. It measures that on dice that no review uses. Giving up is not among the answers.
func findBlunder(game *Game, seed uint64, runner Runner) (blunder, bool) {
	const mostTried = 12
	dice, worker := core.NewDice(seed, "blunder"), NewWorker(game.Content)
	for range mostTried {
		d := game.decisions[dice.Pick(len(game.decisions))]
		m, _ := worker.readMenu(d.from)
		if m.refusal != "" {
			continue
		}
		// All the answers share one series for what careful played.
		usual := &series{from: d.from, steps: d.played.steps, seed: unusedDice}
		courses := worker.rehearseAll(d.from, m)
		for len(courses) > 0 {
			i := dice.Pick(len(courses))
			other := &series{from: d.from, steps: courses[i].steps, seed: unusedDice}
			if !courses[i].sameAs(&d.played) && costsTwenty(runner, usual, other) {
				return blunder{d.at, other.steps}, true
			}
			courses = slices.Delete(courses, i, i+1)
		}
	}
	return blunder{}, false
}

// costsTwenty gives up on a course as soon as it looks harmless. Only the last, fresh games say that it costs 20 points.
func costsTwenty(runner Runner, usual, other *series) bool {
	cost := func(a, b *series, games int) float64 {
		a.wanted, b.wanted = games, games
		_ = play(context.Background(), runner, []*series{a, b}, func(float64) {})
		return lead(a, b).Mean
	}
	fresh := func(s *series) *series { return &series{from: s.from, steps: s.steps, seed: s.seed + 1000} }
	return cost(usual, other, 8) > 0 && cost(usual, other, 32) >= 18 && cost(fresh(usual), fresh(other), 160) >= 20
}

func TestFigureOfPlantedBlunders(t *testing.T) {
	games, content := sampleSize(t, 1), gametest.Load(t, load.Request{})
	options := allCores(content)
	options.ChoicesOnly = true // the moments do not depend on the rest
	planted, found := 0, 0
	for seed := *seedFlag; planted < games; seed++ {
		b, ok := findBlunder(record(t, content, seed, asBot(bots.Careful(seed))), seed, options.Runner)
		if !ok {
			continue
		}
		game := record(t, content, seed, planting(seed, b))
		// A blunder that begins with a step joins any journey before it.
		at := game.decisions[slices.IndexFunc(game.decisions, func(d *decision) bool { return d.at+len(d.played.steps) > b.at })].at
		moments := reviewOf(t, game, options).Moments
		planted++
		if len(moments) > 0 && moments[0].At == at {
			found++
		}
		t.Logf("seed %d, %q after %d answers: the top moment in %d of %d games", seed, b.steps[0].Answer, b.at, found, planted)
	}
	if 10*found < 9*planted {
		t.Error("that is under 90%")
	}
}

// careless plays as careful, but gives a random answer at one in six of the prompts in fights and at scripts' menus,
// and takes a random action at one in twelve of the rest.
func careless(seed uint64) player {
	maker, _ := bots.Find("random", 0)
	careful, random, dice := bots.Careful(seed), maker(), core.NewDice(seed, "careless")
	random.Start(seed)
	return func(_ *core.Game, p *core.Prompt) (string, error) {
		odds := map[string]int{core.PromptFight: 6, core.PromptChoose: 6, core.PromptAction: 12, core.PromptDirection: 1, core.PromptItem: 1, core.PromptAmount: 1}[p.ID]
		if odds > 0 && dice.Pick(odds) == 0 {
			return random.Answer(p)
		}
		return careful.Answer(p)
	}
}

// A moment is found again in the strict sense if a second review lists it. It is found costly if that review's
// 95% interval for it is above zero, whether or not that is enough to list it.
func TestFigureOfMomentsFoundAgain(t *testing.T) {
	games, content := sampleSize(t, 0), gametest.Load(t, load.Request{})
	options := allCores(content)
	options.ChoicesOnly = true
	moments, listed, costly := 0, 0, 0
	for seed := *seedFlag; seed < *seedFlag+uint64(games); seed++ {
		game := record(t, content, seed, careless(seed))
		var reviews [2]*analysis
		for i := range reviews {
			options.Dice = uint16(i)
			reviews[i] = newAnalysis(game, options)
			_, _ = reviews[i].run(t.Context()) // only stopping it can fail
		}
		// Each review is the other's second. Both have the same doubts.
		for i, first := range reviews {
			second := reviews[1-i]
			for _, d := range first.mistakes() {
				moments++
				again := second.doubts[slices.Index(first.doubts, d)]
				if cost := again.cost(); cost.Mean > cost.Margin() {
					costly++
				}
				if slices.Contains(second.mistakes(), again) {
					listed++
				}
			}
		}
		t.Logf("seed %d: of %d moments, the other review lists %d and finds %d costly", seed, moments, listed, costly)
	}
	if 10*listed < 9*moments {
		t.Error("it lists under 90%")
	}
}

// Each seed is played twice: once by following every hint, and once by careful.
func TestFigureOfFollowingHints(t *testing.T) {
	games, content := sampleSize(t, 0), gametest.Load(t, load.Request{Rules: []string{"hard"}})
	options := allCores(content)
	var hinted, alone series
	for seed := *seedFlag; seed < *seedFlag+uint64(games); seed++ {
		add := func(s *series, p player) {
			ending := playGame(content, seed, p, nil)
			s.outcomes = append(s.outcomes, Outcome{Won: ending != nil && ending.Outcome == core.Won})
		}
		add(&hinted, followingHints(t, content, seed, options))
		add(&alone, asBot(bots.Careful(seed)))
		gain := lead(&hinted, &alone)
		t.Logf("%d games: the hints won %d and careful %d, a gain of %+.1f ± %.1f points", len(alone.outcomes), hinted.wins(), alone.wins(), gain.Mean, gain.Margin())
	}
	if lead(&hinted, &alone).Mean < 10 {
		t.Error("that is under 10 points")
	}
}

// BenchmarkHint takes the decisions of a careful game in turn, seven apart.
func BenchmarkHint(b *testing.B) {
	content := gametest.Load(b, load.Request{})
	decisions := slices.DeleteFunc(record(b, content, 1, asBot(bots.Careful(1))).decisions, func(d *decision) bool { return d.isPuzzle })
	options := allCores(content)
	for i := 0; b.Loop(); i += 7 {
		if _, err := Advise(context.Background(), content, decisions[i%len(decisions)].from, options); err != nil {
			b.Fatal(err)
		}
	}
}

// BenchmarkReview reviews a careless game.
func BenchmarkReview(b *testing.B) {
	content := gametest.Load(b, load.Request{})
	game, options := record(b, content, 1, careless(1)), allCores(content)
	if testing.Short() {
		options.Effort = 1
	}
	for b.Loop() {
		b.ReportMetric(float64(reviewOf(b, game, options).PlayOuts), "play-outs")
	}
}
