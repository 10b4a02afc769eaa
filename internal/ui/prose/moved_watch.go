package prose

import "dungeonescape/core"

// leastMoveTold is how many points a door's chance must move before the map says why.
const leastMoveTold = 3

// OddsWatch remembers the odds that a player was last shown: the doors' on the map and at a merchant, and the attack's in a fight.
type OddsWatch struct{ doors, fight Outlook }

// Moved says which odds have changed by a prompt, and why. It is "" if none has.
func (o *OddsWatch) Moved(p *core.Prompt) (moved string) {
	words, foe := For(p.View()), p.View().Foe()
	switch {
	case p.ID == core.PromptFight && foe != nil && foe.Rounds:
		now := words.FightOutlook()
		if foe.Round > 1 {
			moved = words.Moved(o.fight, now)
		}
		o.fight = now
	case p.ID == core.PromptAction || p.ID == core.PromptShop:
		now := words.DoorsOutlook()
		if p.ID == core.PromptAction {
			now = now.Since(o.doors, leastMoveTold)
		}
		moved, o.doors = words.Moved(o.doors, now), now
	}
	return moved
}
