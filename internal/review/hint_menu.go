package review

import (
	"cmp"
	"slices"
	"strconv"

	"dungeonescape/core"
	"dungeonescape/core/rules"
	"dungeonescape/internal/ui/prose"
	"dungeonescape/scripting"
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
	// refusal says why the prompt gets no hint. Its Key is "" if it gets one.
	refusal core.Message
	// attack is the id of a fight's plain attack, and keeper is a file that may have hidden something in game.data.
	attack, keeper string
	// openings are the ways to begin a decision. The bot finishes any that is not whole.
	openings [][]Step
}

func (w *Worker) holderAt(from core.Checkpoint) (file string) {
	// After an error there is none.
	_ = w.games.Look(from, core.Watcher{}, func(r *scripting.Runtime, g *core.Game, p *core.Prompt) { file = w.games.Holder(r, g, p) })
	return file
}

func (w *Worker) readMenu(from core.Checkpoint) (*menu, error) {
	var m menu
	var puzzles puzzleWatch
	watcher := core.Watcher{Event: puzzles.hear, SkipsOdds: true, Prompt: func(_ *core.Game, p *core.Prompt) error {
		puzzles.covers(p)
		return nil
	}}
	// A redeal may withhold a solution, so only the game as it is can show that a prompt is a puzzle.
	err := w.games.Look(from, watcher, func(r *scripting.Runtime, g *core.Game, p *core.Prompt) {
		m.keeper = w.games.Keeper(g)
		switch holder := w.games.Holder(r, g, p); {
		case p.ID == core.PromptName:
			m.refusal.Key = "hint_nothing"
		case puzzles.covers(p):
			m.refusal.Key = "hint_puzzle"
		case holder != "":
			m.refusal = core.Message{Key: "hint_hidden", Name: holder}
		}
	})
	if err != nil {
		return nil, err
	}
	return &m, w.games.Look(from.Redeal(0), core.Watcher{}, func(_ *scripting.Runtime, _ *core.Game, p *core.Prompt) {
		m.words, m.turn = prose.For(p.View()), p.View().Turn()
		switch {
		case p.ID == core.PromptShop:
			m.addPurchases(p)
		case p.ID == core.PromptAction || p.ID == core.PromptFight || p.Scripted:
			m.addOptions(p)
			m.addJourneys(p)
		default:
			m.refusal.Key = cmp.Or(m.refusal.Key, "hint_nothing")
		}
	})
}

func (m *menu) add(p *core.Prompt, line string) {
	if _, _, refused := p.Parse(line); refused == nil {
		m.openings = append(m.openings, []Step{{Prompt: p.ID, Cell: p.View().At(), Answer: line}})
	}
}

func (m *menu) addOptions(p *core.Prompt) {
	if p.ID == core.PromptFight {
		m.attack = p.Options[0].ID
	}
	for _, o := range p.Options {
		isBeaten := p.ID == core.PromptFight && slices.ContainsFunc(p.Options, func(other core.Option) bool { return beats(other, o) && !beats(o, other) })
		if !o.Unlisted && !isBeaten && (p.ID != core.PromptAction || o.ID != rules.ActionMove && o.ID != rules.ActionGiveUp) {
			m.addCommands(p, o.ID)
		}
	}
}

// beats reports whether one way to hit a foe, or to end a fight, is at least as good as another in all that the menu says.
func beats(a, b core.Option) bool {
	odds := func(o core.Option) rules.Chance {
		if o.HasOdds || o.Blows > 0 { // one that can fail and shows no odds poses a puzzle
			return o.Odds
		}
		return 100
	}
	costsMore := slices.ContainsFunc(a.Cost, func(c core.Charge) bool {
		return !slices.ContainsFunc(b.Cost, func(other core.Charge) bool { return other.ID == c.ID && other.Count >= c.Count })
	})
	isPlain := (b.Hits > 0 || b.Ends != "") && (b.HasOdds || b.Blows == 0) && b.Worth == 0 && b.Feeds == 0 && b.OddsAfter == 0 && !b.Undescribed
	return isPlain && !a.Unlisted && !costsMore && a.Ends == b.Ends && odds(a) >= odds(b) && a.Hits >= b.Hits && a.Blows <= b.Blows && a.Suffers <= b.Suffers
}

// isIdle reports whether a course in a fight leaves the party in the same round, and no better off by anything that it declares.
func (r *rehearsal) isIdle() bool {
	before, after := r.before, r.after
	isDeclared := r.prompt() == core.PromptFight && !r.option.Undescribed && !r.option.HasOdds && r.option.Worth == 0
	return isDeclared && after.round == before.round && after.hits == before.hits && after.win <= before.win && after.attack <= before.attack &&
		after.blows <= before.blows && after.harm >= before.harm && after.hungriest == before.hungriest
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
	places := slices.DeleteFunc(cellsInReach(v), func(cell int) bool {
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
		if r != nil && (steps == nil || !r.isIdle()) && len(courses) < mostContenders && !slices.ContainsFunc(courses, func(c *rehearsal) bool { return c.sameAs(&r.course) }) {
			courses = append(courses, r)
		}
	}
	return courses
}
