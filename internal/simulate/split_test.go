package simulate

import (
	"context"
	"testing"

	"dungeonescape/internal/gametest"
	"dungeonescape/internal/load"
	"dungeonescape/internal/simulate/bots"
)

func split(t *testing.T, by Split, r load.Request) *Tally {
	bot, _ := bots.Find("careful", bots.DefaultWits)
	r.BuiltIn = true
	tally, err := Run(context.Background(), gametest.Fresh(t, r), Plan{Games: 12, Jobs: 2, MaxTurns: 1000, Bot: bot, By: by})
	if err != nil {
		t.Fatal(err)
	}
	return tally
}

func TestEachGameCountsOnceForEachOfItsCallings(t *testing.T) {
	tally := split(t, ByCalling, load.Request{})
	games, wins := 0, 0
	for _, group := range tally.Groups {
		games, wins = games+group.Games, wins+group.Wins
	}
	gametest.List(t, "games and wins", []int{games, wins}, 5*tally.Games, 5*tally.Wins)
}

func TestWhatThePartyStartsWithIsInEveryGame(t *testing.T) {
	for by, id := range map[Split]string{ByRelic: "drum", ByWeapon: "club"} {
		tally := split(t, by, load.Request{Sets: []string{by.group() + "." + id + ".start=1"}})
		gametest.List(t, id, []int{tally.Groups[id].Games, tally.Groups[id].Wins}, tally.Games, tally.Wins)
	}
}

func TestAMonsterIsChargedWithItsOwnFightsAndDeaths(t *testing.T) {
	mod := gametest.Folder(t, map[string]string{"events/a.lua": `
		on("start", "h", function(game) game:fight("Mouse", 1) game:fight("Doom", 1) end)
		on("fight_start", "h", function(game, e)
			if e.name == "Doom" then game:lose_member(2) game:lose_member(1) end
			return false
		end)`})
	groups := split(t, ByMonster, load.Request{Mods: []string{mod}}).Groups
	for name, want := range map[string][]int{"Mouse": {12, 0, 0}, "Doom": {12, 12, 2}} {
		mean, _ := groups[name].MeanLost()
		gametest.List(t, name+": fights, defeats and deaths", []int{groups[name].Fights, groups[name].FightsLost, int(mean)}, want...)
	}
}
