package content_test

import (
	"slices"
	"strconv"
	"testing"

	"dungeonescape/core"
	"dungeonescape/core/rules"
	"dungeonescape/internal/gametest"
)

// beforeTheSorcerer stands a well-armed party, with keys, at the door of a dungeon's only room.
func beforeTheSorcerer(t *testing.T, sets ...string) *gametest.Table {
	t.Helper()
	g := escape(t, append([]string{"spaces.room.count=1", "combat.slain_chance=0", "combat.armored_slain_chance=0"}, sets...)...)
	g.Hold("rapier", 5)
	g.Hold(rules.Armor, 5)
	g.Hold(rules.Keys, 9)
	g.Visit(rules.SpaceRoom)
	return g
}

func phase(g *gametest.Table) string {
	if begun := g.Told(core.EventBossPhase); len(begun) > 0 {
		return begun[len(begun)-1].ID
	}
	return ""
}

// playPhase takes the first option of each round, with every roll and answer going well or badly.
func playPhase(g *gametest.Table, id string, well bool) (rounds int) {
	for {
		answer := "1"
		switch {
		case g.Prompt.Solution != "" && well:
			answer = g.Prompt.Solution
		case g.Prompt.Solution == "1":
			answer = "2"
		case id == "duel" && well:
			g.Rig(6, 1)
		case id == "duel":
			g.Rig(1, 6)
		case id == "wards" && well:
			g.Rig(succeed)
		case id == "wards":
			g.Rig(fail)
		}
		g.Do(answer)
		rounds++
		if phase(g) != "" || g.Prompt.ID == core.PromptAction {
			return rounds
		}
	}
}

func reachPhase(g *gametest.Table, id string) {
	for g.Do("open"); phase(g) != id; {
		playPhase(g, phase(g), true)
	}
}

func TestTheSorcererFallsAfterThreePhasesOfSeveralRounds(t *testing.T) {
	g := beforeTheSorcerer(t)
	g.Do("open")
	for _, id := range []string{"wards", "runes", "duel"} {
		gametest.Equal(t, "phase", phase(g), id)
		gametest.Equal(t, "a way out of "+id, g.Option("flee").Flees, true)
		for _, o := range g.Prompt.Options {
			gametest.Equal(t, "odds shown for "+o.ID, o.HasOdds, !o.Flees)
		}
		gametest.Equal(t, "several rounds of "+id, playPhase(g, id, true) > 1, true)
	}
	gametest.List(t, "rooms, monsters, members and turns", []int{g.RoomsCleared, g.MonstersDefeated, len(g.Party), g.Turn}, 1, 1, 5, 1)
}

func TestFleeingAndLosingCostAndHeStartsAfresh(t *testing.T) {
	for _, id := range []string{"wards", "runes", "duel"} {
		for _, flees := range []bool{true, false} {
			g := beforeTheSorcerer(t, "boss.flee_anger=5", "boss_phases.wards.anger=8", "boss_phases.runes.anger=8", "boss_phases.duel.anger=8", "boss_phases.duel.rating=32")
			g.Do("open")
			opening := g.Prompt.Text
			g.Do("flee")
			reachPhase(g, id)
			g.Anger = 0
			want := []int{5, 5, 100}
			if flees {
				g.Do("flee")
			} else {
				playPhase(g, id, false)
				want = []int{8, 4, 75}
			}
			gametest.List(t, "anger, members and gold after "+id, []int{g.Anger, len(g.Party), g.Count(rules.Gold)}, want...)
			gametest.Equal(t, "relocked after "+id, len(g.Told("door_relocked")), 1)
			keys := g.Count(rules.Keys)
			g.Do("open")
			gametest.Equal(t, "keys", g.Count(rules.Keys), keys-1)
			gametest.Equal(t, "the first round again", g.Prompt.Text, opening)
		}
	}
}

func TestExploringTreasureAndFriendsHelpAgainstTheWards(t *testing.T) {
	g := beforeTheSorcerer(t, "boss_phases.wards.wards=3")
	g.Do("open")
	gametest.List(t, "unprepared", g.Menu(), "flaw", "flee")
	unprepared := g.Option("flaw").Odds
	g.Do("flee")
	g.Explored, g.NPCsWon = 10, 1
	g.Hold("ring", 1)
	g.Do("open")
	for _, id := range []string{"flaw", "hurl", "friend"} {
		gametest.Equal(t, id+" is better than no preparation", g.Option(id).Odds > unprepared, true)
	}
	g.Rig(succeed, succeed)
	g.Do("hurl", "friend")
	gametest.List(t, "once they are spent", g.Menu(), "flaw", "flee")
	gametest.Equal(t, "rings", g.Count("ring"), 0)
}

func TestAFriendForgivesOneMistakeAtTheRunes(t *testing.T) {
	for friends, want := range []int{2, 3, 4, 4} {
		g := beforeTheSorcerer(t, "boss_phases.runes.mistakes=2", "boss_phases.runes.most_mistakes=4")
		g.NPCsWon = friends
		reachPhase(g, "runes")
		const promptsARune = 2
		gametest.Equal(t, "mistakes until the loss", playPhase(g, "runes", false)/promptsARune, want)
	}
}

func TestARuneCanBeReadFromItsRow(t *testing.T) {
	g := escape(t)
	for seed := range gametest.Scaled(200) {
		g.Rehearse(uint64(seed), func() { g.RehearseBossPhase("runes") })
		g.Do([]string{"plain", "twisted"}[seed%2])
		row := numbersIn(g.Prompt.Text.Text)
		next := strconv.Itoa(3*row[3] - 3*row[2] + row[1]) // the gaps between the numbers are equal, or grow by the same amount each time
		i := slices.IndexFunc(g.Prompt.Options, func(o core.Option) bool { return o.Label == next })
		gametest.Equal(t, "the place of "+next, strconv.Itoa(i+1), g.Prompt.Solution)
	}
}

func TestTheDuelFavoursTheArmedAndFed(t *testing.T) {
	g := beforeTheSorcerer(t, "boss_phases.duel.rating=32", "boss_phases.duel.charge_cost=4")
	reachPhase(g, "duel")
	strike := g.Option("strike").Odds
	gametest.Equal(t, "a strike is the combat formula", strike, g.OddsOf(g.TermsAt(32, 0)))
	gametest.Equal(t, "a charge is better", g.Option("charge").Odds > strike, true)
	g.Do("charge", "flee")
	gametest.List(t, "fullness after a charge", g.Fullness(), 46, 46, 46, 46, 46)
	g.LoseMember(1, "trips")
	for member := range g.Party {
		g.Feed(member, -40)
	}
	g.Anger = 0
	reachPhase(g, "duel")
	gametest.List(t, "menu when hungry", g.Menu(), "strike", "flee")
	gametest.Equal(t, "a smaller party does worse", g.Option("strike").Odds < strike, true)
}
