package bots

import (
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"dungeonescape/core"
	"dungeonescape/core/rules"
	"dungeonescape/internal/gametest"
	"dungeonescape/internal/load"
)

func find(t *testing.T, name string, wits rules.Chance) Bot {
	t.Helper()
	maker, err := Find(name, wits)
	if err != nil {
		t.Fatal(err)
	}
	bot := maker()
	bot.Start(1)
	return bot
}

func TestRushAndCarefulAreOnePlayerAtAScript(t *testing.T) {
	rush, careful := find(t, "rush", 75), find(t, "careful", 75)
	p := &core.Prompt{Scripted: true, Solution: "know", Options: []core.Option{
		{ID: "flee", Flees: true, Odds: 100, HasOdds: true}, {ID: "know"}, {ID: "poor", Odds: 10, HasOdds: true}, {ID: "best", Odds: 60, HasOdds: true},
	}}
	const asks = 4000
	counts := map[string]float64{}
	for range asks {
		a, _ := rush.Answer(p)
		if b, _ := careful.Answer(p); a != b {
			t.Fatalf("rush says %s, careful %s", a, b)
		}
		counts[a]++
	}
	if len(counts) != 2 || math.Abs(counts["know"]/asks-0.75) > 0.025 || counts["best"] == 0 {
		t.Error(counts)
	}
}

func TestWithoutWitsOrOddsABotNeverFleesOrSolves(t *testing.T) {
	bot := find(t, "rush", 0)
	for range 200 {
		choice, _ := bot.Answer(&core.Prompt{Scripted: true, Options: []core.Option{{ID: "a"}, {ID: "flee", Flees: true}, {ID: "b"}}})
		code, _ := bot.Answer(&core.Prompt{Scripted: true, Solution: "314"})
		if choice == "flee" || code == "314" || len(code) != 3 {
			t.Fatal(choice, code)
		}
	}
}

// play runs a game for some turns.
func play(bot Bot, turns int, sets ...string) (*core.Game, *Seat, error) {
	return playUnder(load.Request{BuiltIn: true, Sets: sets}, bot, turns)
}

func playUnder(r load.Request, bot Bot, turns int) (*core.Game, *Seat, error) {
	content, _ := load.Load(r)
	seat := &Seat{Bot: bot, MaxTurns: turns}
	g := core.New(content.Content, core.Setup{Seed: 1, Player: seat, Scripts: content.Scripts.NewRuntime()})
	_, err := g.Play()
	return g, seat, err
}

func TestShoppingFollowsThePrices(t *testing.T) {
	for _, c := range []struct {
		bot, set string
		want     map[string]int
	}{
		{"rush", "party.gold=100", map[string]int{"rapier": 5, "armor": 5, "pan": 1, "ingredients": 40}},
		{"rush", "party.gold=42", map[string]int{"rapier": 5, "armor": 3, "pan": 0, "ingredients": 0}},
		{"careful", "weapons.sword.price=1", map[string]int{"sword": 5, "rapier": 0}},
	} {
		// The counts suit the doors that the seed deals, which only a released game keeps fixed.
		r := load.Request{Content: gametest.Release11sGame(t), Sets: []string{c.set, "turn.misfortune_chance=0", "investigate.monster_chance=0", "features.dread.enabled=false"}}
		g, _, _ := playUnder(r, find(t, c.bot, 75), 1)
		for id, n := range c.want {
			if got := g.View().Count(id); got != n {
				t.Errorf("%s with %s has %d %s, want %d", c.bot, c.set, got, id, n)
			}
		}
	}
}

func luaFile(t *testing.T, source string) string {
	path := filepath.Join(t.TempDir(), "bot.lua")
	if err := os.WriteFile(path, []byte(source), 0o644); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestALuaBot(t *testing.T) {
	g, _, err := play(find(t, luaFile(t, `return function(p)
		assert(p.solution == nil and p.hint == nil)
		if p.id == "action" and p.state.turn == 9 and p.state.party[1].fullness > 0 then return "giveup" end
	end`), 0), 100)
	if err != nil || g.Ending().Cause != core.CauseGaveUp || g.Turn != 10 {
		t.Errorf("turn %d: %v", g.Turn, err)
	}
	if _, seat, err := play(find(t, luaFile(t, `return function() return "dance" end`), 0), 100, "adventure.edition=1"); err != ErrStalled || seat.Refused != "dance" {
		t.Errorf("%v, refused %q", err, seat.Refused)
	}
	for source, want := range map[string]string{"local x = 1": "must return its function", "return function(p)\nreturn p.no.such end": "bot.lua:2: "} {
		if _, _, err := play(find(t, luaFile(t, source), 0), 100); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}
