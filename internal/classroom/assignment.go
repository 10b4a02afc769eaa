package classroom

import (
	"cmp"
	"crypto/sha256"
	"encoding/binary"
	"encoding/json"
	"fmt"
	"path/filepath"
	"strconv"
	"strings"

	"dungeonescape/internal/lang"
	"dungeonescape/internal/load"
	"dungeonescape/internal/load/tomltree"
	"dungeonescape/internal/look"
	"dungeonescape/internal/problem"
	"dungeonescape/internal/store/save"
	"dungeonescape/internal/textfile"
	"dungeonescape/internal/upgrade"
)

// format is that of a new assignment. Format 1 has no dungeons, and means one.
const format = 2

// MostDungeons is how many an assignment can set for each student.
const MostDungeons = 20

// Assignment is a game set for a class.
type Assignment struct {
	Title string
	// Seed is the number that each student's own seeds are made from.
	Seed uint64
	// Dungeons is how many games each student plays, at least 1.
	Dungeons int
	// Hints is true if students may ask for hints, and review or retry a game that is not over.
	Hints bool
	Marks Marks
	Game  *load.Loaded
	// Look is nil unless the game was set with a look of its own. Only the page uses it.
	Look *look.Look
}

// SeedFor is the seed of one of a student's dungeons, which are numbered from 1. Saves rely on it, so it never changes.
func (a *Assignment) SeedFor(id string, dungeon int) uint64 {
	text := fmt.Appendf(nil, "%d %s", a.Seed, StudentID(id))
	if dungeon > 1 {
		text = fmt.Appendf(text, " %d", dungeon)
	}
	sum := sha256.Sum256(text)
	return binary.BigEndian.Uint64(sum[:]) % 1e12
}

// dungeonOf says which of a student's dungeons has a seed, or is 0 if none has.
func (a *Assignment) dungeonOf(id string, seed uint64) int {
	for dungeon := 1; dungeon <= a.Dungeons; dungeon++ {
		if a.SeedFor(id, dungeon) == seed {
			return dungeon
		}
	}
	return 0
}

// Command is what a student types to play, if the assignment's file has the given name.
func (a *Assignment) Command(name string) string {
	command := "dungeon --assignment " + textfile.Quote(textfile.Line(name)) + " --student ID"
	if a.Dungeons > 1 {
		return command + " --dungeon 1"
	}
	return command + " --save mine.save"
}

// Text returns the file to post, which will be called name. It has neither the home folder's path nor the remarks in rule files.
func (a *Assignment) Text(name string) (string, error) {
	content, _ := json.Marshal(a.Game.Bundle.Anonymous().WithoutRemarks(load.Base, load.Mod, load.Flags)) // plain data always marshals
	title := &tomltree.Node{Kind: tomltree.Text, Text: a.Title}
	hints := ""
	if a.Hints {
		hints = "hints = true\n"
	}
	text := fmt.Sprintf(`# An assignment for Dungeon Escape. Play it with your own id, and hand in the save:
#   %s

title = %s  # as the gradebook's column has it
%s
# These can be changed at any time, even after the games are in.
%s
# Leave the rest as it is.
[game]
format = %d
dungeons = %d
seed = "%d"
content = '''
%s'''
`, a.Command(name), title.Literal(), hints, a.Marks.text(a.Dungeons), format, a.Dungeons, a.Seed, textfile.Pack(content))
	if own, _ := a.Game.Look(); own.Own {
		pictures, _ := json.Marshal(own) // plain data always marshals
		text += "look = '''\n" + textfile.Pack(pictures) + "'''\n"
	}
	if locales := a.Game.Bundle.SharedLocales(); locales != nil {
		catalogues, _ := json.Marshal(locales) // plain data always marshals
		text += "locale = '''\n" + textfile.Pack(catalogues) + "'''\n"
	}
	if len(text) > textfile.MaxScript {
		return "", problem.At(name, 0, "would be larger than the limit of 1 MiB; use shorter lists, a smaller map or smaller pictures")
	}
	return text, nil
}

// ReadAssignment reads a file that Text wrote, and builds its game.
func ReadAssignment(path string) (*Assignment, error) {
	data, err := textfile.Read(path, 2*textfile.MaxScript)
	if err != nil {
		return nil, err
	}
	return ParseAssignment(path, data)
}

// ParseAssignment is like ReadAssignment, for a file's bytes.
func ParseAssignment(path string, data []byte) (*Assignment, error) {
	text, err := textfile.Decode(path, data)
	if err != nil || !strings.Contains(strings.ToLower(text), "[game]") {
		return nil, lang.Problem(path, 0, "is not an assignment; give the file that dungeon assign wrote")
	}
	tree, faults := tomltree.Parse(path, text)
	if faults != nil {
		return nil, faults
	}
	a := &Assignment{Title: TitleOf(path), Dungeons: 1}
	for _, n := range tree.Items {
		switch {
		case n.Key == "title" && n.Kind == tomltree.Text:
			a.Title = textfile.Line(n.Text)
		case n.Key == "hints" && n.Kind == tomltree.Bool:
			a.Hints = n.Bool
		case n.Key == "marks" && n.Kind == tomltree.Table:
			a.Marks.read(n, &faults)
		case n.Key == "game" && n.Kind == tomltree.Table:
			a.readGame(n, &faults)
		default:
			faults.Add(path, n.Line, `%s does not belong here; an assignment has title = "text", hints = true, [marks] and [game]`, n.Key)
		}
	}
	if a.Game == nil && faults == nil {
		faults.Add(path, 0, "has no [game] section; use the file as dungeon assign wrote it")
	}
	if faults != nil {
		return nil, faults
	}
	return a, nil
}

// TitleOf is a file's name without its folder or ending.
func TitleOf(path string) string {
	return textfile.Line(strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)))
}

func (a *Assignment) readGame(section *tomltree.Node, faults *problem.List) {
	value := func(key string) *tomltree.Node { return cmp.Or(section.Child(key), new(tomltree.Node)) }
	if own := value("format"); own.Int > format {
		faults.Add(section.File, own.Line, "is an assignment of format %d, from a newer version of the game; upgrade it", own.Int)
		return
	}
	if dungeons := section.Child("dungeons"); dungeons != nil || value("format").Int == format {
		a.Dungeons = int(value("dungeons").Int)
		if a.Dungeons < 1 || a.Dungeons > MostDungeons || value("format").Int < format {
			faults.Add(section.File, section.Line, "the [game] section has been edited; to set several dungeons, write the file again with: dungeon assign --dungeons N")
			return
		}
	}
	bundle := new(load.Bundle)
	content, err := textfile.Unpack(value("content").Text, save.MaxSize)
	if err == nil {
		a.Seed, err = strconv.ParseUint(value("seed").Text, 10, 64)
	}
	if err != nil || json.Unmarshal(content, bundle) != nil {
		faults.Add(section.File, section.Line, "the [game] section is damaged or cut short; get a fresh copy of the file")
		return
	}
	if pictures, err := textfile.Unpack(value("look").Text, textfile.MaxList); err != nil || json.Unmarshal(pictures, &a.Look) != nil {
		a.Look = nil // it has none, or a damaged one, which is no reason to stop a student from playing
	}
	if catalogues, err := textfile.Unpack(value("locale").Text, textfile.MaxList); err != nil || json.Unmarshal(catalogues, &bundle.Locales) != nil {
		bundle.Locales = nil // and the same goes for its translations
	}
	game, found := upgrade.Build(bundle)
	if game == nil {
		faults.Add(section.File, section.Line, "the game in it does not load; it may need a newer version\n%v", found)
	}
	a.Game = game
}
