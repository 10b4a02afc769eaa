package save

import (
	"time"

	"dungeonescape/internal/store"
)

// Storage is where a player's saves and scores are kept. [Disk] keeps them in files.
type Storage interface {
	// Create makes an empty slot with a name, or with a name of the storage's choosing if that is "".
	// It refuses a name that already holds something. The slot reports later trouble to warn.
	Create(name string, h Header, warn func(error)) (Slot, error)
	// Open reads a save and takes over its slot. It refuses one that another game is using.
	Open(name string, warn func(error)) (*File, Slot, error)
	// Unfinished lists the unfinished games, the last played first.
	Unfinished() []Unfinished
	// AddScore enters a game on its board, unless it is there already, and returns its place.
	AddScore(store.Score) (place int, err error)
	// ClaimDaily reports whether no game has been started on a daily board before, and remembers that one now has.
	ClaimDaily(board string) (first bool)

	// KeepFolder remembers the folder that a game was started in, or forgets it if folder is "".
	// Reload needs it, but it must not go into the save, which may be handed to someone else.
	KeepFolder(game, folder string)
	// Folder returns what KeepFolder was told for a game's id, or "".
	Folder(game string) string
}

// Slot holds the text of one save.
type Slot interface {
	// Name is how the player refers to the save. It changes if the slot has to move.
	Name() string
	// Write makes the slot hold text, which is the last text with lines added or removed at its end.
	// Empty text deletes the save. If Write fails, the slot still holds what it held before.
	Write(text []byte) error
	// Sync makes sure that what has been written would survive a crash.
	Sync()
	// Close lets another game open the save.
	Close()
	// Finish closes the slot and files its game as finished, which may change its Name.
	Finish()
}

// Unfinished is a game that can be resumed.
type Unfinished struct {
	Name   string
	Played time.Time
}
