package review

import (
	"cmp"
	"errors"
	"slices"
	"strconv"

	"dungeonescape/core"
	"dungeonescape/core/rules"
	"dungeonescape/internal/ui/prose"
)

// These limit the answers that a hint weighs, since each takes its share of the play-outs.
const (
	mostContenders   = 12
	mostDestinations = 5
	mostGoods        = 5
)

// menu is what can be done at a prompt.
type menu struct {
	words prose.Writer
	turn  int
	// refusal is the key of the message that says why the prompt gets no hint, or "".
	refusal string
	// openings are the ways to begin a decision. The bot finishes any that is not whole.
	openings [][]Step
}

// onlooker is a player who stops a game at its first prompt.
type onlooker struct{}

var errLooked = errors.New("the prompt has been seen")

func (onlooker) Tell(core.Event)                  {}
func (onlooker) Refuse(*core.Refusal)             {}
func (onlooker) Ask(*core.Prompt) (string, error) { return "", errLooked }

// lookAt shows a checkpoint's prompt to a function, in a copy of the game.
func (w *Worker) lookAt(from core.Checkpoint, look func(p *core.Prompt, isPuzzle bool)) error {
	runtime, prompts := w.games.Runtimes.Get(), 0
	defer w.games.Runtimes.Put(runtime)
	var puzzles puzzleWatch
	watcher := core.Watcher{Event: puzzles.hear, SkipsOdds: true, Prompt: func(_ *core.Game, p *core.Prompt) error {
		if isPuzzle := puzzles.covers(p); prompts == len(from.Answers) {
			look(p, isPuzzle)
		}
		prompts++
		return nil
	}}
	game, err := from.Resume(w.games.Content.Content, core.Setup{Player: onlooker{}, Scripts: runtime, NoCheckpoints: true}, watcher)
	if err == nil {
		_, err = game.Play()
	}
	if err == errLooked {
		return nil
	}
	return cmp.Or(err, errors.New("the game is over"))
}

func (w *Worker) readMenu(from core.Checkpoint) (*menu, error) {
	var m menu
	// A redeal may withhold a solution, so only the game as it is can show that a prompt is a puzzle.
	err := w.lookAt(from, func(p *core.Prompt, isPuzzle bool) {
		if p.ID == core.PromptName {
			m.refusal = "hint_nothing"
		} else if isPuzzle {
			m.refusal = "hint_puzzle"
		}
	})
	if err != nil {
		return nil, err
	}
	return &m, w.lookAt(from.Redeal(0), func(p *core.Prompt, _ bool) {
		m.words, m.turn = prose.For(p.View()), p.View().Turn()
		switch {
		case p.ID == core.PromptShop:
			m.addPurchases(p)
		case p.ID == core.PromptAction || p.ID == core.PromptFight || p.Scripted:
			m.addOptions(p)
			m.addJourneys(p)
		default:
			m.refusal = cmp.Or(m.refusal, "hint_nothing")
		}
	})
}

func (m *menu) add(p *core.Prompt, line string) {
	if _, _, refused := p.Parse(line); refused == nil {
		m.openings = append(m.openings, []Step{{Prompt: p.ID, Cell: p.View().At(), Answer: line}})
	}
}

func (m *menu) addOptions(p *core.Prompt) {
	for _, o := range p.Options {
		if !o.Unlisted && (p.ID != core.PromptAction || o.ID != rules.ActionMove && o.ID != rules.ActionGiveUp) {
			m.addCommands(p, o.ID)
		}
	}
}

// addCommands adds the whole commands that begin with some words. It leaves a script's questions to be asked in their turn.
func (m *menu) addCommands(p *core.Prompt, start string) {
	switch _, next, _ := p.Parse(start); {
	case next == nil || next.Scripted:
		m.add(p, start)
	case next.Amount != nil && next.Amount.Suggested > 0:
		m.add(p, start+" "+strconv.Itoa(next.Amount.Suggested))
	default:
		for _, o := range next.Options {
			if !o.Unlisted {
				m.addCommands(p, start+" "+o.ID)
			}
		}
	}
}

// addJourneys adds the way to each of the nearest doors and landmarks. Where there are none, it adds single steps.
func (m *menu) addJourneys(p *core.Prompt) {
	v := p.View()
	if p.ID != core.PromptAction || !slices.ContainsFunc(p.Options, func(o core.Option) bool { return o.ID == rules.North.String() }) {
		return
	}
	cleared, rooms := v.Rooms()
	places := slices.DeleteFunc(slices.Collect(cellsIn(v, v.Window(2*farthestJourney+1, 2*farthestJourney+1))), func(cell int) bool {
		return cell == v.At() || m.words.Landmark(cell) == "" || v.Space(cell) == rules.SpaceExit && cleared < rooms
	})
	slices.SortStableFunc(places, func(a, b int) int { return cmp.Compare(v.Shape().Distance(v.At(), a), v.Shape().Distance(v.At(), b)) })
	before := len(m.openings)
	for _, place := range places[:min(len(places), mostDestinations)] {
		var steps []Step
		at := v.At()
		for _, d := range v.Route(func(cell int) bool { return cell == place }) {
			steps, at = append(steps, Step{Prompt: p.ID, Cell: at, Answer: d.String()}), v.Shape().Beside(at, d)
		}
		if steps != nil {
			m.openings = append(m.openings, steps)
		}
	}
	if len(m.openings) == before {
		for _, d := range rules.Directions() {
			m.add(p, d.String())
		}
	}
}

// addPurchases adds leaving at once, and starting with one of the dearest goods that the party can afford.
func (m *menu) addPurchases(p *core.Prompt) {
	v := p.View()
	m.add(p, core.Leave)
	goods := slices.DeleteFunc(slices.Clone(v.Content().Kinds()), func(k rules.Kind) bool { return !v.ForSale(&k) || v.Price(&k) > v.Count(rules.Gold) })
	slices.SortStableFunc(goods, func(a, b rules.Kind) int { return cmp.Compare(v.Price(&b), v.Price(&a)) })
	for _, k := range goods[:min(len(goods), mostGoods)] {
		m.add(p, core.Buy+" "+k.ID+" 1")
	}
}

// rehearseAll returns the different courses that a menu leads to, with careful's own first.
func (w *Worker) rehearseAll(from core.Checkpoint, m *menu) (courses []*rehearsal) {
	for _, steps := range slices.Insert(m.openings, 0, nil) {
		r := w.rehearse(from, 0, steps...)
		if r != nil && len(courses) < mostContenders && !slices.ContainsFunc(courses, func(c *rehearsal) bool { return c.sameAs(&r.course) }) {
			courses = append(courses, r)
		}
	}
	return courses
}
