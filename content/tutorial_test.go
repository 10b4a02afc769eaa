package content_test

import (
	"regexp"
	"strings"
	"testing"

	"dungeonescape/core"
	"dungeonescape/core/rules"
	"dungeonescape/internal/gametest"
	"dungeonescape/internal/load"
	"dungeonescape/internal/ui"
	"dungeonescape/internal/ui/prose"
)

// pupil is a display whose player does just what the tutorial's status says, and attacks in every fight.
type pupil struct {
	gametest.Script
}

func (u *pupil) Read(p *core.Prompt, _ bool) (string, error) {
	v := p.View()
	switch {
	case p.ID == core.PromptShop && v.Count("mace") == 0:
		return "buy mace 3", nil
	case p.ID == core.PromptShop:
		return core.Leave, nil
	case p.Amount != nil:
		return "10", nil
	case p.ID != core.PromptAction:
		return "1", nil
	case len(v.Status()) == 0:
		return "go exit", nil
	}
	task, _, _ := strings.Cut(v.Status()[0].Text, ",")
	if monster, goes := strings.CutPrefix(strings.ToLower(task), "go to the "); goes && strings.Contains(strings.ToLower(prose.For(v).Question(p)), monster) {
		return rules.ActionOpen, nil
	}
	return task, nil
}

func TestWhoeverFollowsTheTutorialMeetsEveryLessonAndNearlyAlwaysWins(t *testing.T) {
	content, wins := gametest.Load(t, load.Request{Adventure: "tutorial"}), 0
	const games = 100
	for seed := range uint64(games) {
		display := &pupil{}
		player := &ui.Player{Display: display}
		g := core.New(content.Content, core.Setup{Seed: seed, Player: player, Scripts: content.Scripts.NewRuntime()})
		player.View = g.View()
		ending, err := g.Play()
		if err != nil || display.Errors != nil {
			t.Fatalf("seed %d: %v %q", seed, err, display.Errors)
		}
		if ending.Outcome == core.Won {
			wins++
		}
		gametest.List(t, "lessons", regexp.MustCompile(`Lesson \d`).FindAllString(display.String(), -1), "Lesson 1", "Lesson 2", "Lesson 3", "Lesson 4", "Lesson 5")
	}
	target{"tutorials won, %", 95, 100, 0}.check(t, percent(wins, games))
}
