// Package classroom replays handed-in saves under an instructor's own rules.
package classroom

import (
	"fmt"
	"slices"
	"strings"

	"dungeonescape/core"
	"dungeonescape/internal/load"
	"dungeonescape/internal/problem"
	"dungeonescape/internal/store/save"
)

// Row is the verdict on one file. Its figures come from the replay, not from the file.
type Row struct {
	File, Player, Adventure string
	Seed, Ending, Score     string
	Legal                   bool
	Notes                   []string
}

// Class is the games of one assignment.
type Class struct {
	// Content gives the rules that games must have been played under.
	Content func(adventure string) (*load.Loaded, error)
	// Seed, if set, is the one that they must have used.
	Seed *uint64

	byID, byAnswers map[string]string
}

// Verify judges a file, and remembers it to catch repeats among later ones.
func (c *Class) Verify(path string) Row {
	row := Row{File: path}
	faults := c.judge(&row)
	row.Legal, row.Notes = len(faults) == 0, append(faults, row.Notes...)
	return row
}

func reason(err error) string {
	p := problem.From(err)
	text, _, _ := strings.Cut(p.Text, ". It has been left")
	if p.Line > 1 {
		return fmt.Sprintf("line %d: %s", p.Line, text)
	}
	return text
}

func (c *Class) judge(row *Row) (faults []string) {
	file, err := save.Read(row.File)
	if err != nil {
		return []string{reason(err)}
	}
	row.Adventure, row.Seed, row.Player = file.Adventure, fmt.Sprint(file.Seed), file.Snapshot.Leader
	if c.Seed != nil && file.Seed != *c.Seed {
		faults = append(faults, fmt.Sprintf("played with the seed %d, not %d", file.Seed, *c.Seed))
	}
	if file.Reloaded() {
		faults = append(faults, "its content was reloaded during the game")
	}
	faults = append(faults, c.repeats(file, row)...)
	given, err := c.Content(file.Adventure)
	if err != nil {
		return append(faults, "the given rules do not fit its adventure, "+file.Adventure)
	}
	own, err := file.Build(file.Content)
	if err != nil {
		return append(faults, "the content in it does not load")
	}
	if edition := own.Content.Rules().Adventure.Edition; edition != given.Content.Rules().Adventure.Edition {
		faults, given = append(faults, fmt.Sprintf("played under edition %d; to allow that, add --set adventure.edition=%[1]d", edition)), own
	}
	if differences := own.Identity().Differences(given.Identity()); differences != nil {
		const mostNamed = 4
		if len(differences) > mostNamed {
			differences = append(differences[:mostNamed], "...")
		}
		faults, given = append(faults, "played under other rules: "+strings.Join(differences, ", ")), own
	}
	return append(faults, replay(file, given, row)...)
}

func replay(file *save.File, content *load.Loaded, row *Row) (faults []string) {
	game, err := file.Replay(content, save.Watcher{})
	ending := game.Ending()
	row.Player = game.Leader
	switch {
	case err != nil:
		return []string{reason(err)}
	case ending == nil || game.Stopped() != nil:
		row.Ending = "unfinished"
		return nil
	case !ending.Stats.Ranked && !file.Reloaded():
		faults = []string{"a script failed during the game"}
	}
	row.Ending, row.Score = ending.Cause, fmt.Sprint(ending.Stats.Score)
	return faults
}

// repeats catches a game handed in twice. Equal answers are only worth a
// note, as two players can take the same way.
func (c *Class) repeats(file *save.File, row *Row) (faults []string) {
	if c.byID == nil {
		c.byID, c.byAnswers = map[string]string{}, map[string]string{}
	}
	if first, ok := c.byID[file.ID]; ok {
		return []string{"a duplicate: the same game as " + first}
	}
	c.byID[file.ID] = row.File
	answers := file.AllAnswers()
	// Names are the first answers, and the easiest thing to change.
	if party := file.Snapshot; party.Opened {
		names := slices.Concat([]string{""}, party.Fallen, problem.Names(party.Party, func(m core.Member) string { return m.Name }))
		for len(answers) > 0 && slices.Contains(names, answers[0]) {
			answers = answers[1:]
		}
	}
	key := fmt.Sprintf("%d %q", file.Seed, answers)
	if first, ok := c.byAnswers[key]; ok {
		row.Notes = append(row.Notes, "has the same answers as "+first)
	} else {
		c.byAnswers[key] = row.File
	}
	return nil
}
