package content_test

import (
	"slices"
	"strings"
	"testing"

	"dungeonescape/core"
	"dungeonescape/core/rules"
	"dungeonescape/internal/gametest"
	"dungeonescape/internal/load"
)

func defaultGame(t *testing.T, sets ...string) *gametest.Table {
	t.Helper()
	return gametest.Sit(t, load.Request{Sets: gametest.Quiet(sets...)})
}

func TestEachSystemCanBeSwitchedOff(t *testing.T) {
	for _, off := range []string{
		"fights.enabled=false", "doors.enabled=false", "party.callings=false", "merchant.no_items=true", "features.relics.enabled=false",
		"features.sites.enabled=false", "features.curses.enabled=false", "features.favours.enabled=false",
		"features.last_merchant.enabled=false", "features.sporting.enabled=false", "features.dread.enabled=false", "features.respite.enabled=false", "features.rout.enabled=false",
	} {
		if s := (trial{games: 4, request: load.Request{Sets: []string{off}}}).run(t); s.games != 4 {
			t.Errorf("with %s, %d games of 4 came to an end", off, s.games)
		}
	}
}

func TestTheMoveThatMeetsAForcedDoorKillsNobody(t *testing.T) {
	g, hurt := defaultGame(t), 0
	g.Deals(40, func() {
		for member := range g.Party {
			g.Feed(member, -48)
		}
		g.Visit(rules.SpaceRoom)
		g.Do("force")
		gametest.Equal(t, "members", len(g.Party), 5)
		if slices.Contains(g.Fullness(), 1) {
			hurt++
		}
	})
	if hurt == 0 {
		t.Error("no move landed")
	}
}

func TestASmallPartyMeetsWeakerMonsters(t *testing.T) {
	might := func(sets ...string) int {
		return defaultGame(t, sets...).View().Forecast(rules.Monster{Rating: 3}).Terms.C
	}
	gametest.Equal(t, "c for five", might("fights.might=[100,100,100,100,100]"), 100)
	gametest.Equal(t, "c for three", might("fights.might=[100,100,100,100,100]", "party.size=3"), 56)
}

func TestEachCurseIsAnnouncedAndThenLaid(t *testing.T) {
	g := defaultGame(t, "features.dread.enabled=false")
	for laid := range 3 {
		g.AddAnger(24)
		gametest.Equal(t, "curses a point short", len(g.View().Effects()), laid)
		gametest.Equal(t, "lines that announce one", len(g.View().Status()), 1)
		g.AddAnger(1)
		gametest.Equal(t, "curses", len(g.View().Effects()), laid+1)
	}
	gametest.Equal(t, "lines that announce a fourth", len(g.View().Status()), 0)
}

func TestTheSorcererTakesTheRoomLeftForLast(t *testing.T) {
	g := defaultGame(t, "spaces.room.count=2", "features.relics.enabled=false", "features.last_merchant.enabled=false")
	doors := slices.Clone(g.View().Doors())
	g.Hold("sword", 5)
	g.Hold(rules.Armor, 5)
	g.Hold(rules.Keys, 1)
	g.Jump(doors[1].Cell)
	g.Do("open")
	for g.Prompt.ID == core.PromptFight {
		g.Rig(6, 1)
		g.Do("attack")
	}
	left := g.View().Doors()
	gametest.Equal(t, "doors", len(left), 1)
	gametest.List(t, "its cell and rating", []int{left[0].Cell, left[0].Rating}, doors[0].Cell, rules.BossRating)
}

func TestAChoiceWithOnlyItsWayOutAffordableIsNotPut(t *testing.T) {
	mod := gametest.Folder(t, map[string]string{"events/toll.lua": `
action("toll", { label = "Toll", run = function(game)
  game:say("Chose " .. game:choose("Pay?", { { label = "Pay", cost = { gold = 101 } }, "Go round" }))
end })`})
	g := gametest.Sit(t, load.Request{Mods: []string{mod}, Sets: gametest.Quiet()})
	g.Do("toll")
	g.Says("Chose 2")
}

func TestAWeaponTradedInIsPaidFor(t *testing.T) {
	g := gametest.Sit(t, load.Request{Sets: []string{"party.ask_names=false", "party.callings=false", "weapons.club.price=10"}})
	g.Do("buy club 5", "y", "buy axe 2", "y")
	gametest.List(t, "clubs and gold", []int{g.Count("club"), g.Count(rules.Gold)}, 3, 100-50-30+2*5)
}

func TestTheLockRefusesImpossibleCodesAtNoCost(t *testing.T) {
	g := defaultGame(t)
	solved := setPuzzle(g, "code_lock", 1)
	for _, code := range []string{"111", "122", "343", "789", "012"} {
		g.Do(code)
		g.Says("did not count")
	}
	gametest.Equal(t, "the question", g.Prompt.Text.Text, "Tries left: 4. The code?")
	g.Do(g.Prompt.Solution)
	gametest.Equal(t, "solved at no anger", *solved && g.Anger == 0, true)
}

func TestARiddleForgivesOneSlip(t *testing.T) {
	for _, c := range []struct {
		answer, typed string
		right         bool
	}{
		{"rainbow", "ranbow;rainbow", true}, {"rainbow", "rainbow!;rainbow", true}, {"rainbow", "ranibow;ranbow", false}, {"rainbow", "cloud", false},
		{"smoke", "it is smoke", true}, {"smoke", "Is it smoke?", true}, {"it is late", "it is late", true}, {"smoke", "it is fog", false},
		{"0.5", ".5", true}, {"7", "07.0", true}, {"1000", "1001", false}, {"bat", "cat", false},
	} {
		g := gametest.Sit(t, load.Request{Riddles: gametest.File(t, "riddles.txt", "What?~"+c.answer+"\n"), Sets: gametest.Quiet()})
		solved := setPuzzle(g, "riddle", 1)
		g.Do(strings.Split(c.typed, ";")...)
		gametest.Equal(t, c.typed+" for "+c.answer, *solved, c.right)
		gametest.Equal(t, "still asking after "+c.typed, g.Prompt != nil && g.Prompt.ID == core.PromptAsk, false)
	}
}
