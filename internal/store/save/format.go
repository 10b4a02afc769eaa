// Package save keeps a game in one append-only file, which is both its save
// and its recording. docs/compatibility.md describes the format.
package save

import (
	"bytes"
	"encoding/json"
	"fmt"
	"hash/crc32"
	"time"

	"dungeonescape/core"
	"dungeonescape/internal/load"
)

const (
	formatName = "dungeon-escape-save"
	// version is the format of a new game's save.
	version = 2
	// retryVersion is the format of a retry, which earlier releases cannot play, and the newest that this program reads.
	retryVersion = 3
	// MaxSize is the size of the largest save.
	MaxSize = 64 << 20
)

// Header is a save's first line.
type Header struct {
	Format  string `json:"format"`
	Version int    `json:"version"`
	// Revision is the engine's. Format 1 has none, and means 1.
	Revision  int       `json:"revision,omitempty"`
	ID        string    `json:"id"`
	Adventure string    `json:"adventure"`
	Seed      uint64    `json:"seed"`
	Names     []string  `json:"names,omitempty"`
	Started   time.Time `json:"started"`
	// Daily is the date of a daily game, which has a board of its own.
	Daily string `json:"daily,omitempty"`
	// Repeat is true of a daily game that was not the player's first of that day.
	Repeat bool `json:"repeat,omitempty"`
	// Retry is set if the game branches off from another.
	Retry *Retry `json:"retry,omitempty"`
	// Assignment says whose game this is, if it was set for a class.
	Assignment *Assignment `json:"assignment,omitempty"`
	// Request is where the content came from, for reload. Only releases 1.0 and 1.1 wrote its Dir.
	Request load.Request `json:"request"`
}

// Assignment ties a save to an assignment, by its title and seed, and to a student.
type Assignment struct {
	Title   string `json:"title"`
	Seed    uint64 `json:"seed"`
	Student string `json:"student"`
	// Hints is true if the assignment allows hints.
	Hints bool `json:"hints,omitempty"`
}

// record is any line after the header. It holds an answer, the dice at a prompt that is waiting,
// a redeal, a snapshot, a snapshot with the content in force from there on, or the ending.
type record struct {
	Answer *string `json:"answer,omitempty"`
	Dice   string  `json:"dice,omitempty"`
	// Hint is true, beside the dice, if a hint was given at this prompt.
	Hint bool `json:"hint,omitempty"`
	// Redeal is the seed that a retry was redealt with at this prompt.
	Redeal *uint64 `json:"redeal,omitempty"`
	// Seed goes with the snapshot of a game that has been redealt, and replaces the header's.
	Seed     uint64         `json:"seed,omitempty"`
	Content  *load.Bundle   `json:"content,omitempty"`
	Snapshot *core.Snapshot `json:"snapshot,omitempty"`
	Cells    []patch        `json:"cells,omitempty"`
	End      *core.Ending   `json:"end,omitempty"`
}

// markOf is the state of a game's dice, as a record holds it.
func markOf(g *core.Game) string { return fmt.Sprintf("%08x", g.Dice().Mark()) }

// waits reports whether the record is of the dice at a prompt that has no answer yet.
func (r *record) waits() bool { return r.Answer == nil && r.Dice != "" }

// Each line ends with a checksum of the file up to there, so that a changed,
// lost or moved line shows.
const (
	sealFormat = `,"sum":"%08x"}` + "\n"
	sealLength = len(`,"sum":"00000000"}` + "\n")
)

func seal[T Header | record](value T, sum uint32) (line []byte, next uint32) {
	var b bytes.Buffer
	encoder := json.NewEncoder(&b)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(value) // plain data always marshals
	return sealBody(bytes.TrimSuffix(b.Bytes(), []byte("}\n")), sum)
}

// sealBody ends a line whose object has not been closed. It may write into body's spare capacity.
func sealBody(body []byte, sum uint32) (line []byte, next uint32) {
	next = crc32.Update(sum, crc32.IEEETable, body)
	return fmt.Appendf(body, sealFormat, next), next
}

func checkSeal(line []byte, sum uint32) (next uint32, ok bool) {
	// Mail and version control may turn line ends into CRLF.
	if body, found := bytes.CutSuffix(line, []byte("\r\n")); found {
		line = append(bytes.Clone(body), '\n')
	}
	end := max(0, len(line)-sealLength)
	next = crc32.Update(sum, crc32.IEEETable, line[:end])
	return next, string(line[end:]) == fmt.Sprintf(sealFormat, next)
}
