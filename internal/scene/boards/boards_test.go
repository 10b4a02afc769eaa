package boards_test

import (
	"testing"

	"dungeonescape/internal/gametest"
	"dungeonescape/internal/load"
	"dungeonescape/internal/problem"
	"dungeonescape/internal/scene/boards"
	"dungeonescape/internal/store"
)

func TestNoTwoBoardsShareAName(t *testing.T) {
	var scores []store.Score
	for _, id := range []string{"escape", "escape v2", "escape v3", "escape v3 custom-1", "escape v3 custom-2"} {
		scores = append(scores, store.Score{Board: id})
	}
	all := boards.Of(scores, []load.Adventure{{ID: "escape", Title: "E"}})
	gametest.List(t, "the names", problem.Names(all, func(b boards.Board) string { return b.Name }),
		"E", "E, custom rules", "E, custom rules (2)", "E, edition 1", "E, edition 2")
}
