package content_test

import (
	"testing"

	"dungeonescape/core/rules"
	"dungeonescape/internal/gametest"
	"dungeonescape/internal/load"
)

func TestTheShrineRaisesOneCompanionOnceAtAPrice(t *testing.T) {
	g := escape(t, "actions.pray.gold_percent=50", "actions.pray.fullness=10", "actions.pray.anger=5", "actions.pray.revived_fullness=20")
	gametest.Equal(t, "shrines", len(g.Cells("shrine")), 1)
	gametest.Equal(t, "its look from afar", g.View().Space(g.Cells("shrine")[0]), rules.SpaceNormal)
	g.Visit("shrine")
	g.Do("pray")
	g.Says("lost nobody")
	g.LoseMember(1, "trips")
	g.LoseMember(1, "trips")
	first, second := g.Fallen[0], g.Fallen[1]
	g.Feed(1, -45)
	g.Do("pray", "n")
	gametest.Equal(t, "turns for no prayer", g.Turn, 0)
	g.Do("pray", "y", second)
	gametest.List(t, "fullness", g.Fullness(), 40, 1, 40, 20)
	gametest.List(t, "gold and anger", []int{g.Count(rules.Gold), g.Anger}, 50, 5)
	gametest.List(t, "fallen", g.Fallen, first)
	g.Refused("pray", "unknown_choice")
}

func TestClassicHasNoShrine(t *testing.T) {
	gametest.List(t, "shrines", gametest.Sit(t, load.Request{Rules: []string{"classic"}}).Cells("shrine"))
}
