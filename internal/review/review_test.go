package review

import (
	"context"
	"encoding/json"
	"errors"
	"math"
	"slices"
	"strings"
	"testing"

	"dungeonescape/core"
	"dungeonescape/internal/gametest"
	"dungeonescape/internal/load"
	"dungeonescape/internal/simulate/bots"
)

func reviewOf(t testing.TB, g *Game, options Options) *Review {
	t.Helper()
	if options.Runner == nil {
		options.Runner = NewWorker(g.Content, 2)
	}
	r, err := g.Review(context.Background(), options)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

// crossing records a game of the bridges with some outcome, on the first seed that gives it.
func crossing(t *testing.T, outcome core.Outcome, bridges ...string) *Game {
	content := gametest.Fresh(t, gametest.Bridges(t))
	var lines []string
	for _, bridge := range bridges {
		lines = append(lines, "cross", bridge)
	}
	for seed := uint64(0); ; seed++ {
		if e := playGame(content, seed, typing(lines...), nil); e != nil && e.Outcome == outcome && e.Stats.Turns == len(bridges) {
			return record(t, content, seed, typing(lines...))
		}
	}
}

func wantNear(t *testing.T, what string, got, want, margin float64) {
	t.Helper()
	if math.Abs(got-want) > margin {
		t.Errorf("%s: got %.1f, want %.1f within %.1f", what, got, want, margin)
	}
}

func asJSON[T Review | Hint](value *T) string {
	text, _ := json.Marshal(value)
	return string(text)
}

func TestAReviewFindsWhatCanBeWorkedOutByHand(t *testing.T) {
	r := reviewOf(t, crossing(t, core.Won, "stone", "rope", "stone"), Options{Effort: 400})
	if len(r.Moments) != 1 || r.BestLuck == nil || r.WorstLuck != nil || r.Partial {
		t.Fatal(asJSON(r))
	}
	m := r.Moments[0]
	gametest.List(t, "the moment", []string{m.Prompt, m.Played, m.Better}, core.PromptChoose, "rope", "stone")
	gametest.List(t, "its place", []int{m.At, m.Turn, r.BestLuck.At}, 3, 1, 3)
	wantNear(t, "its cost", m.Lost, (90-40)*0.9, m.Margin*1.5)
	wantNear(t, "its margin", m.Margin, 3.4, 0.3)
	wantNear(t, "the start", r.Start, 72.9, 4)
	wantNear(t, "the choices", r.Choices, -m.Lost, 0)
	wantNear(t, "the sum", r.Start+r.Luck+r.Choices, 100, 1e-9)
	wantNear(t, "the luck of the rope", r.BestLuck.Points, 90-40*0.9, 6)
	for i, want := range []float64{72.9, 72.9, 81, 81, 90, 90, 100} {
		wantNear(t, "the curve", r.Curve[i].Chance, want, r.Curve[i].Margin*1.5)
	}
	if !strings.Contains(m.Why, "Your way wins 3") || !strings.Contains(m.PlayedText, "40%") {
		t.Errorf("the words are %q and %q", m.PlayedText, m.Why)
	}
}

func TestALossWithNoMistakeIsAllLuck(t *testing.T) {
	r := reviewOf(t, crossing(t, core.Lost, "stone", "stone"), Options{})
	if len(r.Moments) != 0 || r.Choices != 0 || r.Luck != -r.Start || r.WorstLuck == nil || r.WorstLuck.At != 3 || !strings.Contains(r.Notes[0], "you did what") {
		t.Error(asJSON(r))
	}
}

func TestNoiseIsNotCalledAMistake(t *testing.T) {
	// The wooden bridge costs under a point.
	game := crossing(t, core.Won, "wood", "wood", "wood")
	for dice := range uint16(gametest.Scaled(10)) {
		r := reviewOf(t, game, Options{Effort: 30, Dice: dice})
		if len(r.Moments) > 0 || math.Abs(r.Choices+2.4) > 1.5*r.ChoicesMargin || !strings.Contains(r.Notes[0], "told from chance") {
			t.Fatal(asJSON(r))
		}
	}
}

// sending is a Runner like a browser's: it sends tasks and results as JSON, to a worker of their own, last task first.
type sending struct{ worker *Worker }

func viaJSON[T Task | Result](value T) (sent T) {
	text, _ := json.Marshal(value)
	_ = json.Unmarshal(text, &sent)
	return sent
}

func (s sending) Run(_ context.Context, tasks []Task, done func(int, Result)) error {
	for i, task := range slices.Backward(tasks) {
		done(i, viaJSON(s.worker.Play(viaJSON(task))))
	}
	return nil
}

// leavingTheFirstShop plays as careful, but buys nothing at the start.
func leavingTheFirstShop(seed uint64) player {
	careful := bots.Careful(seed)
	return func(g *core.Game, p *core.Prompt) (string, error) {
		answer, err := careful.Answer(p)
		if p.ID == core.PromptShop && g.Turn == 0 {
			return core.Leave, nil
		}
		return answer, err
	}
}

func TestAReviewIsTheSameHoweverItsTasksAreRun(t *testing.T) {
	game := record(t, gametest.Load(t, load.Request{}), 1, leavingTheFirstShop(1))
	onCores := reviewOf(t, game, Options{Effort: 1, Runner: NewWorker(game.Content, 5)})
	sent := reviewOf(t, game, Options{Effort: 1, Runner: sending{NewWorker(game.Content, 1)}})
	gametest.Equal(t, "the review", asJSON(sent), asJSON(onCores))
}

func TestAShopVisitIsOneDecisionAndIsExplainedByTheDoors(t *testing.T) {
	content := gametest.Load(t, load.Request{Sets: []string{"party.ask_names=false"}})
	game := record(t, content, 1, typing("buy ingredients 95", "y", "buy pot 1", "n", "leave", "y", "east", "move", "east", "south"))
	var lines []string
	for _, d := range game.decisions {
		lines = append(lines, d.played.line())
	}
	gametest.List(t, "the decisions", lines, "buy ingredients 95; leave", "east 2; south")
	r := reviewOf(t, game, Options{Effort: 15})
	if len(r.Moments) != 1 || r.Outcome != "unfinished" {
		t.Fatal(asJSON(r))
	}
	if m := r.Moments[0]; m.At != 0 || !strings.Contains(m.Why, "% against the ") || !strings.HasPrefix(m.Better, "buy ") {
		t.Errorf("%+v", m)
	}
	wantNear(t, "the sum", r.Start+r.Luck+r.Choices, r.Curve[len(r.Curve)-1].Chance, 1e-9)
}

func TestCarefulsOwnGameNeedsNoPlayOutsOfItsChoices(t *testing.T) {
	for _, request := range builtInContent() {
		game := record(t, gametest.Load(t, request), 2, asBot(bots.Careful(2)))
		if slices.ContainsFunc(game.decisions, func(d *decision) bool { return d.differs }) || len(game.decisions) == 0 {
			t.Errorf("%+v: careful differs from itself", request)
		}
	}
}

func TestAGameThatTheBotCannotJudgeGetsNoFigures(t *testing.T) {
	for want, script := range map[string]string{
		"cannot be judged": `game:lose("fell", "Down.")`,
		"cannot play":      `if game:ask("The word?") == "please" then game:win("crossed", "Over.") end`,
	} {
		content := gametest.Fresh(t, gametest.Bridges(t, `action("cross", { label = "Cross", run = function(game) `+script+` end })`))
		r := reviewOf(t, record(t, content, 1, typing("cross", "please")), Options{Effort: 10})
		if text := asJSON(r); !strings.Contains(text, want) || strings.Contains(text, `"start"`) || len(r.Curve) > 0 {
			t.Error(text)
		}
	}
}

func TestAnswersToPuzzlesAreThePlayersAndAreShownApart(t *testing.T) {
	for script, start := range map[string]float64{riddleScript: 75, secretScript: 75 + 25.0/2/3} {
		content := gametest.Fresh(t, gametest.Bridges(t, script))
		for _, guess := range []string{"1", "2", "3", "4"} {
			r := reviewOf(t, record(t, content, 1, typing("cross", guess)), Options{Effort: 200})
			result := r.Curve[len(r.Curve)-1].Chance
			wantNear(t, "the puzzles in "+asJSON(r), r.Puzzles, result-start, 6+r.PuzzlesMargin)
			wantNear(t, "the luck", r.Luck, 0, 1.5*r.LuckMargin)
			if r.Choices != r.Puzzles || len(r.Moments) > 0 || r.WorstLuck != nil || r.BestLuck != nil || result == 0 && r.Verdict != "Your answers to puzzles lost this game." {
				t.Error(asJSON(r))
			}
		}
	}
}

func TestTheAccountAddsUpAndNoFigurePasses100(t *testing.T) {
	r := reviewOf(t, crossing(t, core.Won, "rope", "rope", "rope"), Options{})
	sum := 0.0
	for _, entry := range r.Account {
		sum += entry.Points
	}
	wantNear(t, "the account", sum, r.Choices, 0.51)
	wantNear(t, "the choices", r.Choices, -(40.5 + 45 + 50), 1.5*r.ChoicesMargin)
	if len(r.Account) < 3 || !strings.HasPrefix(r.Verdict, "Good luck won this game, in spite") || strings.Count(r.Summary, "more than 100 points") != 2 {
		t.Error(asJSON(r))
	}
}

func TestAQuestionAndItsConfirmationAreOneMoment(t *testing.T) {
	content := gametest.Fresh(t, gametest.Bridges(t, `action("cross", { label = "Cross", run = function(game)
  game:say("A ferryman looks up.")
  local way = game:choose("How?", { { id = "ferry", label = "Ferry", worth = 5 }, { id = "swim", label = "Swim" } })
  if way == 2 and game:confirm("Really?", { solution = false, deducible = true }) then game:lose("sank", "Down.") else game:win("crossed", "Over.") end
end })`))
	r := reviewOf(t, record(t, content, 1, typing("cross", "swim", "y")), Options{Effort: 20})
	if len(r.Moments) != 1 || r.Puzzles != 0 {
		t.Fatal(asJSON(r))
	}
	m := r.Moments[0]
	gametest.List(t, "the moment", []string{m.Played, m.Better, m.PlayedText}, "swim; y", "ferry", `Swim, and then "Yes" to "Really?"`)
	if !strings.HasPrefix(m.Situation, `A ferryman looks up. You were asked: "How?"`) {
		t.Error(m.Situation)
	}
}

func TestWhereWinsAreRareAGameIsJudgedByProgress(t *testing.T) {
	content := gametest.Load(t, load.Request{Sets: []string{`boss.phases=["duel"]`, "boss_phases.duel.rating=99999"}})
	r := reviewOf(t, record(t, content, 1, typing("a", "b", "c", "d", "e", "buy ingredients 100", "y", "leave", "y")), Options{Effort: 15})
	if r.Balance != nil || r.Progress == nil || r.Measure != "progress" || len(r.Moments) == 0 || r.Moments[0].Turn != 0 || !strings.Contains(r.Notes[0], "how far") {
		t.Fatal(asJSON(r))
	}
	wantNear(t, "the sum", r.Progress.Start+r.Progress.Luck+r.Progress.Choices, r.Curve[len(r.Curve)-1].Chance, 1e-9)
}

const (
	riddleScript = `action("cross", { label = "Cross", run = function(game)
  if game:ask("Two and two?", { solution = "4", deducible = true }) == "4" then game:win("crossed", "Over.") else game:lose("fell", "Down.") end
end })`
	secretScript = `secret("number", { draw = function(game) return tostring(game:roll(3)) end })
action("cross", { label = "Cross", run = function(game)
  game:hide("number")
  if game:ask("Which number?", { secret = "number" }) == game:reveal("number") then game:win("crossed", "Over.") else game:lose("fell", "Down.") end
end })`
)

func TestAStoppedReviewGivesWhatIsKnown(t *testing.T) {
	game := crossing(t, core.Won, "rope", "stone", "stone")
	ctx, stop := context.WithCancel(context.Background())
	defer stop()
	var shares []float64
	partials := 0
	r, err := game.Review(ctx, Options{
		Runner:  NewWorker(game.Content, 1),
		Partial: func(*Review) { partials++ },
		Progress: func(share float64) {
			shares = append(shares, share)
			if share > 0.5 {
				stop()
			}
		},
	})
	if !errors.Is(err, context.Canceled) || !r.Partial || len(r.Moments) != 1 || len(r.Curve) != 7 || partials == 0 || !slices.IsSorted(shares) {
		t.Errorf("%v, after %d partial reviews and the progress %.2f: %s", err, partials, shares, asJSON(r))
	}
	r, _ = game.Review(ctx, Options{Runner: NewWorker(game.Content, 1)})
	if !r.Partial || r.Balance != nil {
		t.Errorf("stopped before it began: %s", asJSON(r))
	}
}

func TestAWinIsPutDownToLuckOnlyIfTheChoicesLeftTheOddsAgainstIt(t *testing.T) {
	won := newAnalysis(&Game{ending: "escaped", result: Outcome{Won: true}}, Options{})
	for cost, want := range map[float64]string{10: "You began with the odds on your side", 40: "Good luck won this game"} {
		verdict := won.verdict(estimate{Mean: 80}, [3]estimate{dice: {Mean: 20 + cost}, choices: {Mean: -cost}})
		gametest.Equal(t, verdict, strings.HasPrefix(verdict, want), true)
	}
}

func TestAChoiceInAFightIsWeighedAgainstTheBotsOwnPlay(t *testing.T) {
	content := gametest.Load(t, load.Request{})
	maker, _ := bots.Find("rush", bots.DefaultWits)
	rush := maker()
	rush.Start(1)
	a := newAnalysis(record(t, content, 1, asBot(rush)), Options{})
	a.planWeighing()
	flights := slices.DeleteFunc(a.doubts, func(d *doubt) bool { return d.other == nil || d.other.line() != "flee" })
	gametest.Equal(t, "the bot would have fled", len(flights) > 0, true)
	for _, d := range flights {
		for seed := range uint64(20) {
			own := a.worker.playOut(a.worker.newStandIn(Task{From: d.from}), seed)
			gametest.Equal(t, "the outcome", a.worker.playOut(a.worker.newStandIn(d.usual.Task), seed), own)
		}
	}
}
