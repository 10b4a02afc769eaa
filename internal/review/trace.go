package review

import (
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
	decisions []*decision
	// end is the prompt where an unfinished game stops. It has no course.
	end *decision
	// ending is the words of the ending, or "" if the game is unfinished.
	ending string
	won    bool
}

// decision is a prompt of the saved game, and what the player did from there.
type decision struct {
	from core.Checkpoint
	// at counts the save's answers before it.
	at, turn  int
	situation string
	played    course
	// differs is true if the careful bot would have done something else.
	differs bool
	// solution is set for a puzzle that has one. isPuzzle is true of any prompt that puzzleWatch covers.
	solution string
	isPuzzle bool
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
	// This bot has the seed that simulate gives it, so it agrees with every answer of a game that it played itself.
	t := &tracer{careful: bots.Careful(file.Seed)}
	game, err := file.Replay(content, save.Watcher{Event: t.hear, Answer: t.see})
	if err != nil {
		return nil, err
	}
	if t.cellsKept > mostCellsKept {
		return nil, problem.At(file.Path, 0, "is too long a game, on too large a map, to review; dungeon retry still works on it")
	}
	t.enter(game)
	g := &Game{Content: content, file: file, decisions: t.decisions, end: &decision{at: t.answers, turn: game.Turn}}
	if file.Reloaded() {
		g.Content, err = file.Build(file.Latest)
	}
	if game.Stopped() == nil {
		g.ending = prose.For(game.View()).Ending(game.Ending())
		g.won = game.Ending().Outcome == core.Won
	} else if err == nil {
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
}

// enter starts afresh if the game has been replaced by a reload.
func (t *tracer) enter(g *core.Game) {
	if t.game != nil && g != t.game {
		t.decisions, t.careful = nil, bots.Careful(0)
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
	if d := t.last(); d != nil && e.Kind != core.EventMoved && e.Kind != core.EventPause {
		d.events = append(d.events, happening{e.Kind, textfile.Line(prose.For(v).Text(e.Message))})
	}
}

func (t *tracer) see(g *core.Game, p *core.Prompt, answer string) {
	t.enter(g)
	t.answers++
	if p.ID == core.PromptName || t.cellsKept > mostCellsKept {
		return
	}
	d, isPuzzle := t.last(), t.puzzles.covers(p)
	if d == nil || !d.played.continuedBy(p, answer) {
		d = &decision{at: t.answers - 1, turn: g.Turn, situation: situationAt(p), solution: p.Solution, isPuzzle: isPuzzle}
		d.from, _ = g.Checkpoint() // which cannot fail at a prompt
		if foe := p.View().Foe(); foe != nil {
			d.foe = textfile.Line(foe.Name)
		}
		t.decisions, t.cellsKept = append(t.decisions, d), t.cellsKept+p.View().Shape().Cells()
	}
	d.played.add(p, answer)
	// Parsing an argument gives the whole command so far, so the answer is parsed too.
	if words, _, _ := p.Parse(answer); t.advice(p) != strings.Join(words, " ") {
		d.differs = true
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
