package content_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"dungeonescape/core"
	"dungeonescape/core/rules"
	"dungeonescape/internal/gametest"
	"dungeonescape/internal/load"
)

// armed gives a plain party five suits and some weapons.
func armed(t *testing.T, weapons string, sets ...string) *gametest.Table {
	g := defaultGame(t, append([]string{"party.callings=false", "armor.start=5", "features.dread.enabled=false"}, sets...)...)
	for _, id := range strings.Fields(weapons) {
		g.Give(id, 1)
	}
	return g
}

func monster(t *testing.T, g *gametest.Table, name string) rules.Monster {
	m, found := g.Content().FindMonster(name)
	gametest.Equal(t, name+" is listed", found, true)
	return m
}

// meet starts a fight with a monster in a new game, once the party has been made ready.
func meet(t *testing.T, g *gametest.Table, seed uint64, name string, prepare func()) {
	g.Rehearse(seed, func() {
		prepare()
		g.FightInFull(monster(t, g, name))
	})
}

func TestThreePhasesAreDealtAndNamedAtTheStart(t *testing.T) {
	g, deals := defaultGame(t), map[string]bool{}
	g.Deals(60, func() {
		phases := g.View().Phases()
		gametest.Equal(t, "phases", len(phases), 3)
		gametest.Equal(t, "phases with odds", len(g.View().BossProspects().Fights), 3)
		for _, id := range phases {
			g.Says(g.Content().Rules().Find("boss_phases." + id + ".advice").Text)
		}
		deals[fmt.Sprint(phases)] = true
	})
	if len(deals) < 6 {
		t.Errorf("the only deals are %v", deals)
	}
}

func TestAModsPhaseIsPlayedInEveryGameAndInItsPlace(t *testing.T) {
	mod := gametest.Folder(t, map[string]string{
		"rules.toml":   "boss_phases.moat.before = 'wards'\nboss_phases.ghost.after = 'duel'",
		"events/a.lua": `for _, id in ipairs({ "moat", "ghost" }) do boss_phase(id, function() return "won" end) end`,
	})
	g := gametest.Sit(t, load.Request{Mods: []string{mod}, Sets: gametest.Quiet()})
	g.Deals(20, func() {
		phases := g.View().Phases()
		gametest.Equal(t, fmt.Sprint(phases), len(phases) == 5 && phases[0] == "moat" && phases[4] == "ghost", true)
	})
}

func TestEachPhaseRewardsItsOwnPreparationAndNoneHasASureHit(t *testing.T) {
	const deals = 24
	best := func(phase string, prepare func(*gametest.Table)) (mean rules.Chance) {
		g := armed(t, "", `boss.phases=["`+phase+`"]`, "spaces.room.count=1", "party.gold=0", "features.curses.enabled=false")
		g.Deals(deals, func() {
			g.Hold("rapier", 5)
			g.Hold(rules.Keys, 1)
			g.MonstersDefeated, g.Anger = 8, 80
			prepare(g)
			g.Visit(rules.SpaceRoom)
			g.Do("open")
			var odds rules.Chance
			for _, o := range g.Prompt.Options {
				if o.Hits > 0 && (!o.HasOdds || o.Odds > 95) {
					t.Errorf("%s: %s is a sure hit", phase, o.ID)
				}
				if o.ID != "read" && o.ID != "brace" {
					odds = max(odds, o.Odds)
				}
			}
			mean += odds / deals
		})
		return mean
	}
	preparations := map[string]func(*gametest.Table){
		"wards": func(g *gametest.Table) { g.Hold("favour", 3); g.Hold("ring", 1) },
		"runes": func(g *gametest.Table) {
			for _, id := range []string{"rapier", "club", "spear", "axe", "sword"} {
				g.Hold(id, 1)
			}
		},
		"auction": func(g *gametest.Table) { g.Hold(rules.Gold, 100) },
		"siege":   func(g *gametest.Table) { g.Hold(rules.Ingredients, 40) },
		"trial":   func(g *gametest.Table) { g.MonstersDefeated = 2 },
		"duel":    func(g *gametest.Table) { g.Anger = 10 },
	}
	for phase, prepare := range preparations {
		if prepared, unprepared := best(phase, prepare), best(phase, func(*gametest.Table) {}); prepared < 1.25*unprepared {
			t.Errorf("%s: %.0f%% prepared, and %.0f%% not", phase, prepared, unprepared)
		}
	}
}

