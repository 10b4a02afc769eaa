package classroom

import (
	"context"
	"fmt"
	"strings"
	"testing"

	"dungeonescape/core"
	"dungeonescape/internal/gametest"
	"dungeonescape/internal/load"
	"dungeonescape/internal/simulate"
	"dungeonescape/internal/simulate/bots"
)

func TestProgressBeatsThrowingTheGame(t *testing.T) {
	for _, rooms := range []int{1, 5, 20} {
		m := DefaultMarks(gametest.Load(t, load.Request{Rules: []string{"classic"}, Sets: []string{fmt.Sprint("spaces.room.count=", rooms)}}))
		gametest.Equal(t, "the most", m.Most(), 100)
		for cleared := range rooms {
			for _, cause := range []string{core.CauseAnger, core.CauseGaveUp} {
				thrown := total(m.parts(played{ending: &core.Ending{Outcome: core.Lost, Cause: cause, Stats: core.Stats{Score: 9000}}, cleared: cleared, rooms: rooms}))
				if left, further := total(m.parts(played{cleared: cleared, rooms: rooms})), total(m.parts(played{cleared: cleared + 1, rooms: rooms})); thrown > left || thrown >= further {
					t.Errorf("%s after %d of %d rooms earns %v; stopping there earns %v, and one more room %v", cause, cleared, rooms, thrown, left, further)
				}
			}
		}
	}
	m := DefaultMarks(gametest.Load(t, load.Request{Adventure: "jailbreak"}))
	gametest.Equal(t, "a thrown game without rooms", total(m.parts(played{ending: &core.Ending{Outcome: core.Lost}})), 0)
	gametest.Equal(t, "the most without rooms", m.Most(), 100)
}

func TestSeveralDungeons(t *testing.T) {
	a := assigned(t, 5)
	a.Dungeons, a.Marks = 3, Marks{Finished: 30, Escaped: 60, CountsMean: true}
	text, _ := a.Text("lab.assignment")
	a, err := ReadAssignment(gametest.File(t, "lab.assignment", text))
	if err != nil || !strings.Contains(text, "format = 2\ndungeons = 3\n") {
		t.Fatal(err, text[:1000])
	}
	won := playDungeon(t, a, "1003", 2, "careful", 1000)
	path := download(t, files{
		"kim_1003_1_a.save": playDungeon(t, a, "1003", 1, "random", 5000), "kim_LATE_1003_2_b.save": won, "kim_1003_3_again.save": won,
		"kim_1003_4_fourth.save": playDungeon(t, a, "1003", 4, "careful", 1000),
	})
	wantRows(t, marking(t, a, ""), path, "1003|1003|doubtful*fourth.save: its seed is not that of the id 1003*otherwise the mark would be 40")
	path = download(t, files{"a.save": playDungeon(t, a, "1003", 1, "random", 5000), "b.save": won})
	wantRows(t, marking(t, a, ""), path, "1003|1003|unfinished||won|*|40|*dungeon 3 has no game that counts*the mean of 3 dungeons: 30, 90, none")
	a.Marks.CountsMean = false
	wantRows(t, marking(t, a, ""), path, "1003|1003|ok||won|*|90|*the best of 3 dungeons: 30, 90, none")

	for edit, want := range map[[2]string]string{
		{"format = 2", "format = 1"}: "has been edited", {"dungeons = 3", "dungeons = 0"}: "has been edited",
		{`counts = "mean"`, `counts = "sum"`}: `use "best" or "mean"`, {"format = 2", "format = 3"}: "from a newer version",
	} {
		if _, err := ReadAssignment(gametest.File(t, "lab.assignment", strings.Replace(text, edit[0], edit[1], 1))); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", edit[1], err, want)
		}
	}
}

func TestLaterDungeonsSeedsNeverChange(t *testing.T) {
	gametest.Equal(t, "the second", (&Assignment{Seed: 5}).SeedFor("ab12", 2), 82850981033)
}

func TestTheSpreadIsWhatGradingWouldGive(t *testing.T) {
	a := assigned(t, 5)
	a.Marks = Marks{Escaped: 100}
	bot, _ := bots.Find("careful", bots.DefaultWits)
	plan := simulate.Plan{Games: 100, Seed: 1, Jobs: 2, MaxTurns: 1000, Bot: bot}
	tally, _ := simulate.Run(context.Background(), a.Game, plan)
	meanOf := func(dungeons int, countsMean bool) float64 {
		a.Dungeons, a.Marks.CountsMean = dungeons, countsMean
		spread, err := a.Spread(context.Background(), plan)
		if err != nil || len(spread) != plan.Games || spread.At(1) != 100 {
			t.Fatal(spread, err)
		}
		return hundredths(spread.Mean())
	}
	gametest.Equal(t, "one dungeon", meanOf(1, false), float64(tally.Wins))
	gametest.Equal(t, "the mean of four", meanOf(4, true), float64(tally.Wins))
	if best := meanOf(4, false); best <= float64(tally.Wins) {
		t.Errorf("the best of four gives %v, and one gives %d", best, tally.Wins)
	}
}
