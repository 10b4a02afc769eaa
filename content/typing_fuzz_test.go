package content_test

import (
	"strings"
	"testing"

	"dungeonescape/core"
	"dungeonescape/internal/gametest"
	"dungeonescape/internal/load"
)

func FuzzTypedLines(f *testing.F) {
	for adventure, lines := range []string{
		"\n\n\n\n\nbuy rapier 5\ny\n1\n40kg\ny\nbuy pan 1\ny\nleave\ny\ncook pan 5\nd\ninvestigate\nfight\nattack",
		"s\nd\nw\nw\nd", "use key\npass\n1\n0\nuse 99", "d\nrummage\n1\nd\npress\nrun", "l\nj\nget all\nuse\ndrop 1\nrecord\n>",
	} {
		f.Add(uint8(adventure), uint64(1), lines)
	}
	f.Fuzz(func(t *testing.T, adventure uint8, seed uint64, lines string) {
		ids := []string{"escape", "jailbreak", "treasure", "expedition", "maze"}
		g := gametest.Sit(t, load.Request{Adventure: ids[int(adventure)%len(ids)]})
		g.Deal(seed)
		for line := range strings.SplitSeq(lines, "\n") {
			if g.Prompt == nil {
				return
			}
			g.Try(line)
			if g.Prompt != nil && g.Prompt.ID == core.PromptAction {
				if _, err := core.Restore(g.Content(), g.Snapshot(), core.Setup{}); err != nil {
					t.Fatalf("after %q the game is not valid: %v", line, err)
				}
			}
		}
	})
}
