package review

import (
	"cmp"
	"slices"
	"strings"

	"dungeonescape/core"
	"dungeonescape/internal/load"
	"dungeonescape/internal/problem"
	"dungeonescape/internal/simulate/bots"
	"dungeonescape/internal/store/save"
	"dungeonescape/internal/textfile"
	"dungeonescape/internal/ui/prose"
)

// mostCellsKept limits the memory that the copies of a game's map can take.
const mostCellsKept = 200_000_000

// Game is a saved game, divided into its decisions.
type Game struct {
	// Content is what the game was last played with, which a Runner needs too.
	// If the content was reloaded, the decisions before that are left out.
	Content *load.Loaded

	file      *save.File
	worker    *Worker
	decisions []*decision
	// end is the prompt where an unfinished game stops. It has no course.
	end *decision
	// ending is the words of the ending, or "" if the game is unfinished.
	ending string
	result Outcome
}

// decision is a prompt of the saved game, and what the player did from there.
type decision struct {
	from core.Checkpoint
	// at counts the save's answers before it.
	at, turn  int
	situation string
	played    course
	// differs is true if the careful bot would have done something else. At a script's question, advised is that.
	differs bool
	advised []Step
	// isPuzzle is true of any prompt that puzzleWatch covers, and truth is what the game was hiding there.
	isPuzzle bool
	truth    Truth
	// script is the script that a confirmation may come from, to be part of this decision.
	script string
	// foe is the monster being fought, and events are what followed, up to the next decision.
	foe    string
	events []happening
}

// happening is an event, in words.
type happening struct{ kind, text string }

// Open plays a save again, and finds its decisions. A save that replay would refuse gets the same error.
func Open(file *save.File) (*Game, error) {
	if err := file.CheckOpenToStudy(); err != nil {
		return nil, err
	}
	content, err := file.Build(file.Content)
	if err != nil {
		return nil, err
	}
	g := &Game{Content: content, file: file}
	if file.Reloaded() {
		g.Content, err = file.Build(file.Latest)
		if err != nil {
			return nil, err
		}
	}
	g.worker = NewWorker(g.Content, 1)
	// This bot has the seed that simulate gives it, so it agrees with every answer of a game that it played itself.
	t := &tracer{careful: g.worker.games.Careful(file.Seed)}
	game, err := file.Replay(content, save.Watcher{Event: t.hear, Answer: t.see})
	if err != nil {
		return nil, err
	}
	if t.cellsKept > mostCellsKept {
		return nil, problem.At(file.Path, 0, "is too long a game, on too large a map, to review; dungeon retry still works on it")
	}
	t.enter(game)
	g.decisions, g.end = t.decisions, &decision{at: t.answers, turn: game.Turn}
	if game.Stopped() == nil {
		g.ending, g.result = prose.For(game.View()).Ending(game.Ending()), outcomeOf(game, game.Ending())
	} else {
		g.end.from, err = game.Checkpoint()
	}
	return g, err
}

// tracer follows a replay. It asks the careful bot at each prompt, to see where the player did otherwise.
type tracer struct {
	careful            bots.Bot
	game               *core.Game
	puzzles            puzzleWatch
	decisions          []*decision
	answers, cellsKept int
	// scene is the first thing that a script has said since the last answer, or since it began.
	scene string
	// dice is the mark of the dice at the last answer.
	dice uint32
}

// enter starts afresh if the game has been replaced by a reload.
func (t *tracer) enter(g *core.Game) {
	if t.game != nil && g != t.game {
		t.decisions = nil
		t.careful.Start(0)
	}
	t.game = g
}

func (t *tracer) last() *decision {
	if len(t.decisions) == 0 {
		return nil
	}
	return t.decisions[len(t.decisions)-1]
}

func (t *tracer) hear(v core.View, e core.Event) {
	t.puzzles.hear(v, e)
	if e.Kind == core.EventMoved || e.Kind == core.EventPause {
		return
	}
	text := textfile.Line(prose.For(v).Text(e.Message))
	if d := t.last(); d != nil {
		d.events = append(d.events, happening{e.Kind, text})
	}
	switch e.Kind {
	case core.EventEncounter, core.EventMisfortune, core.EventPuzzle, core.EventBossPhase:
		t.scene = text
	case core.EventSay:
		t.scene = cmp.Or(t.scene, text)
	default:
		if e.Message.Key != core.EventSay {
			t.scene = ""
		}
	}
}

func (t *tracer) see(g *core.Game, p *core.Prompt, answer string) {
	t.enter(g)
	t.answers++
	if p.ID == core.PromptName || t.cellsKept > mostCellsKept {
		return
	}
	d, inPuzzle := t.last(), t.puzzles.underway
	isPuzzle, scene := t.puzzles.covers(p), t.scene
	if !p.Scripted {
		t.scene = ""
	}
	isConfirmation := d != nil && p.ID == core.PromptConfirm && p.Scripted && p.Script() == d.script && !inPuzzle && len(g.Secrets) == 0
	// Tries at one puzzle are one decision too, if no dice fell between them.
	isRetry := d != nil && d.truth.Solution != "" && p.Solution == d.truth.Solution && g.Dice().Mark() == t.dice
	t.dice = g.Dice().Mark()
	if isConfirmation || isRetry {
		d.script = ""
	} else if d == nil || !d.played.continuedBy(p, answer) {
		d = &decision{at: t.answers - 1, turn: g.Turn, situation: situationAt(p, scene), isPuzzle: isPuzzle, truth: Truth{slices.Clone(g.Secrets), p.Solution}}
		if !isPuzzle && p.ID != core.PromptConfirm {
			d.script = cmp.Or(p.Script(), optionIn(p, answer).ID)
		}
		d.from, _ = g.Checkpoint() // which cannot fail at a prompt
		if foe := p.View().Foe(); foe != nil {
			d.foe = textfile.Line(foe.Name)
		}
		t.decisions, t.cellsKept = append(t.decisions, d), t.cellsKept+p.View().Shape().Cells()
	}
	d.played.add(p, answer)
	// Parsing an argument gives the whole command so far, so the answer is parsed too.
	words, _, _ := p.Parse(answer)
	advice := t.advice(p)
	d.differs = d.differs || advice != strings.Join(words, " ")
	if p.Scripted && len(p.Chosen()) == 0 && len(d.played.steps) == 1 {
		d.advised = []Step{{Prompt: p.ID, Cell: p.View().At(), Answer: advice}}
	}
}

// advice is the bot's answer, as a save would record it. Like any player, the bot is asked again if it is refused.
func (t *tracer) advice(p *core.Prompt) string {
	const mostTries = 10
	for range mostTries {
		answer, _ := t.careful.Answer(p) // a built-in bot never fails
		if words, _, refused := p.Parse(answer); refused == nil {
			return strings.Join(words, " ")
		}
	}
	return ""
}
