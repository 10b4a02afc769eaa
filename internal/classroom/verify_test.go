package classroom

import (
	"context"
	"fmt"
	"hash/crc32"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"dungeonescape/internal/gametest"
	"dungeonescape/internal/load"
	"dungeonescape/internal/problem"
	"dungeonescape/internal/simulate"
	"dungeonescape/internal/simulate/bots"
)

// finishedSave is the text of a finished save with the seed 7.
func finishedSave(t *testing.T, sets ...string) string {
	game, _ := load.Load(load.Request{BuiltIn: true, Sets: sets})
	bot, _ := bots.Find("careful", bots.DefaultWits)
	plan := simulate.Plan{Games: 1, Seed: 7, Jobs: 1, MaxTurns: 1000, Bot: bot}
	tally, _ := simulate.Run(context.Background(), game, plan)
	paths, err := simulate.Keep(t.TempDir(), load.Request{}, game, plan, tally)
	if err != nil {
		t.Fatal(err)
	}
	data, _ := os.ReadFile(paths[0])
	return string(data)
}

// forge edits the last match in a save and fixes its checksums, as a determined student could.
func forge(save, pattern, replacement string) string {
	matches := regexp.MustCompile(pattern).FindAllStringIndex(save, -1)
	last := matches[len(matches)-1]
	var forged strings.Builder
	sum := uint32(0)
	for line := range strings.Lines(save[:last[0]] + replacement + save[last[1]:]) {
		body := line[:strings.LastIndex(line, `,"sum"`)]
		sum = crc32.Update(sum, crc32.IEEETable, []byte(body))
		fmt.Fprintf(&forged, "%s,\"sum\":\"%08x\"}\n", body, sum)
	}
	return forged.String()
}

func verify(t *testing.T, class *Class, saves ...string) []Row {
	rows, err := class.Verify(problem.Names(saves, func(save string) string { return gametest.File(t, "game.save", save) })...)
	if err != nil {
		t.Fatal(err)
	}
	return rows
}

func TestCatchesCheating(t *testing.T) {
	honest, seed := finishedSave(t), uint64(7)
	for want, save := range map[string]string{
		"the ending or its score":               forge(honest, `"score":\d+`, `"score":99999`),
		"this snapshot":                         forge(honest, `"anger":\d+`, `"anger":1`),
		"played under other rules: party.gold":  forge(honest, `\\ngold = 100`, `\ngold = 900`),
		"played under other rules: the scripts": forge(honest, `left = left - 1`, `left = left - 0`),
		"sorcerer.anger_limit":                  finishedSave(t, "sorcerer.anger_limit=200"),
		"the seed 8, not 7":                     forge(honest, `"seed":7`, `"seed":8`),
		"has been changed":                      strings.Replace(honest, `"answer":"y"`, `"answer":"n"`, 1),
		"is not a Dungeon Escape save":          "my homework",
	} {
		if row := verify(t, &Class{Given: load.Request{BuiltIn: true}, Seed: &seed}, save)[0]; row.Legal || !strings.Contains(strings.Join(row.Notes, "; "), want) {
			t.Errorf("got %+v, want %q", row, want)
		}
	}
}

func TestRepeats(t *testing.T) {
	save := finishedSave(t)
	if row := verify(t, &Class{Given: load.Request{BuiltIn: true}}, save)[0]; !row.Legal || row.Notes != nil || row.Score == "" || row.Player == "" {
		t.Errorf("alone: %+v", row)
	}
	rows := verify(t, &Class{Given: load.Request{BuiltIn: true}}, save, save, finishedSave(t))
	for i, row := range rows[:2] {
		if row.Legal || !slices.Equal(row.Notes, []string{"a duplicate: the same game as " + rows[1-i].File}) {
			t.Errorf("a copy: %+v", row)
		}
	}
	if row := rows[2]; !row.Legal || !strings.Contains(row.Notes[0], "same answers") {
		t.Errorf("the same play: %+v", row)
	}
}
