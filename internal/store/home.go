// Package store is a user's folder, and the scoreboard in it.
package store

import (
	"os"
	"path/filepath"
	"runtime"
)

// Home is the user's folder. It may not exist yet.
type Home string

// FindHome returns $DUNGEON_HOME, or else the platform's usual place.
func FindHome() Home {
	if dir := os.Getenv("DUNGEON_HOME"); dir != "" {
		return Home(dir)
	}
	base, err := os.UserConfigDir()
	if runtime.GOOS != "windows" && runtime.GOOS != "darwin" {
		base, err = os.Getenv("XDG_DATA_HOME"), nil
		if !filepath.IsAbs(base) { // as its specification asks
			base, err = os.UserHomeDir()
			base = filepath.Join(base, ".local", "share")
		}
	}
	if err != nil {
		return ".dungeon-escape"
	}
	return Home(filepath.Join(base, "dungeon-escape"))
}

// Saves is the folder of unfinished games.
func (d Home) Saves() string { return filepath.Join(string(d), "saves") }

// Finished is the folder of finished games.
func (d Home) Finished() string { return filepath.Join(string(d), "finished") }

// Folders holds a small file for each unfinished game, with the path of the folder that it was started in.
func (d Home) Folders() string { return filepath.Join(string(d), "folders") }

// Dailies holds an empty file for each daily game that has been started.
func (d Home) Dailies() string { return filepath.Join(string(d), "dailies") }

// Scores is the scoreboard's file.
func (d Home) Scores() string { return filepath.Join(string(d), "scores.txt") }

// Mods is the folder of installed mods and adventures.
func (d Home) Mods() string { return filepath.Join(string(d), "mods") }

// History is the file of typed lines.
func (d Home) History() string { return filepath.Join(string(d), "history") }
