package core_test

import (
	"testing"

	"dungeonescape/core"
	"dungeonescape/core/rules"
	"dungeonescape/internal/gametest"
	"dungeonescape/internal/load"
)

func TestASolvedRiddleOpensAMerchant(t *testing.T) {
	g := quiet(t)
	clearRoom(g)
	g.Visit(rules.SpaceNPC)
	g.Do("talk")
	g.Do(g.Prompt.Solution, "y", "buy cauldron 1")
	gametest.Equal(t, "a later price", g.Prompt.Text.Total, 25)
	g.Do("n", "leave", "y")
	gametest.Equal(t, "space", g.SpaceAt(g.At), rules.SpaceExplored)
	gametest.Equal(t, "friends", g.NPCsWon, 1)
	gametest.Equal(t, "turn", g.Turn, 2)
}

func TestAFailedRiddleSummonsAMonster(t *testing.T) {
	g := quiet(t)
	g.Visit(rules.SpaceNPC)
	g.Do("talk", "no idea")
	gametest.Equal(t, "prompt", g.Prompt.ID, core.PromptFight)
	g.Do("surrender")
	gametest.Equal(t, "space", g.SpaceAt(g.At), rules.SpaceExplored)
	gametest.Equal(t, "friends", g.NPCsWon, 0)
}

func TestNoRiddleRepeatsWhileOthersRemain(t *testing.T) {
	g := quiet(t)
	all := len(g.Content().Parts().Riddles)
	for range 2 {
		asked := map[string]bool{}
		for range all {
			asked[g.DrawRiddle().Question] = true
		}
		gametest.Equal(t, "different riddles", len(asked), all)
	}
}

func TestAQuestionListedTwiceIsOneRiddleWithBothAnswers(t *testing.T) {
	g := gametest.Sit(t, load.Request{Rules: frozen().Rules, Riddles: gametest.File(t, "riddles.txt", "What am I?,a map\nWhat am I?,an atlas\n")})
	gametest.List(t, "answers", g.DrawRiddle().Answers, "a map", "an atlas")
}
