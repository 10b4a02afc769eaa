package gametest

import (
	"archive/tar"
	"bytes"
	"compress/bzip2"
	_ "embed"
	"io"
	"path/filepath"
	"strings"
	"testing"
)

// release1 was written by the binary of release 1.0, and is never made again.
//
//go:embed releases/1.0.tar.bz2
var release1 []byte

// Recording is a finished game that a release saved.
type Recording struct {
	Name, Path string
	// Board is the scoreboard that it went on.
	Board string
	// Flags are those it was played with. Their paths start at the release's folder.
	Flags []string
}

// Release1 unpacks release 1.0's files: saves/, json/ (what --json printed),
// scores.txt, and the mods, rule files and exported content that they used.
func Release1(t testing.TB) (dir string, games []Recording) {
	t.Helper()
	dir = t.TempDir()
	archive := tar.NewReader(bzip2.NewReader(bytes.NewReader(release1)))
	for header, err := archive.Next(); err != io.EOF; header, err = archive.Next() {
		text, unreadable := io.ReadAll(archive)
		if err != nil || unreadable != nil {
			t.Fatal(err, unreadable)
		}
		if header.Typeflag == tar.TypeReg {
			Write(t, filepath.Join(dir, header.Name), string(text))
		}
	}
	for line := range strings.Lines(Read(t, filepath.Join(dir, "games.tsv"))) {
		cells := strings.Split(line, "\t")
		games = append(games, Recording{cells[0], filepath.Join(dir, "saves", cells[0]+".save"), cells[1], strings.Fields(cells[2])})
	}
	return dir, games
}
