package content_test

import (
	"cmp"
	"slices"
	"strings"
	"sync"
	"testing"

	"dungeonescape/core"
	"dungeonescape/core/rules"
	"dungeonescape/internal/gametest"
	"dungeonescape/internal/load"
	"dungeonescape/internal/simulate/bots"
)

// study holds the totals of a trial's games.
type study struct {
	games, wins, lostEarly           int
	losses                           map[string]int
	fightPrompts, sureAttacks        int
	offeredFree, takenFree           map[string]int
	taken, bought, held, called, met map[string]int
	gold, anger, answers, rounds     []int
	keyless, keyed                   doorCount
	// builds counts the won games by the weapons that were carried into the last fight.
	builds map[string]int
	// firstAttacks has the first attacks behind doors, by the tenth of the scale in which their doors' odds lay.
	firstAttacks [10]attackCount
	// dealt counts the games in which each of the Sorcerer's phases was dealt, and lostIn those that were lost in it.
	dealt, lostIn map[string]int
	// won says, for each game in the order of its seed, whether it was won.
	won []bool
}

// doorCount is how many doors were tried, and how many members were lost at them.
type doorCount struct{ tried, lost int }

// attackCount is how many attacks were made, the sum of the odds that their doors showed, and how many hit.
type attackCount struct {
	made, hit int
	shown     float64
}

// observer adds one game to a study. It passes each prompt to the bot, unless instead answers it first.
type observer struct {
	bots.Seat
	*study
	mu      *sync.Mutex
	instead func(*core.Prompt) string
	// watchesDoors is true if firstAttacks is to be counted.
	watchesDoors bool
	view         core.View
	given        int
	hasShopped   bool
	round        int
	door         *doorCount
	basket       map[string]bool
	build        string
	// phase is the last of the Sorcerer's that has begun.
	phase string
	// shown is the odds that the door being opened showed, or -1 once the party has made a choice behind it.
	shown rules.Chance
	// attacked is where to count the outcome of the attack that has just been made, or nil.
	attacked *attackCount
}

func (o *observer) Ask(p *core.Prompt) (answer string, err error) {
	if o.instead != nil {
		answer = o.instead(p)
	}
	if answer == "" {
		answer, err = o.Seat.Ask(p)
	}
	o.given++
	o.mu.Lock()
	defer o.mu.Unlock()
	if p.ID == core.PromptShop && !o.hasShopped {
		o.hasShopped = true
		for _, phase := range o.view.Phases() {
			o.dealt[phase]++
		}
	}
	o.taken[answer]++
	o.attacked = nil
	if foe := o.view.Foe(); p.ID == core.PromptFight && foe.Round <= o.round && foe.Round == 1 && o.round > 1 || p.ID == core.PromptAction {
		o.endFight()
	}
	switch p.ID {
	case core.PromptFight:
		o.noteFight(p, answer)
		o.noteFirstAttack(answer)
	case core.PromptAction:
		o.door, o.shown = nil, -1
		if i := slices.IndexFunc(p.Options, func(option core.Option) bool { return option.ID == answer }); i >= 0 && (p.Options[i].Opens || answer == rules.ActionOpen) {
			o.door = &o.keyless
			if answer == rules.ActionOpen && o.view.Count(rules.Keys) > 0 {
				o.door = &o.keyed
			}
			o.door.tried++
			o.noteDoor()
		}
	}
	return answer, err
}

func (o *observer) noteDoor() {
	for _, door := range o.view.Doors() {
		if door.Cell == o.view.At() && o.watchesDoors {
			o.shown = o.view.DoorForecast(door).Fights[0].Odds
		}
		if door.Rating == rules.BossRating {
			o.build = ""
			for _, k := range o.view.Content().Kinds() {
				if k.Group == rules.GroupWeapons {
					o.build += strings.Repeat(k.ID+" ", o.view.Count(k.ID))
				}
			}
		}
	}
}

// noteFirstAttack counts an attack that is the party's first choice behind a door. It is taken to hit until a miss is told.
func (o *observer) noteFirstAttack(answer string) {
	if o.shown >= 0 && answer == "attack" {
		o.attacked = &o.firstAttacks[min(9, int(o.shown)/10)]
		o.attacked.made, o.attacked.hit, o.attacked.shown = o.attacked.made+1, o.attacked.hit+1, o.attacked.shown+float64(o.shown)
	}
	o.shown = -1
}

