package core_test

import (
	"testing"

	"dungeonescape/core/rules"
	"dungeonescape/internal/gametest"
)

func TestWhatIsShownBehindADoorIsWhatIsMet(t *testing.T) {
	g := arena(t, `doors = { enabled = true, key_blows = 1 }`)
	var ratings []int
	for len(g.Doors) > 0 {
		door := g.View().Doors()[0]
		behind, _ := g.Behind(door.Cell)
		gametest.Equal(t, "behind", behind, door.Monster)
		ratings = append(ratings, door.Rating)
		g.Hold(rules.Keys, 1)
		g.Jump(door.Cell)
		g.Do("open")
		gametest.Equal(t, "met", g.View().Foe().Monster, door.Monster)
		if door.Rating == rules.BossRating {
			break
		}
		gametest.Equal(t, "blows after a key", g.View().Foe().Blows, 4)
		hit(g)
		hit(g)
		gametest.Equal(t, "rooms cleared", g.RoomsCleared, len(ratings))
	}
	gametest.List(t, "ratings", ratings, 2, 3, 4, 5, 6)
}

func TestComingInLoudlyLandsAMoveForNoBlow(t *testing.T) {
	g := arena(t, `doors.enabled = true`)
	g.Rehearse(1, func() {
		g.Teleport(g.Doors[0].Cell)
		g.EnterRoom(rules.Loudly)
	})
	gametest.Equal(t, "fight", standing(g), "round 1, 2 hits, 3 blows")
	gametest.Equal(t, "the leader", g.Party[0].Fullness, 40)
	miss(g)
	gametest.Equal(t, "the leader, after a miss", g.Party[0].Fullness, 30)
}
