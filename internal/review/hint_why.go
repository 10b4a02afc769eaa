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
	for _, door := range before.doors {
		if best.moves != nil && door.cell == best.goal || door.cell == best.steps[0].Cell && o.ID == rules.ActionOpen {
			return core.Message{Key: "hint_why_door", Name: door.name, Text: percent(door.chance)}
		}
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
