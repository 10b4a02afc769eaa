package core_test

import (
	"strings"
	"testing"

	"dungeonescape/core"
	"dungeonescape/internal/gametest"
)

func TestEnterTakesASuggestedName(t *testing.T) {
	g := classic(t)
	g.Deals(50, func() {
		seen := map[string]bool{}
		for i := range 5 {
			suggested := g.Prompt.Text.Name
			g.Do("")
			gametest.Equal(t, "name", g.Party[i].Name, suggested)
			seen[suggested] = true
		}
		gametest.Equal(t, "different names", len(seen), 5)
	})
}

func TestANameHasALimit(t *testing.T) {
	g := classic(t)
	g.Refused(strings.Repeat("é", core.MaxName+1), "name_too_long")
	g.Do(strings.Repeat("é", core.MaxName))
	gametest.Equal(t, "name", g.Party[0].Name, strings.Repeat("é", core.MaxName))
}

func TestALossIsAnnouncedByNameWithTheNewSize(t *testing.T) {
	g := quiet(t)
	lost := map[string]int{}
	trials := g.Deals(1000, func() {
		for i, name := range []string{"leader", "a", "b", "c", "d"} {
			g.Party[i].Name = name
		}
		g.Do("fight", "surrender")
		g.Says(g.Fallen[0]+" is", "down to 4")
		lost[g.Fallen[0]]++
	})
	for _, name := range []string{"a", "b", "c", "d"} {
		gametest.Odds(t, "companion "+name, lost[name], trials, 25)
	}
	gametest.Equal(t, "leaders lost", lost["leader"], 0)
}
