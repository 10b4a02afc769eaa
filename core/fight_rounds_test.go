package core_test

import (
	"fmt"
	"math"
	"testing"

	"dungeonescape/core"
	"dungeonescape/core/rules"
	"dungeonescape/internal/gametest"
	"dungeonescape/internal/load"
)

// arenaRules make w 5, d 0, a 1 and c 5, so that an attack hits when its first die is the higher.
const arenaRules = `
weapons.club.start = 5
armor.start = 1
combat.key_chance = 0
combat.slain_chance = 0
combat.armored_slain_chance = 0
fights = { enabled = true, blows = 3, might = [5], hits = [2], moves.strike = { text = "strikes", fullness = 10, target = "leader" } }
monsters.ogre = { name = "Ogre", rating = 2 }
`

// arena is the first edition with fights of rounds, and some more rules.
func arena(t *testing.T, rules string) *gametest.Table {
	t.Helper()
	mod := gametest.Folder(t, map[string]string{"mod.toml": `name = "arena"`, "rules.toml": arenaRules, "tables/more.toml": rules})
	return gametest.Sit(t, load.Request{Mods: []string{mod}, Sets: gametest.Quiet()}.AtEdition(1))
}

// meet starts a game with a fight, after ready has changed it. The outcome is "" while it lasts.
func meet(g *gametest.Table, name string, ready func()) *core.Outcome {
	outcome := new(core.Outcome)
	g.Rehearse(1, func() {
		if ready != nil {
			ready()
		}
		m, _ := g.Content().FindMonster(name)
		*outcome = g.FightInFull(m)
	})
	return outcome
}

func hit(g *gametest.Table) {
	g.Rig(6, 1)
	g.Do("attack")
}

func miss(g *gametest.Table) {
	g.Rig(1, 6)
	g.Do("attack")
}

func standing(g *gametest.Table) string {
	f := g.View().Foe()
	return fmt.Sprintf("round %d, %d hits, %d blows", f.Round, f.Hits, f.Blows)
}

func TestAFightIsWonByHits(t *testing.T) {
	g := arena(t, "")
	outcome := meet(g, "Ogre", nil)
	gametest.List(t, "menu", g.Menu(), "attack", "surrender")
	gametest.Equal(t, "at the start", standing(g), "round 1, 2 hits, 3 blows")
	gametest.Equal(t, "move", g.View().Foe().Intent, core.Intent{ID: "strike", Text: "strikes", Target: 1, Fullness: 10, Amount: 1, Blows: 1})
	hit(g)
	gametest.Equal(t, "after a hit", standing(g), "round 2, 1 hits, 3 blows")
	miss(g)
	gametest.Equal(t, "after a miss", standing(g), "round 3, 1 hits, 2 blows")
	hit(g)
	gametest.Equal(t, "outcome", *outcome, core.Won)
	gametest.List(t, "fullness", g.Fullness(), 40, 50, 50, 50, 50)
	gametest.Equal(t, "gold", g.Count(rules.Gold), 120)
	gametest.Equal(t, "foe", g.View().Foe(), nil)
}

func TestAFightIsLostByBlows(t *testing.T) {
	g := arena(t, `monsters.ogre.moves.slam = { text = "slams", fullness = 1, fullness_per_rating = 2, target = "everyone", blows = 2 }`)
	outcome := meet(g, "Ogre", nil)
	gametest.Equal(t, "blows shown", g.Option("attack").Blows, 2)
	miss(g)
	gametest.Equal(t, "after a miss", standing(g), "round 2, 2 hits, 1 blows")
	miss(g)
	gametest.Equal(t, "outcome", *outcome, core.Lost)
	gametest.List(t, "fullness", g.Fullness(), 40, 40, 40, 40, 40)
	gametest.Equal(t, "gold", g.Count(rules.Gold), 75)
}

func TestABlowCanEndTheGame(t *testing.T) {
	g := arena(t, "")
	meet(g, "Ogre", func() { g.Feed(0, -40) })
	gametest.Equal(t, "foretold", g.View().Foe().Intent.Kills(g.Party[0]), true)
	miss(g)
	gametest.Equal(t, "result", g.Result(), "lost: leader_died")
}

func TestTheAnnouncedMoveIsTheOneThatLands(t *testing.T) {
	g := arena(t, `
		monsters.ogre.moves.jab = { text = "jabs", fullness = 3, weight = 3 }
		monsters.ogre.moves.kick = { text = "kicks", fullness = 7, target = "companion" }
		monsters.ogre.moves.never = { text = "grabs", takes = "keys" }`)
	jabs, trials := 0, 400
	for seed := range uint64(trials) {
		g.Rehearse(seed, func() { g.FightInFull(rules.Monster{Name: "Ogre", Rating: 2}) })
		intent := g.View().Foe().Intent
		want := []int{50, 50, 50, 50, 50}
		want[intent.Target-1] -= map[string]int{"jab": 3, "kick": 7}[intent.ID]
		miss(g)
		gametest.List(t, intent.ID, g.Fullness(), want...)
		gametest.Equal(t, "the leader is kicked", intent.ID == "kick" && intent.Target == 1, false)
		if intent.ID == "jab" {
			jabs++
		}
	}
	gametest.Odds(t, "jabs", jabs, trials, 75)
}

func TestAThiefRunsWithTheGold(t *testing.T) {
	g := arena(t, `monsters.ogre.moves.snatch = { text = "snatches", takes = "gold", amount = 30, flees = true }`)
	outcome := meet(g, "Ogre", nil)
	miss(g)
	gametest.Equal(t, "outcome", *outcome, core.Passed)
	gametest.Equal(t, "gold", g.Count(rules.Gold), 70)
	gametest.Equal(t, "monsters defeated", g.MonstersDefeated, 0)
}