func TestAThirdOfTheRelicsHaveACatchOrAPartner(t *testing.T) {
	inForce, special := defaultGame(t).Content().Rules(), 0
	partnersOf := func(id string) (ids []string) {
		if list := inForce.Find("relics." + id + ".partners"); list != nil {
			for _, partner := range list.List {
				ids = append(ids, partner.Text)
			}
		}
		return ids
	}
	for id := range inForce.Relics {
		if inForce.Find("relics."+id+".catch").Holds() || partnersOf(id) != nil {
			special++
		}
		for _, partner := range partnersOf(id) {
			gametest.Equal(t, partner+" goes with "+id, slices.Contains(partnersOf(partner), id), true)
		}
	}
	if len(inForce.Relics) < 36 || 3*special < len(inForce.Relics) {
		t.Errorf("%d of %d relics", special, len(inForce.Relics))
	}
}

func TestNoRelicIsOfferedTwiceAndRoomsOfferPartners(t *testing.T) {
	g, partners := defaultGame(t, "features.last_merchant.enabled=false", "relics.tightrope.start=1"), 0
	trials := gametest.Scaled(40)
	for seed := range trials {
		g.Rehearse(uint64(seed), func() {
			for _, cell := range g.Cells(rules.SpaceRoom)[:4] {
				g.ClearRoom(cell)
			}
		})
		if strings.Contains(g.Prompt.Options[0].Label, "It goes with your Tightrope.") {
			partners++
		}
		var offered []string
		for g.Prompt != nil {
			for _, id := range g.Menu()[:3] {
				gametest.Equal(t, id+" has been offered before", slices.Contains(offered, id), false)
				offered = append(offered, id)
			}
			g.Do("3")
		}
	}
	gametest.Odds(t, "first rooms that offer a partner", partners, trials, 71.5)
}

func TestFiveOfAKindIsParriedAndEaten(t *testing.T) {
	might := func(weapons string) int {
		g := armed(t, weapons, "fights.might=[100]", "monsters.fencing_skeleton.might_percent=100")
		return g.View().Forecast(monster(t, g, "Fencing Skeleton")).Terms.C
	}
	gametest.List(t, "might against two, three and five clubs", []int{might("club club spear spear axe"), might("club club club spear axe"), might("club club club club club")}, 100, 160, 200)

	g := armed(t, "", "monsters.rust_weevil.moves.butt.weight=0")
	meet(t, g, 1, "Rust Weevil", func() { g.Give("spear", 4); g.Give("axe", 1) })
	g.Rig(1, 6)
	g.Do("attack")
	gametest.List(t, "spears and axes", []int{g.Count("spear"), g.Count("axe")}, 1, 1)
}

func TestThePartyWieldsWhatIsBestAgainstThisFoe(t *testing.T) {
	for members, want := range map[int][2]int{4: {3*8 + 3, 2*10 + 2}, 3: {3 * 8, 2*10 + 1}, 2: {2 * 8, 2 * 10}} {
		g := armed(t, "spear spear spear axe axe", fmt.Sprint("party.size=", members))
		for i, name := range []string{"Owlbear", "Troll"} {
			meet(t, g, 1, name, func() { g.Give("spear", 3); g.Give("axe", 2) })
			gametest.List(t, fmt.Sprint("power of ", members, " in the fight and at the door of the ", name),
				[]int{g.Terms(0).W, g.View().Prospect(monster(t, g, name)).Terms.W}, want[i], want[i])
		}
	}
}

func TestAStrangerHasAPrice(t *testing.T) {
	g := defaultGame(t)
	g.Visit(rules.SpaceNPC)
	gametest.List(t, "the cost shown", g.Option("talk").Cost, core.Charge{ID: rules.Gold, Count: 25}, core.Charge{ID: core.CostAnger, Count: 2})
	g.Do("talk")
	gametest.List(t, "gold and anger", []int{g.Count(rules.Gold), g.Anger}, 75, 2)
}

func TestWhatCostsSomethingAndIsNoBetterIsNotOffered(t *testing.T) {
	g, hidden := armed(t, "", "items.oil.start=1", "items.net.start=1"), 0
	for swords := range 6 {
		for _, name := range []string{"Harpy", "Stone Giant", "Lich"} {
			meet(t, g, 1, name, func() { g.Give("sword", swords) })
			for _, id := range []string{"brace", "oil", "net"} {
				if o := g.Prompt.Option(id); o == nil {
					hidden++
				} else if max(o.Odds, o.OddsAfter) <= g.Option("attack").Odds {
					t.Errorf("%d swords against the %s: %+v", swords, name, o)
				}
			}
		}
	}
	gametest.Equal(t, "some were left out", hidden > 0, true)

	g = armed(t, "", "fights.might=[0]", "party.fullness=9", "monsters.harpy.moves.snatch.weight=0")
	meet(t, g, 1, "Harpy", func() { g.Give("sword", 5) })
	gametest.Equal(t, "bracing against a deadly move", g.Option("brace").Odds, g.Option("attack").Odds)
}

