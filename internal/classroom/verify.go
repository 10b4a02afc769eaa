// Package classroom sets assignments, and judges the saves that are handed in by replaying them.
package classroom

import (
	"cmp"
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
	// Given is the rules that games must have been played under. If it names no adventure, each game's own is taken.
	Given load.Request
	// Seed, if set, is the seed that the games must have used.
	Seed *uint64

	// loaded has those rules for each adventure and language, and misfit says why they did not load for one.
	loaded    map[string]*load.Loaded
	misfit    error
	byAnswers map[string]*save.File
}

// Verify judges some files. It cannot know whose a game is, so one that is handed in twice fails both times.
func (c *Class) Verify(paths ...string) ([]Row, error) {
	c.loaded, c.byAnswers = map[string]*load.Loaded{}, map[string]*save.File{}
	rows, ids, byID := make([]Row, len(paths)), make([]string, len(paths)), map[string][]string{}
	for i, path := range paths {
		row := &rows[i]
		row.File = path
		faults := c.judge(row, &ids[i])
		row.Legal, row.Notes = len(faults) == 0, append(faults, row.Notes...)
		byID[ids[i]] = append(byID[ids[i]], path)
	}
	for i, id := range ids {
		if copies := byID[id]; id != "" && len(copies) > 1 {
			at := slices.Index(copies, paths[i])
			others := strings.Join(slices.Concat(copies[:at], copies[at+1:]), ", ")
			rows[i].Legal, rows[i].Notes = false, slices.Insert(rows[i].Notes, 0, "a duplicate: the same game as "+others)
		}
	}
	if len(c.loaded) == 0 {
		return rows, c.misfit
	}
	return rows, nil
}

func (c *Class) judge(row *Row, id *string) (faults []string) {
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
	if file.Retry != nil {
		faults = append(faults, "it is a retry of another game, with fresh dice")
	}
	if file.Hints > 0 {
		faults = append(faults, "it was played with hints")
	}
	if file.CutShort {
		faults = append(faults, "the file is cut short; ask for it again")
	}
	*id = file.ID
	c.noteSameAnswers(file, row)
	request := c.Given
	request.Adventure = cmp.Or(request.Adventure, file.Adventure)
	request.Language = file.Request.Language
	given := c.loaded[request.Adventure+" "+request.Language]
	if given == nil {
		given, c.misfit = load.Load(request)
	}
	if given == nil {
		return append(faults, "the given rules do not fit its adventure, "+file.Adventure)
	}
	c.loaded[request.Adventure+" "+request.Language] = given
	own, err := file.Build(file.Content)
	if err != nil {
		return append(faults, "the content in it does not load")
	}
	if edition := own.Content.Rules().Adventure.Edition; edition != given.Content.Rules().Adventure.Edition {
		fix := "add --set adventure.edition=1"
		if edition > 1 {
			fix = "export that game with the release that had it, and add --content"
		}
		faults, given = append(faults, fmt.Sprintf("played under edition %d; to allow that, %s", edition, fix)), own
	}
	if other := differences(own, given); other != "" {
		faults, given = append(faults, other), own
	} else if own.IsReworded() || given.IsReworded() {
		given = cmp.Or(given.WordedAs(own), given) // the save holds names, and so replays only in its own wording
	}
	game, err := replay(file, given, nil)
	row.Player = game.leader
	switch {
	case err != nil:
		return append(faults, reason(err))
	case game.ending == nil:
		row.Ending = "unfinished"
		return faults
	case !game.ending.Stats.Ranked && !file.Reloaded():
		faults = append(faults, "a script failed during the game")
	}
	row.Ending, row.Score = game.ending.Cause, fmt.Sprint(game.ending.Stats.Score)
	return faults
}

// noteSameAnswers notes a game with the same answers as an earlier one. That is no fault, since two players can choose alike.
func (c *Class) noteSameAnswers(file *save.File, row *Row) {
	answers := file.AllAnswers()
	// Names are the first answers, and the easiest thing to change.
	if party := file.Snapshot; party.Opened {
		names := slices.Concat([]string{""}, party.Fallen, problem.Names(party.Party, func(m core.Member) string { return m.Name }))
		for len(answers) > 0 && slices.Contains(names, answers[0]) {
			answers = answers[1:]
		}
	}
	key := fmt.Sprintf("%d %q", file.Seed, answers)
	if first := c.byAnswers[key]; first == nil {
		c.byAnswers[key] = &save.File{Path: row.File, Header: file.Header}
	} else if first.ID != file.ID {
		row.Notes = append(row.Notes, "has the same answers as "+first.Path)
	}
}
