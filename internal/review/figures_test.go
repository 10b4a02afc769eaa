package review

import (
	"cmp"
	"context"
	"flag"
	"math"
	"runtime"
	"runtime/debug"
	"slices"
	"strconv"
	"testing"

	"dungeonescape/core"
	"dungeonescape/internal/gametest"
	"dungeonescape/internal/load"
	"dungeonescape/internal/playout"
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
	return Options{Runner: NewWorker(content, runtime.GOMAXPROCS(0)), Effort: *effortFlag}
}

// blunder is a course that is forced on careful, after some number of answers.
type blunder struct {
	at    int
	steps []Step
}

// planting plays as careful, but for the blunder.
func planting(seed uint64, b blunder) player {
	careful, forced, answers := bots.Careful(seed), &standIn{steps: b.steps}, 0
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
// 20 points or more. It measures that on dice that no review uses. Giving up is not among the answers,
// and a surrender is only if it may be.
func findBlunder(game *Game, seed uint64, runner Runner, maySurrender bool) (blunder, bool) {
	const mostTried = 12
	dice, worker := core.NewDice(seed, "blunder"), NewWorker(game.Content, 1)
	for range mostTried {
		d := game.decisions[dice.Pick(len(game.decisions))]
		m, _ := worker.readMenu(d.from)
		if m.refusal.Key != "" {
			continue
		}
		// All the answers share one series for what careful played.
		usual := &series{Task: Task{From: d.from, Steps: d.played.steps, Seed: unusedDice}}
		courses := worker.rehearseAll(d.from, m)
		for len(courses) > 0 {
			i := dice.Pick(len(courses))
			other := &series{Task: Task{From: d.from, Steps: courses[i].steps, Seed: unusedDice}}
			if (maySurrender || courses[i].line() != "surrender") && !courses[i].sameAs(&d.played) && costsTwenty(runner, usual, other) {
				return blunder{d.at, other.Steps}, true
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
		return byWins.lead(a, b).Mean
	}
	fresh := func(s *series) *series { return &series{Task: Task{From: s.From, Steps: s.Steps, Seed: s.Seed + 1000}} }
	return cost(usual, other, 8) > 0 && cost(usual, other, 32) >= 18 && cost(fresh(usual), fresh(other), 160) >= 20
}

// judged is a review without its last two stages, the curve and the luck, on which the moments do not depend.
func judged(t *testing.T, game *Game, options Options) *analysis {
	a := newAnalysis(game, options)
	stages := a.stages()
	for _, stage := range stages[:len(stages)-2] {
		stage.plan()
		if err := play(t.Context(), options.Runner, a.all, func(float64) {}); err != nil {
			t.Fatal(err)
		}
	}
	return a
}

func TestFigureOfPlantedBlunders(t *testing.T) {
	games, content := sampleSize(t, 1), gametest.Load(t, load.Request{})
	options := allCores(content)
	planted, found, surrenders := 0, 0, 0
	for seed := *seedFlag; planted < games; seed++ {
		b, ok := findBlunder(record(t, content, seed, asBot(bots.Careful(seed))), seed, options.Runner, 5*(surrenders+1) <= planted+1)
		if !ok {
			continue
		}
		game := record(t, content, seed, planting(seed, b))
		// A blunder that begins with a step joins any journey before it.
		at := game.decisions[slices.IndexFunc(game.decisions, func(d *decision) bool { return d.at+len(d.played.steps) > b.at })].at
		mistakes := judged(t, game, options).mistakes()
		planted++
		if b.steps[0].Answer == "surrender" {
			surrenders++
		}
		if len(mistakes) > 0 && mistakes[0].at == at {
			found++
		}
		t.Logf("seed %d, %q after %d answers: the top moment in %d of %d games, of which %d were surrenders", seed, b.steps[0].Answer, b.at, found, planted, surrenders)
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
	moments, listed, costly := 0, 0, 0
	for seed := *seedFlag; seed < *seedFlag+uint64(games); seed++ {
		game := record(t, content, seed, careless(seed))
		var reviews [2]*analysis
		for i := range reviews {
			options.Dice = uint16(i)
			reviews[i] = judged(t, game, options)
		}
		// Each review is the other's second. Both have the same doubts.
		for i, first := range reviews {
			second := reviews[1-i]
			for _, d := range first.mistakes() {
				moments++
				again := second.doubts[slices.Index(first.doubts, d)]
				if cost := second.cost(again); cost.Mean > cost.Margin() {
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
		gain := byWins.lead(&hinted, &alone)
		t.Logf("%d games: the hints won %d and careful %d, a gain of %+.1f ± %.1f points", len(alone.outcomes), hinted.wins(), alone.wins(), gain.Mean, gain.Margin())
	}
	if byWins.lead(&hinted, &alone).Mean < 10 {
		t.Error("that is under 10 points")
	}
}

// meanLuck fails unless the luck of each bot's games averages nothing, within some standard errors.
// The bot called guessing is careful, with no wits for puzzles.
func meanLuck(t *testing.T, content *load.Loaded, games, effort int, errors float64) {
	for _, name := range []string{"careful", "rush", "random", "guessing"} {
		t.Run(name, func(t *testing.T) {
			maker, _ := bots.Find(name, bots.DefaultWits)
			if name == "guessing" {
				maker, _ = bots.Find("careful", 0)
			}
			var luck playout.Sample
			options, bot := allCores(content), maker()
			options.BalanceOnly, options.Effort = true, effort
			for seed := *seedFlag; luck.Games < games; seed++ {
				bot.Start(seed)
				options.Dice = uint16(seed)
				r := reviewOf(t, record(t, content, seed, asBot(bot)), options)
				luck.Add(cmp.Or(r.Balance, r.Progress).Luck)
				if e := luck.Estimate(); luck.Games%10 == 0 || luck.Games == games {
					t.Logf("the mean luck of %d games is %+.1f points, with a standard error of %.1f", luck.Games, e.Mean, math.Sqrt(e.Variance))
				}
			}
			if math.Abs(luck.Estimate().Z()) > errors {
				t.Errorf("that is more than %g standard errors from 0", errors)
			}
		})
	}
}

func TestFigureOfMeanLuck(t *testing.T) {
	meanLuck(t, gametest.Load(t, load.Request{}), sampleSize(t, 0), *effortFlag, 2)
}

// Each poor way loses under five points, so that none is ever listed, and a guess at the number is nearly always wrong.
func TestLuckAveragesNothingForAnyPlayer(t *testing.T) {
	meanLuck(t, gametest.Fresh(t, gametest.Bridges(t, `secret("number", { draw = function(game) return tostring(10 + game:roll(9)) end })
action("cross", { label = "Cross", run = function(game)
  local odds = { 99, 95, 94, 94 }
  local options = {}
  for i, chance in ipairs(odds) do options[i] = { label = "Way " .. i, odds = chance } end
  if not game:chance(odds[game:choose("Which?", options)]) then return game:lose("fell", "Down.") end
  if game:stat("turns") < 7 then return end
  game:hide("number")
  local right = game:ask("Which number?", { secret = "number" }) == game:reveal("number")
  if game:chance(right and 95 or 30) then game:win("crossed", "Over.") else game:lose("fell", "Down.") end
end })`)), 100, 5, 2)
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

// BenchmarkLongReview reviews games of pacing to and fro. Ten times the turns should take at most ten times as long.
func BenchmarkLongReview(b *testing.B) {
	content := gametest.Load(b, load.Request{Rules: []string{"classic"}, Sets: []string{"party.ask_names=false", "sorcerer.enabled=false", "hunger.enabled=false"}})
	for _, turns := range []int{1000, 10_000} {
		b.Run(strconv.Itoa(turns), func(b *testing.B) {
			lines := append([]string{"leave", "y"}, slices.Repeat([]string{"east", "west"}, turns/2)...)
			for b.Loop() {
				reviewOf(b, record(b, content, 3, typing(lines...)), Options{Effort: 5})
			}
		})
	}
}
