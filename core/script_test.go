package core_test

import (
	"errors"
	"testing"

	"dungeonescape/core"
	"dungeonescape/internal/gametest"
)

// failingPuzzles are scripts whose every puzzle fails with one error.
type failingPuzzles struct {
	core.Scripts
	err error
}

func (f failingPuzzles) Puzzle(*core.Game, string) (bool, error) { return false, f.err }

type listener struct {
	core.Player
	kinds []string
}

func (l *listener) Tell(e core.Event) { l.kinds = append(l.kinds, e.Kind) }

func TestAFailedScriptGoesThePlayersWayUnranked(t *testing.T) {
	player := &listener{}
	g := core.New(gametest.Load(t, frozen()).Content, core.Setup{Player: player, Scripts: failingPuzzles{err: errors.New("oops")}})
	gametest.List(t, "solved, unranked and over", []bool{g.Solve("riddle"), g.Unranked, g.Over()}, true, true, false)
	gametest.List(t, "events", player.kinds, core.EventPuzzle, core.EventScriptError)
}

func TestAnUnrepeatableFailureStopsTheGameAndDecidesNothing(t *testing.T) {
	g := core.New(gametest.Load(t, frozen()).Content, core.Setup{Player: &listener{}, Scripts: failingPuzzles{err: core.ErrUnrepeatable}})
	g.Solve("riddle")
	gametest.Equal(t, "stopped by", g.Stopped(), core.ErrUnrepeatable)
	gametest.Equal(t, "ending", g.Ending(), nil)
}
