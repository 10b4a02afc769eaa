package core_test

import (
	"fmt"
	"testing"

	"dungeonescape/core"
	"dungeonescape/core/rules"
	"dungeonescape/internal/gametest"
	"dungeonescape/internal/load"
)

func doorOdds(doors []core.DoorForecast) string {
	var odds []rules.Chance
	for _, door := range doors {
		for _, fight := range door.Fights {
			odds = append(odds, fight.Odds)
		}
	}
	return fmt.Sprint(odds)
}

// The mod's modifier reads the gold and the weapons, so it must be shown the supposed ones.
func TestTheDoorsForAPurchaseAreThoseShownAfterIt(t *testing.T) {
	mod := gametest.Folder(t, map[string]string{"events/miser.lua": `
		modify("terms", "miser", function(game, change) change.d = change.d + game:count("gold") / 10 + 3 * game:count("axe") end)`})
	g := gametest.Sit(t, load.Request{Mods: []string{mod}, Sets: []string{"party.ask_names=false", "party.gold=200", "armor.start=2"}})
	for _, buy := range []core.Charge{{ID: "axe", Count: 3}, {ID: "armor", Count: 3}, {ID: "club", Count: 2}, {ID: "sword", Count: 1}, {ID: "rapier", Count: 2}} {
		v, before := g.View(), gametest.Fingerprint(t, g.Game)
		now, supposed := doorOdds(v.DoorForecasts()), doorOdds(v.DoorForecasts(v.Purchase(g.Content().Kind(buy.ID), buy.Count)...))
		gametest.Equal(t, "the game, after the question", gametest.Fingerprint(t, g.Game), before)
		g.Do(fmt.Sprint("buy ", buy.ID, " ", buy.Count), core.Yes)
		gametest.Equal(t, "the doors after buying "+buy.ID, doorOdds(v.DoorForecasts()), supposed)
		if supposed == now {
			t.Errorf("buying %s left the doors at %s, so it shows nothing", buy.ID, now)
		}
	}
}
