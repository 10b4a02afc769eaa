package core_test

import (
	"math"
	"slices"
	"testing"

	"dungeonescape/core"
	"dungeonescape/core/rules"
	"dungeonescape/internal/gametest"
	"dungeonescape/internal/load"
)

// sturdy is a party that no move can kill or disarm within one fight.
func sturdy(t *testing.T, script string, sets ...string) *gametest.Table {
	mod := gametest.Folder(t, map[string]string{"events/test.lua": script})
	sets = append(sets, "party.callings=false", "party.fullness=5000", "armor.start=5", "weapons.rapier.start=3", "weapons.spear.start=2", "features.curses.enabled=false", "features.dread.enabled=false")
	return gametest.Sit(t, load.Request{Mods: []string{mod}, Sets: gametest.Quiet(sets...)})
}

func prospectOf(g *gametest.Table, name string) core.Prospect {
	m, _ := g.Content().FindMonster(name)
	return g.View().DoorForecast(core.Door{Cell: rules.NoCell, Monster: m}).Fights[0]
}

func TestAProspectIsWhatAttacksAloneWin(t *testing.T) {
	const nerves = `on("fight_start", "nerves", function(game) game:add_fight_bonus(25) game:add_blows(1) end)`
	for _, c := range []struct{ why, monster, script, set string }{
		{"growing might", "wereboar", "", "traits.enraged.round_percent=60"},
		{"healing", "troll", "", "monsters.troll.might_percent=100"},
		{"a thief that runs", "night_hag", "", "monsters.night_hag.moves.hex.weight=0"},
		{"a double blow", "stone_giant", "", "monsters.stone_giant.moves.flatten.weight=0"},
		{"a relic for the last blow", "owlbear", "", "relics.rat.start=1"},
		{"a script as the fight starts", "minotaur", nerves, "fights.blows=2"},
	} {
		g := sturdy(t, c.script, c.set, "monsters.wereboar.moves.root.weight=0")
		m, _ := g.Content().FindMonster(c.monster)
		p, wins, fights := prospectOf(g, c.monster), 0, gametest.Scaled(1500)
		for seed := range uint64(fights) {
			g.Rehearse(seed, func() {
				if g.FightInFull(m) == core.Won {
					wins++
				}
			})
			for g.View().Foe() != nil {
				g.Do("attack")
			}
		}
		gametest.Odds(t, c.why, wins, fights, float64(p.Win))
		gametest.Equal(t, c.why+": partial", p.Partial, false)
	}
}

func TestADoorShowsWhatAScriptDoesAsTheFightStartsOrSaysThatItCannot(t *testing.T) {
	usual := prospectOf(sturdy(t, ""), "owlbear")
	for body, want := range map[string]core.Prospect{
		`game:add_fight_bonus(-1000) game:give("keys")`:                 {},
		`if game:chance(50) then game:add_fight_bonus(-1000) end`:       {Win: usual.Win, Partial: true},
		`if game:confirm("Sulk?") then game:add_fight_bonus(-1000) end`: {Win: usual.Win, Partial: true},
		`error("oops")`: {Win: usual.Win, Partial: true},
	} {
		g := sturdy(t, `on("fight_start", "mood", function(game) `+body+` end)`)
		before := gametest.Fingerprint(t, g.Game)
		got := prospectOf(g, "owlbear")
		if got.Win != want.Win || got.Partial != want.Partial || gametest.Fingerprint(t, g.Game) != before {
			t.Errorf("%s: the door shows %v, partial %v; or the question changed the game", body, got.Win, got.Partial)
		}
	}
}

func TestARunesDoorAllowsForTheRunesThatMayCome(t *testing.T) {
	g := sturdy(t, "")
	fights := g.View().BossProspects().Fights
	runes := fights[slices.IndexFunc(fights, func(p core.Prospect) bool { return p.Phase == "runes" })]
	// Of his four runes, one is weak to the three rapiers, one to the two spears, and two to nothing.
	var want rules.Chance
	for _, weapons := range []int{3, 2, 0, 0} {
		terms := runes.Terms
		terms.W += 6 * weapons
		want += g.View().OddsOf(terms) / 4
	}
	if math.Abs(float64(runes.Odds-want)) > 1e-9 || want <= g.View().OddsOf(runes.Terms) {
		t.Errorf("the door shows %v, want %v", runes.Odds, want)
	}
}

func TestCausesAddUpToTheTerms(t *testing.T) {
	g := gametest.Sit(t, load.Request{Sets: gametest.Quiet()})
	g.Deals(40, func() {
		for _, k := range g.Content().Kinds() {
			g.Give(k.ID, g.Dice().Pick(3))
		}
		g.AddAnger(g.Dice().Pick(90))
		for _, door := range g.View().FightsAhead() {
			for _, p := range door.Fights {
				sums := map[string]float64{}
				for _, c := range p.Causes() {
					sums[c.Number] += c.Amount
				}
				for number, term := range map[string]float64{"w": float64(p.Terms.W), "d": float64(p.Terms.D), "a": p.Terms.A, "c": float64(p.Terms.C)} {
					if math.Abs(sums[number]-term) > 2 {
						t.Fatalf("%s %s: %s is %v, and its causes come to %v: %+v", p.Name, p.Phase, number, term, sums[number], p.Causes())
					}
				}
			}
		}
	})
}

func TestADoorLeavesOutTheEffectsOfTheFightInHand(t *testing.T) {
	g := sturdy(t, "", "items.net.start=1")
	before := prospectOf(g, "mammoth").Win
	g.Do("fight", "net")
	gametest.Equal(t, "the Mammoth's chance, with another monster netted", prospectOf(g, "mammoth").Win, before)
}

// The careful bot asks for hundreds of forecasts in a game, which is why they are not all prospects.
func BenchmarkForecastAndProspect(b *testing.B) {
	content := gametest.Load(b, load.Request{})
	v := core.New(content.Content, core.Setup{Scripts: content.Scripts.NewRuntime()}).View()
	door, kit := v.Doors()[1], []core.Charge{{ID: "rapier", Count: 5}, {ID: rules.Armor, Count: 5}}
	b.Run("forecast", func(b *testing.B) {
		for b.Loop() {
			v.Forecast(door.Monster, kit...)
		}
	})
	b.Run("prospect", func(b *testing.B) {
		for b.Loop() {
			v.DoorForecast(door, kit...)
		}
	})
}
