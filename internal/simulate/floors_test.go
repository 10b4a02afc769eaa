package simulate

import (
	"context"
	"testing"

	"dungeonescape/internal/gametest"
	"dungeonescape/internal/load"
	"dungeonescape/internal/simulate/bots"
)

func TestCarefulClearsRoomsOnEveryFloorAndComesBackForTheExit(t *testing.T) {
	mod := gametest.Folder(t, map[string]string{
		"maps/two.txt": "Floor 1\nS---R--\nR-----E\n----->-\nFloor 2\n---R---\n--R---R\n-----<-\n",
		"rules.toml": `map.file = "two.txt"
			fights.might = [1]
			boss.phases = ["duel"]
			boss_phases.duel = { rating = 1, anger_percent = 0 }
			turn.misfortune_chance = 0
			spaces.room.count = 0
			spaces.down = { symbol = ">", stairs = 1, actions = ["move", "climb"] }
			spaces.up = { symbol = "<", stairs = -1, actions = ["move", "climb"] }`,
	})
	bot, _ := bots.Find("careful", 100)
	tally, err := Run(context.Background(), gametest.Fresh(t, load.Request{BuiltIn: true, Mods: []string{mod}}), Plan{Games: 8, Jobs: 1, MaxTurns: 90, Bot: bot})
	if err != nil || tally.Wins != tally.Games {
		t.Error(tally.Endings, err)
	}
}
