package classroom

import (
	"strings"
	"testing"

	"dungeonescape/internal/gametest"
	"dungeonescape/internal/load"
)

func TestTheHandoutsFirstPageIsForTheStudent(t *testing.T) {
	game := gametest.Load(t, load.Request{Sets: []string{"party.gold=80"}})
	for name, c := range map[string]struct {
		dungeons int
		marks    Marks
		want     []string
	}{
		"the default marks": {1, DefaultMarks(game), []string{
			"# Lab 1: Dungeon Escape", "## The goal", "Clear all 5 rooms", "## What differs", "Party gold: 80 (usually 100)", "## The marks",
			"out of 100:\n\n- 80 for the rooms: 16 for each of the 5 that you clear, even if you then lose or stop.\n- 20 for winning.\n\n",
			"## How to hand in", "    dungeon --assignment lab1.assignment --student ID --save mine.save\n", "Hand in the file mine.save",
		}},
		"the marks of release 1.1": {1, marksOf11, []string{
			"- 30 for playing to an ending", "- 10 in place of that, if you give up", "- 30 for the rooms: 6 for each", "- 30 for winning", "- 10 for ending with a score of 3000",
		}},
		"the best of three": {3, Marks{Escaped: 10}, []string{"out of 10:", "3 dungeons, and the best", "--dungeon 1\n", "up to --dungeon 3", "lab1-ID-1.save"}},
		"the mean of two":   {2, Marks{Escaped: 10, CountsMean: true}, []string{"2 dungeons, and your mark is their mean", "counts as 0"}},
	} {
		a := &Assignment{Title: "Lab 1", Dungeons: c.dungeons, Marks: c.marks, Game: game}
		page, _, _ := strings.Cut(a.Handout("lab1.assignment").Markdown(), "# Reference")
		const wordsOnAPage = 400
		if words := len(strings.Fields(page)); words > wordsOnAPage {
			t.Errorf("%s: the first page has %d words", name, words)
		}
		rest, found := page, false
		for _, want := range c.want {
			_, rest, found = strings.Cut(rest, want)
			if !found {
				t.Fatalf("%s: %q is missing or out of order in\n%s", name, want, page)
			}
		}
	}
}

func TestAHandoutKeepsAnAssignmentsNamesAsText(t *testing.T) {
	a := assigned(t, 5)
	a.Title = "<script>"
	page := a.Handout("<b>\n.assignment").HTML()
	if strings.Contains(page, "<script") || strings.Contains(page, "<b>") || !strings.Contains(page, "<h1>&lt;script&gt;: Dungeon Escape</h1>") {
		t.Error(page[:3000])
	}
}
