package main

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"

	"dungeonescape/internal/lang"
	"dungeonescape/internal/store"
	"dungeonescape/internal/store/save"
	"dungeonescape/internal/textfile"
	"dungeonescape/internal/ui/terminal"
)

// saveElsewhere writes a game that could not be saved into the first folder that takes it, and returns an error that says so.
// If none does, a player at repl can make room and try again. repl is nil if nobody is there.
func saveElsewhere(game *save.Unsaved, repl *terminal.REPL) error {
	isPartOfIt := func(path string) bool {
		part, err := textfile.Read(path, save.MaxSize)
		return err == nil && bytes.HasPrefix(game.Text, part)
	}
	home, _ := os.UserHomeDir()
	failure := fmt.Errorf("%w.\n%s", game, lang.Text("The working folder, your home folder and the temporary folder cannot take the game either"))
	choices := []terminal.Choice{{Word: "again", Label: lang.Text("Try again, now that I have made room")}, {Word: "quit", Label: lang.Text("Quit, and lose what is not saved")}}
	for {
		for _, folder := range []string{filepath.Dir(game.Name), ".", home, os.TempDir()} {
			path := store.FreeName(filepath.Join(folder, filepath.Base(game.Name)), isPartOfIt)
			switch {
			case store.Replace(path, game.Text) != nil:
			case store.SameFile(path, game.Name):
				fmt.Fprintln(os.Stderr, textfile.Line(lang.Say("The whole game is now saved in {file}", "file", path)))
				return nil
			default:
				return fmt.Errorf("%w.\n%s", game, lang.Say("The whole game is saved in {file} instead, which is the file to resume, review or hand in", "file", textfile.Quote(path)))
			}
		}
		if repl == nil || repl.Pick(textfile.Line(failure.Error())+".", choices) != 0 {
			return failure
		}
	}
}
