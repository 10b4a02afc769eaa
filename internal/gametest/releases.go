package gametest

import (
	"archive/tar"
	"compress/bzip2"
	"embed"
	"io"
	"path/filepath"
	"strings"
	"testing"
)

// Each archive was written by the binary of its release, and is never made again.
//
//go:embed releases
var releases embed.FS

// Releases lists the releases whose finished games are kept.
func Releases() []string { return []string{"1.0", "1.1", "1.2", "1.3"} }

// Recording is a finished game that a release saved.
type Recording struct {
	Name, Path string
	// Board is the scoreboard that it went on. It is empty for an unranked game.
	Board string
	// Flags are those it was played with. Their paths start at the release's folder.
	Flags []string
}

// Release unpacks an archive into a new folder, and lists the games in its games.tsv.
//
// The archive of each release holds saves/, json/ (what replay --json printed), scores.txt,
// and the mods, rule files and exported content that the games used.
//
// The archive "1.2" also holds a retry and a game with a hint, and:
//
//	env-requests.jsonl what env was sent, under the classic rules; env-replies.jsonl is what it printed
//	packed/            a mod, as mods pack wrote it
//	home/              a home folder with that mod installed, and two unfinished games: one with it, and a daily
//	mods.json          what mods list --json printed for that folder
//	browser.json       the page's database, after a finished daily game and an unfinished game
//
// The archive "1.3" has the same but for env's, and a game in Spanish. Its database has an unfinished game, and the
// workshop's projects: a mod with a picture, and a class. It also holds:
//
//	lab.assignment     an assignment with Spanish riddles, and the look and catalogue of winter/
//	grades.csv         what grade printed for saves/assignment.save, which is student 41002's game of it
//
// The archive "1.1-more" holds:
//
//	saves/NAME.save    a game that was broken off and resumed many times
//	typed/NAME.txt     the lines that were typed in it, one for each prompt
//	played/NAME.jsonl  what --json printed, without the prompts that resuming repeated
//	stops.tsv          for each break: the game, the place, the lines typed, and the save's length in bytes
//	packed/            a mod and an adventure, as mods pack wrote them
//	home/              a home folder with those two installed, a scoreboard and an unfinished game
//	mods.json          what mods list --json printed for that folder
//	unfinished.json    what resume --list --json printed for it
//	rolls.jsonl        bots' games: the seed, flags and answers, digests of each prompt, and the ending
//	examples/, edited/ the mods that the games used
//
// Each archive "VERSION-readings", up to 1.2, holds games whose content that release read in a way of its own, and from 1.1 on:
//
//	lab.assignment     an assignment with such content; saves/assignment.save is student 41002's game of it
//	home/              a home folder where that release installed such mods
//	installed.tsv      like games.tsv, for the games that release 1.2 played with those mods
//	exported/          what export wrote; release 1.2's archive also has printed.toml, which rules printed
func Release(t testing.TB, version string) (dir string, games []Recording) {
	t.Helper()
	dir = unpack(t, version)
	for line := range strings.Lines(Read(t, filepath.Join(dir, "games.tsv"))) {
		cells := strings.Split(line, "\t")
		games = append(games, Recording{cells[0], filepath.Join(dir, "saves", cells[0]+".save"), cells[1], strings.Fields(cells[2])})
	}
	return dir, games
}

// Release11sGame returns the folder of the default game as release 1.1 exported it. It never changes, so a test can count on its dice.
func Release11sGame(t testing.TB) string {
	t.Helper()
	return filepath.Join(unpack(t, "1.1-readings"), "exported")
}

// ReleasedClass unpacks an assignment that a release set, a class's hand-ins, and the marks that the release gave them.
// Each line of runs.tsv names a file in marks/, and the arguments of the grade command that printed it.
func ReleasedClass(t testing.TB, version string) (dir string) {
	t.Helper()
	return unpack(t, version+"-class")
}

// unpack writes the files of one archive into a new folder.
func unpack(t testing.TB, name string) (dir string) {
	t.Helper()
	dir = t.TempDir()
	packed, err := releases.Open("releases/" + name + ".tar.bz2")
	if err != nil {
		t.Fatal(err)
	}
	archive := tar.NewReader(bzip2.NewReader(packed))
	for header, err := archive.Next(); err != io.EOF; header, err = archive.Next() {
		text, unreadable := io.ReadAll(archive)
		if err != nil || unreadable != nil {
			t.Fatal(err, unreadable)
		}
		if header.Typeflag == tar.TypeReg {
			Write(t, filepath.Join(dir, header.Name), string(text))
		}
	}
	return dir
}
