package review

import (
	"reflect"
	"slices"

	"dungeonescape/core"
	"dungeonescape/core/rules"
	"dungeonescape/internal/playout"
	"dungeonescape/internal/textfile"
)

// rehearsal is a course as it went in a redealt copy of a game.
type rehearsal struct {
	course
	// option is the one that it begins with. before and after are how the game looks at its start and once it is over.
	option        core.Option
	before, after outlook
}

// outlook is what a player is shown of how the game stands. Chances are whole percentages.
type outlook struct {
	doors     []doorChance
	hungriest core.Member
	// The rest is of the fight in hand: the chances of winning it and of one attack, and what the foe's move would take.
	win, round, hits, blows, harm int
	attack                        rules.Chance
}

// doorChance is the chance of winning a fight that lies behind a door, by attacks alone.
type doorChance struct {
	name         string
	cell, chance int
}

func outlookOf(p *core.Prompt) outlook {
	v := p.View()
	o := outlook{hungriest: v.Party()[v.Hungriest()]}
	for _, door := range v.FightsAhead() {
		o.doors = append(o.doors, doorChance{textfile.Line(door.Name), door.Cell, whole(float64(door.MeanWin()))})
	}
	if foe := v.Foe(); foe != nil && p.ID == core.PromptFight {
		o.win, o.attack = whole(float64(v.FightProspect().Win)), p.Options[0].Odds
		o.round, o.hits, o.blows, o.harm = foe.Round, foe.Hits, foe.Blows, foe.Intent.Fullness
	}
	return o
}

// sureOutlook returns how the game looks after some steps. It is empty if the odds that it shows depend on the dice.
func (w *Worker) sureOutlook(from core.Checkpoint, steps []Step) (sure outlook) {
	const redeals = 4
	for seed := range uint64(redeals) {
		r := w.rehearse(from, seed, steps...)
		if r == nil || seed > 0 && (!slices.Equal(r.after.doors, sure.doors) || r.after.win != sure.win) {
			return outlook{}
		}
		sure = r.after
	}
	return sure
}

// rehearse plays one decision in a redealt copy of a game. It starts with steps, and the bot does the rest of it.
// An action that changes nothing is passed over, and the bot's next takes its place. It returns nil if the bot has no answer.
func (w *Worker) rehearse(from core.Checkpoint, seed uint64, steps ...Step) *rehearsal {
	var r rehearsal
	var before *core.Snapshot
	player := w.newStandIn(Task{From: from, Steps: steps})
	player.watch = func(p *core.Prompt, answer string) error {
		if p.ID == core.PromptAction && len(r.steps) == 1 && r.typed == nil && reflect.DeepEqual(before, withoutDice(player.seat.Game)) {
			r, steps = rehearsal{}, nil
		}
		if len(r.steps) == 0 {
			r.option, r.before, before = optionIn(p, answer), outlookOf(p), withoutDice(player.seat.Game)
		}
		isGivenJourneyOver := len(steps) > 0 && r.moves >= len(steps)
		over := !r.continuedBy(p, answer) || isGivenJourneyOver
		if over && r.prompt() != core.PromptShop || p.ID == core.PromptShop && answer == core.Leave {
			r.after = outlookOf(p)
		}
		if over {
			return playout.ErrStopped
		}
		if _, _, refused := p.Parse(answer); refused == nil {
			r.add(p, answer)
		}
		return nil
	}
	w.playOut(player, seed)
	if len(r.steps) == 0 {
		return nil
	}
	return &r
}

func withoutDice(g *core.Game) *core.Snapshot {
	s := g.Snapshot()
	s.Dice = nil
	return s
}
