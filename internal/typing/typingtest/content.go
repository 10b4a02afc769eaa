// Package typingtest has what the tests of the player's side share: a small
// adventure that no rebalancing touches, and a Display that types from a list.
package typingtest

import (
	"io"
	"os"
	"path/filepath"
	"testing"

	"dungeonescape/core"
	"dungeonescape/internal/load"
)

// The cellar's riddle. Nothing shown to a player may hold its Solution.
const (
	Riddle   = "What is the word?"
	Solution = "xyzzy"
)

const cellarRules = `
[adventure]
id = "cellar"
title = "The Cellar"
intro = "You are in a cellar."

[party]
size = 1
names = ["Ann"]
ask_names = false

[map]
file = "cellar.txt"

[spaces]
normal = { symbol = ".", actions = ["move", "giveup"] }
wall = { symbol = "#", solid = true }
exit = { symbol = "E", name = "the way out" }
lever = { symbol = "L", name = "a lever", actions = ["move", "giveup"] }
npc = { symbol = "N", name = "a stranger", hidden = true, actions = ["move", "giveup"], text = "Someone coughs." }

[score]
win = 100
turn = 1
`

const cellarMap = `
##########
#S...L.N.#
#.######.#
#........#
#.######E#
##########
`

const cellarScript = `
action("ponder", { label = "Ponder", run = function(game)
  game:say("A voice speaks. It has rolled " .. game:roll(1000000) .. ".")
  local right = game:ask("` + Riddle + `", { solution = "` + Solution + `" }) == "` + Solution + `"
  game:choose("Whose side are you on?", { "Save the goblin", { label = "Exit quietly", odds = 40, flees = true } }, { solution = 1 })
  game:confirm("Are you sure?")
  game:say(right and "Right." or "Wrong.")
end })

action("nap", { label = "Nap", run = function(game)
  game:say("You doze.")
  game:pause()
  game:say("You wake.")
end })
`

// Adventures lists the ids of the built-in games.
func Adventures() []string {
	var ids []string
	for _, a := range load.Adventures(load.Request{BuiltIn: true}) {
		ids = append(ids, a.ID)
	}
	return ids
}

// Write writes a file, and the folders that it is in.
func Write(t testing.TB, path, text string) {
	t.Helper()
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
}

// Read returns what a file holds.
func Read(t testing.TB, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// Folder writes files into a new folder.
func Folder(t testing.TB, files map[string]string) string {
	t.Helper()
	dir := t.TempDir()
	for name, text := range files {
		Write(t, filepath.Join(dir, name), text)
	}
	return dir
}

// Cellar writes out the small adventure.
func Cellar(t testing.TB) load.Request {
	t.Helper()
	return load.Request{Content: Folder(t, map[string]string{"rules.toml": cellarRules, "maps/cellar.txt": cellarMap, "events/cellar.lua": cellarScript})}
}

// Load loads content that must be sound.
func Load(t testing.TB, r load.Request) *load.Game {
	t.Helper()
	content, faults := load.Load(r)
	if content == nil {
		t.Fatal(faults)
	}
	return content
}

// NewGame sets up a game, with a name for everyone who is given none.
func NewGame(content *load.Game, player core.Player, journal core.Journal, names ...string) *core.Game {
	for i := len(names); i < content.Content.Rules().Party.Size; i++ {
		names = append(names, "Member"+string(rune('A'+i)))
	}
	return core.New(content.Content, core.Setup{Seed: 1, Names: names, Player: player, Journal: journal, Scripts: content.Scripts.NewRuntime()})
}

// PromptAfter types some lines into a new game, and looks at the prompt that follows.
func PromptAfter(t testing.TB, content *load.Game, lines []string, look func(*core.Prompt), names ...string) {
	t.Helper()
	script := &Script{Lines: lines, AtEnd: look}
	if _, err := script.Play(content, nil, names...); err != io.EOF {
		t.Fatalf("the game stopped with %v:\n%s", err, script)
	}
}
