package main

import (
	"os"
	"path/filepath"

	"dungeonescape/internal/store"
	"dungeonescape/internal/store/save"
	"dungeonescape/internal/textfile"
	"dungeonescape/internal/ui/terminal"
)

// saveElsewhere writes a game that could not be saved into the first other folder that takes it, and says what it did.
// If none does, a player at repl can make room and try again. repl is nil if nobody is there.
func saveElsewhere(game *save.Unsaved, repl *terminal.REPL) string {
	home, _ := os.UserHomeDir()
	for {
		for _, folder := range []string{".", home, os.TempDir()} {
			path := store.FreeName(filepath.Join(folder, filepath.Base(game.Name)), nil)
			if store.Replace(path, game.Text) == nil {
				return "The whole game is saved in " + textfile.Quote(path) + " instead. That is the file to resume, review or hand in."
			}
		}
		const noRoom = "The working folder, your home folder and the temporary folder cannot take the game either."
		choices := []terminal.Choice{{Word: "again", Label: "Try again, now that I have made room"}, {Word: "quit", Label: "Quit, and lose what is not saved"}}
		if repl == nil || repl.Pick(textfile.Line(game.Error())+". "+noRoom, choices) != 0 {
			return noRoom
		}
	}
}
