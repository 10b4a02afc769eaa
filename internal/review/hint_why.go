package review

import (
	"slices"
	"strconv"

	"dungeonescape/core"
	"dungeonescape/core/rules"
)

func percent(chance int) string { return strconv.Itoa(chance) + "%" }

// reason says why a hint's first answer is the best, from what the game itself shows before and after it.
func (w *Worker) reason(from core.Checkpoint, attackID string, field []contender, m measure) core.Message {
	best := field[0]
	o, before, after := best.option, best.before, w.sureOutlook(from, best.steps)
	gains, attack := doorGains(before, after), whole(float64(before.attack))
	switch inFight := best.prompt() == core.PromptFight; {
	case inFight && o.Ends != "":
		return core.Message{Key: "hint_why_ends", Text: percent(before.win)}
	case inFight && after.round == before.round && after.win > before.win:
		return core.Message{Key: "hint_why_fight", Count: before.win, Total: after.win}
	case inFight && o.Hits > 1:
		return core.Message{Key: "hint_why_hits", Count: o.Hits, Total: before.hits}
	case inFight && o.Hits == 1 && !o.HasOdds && o.Blows == 0:
		return core.Message{Key: "hint_why_sure", Text: percent(attack)}
	case inFight && o.Hits == 1 && whole(float64(o.Odds)) > attack:
		return core.Message{Key: "hint_why_odds", Count: whole(float64(o.Odds)), Total: attack}
	case inFight && o.Hits == 1 && o.Blows == 0 && whole(float64(o.Odds)) == attack:
		return core.Message{Key: "hint_why_free"}
	case inFight && o.Suffers > 0 && o.Suffers < 100:
		return core.Message{Key: "hint_why_softens", Count: o.Suffers}
	case inFight && o.ID == attackID:
		return core.Message{Key: "hint_why_attack", Text: percent(before.win)}
	case o.Feeds > 0 || o.ID == rules.ActionCook:
		return core.Message{Key: "hint_why_feeds", Name: before.hungriest.Name, Count: before.hungriest.Fullness}
	case !inFight && gains != nil:
		return core.Message{Key: "hint_why_doors", Name: gains[0].name, Count: gains[0].from, Total: gains[0].to}
	}
	if why := reasonOnMap(best.rehearsal); why.Key != "" {
		return why
	}
	tied := slices.IndexFunc(field, func(c contender) bool { return !isClose(best, c) })
	switch {
	case m == byProgress || len(field) == 1:
		return core.Message{Key: "hint_why_value"}
	case tied == 1:
		return core.Message{Key: "hint_why_lead", Count: whole(byWins.lead(best.series, field[1].series).Mean)}
	case tied < 0:
		tied = len(field)
	}
	return core.Message{Key: "hint_close", Count: tied}
}

// reasonOnMap says what a journey or a way through a door is for. Its Key is "" for any other course.
func reasonOnMap(r *rehearsal) core.Message {
	const poorChance = 50
	if r.option.Opens || r.option.Note.Key == "note_key" {
		return core.Message{Key: "hint_why_no_puzzle"}
	}
	for _, door := range r.before.doors {
		isNext := r.moves > 0 && door.cell == r.goal || door.cell == r.steps[0].Cell && r.option.ID == rules.ActionOpen
		if isNext && door.chance < poorChance {
			return core.Message{Key: "hint_why_hard_door", Name: door.name, Text: percent(door.chance)}
		} else if isNext {
			return core.Message{Key: "hint_why_door", Name: door.name, Text: percent(door.chance)}
		}
	}
	switch {
	case r.moves > 0 && r.before.doors != nil && r.landmark != "":
		return core.Message{Key: "hint_why_detour", Name: r.landmark}
	case r.prompt() == core.PromptAction && r.before.doors != nil && (r.option.Worth > 0 || r.option.ID == rules.ActionTalk):
		return core.Message{Key: "hint_why_here"}
	}
	return core.Message{}
}