func TestNobodyIsAskedWhatHasOneAnswer(t *testing.T) {
	g := armed(t, "", "armor.start=6")
	for _, id := range []string{"locked_in", "robbery", "breakage"} {
		g.Rehearse(1, func() { g.RehearseMisfortune(id, true) })
		gametest.Equal(t, id+" asks", g.Prompt != nil, false)
		gametest.Equal(t, "members after "+id, len(g.Party), 5)
	}
}

func TestEveryOfferStatesItsTermsAndEveryOutcomeItsGain(t *testing.T) {
	g := defaultGame(t)
	inForce := g.Content().Rules()
	for id, e := range inForce.Encounters {
		for _, choice := range inForce.Find("encounters." + id).Fields {
			gives := choice.Value.Find("gives")
			if e.Script != "choice" || gives == nil {
				continue
			}
			g.Rehearse(1, func() { g.Give(rules.Ingredients, 50); g.Encounter(id) })
			offer := g.Option(choice.Key.Text).Label
			g.Rig(succeed)
			g.Do(choice.Key.Text)
			for _, gift := range gives.Fields {
				amount := strings.TrimPrefix(gift.Value.String(), "-")
				switch key := gift.Key.Text; {
				case key == "effect":
					amount = fmt.Sprintf("for %d turns", inForce.Effects[amount].Turns)
				case g.Content().Kind(key) == nil && !slices.Contains([]string{"anger", "fullness", "hurt"}, key):
					continue
				}
				if !strings.Contains(offer, amount) || !strings.Contains(g.Text(), amount) {
					t.Errorf("%s: %q is not in both %q and %q", id, amount, offer, g.Text())
				}
			}
		}
	}
}

func TestAThiefWhoIsStoppedIsNotSaidToHaveLeft(t *testing.T) {
	g := armed(t, "", "monsters.night_hag.hits=1", "monsters.night_hag.moves.ride.weight=0", "monsters.night_hag.moves.hex.weight=0")
	meet(t, g, 1, "Night Hag", func() { g.Give("rapier", 3) })
	g.Rig(6, 1)
	g.Do("brace")
	g.Says("makes for the chimney")
	gametest.List(t, "falls, and is gone", []int{len(g.Told("fight_won")), len(g.Told("foe_left"))}, 1, 0)
}

func TestProgressAlwaysScoresMore(t *testing.T) {
	score := func(rooms, monsters, gold, turns int) int {
		g := defaultGame(t)
		g.RoomsCleared, g.MonstersDefeated, g.Turn = rooms, monsters, turns
		g.Hold(rules.Gold, gold)
		g.Do("giveup", "y")
		return g.Ending().Stats.Score
	}
	if scores := []int{score(0, 0, 100, 1), score(0, 1, 0, 60), score(1, 1, 0, 200)}; scores[0] >= scores[1] || scores[1] >= scores[2] {
		t.Errorf("giving up, one monster and one room score %v", scores)
	}
}

func TestALevelAddsItsHardshipToTheRulesInForce(t *testing.T) {
	for preset, want := range map[string][3]int{"": {15, 85, 45}, "easy": {18, 145, 45}} {
		request := load.Request{Rules: strings.Fields(preset), Level: 5}
		gametest.Equal(t, "the board", gametest.Load(t, request).Board(), strings.TrimSpace("escape v4 "+preset)+" level 5")
		request.Sets = gametest.Quiet()
		g := gametest.Sit(t, request)
		gametest.Equal(t, "anger, gold and fullness on "+preset, [3]int{g.Anger, g.Count(rules.Gold), g.Fullness()[0]}, want)
	}
	// A level that set a rule would undo a preset, or be undone by it.
	usual := gametest.Load(t, load.Request{}).Identity()
	for _, key := range gametest.Load(t, load.Request{Level: 10}).Identity().Differences(usual) {
		gametest.Equal(t, key+" is a hardship's", strings.HasPrefix(key, "hardships."), true)
	}
}
