package load_test

import (
	"testing"

	"dungeonescape/internal/gametest"
	"dungeonescape/internal/load"
)

func TestAFirstReleaseSaveKeepsItsReadingOfListsAndMaps(t *testing.T) {
	game := gametest.Fresh(t, load.Request{
		Adventure: "maze",
		Map:       gametest.File(t, "wide.txt", "#..###\n#....#\n#.####\n#.####\n"),
		Riddles:   gametest.File(t, "word.txt", "1.\tHeads? – 0.5\n2.\tTails? – 0.5\n"),
	})
	old := *game.Bundle
	old.Reading = 0
	then, faults := load.Build(&old)
	if then == nil {
		t.Fatal(faults)
	}
	gametest.Equal(t, "the goal now", game.Content.Parts().Drawing.Goal, 19)
	gametest.Equal(t, "the goal then", then.Content.Parts().Drawing.Goal, 10)
	gametest.Equal(t, "the question now", game.Content.Parts().Riddles[0].Question, "Heads?")
	gametest.Equal(t, "the question then", then.Content.Parts().Riddles[0].Question, "1.")
}
