package terminal

import (
	"path/filepath"
	"strings"
	"testing"

	"dungeonescape/internal/gametest"
)

// asked plays an action that asks a question, and returns the transcript.
func asked(t *testing.T, question string, plain bool) string {
	request := gametest.Cellar(t)
	gametest.Write(t, filepath.Join(request.Content, "events/safe.lua"), `action("crack", { run = function(game) game:say("Got " .. tostring(`+question+`)) end })`)
	return transcript(t, request, plain, "crack;77")
}

func TestAQuestionShowsItsAidsAndStillTakesAnyAnswer(t *testing.T) {
	const question = `game:ask("Code?", { keys = { 1, 2, 3 }, length = 2, once = true, way_out = { answer = "leave", label = "Back away" },
		drawing = "o--o\n|  |", rows = { { "Guess", "Right" }, { "12", 1 } } })`
	wantAll(t, asked(t, question, false), "o--o\n|  |\nGuess  Right\n12     1\nTo type: 1 2 3\nCode?\nBack away: type leave.\n", "Got 77")
	wantAll(t, asked(t, question, true), "Guess: 12, Right: 1.\n")
	wide := strings.Repeat("wide ", 20)
	wantAll(t, asked(t, `game:confirm("Sure?", { rows = { { "A", "B" }, { "`+wide+`", 2 } } })`, false), "A: wide wide", "wide, B: 2.")
}

func TestAidsThatCannotWorkAreRefused(t *testing.T) {
	for question, want := range map[string]string{
		`game:ask("?", { keys = "123" })`:                         "keys to be a table",
		`game:ask("?", { keys = { {} } })`:                        "each of its keys to be text",
		`game:ask("?", { length = 3 })`:                           "but no keys",
		`game:ask("?", { keys = { 1 }, length = 0.5 })`:           "whole number of keys",
		`game:ask("?", { way_out = { label = "Go" } })`:           "an answer and a label",
		`game:ask("?", { rows = { "a" } })`:                       "each of its rows to be a list",
		`game:choose("?", { "a", "b" }, { keys = { "a", "b" } })`: "which are for game:ask",
	} {
		wantAll(t, strings.Join(strings.Fields(asked(t, question, false)), " "), want)
	}
}
