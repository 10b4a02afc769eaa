package check

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"dungeonescape/core"
	"dungeonescape/internal/load"
	"dungeonescape/internal/ui"
	"dungeonescape/internal/ui/prose"
	"dungeonescape/scripting"
)

// trier is a typing player who stops at a script's failure.
type trier struct {
	ui.Player
	failure error
	quiet   bool
}

func (t *trier) Tell(e core.Event) {
	if e.Kind == core.EventScriptError {
		t.failure = errors.New(e.Message.Text)
	} else if !t.quiet {
		t.Player.Tell(e)
	}
}

// Try runs one script on an equipped party, and shows what it changed.
func Try(content *load.Loaded, s *scripting.Script, seed uint64, display ui.Display) error {
	player := &trier{Player: ui.Player{Display: display}, quiet: true}
	g := core.New(content.Content, core.Setup{Seed: seed, Player: player, Scripts: content.Scripts.NewRuntime()})
	player.View = g.View()
	g.Rehearse()
	equip(g)
	// Something to raise the fallen, or to feed the hungry, needs some of each.
	if s.Kind == scripting.Action && len(g.Party) > 2 {
		g.LoseMember(len(g.Party)-1, "is lost")
	}
	for i := range g.Party {
		g.Feed(i, -g.Party[i].Fullness/5)
	}
	words := prose.For(g.View())
	before := words.Status().All()
	player.quiet = false
	outcome := runOnce(g, s, true)
	switch stop := g.Stopped(); {
	case player.failure != nil:
		return player.failure
	case stop == io.EOF || stop == ui.ErrQuit:
		return nil
	case stop != nil:
		return stop
	}
	if ending := g.Ending(); ending != nil {
		display.Note("ending", words.Ending(ending))
	}
	display.Note("result", fmt.Sprintf("Result: %s (seed %d).", resultText(s, outcome), seed))
	display.Note("changes", changeText(before, words.Changes(before, words.Status().All())))
	return nil
}

func resultText(s *scripting.Script, outcome core.Outcome) string {
	switch {
	case s.Kind == scripting.Puzzle && outcome == core.Won:
		return "solved"
	case s.Kind == scripting.Puzzle:
		return "failed"
	case outcome == notOffered:
		return "not offered; no space has it, or its when does not hold for this party"
	}
	return string(outcome)
}

func changeText(before, changed []core.Line) string {
	if changed == nil {
		return "Nothing changed."
	}
	lines := []string{"Changed:"}
	for _, line := range changed {
		was := "none"
		if i := slices.IndexFunc(before, func(old core.Line) bool { return old.Label == line.Label }); i >= 0 {
			was = before[i].Text
		}
		lines = append(lines, "  "+line.Label+": "+was+" -> "+line.Text)
	}
	return strings.Join(lines, "\n")
}
