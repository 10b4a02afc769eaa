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
	// version is the format that this program writes, and the newest it reads.
	version = 2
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
}

// record is any line after the header. It holds an answer, the dice at a prompt that is waiting,
// a snapshot, a snapshot with the content in force from there on, or the ending.
type record struct {
	Answer   *string        `json:"answer,omitempty"`
	Dice     Mark           `json:"dice,omitempty"`
	Content  *load.Bundle   `json:"content,omitempty"`
	Snapshot *core.Snapshot `json:"snapshot,omitempty"`
	Cells    []patch        `json:"cells,omitempty"`
	End      *core.Ending   `json:"end,omitempty"`
}

// Mark is the state of the dice at a prompt, or "" where none was recorded.
type Mark string

func markOf(g *core.Game) Mark { return Mark(fmt.Sprintf("%08x", g.Dice().Mark())) }

// Fits reports whether a game's dice stand where they did.
func (m Mark) Fits(g *core.Game) bool { return m == "" || m == markOf(g) }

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
	body := bytes.TrimSuffix(b.Bytes(), []byte("}\n"))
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