func TestAMonsterHealsNoMoreThanItHasLost(t *testing.T) {
	g := arena(t, `monsters.ogre.moves.knit = { text = "knits", heals = 5 }`)
	meet(g, "Ogre", nil)
	gametest.Equal(t, "move while unhurt", g.View().Foe().Intent.ID, "strike")
	hit(g)
	miss(g)
	gametest.Equal(t, "healed", standing(g), "round 3, 2 hits, 2 blows")
}

func TestAFightAtARatingStaysOneRoll(t *testing.T) {
	g := arena(t, "")
	g.Rehearse(1, func() { g.Fight(rules.Monster{Name: "Ogre", Rating: 2}) })
	gametest.Equal(t, "terms", g.Terms(0), core.Terms{W: 5, A: 1, C: 2})
	hit(g)
	gametest.Equal(t, "monsters defeated", g.MonstersDefeated, 1)
}

const bestiary = `
weapons.axe.tags = ["fire"]
traits.hide = { w_percent = -40, c = 3, unless = "fire" }
traits.dry = { weakness = "fire", weakness_bonus = 4 }
traits.ghostly = { needs = "fire" }
traits.swift = { d = -2, a = 1, blows = -1 }
traits.off = { enabled = false, c = 50 }
effects.oiled = { grants = ["fire"], fight = true }
monsters.hide = { rating = 1, traits = ["hide", "off"] }
monsters.dry = { rating = 1, traits = ["dry"] }
monsters.ghost = { rating = 1, traits = ["ghostly"] }
monsters.swift = { rating = 1, traits = ["swift"], might = 20, might_percent = 50, hits = 4 }
monsters.cub = { rating = 1, like = "swift", might = 8 }
`

func TestTraitsAndTagsChangeTheTermsThatAreShownAndRolled(t *testing.T) {
	g := arena(t, bestiary)
	axes := func() { g.Hold("club", 3); g.Hold("axe", 2) }
	for _, c := range []struct {
		monster string
		ready   func()
		want    core.Terms
	}{
		{"Ogre", nil, core.Terms{W: 5, A: 1, C: 5}},
		{"hide", nil, core.Terms{W: 3, A: 1, C: 8}},
		{"hide", axes, core.Terms{W: 9, A: 1, C: 5}},
		{"dry", nil, core.Terms{W: 5, A: 1, C: 5}},
		{"dry", axes, core.Terms{W: 17, A: 1, C: 5}},
		{"ghost", nil, core.Terms{W: 5, A: 1, C: 5, Futile: true}},
		{"ghost", func() { g.StartEffect("oiled", 0) }, core.Terms{W: 5, A: 1, C: 5}},
		{"swift", nil, core.Terms{W: 5, D: -2, A: 2, C: 10}},
		{"cub", nil, core.Terms{W: 5, D: -2, A: 2, C: 4}},
	} {
		meet(g, c.monster, c.ready)
		gametest.Equal(t, c.monster, g.Terms(0), c.want)
		hits := 0
		for faces := range 36 {
			g.Rig(1+faces/6, 1+faces%6)
			if g.RollAttack(g.Terms(0)) {
				hits++
			}
		}
		shown, foe := g.Option("attack").Odds, *g.View().Foe()
		gametest.Equal(t, c.monster+": odds shown", shown, rules.Chance(100*hits)/36)
		forecast := g.View().Forecast(foe.Monster)
		gametest.Equal(t, c.monster+": odds forecast", forecast.Odds, shown)
		gametest.List(t, c.monster+": length forecast", []int{forecast.Hits, forecast.Blows}, foe.Hits, foe.Blows)
	}
	gametest.Equal(t, "the cub", standing(g), "round 1, 4 hits, 2 blows")
}

func TestATraitThatIsSwitchedOffIsNotInForce(t *testing.T) {
	g := arena(t, bestiary)
	meet(g, "hide", nil)
	gametest.Equal(t, "hide", g.InForce(rules.OwnerOf("traits.hide")), true)
	gametest.Equal(t, "off", g.InForce(rules.OwnerOf("traits.off")), false)
}

func TestAForecastSupposesGoodsAndChangesNothing(t *testing.T) {
	g := arena(t, bestiary)
	before := gametest.Fingerprint(t, g.Game)
	forecast := g.View().Forecast(rules.Monster{Name: "Ogre", Rating: 2}, core.Charge{ID: "axe", Count: 1}, core.Charge{ID: rules.Armor, Count: 2})
	gametest.Equal(t, "terms", forecast.Terms, core.Terms{W: 7, A: 3, C: 5})
	gametest.Equal(t, "harm", forecast.Harm, 10)
	gametest.Equal(t, "state", gametest.Fingerprint(t, g.Game), before)
}

func TestVictoryIsTheChanceOfEnoughHitsFirst(t *testing.T) {
	for _, c := range []struct {
		odds        rules.Chance
		hits, blows int
		want        float64
	}{{50, 1, 1, 50}, {50, 2, 3, 68.75}, {20, 1, 2, 36}, {0, 1, 3, 0}, {100, 4, 1, 100}, {0, 0, 1, 100}, {90, 1, 0, 0}} {
		if got := core.VictoryChance(c.odds, c.hits, c.blows); math.Abs(float64(got)-c.want) > 1e-9 {
			t.Errorf("%+v: got %v", c, got)
		}
	}
}