func (o *observer) endFight() {
	if o.round > 0 {
		o.rounds, o.round = append(o.rounds, o.round), 0
	}
}

func (o *observer) noteFight(p *core.Prompt, answer string) {
	o.fightPrompts++
	o.round = o.view.Foe().Round
	if p.Options[0].Odds >= 95 {
		o.sureAttacks++
	}
	for _, option := range p.Options[1:] {
		if len(option.Cost) == 0 {
			o.offeredFree[option.ID]++
			if option.ID == answer {
				o.takenFree[option.ID]++
			}
		}
	}
}

func (o *observer) Tell(e core.Event) {
	o.Seat.Tell(e)
	o.mu.Lock()
	defer o.mu.Unlock()
	if e.Kind == core.EventBossPhase {
		o.phase = e.ID
	}
	switch {
	case e.Kind == "monster" || e.Kind == core.EventBossPhase:
		o.endFight()
	case e.Kind == "missed" && o.attacked != nil:
		o.attacked.hit--
	case e.Kind == core.EventEncounter:
		o.met[e.ID]++
	case e.Kind == core.EventMemberLost && o.door != nil:
		o.door.lost++
	case e.Kind == "bought" && !o.basket[e.Message.Item]:
		o.basket[e.Message.Item] = true
		o.bought[e.Message.Item]++
	}
}

func (o *observer) finish(g *core.Game, ending *core.Ending) {
	o.mu.Lock()
	defer o.mu.Unlock()
	o.games++
	o.endFight()
	for kind := range o.view.Content().Kinds() {
		n := o.view.Gained(kind)
		o.held[g.Content().Kinds()[kind].ID] += min(n, 1)
	}
	for _, m := range slices.Concat(g.Party, g.Graves) {
		o.called[m.Calling]++
	}
	if ending.Outcome == core.Won {
		o.wins++
		o.builds[o.build]++
		o.gold, o.anger, o.answers = append(o.gold, ending.Stats.Gold), append(o.anger, g.Anger), append(o.answers, o.given)
		return
	}
	o.losses[ending.Cause]++
	if o.phase != "" && g.RoomsCleared < g.Rooms {
		o.lostIn[o.phase]++
	}
	if g.RoomsCleared < 4 {
		o.lostEarly++
	}
}

// trial describes some games to play: which bot plays them, and under which rules.
type trial struct {
	// bot is careful if it is empty.
	bot string
	// games is how many to play, after passing over the first skip seeds.
	games, skip  int
	request      load.Request
	watchesDoors bool
	// oneKind keeps careful to one kind of weapon at a time.
	oneKind bool
	// instead is called for each game. The function that it returns answers in the bot's place, or returns "" to let the bot answer.
	instead func() func(*core.Prompt) string
}

func (tr trial) run(t *testing.T) *study {
	tr.request.Sets = append(strings.Fields(*balanceSets), tr.request.Sets...)
	content := gametest.Load(t, tr.request)
	maker, _ := bots.Find(cmp.Or(tr.bot, "careful"), bots.DefaultWits)
	count := func() map[string]int { return map[string]int{} }
	s := &study{losses: count(), offeredFree: count(), takenFree: count(), taken: count(), bought: count(), held: count(), called: count(), met: count(), builds: count(), dealt: count(), lostIn: count()}
	s.won = make([]bool, tr.games)
	var mu sync.Mutex
	var jobs sync.WaitGroup
	const jobCount = 2
	for job := range jobCount {
		jobs.Go(func() {
			scripts, bot := content.Scripts.NewRuntime(), maker()
			if tr.oneKind {
				bots.HoldOneKind(bot)
			}
			for i := job; i < tr.games; i += jobCount {
				seed := firstSeed() + uint64(tr.skip+i)
				o := &observer{Seat: bots.Seat{Bot: bot, MaxTurns: bots.DefaultMaxTurns}, study: s, mu: &mu, watchesDoors: tr.watchesDoors, shown: -1, basket: map[string]bool{}}
				if tr.instead != nil {
					o.instead = tr.instead()
				}
				o.Start(seed)
				g := core.New(content.Content, core.Setup{Seed: seed, Player: o, Scripts: scripts})
				o.view = g.View()
				ending, err := g.Play()
				if err != nil || o.Failure != nil {
					t.Errorf("seed %d: %v, %v, refused %q", seed, err, o.Failure, o.Refused)
					return
				}
				o.finish(g, ending)
				s.won[i] = ending.Outcome == core.Won
			}
		})
	}
	jobs.Wait()
	return s
}
