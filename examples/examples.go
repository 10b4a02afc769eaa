// Package examples embeds the example mods and bots, for `dungeon new bot` and the workshop to start from.
package examples

import "embed"

// Files has a folder for each mod, and one of bots.
//
//go:embed bots/*.py bots/*.lua bots/*.cpp */*.toml */*.txt */events */pictures */tests
var Files embed.FS

// Bot returns the text of a file in the bots folder, or "" if there is none of that name.
func Bot(name string) string {
	text, _ := Files.ReadFile("bots/" + name)
	return string(text)
}
