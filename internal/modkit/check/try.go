package check

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"dungeonescape/core"
	"dungeonescape/core/rules"
	"dungeonescape/internal/load"
	"dungeonescape/internal/ui"
	"dungeonescape/internal/ui/prose"
	"dungeonescape/scripting"
)

// trier is the player for Try. It reads the user's answers, and records a script error instead of showing it.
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

// Try runs a subject on an equipped party, and shows what it changed.
func Try(content *load.Loaded, subject Subject, seed uint64, display ui.Display) error {
	player := &trier{Player: ui.Player{Display: display}, quiet: true}
	scripts := content.Scripts.NewRuntime().Warn(func(err error) { display.Note("warning", "warning: "+err.Error()) })
	setup := core.Setup{Seed: seed, Player: player, Scripts: scripts}
	g := core.New(content.Content, setup)
	if subject.riddle != nil {
		// A game draws only the riddles that it has not yet asked.
		start := g.Snapshot()
		for _, other := range content.Content.Parts().Riddles {
			if other.Question != subject.riddle.Question {
				start.Riddles = append(start.Riddles, other.Question)
			}
		}
		restored, err := core.Restore(content.Content, start, setup)
		if err != nil {
			return err
		}
		g = restored
	}
	player.View = g.View()
	s := cmp.Or(subject.script, new(scripting.Script))
	g.Rehearse(true)
	equip(g)
	// Lose a member, so that an action that revives has someone to act on. The party is made hungry below for the same
	// reason.
	if s.Kind == scripting.Action && len(g.Party) > 2 {
		g.LoseMember(len(g.Party)-1, "is lost")
	}
	for i := range g.Party {
		g.Feed(i, -g.Party[i].Fullness/5)
	}
	words := prose.For(g.View())
	bringIntoForce(g, subject.owner)
	if about, found := words.About(subject.owner.ID, true); found && subject.script == nil && subject.owner.ID != "" {
		display.Note("help", about)
	}
	before := append(words.Status().All(), onTheMap(g)...)
	player.quiet = false
	var outcome core.Outcome
	switch {
	case subject.script != nil:
		outcome = runOnce(g, s, subject.id, int(seed%1000)*4)
	case subject.monster.Rating > 0:
		outcome = g.FightInFull(subject.monster)
	default:
		outcome = fightWith(g, subject.owner, int(seed%1000))
	}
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
	display.Note("changes", changeText(before, words.Changes(before, append(words.Status().All(), onTheMap(g)...))))
	return nil
}

// onTheMap describes the map as lines that can be compared before and after: the party's position, each thing lying on
// the map, and each cell that is not plain floor.
func onTheMap(g *core.Game) []core.Line {
	shape := g.View().Shape()
	where := func(cell int) string {
		p := shape.Position(cell)
		if shape.Floors > 1 {
			return fmt.Sprintf("floor %d, row %d, column %d", p.Floor+1, p.Row, p.Column)
		}
		return fmt.Sprintf("row %d, column %d", p.Row, p.Column)
	}
	lines := []core.Line{{Label: "The party's place", Text: where(g.At)}}
	for _, pile := range g.Snapshot().Things {
		lines = append(lines, core.Line{Label: g.Content().Kind(pile.ID).Name + " at " + where(pile.Cell), Text: strconv.Itoa(pile.Count)})
	}
	const mostCells = 5000
	for cell := range min(shape.Cells(), mostCells) {
		if space := g.SpaceAt(cell); space != rules.SpaceNormal {
			lines = append(lines, core.Line{Label: "The space at " + where(cell), Text: space})
		}
	}
	return lines
}

func resultText(s *scripting.Script, outcome core.Outcome) string {
	switch {
	case s.Kind == scripting.Puzzle && outcome == core.Won:
		return "solved"
	case s.Kind == scripting.Puzzle:
		return "failed"
	case outcome == notOffered:
		return "not offered; no space or monster has it, or its when does not hold for this party"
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
