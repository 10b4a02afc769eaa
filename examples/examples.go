// Package examples embeds the example bots, so that `dungeon new bot` can write them out.
package examples

import "embed"

//go:embed bots/*.py bots/*.lua bots/*.cpp
var bots embed.FS

// Bot returns the text of a file in the bots folder, or "" if there is none of that name.
func Bot(name string) string {
	text, _ := bots.ReadFile("bots/" + name)
	return string(text)
}
