package classroom

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"reflect"
	"strings"
	"sync"

	"dungeonescape/core"
	"dungeonescape/internal/load"
	"dungeonescape/internal/problem"
	"dungeonescape/internal/store/save"
	"dungeonescape/internal/textfile"
)

// Status is the verdict on a student's work.
type Status string

// The statuses.
const (
	OK         Status = "ok"
	Unfinished Status = "unfinished"
	Missing    Status = "missing"
	Copied     Status = "copied"
	Edited     Status = "edited"
	OtherRules Status = "other_rules"
	NotASave   Status = "not_a_save"
	// WrongID is a game under an id that is not the sender's, sent beside games under other ids.
	WrongID Status = "wrong_id"
	// Doubtful is work that only the instructor can decide on.
	Doubtful Status = "doubtful"
)

func (s Status) isLegal() bool { return s == OK || s == Unfinished }

// played is how far a replay got.
type played struct {
	ending         *core.Ending // nil if it is unfinished
	cleared, rooms int
	leader         string
}

// replay plays a save again. If scripts is nil, it runs them in a new runtime.
func replay(file *save.File, content *load.Loaded, scripts core.Scripts) (played, error) {
	game, err := file.Replay(content, save.Watcher{Scripts: scripts})
	p := played{ending: game.Ending(), leader: game.Leader}
	p.cleared, p.rooms = game.View().Rooms()
	if game.Stopped() != nil {
		p.ending = nil
	}
	return p, err
}

// examiner judges the files of one assignment, on any number of goroutines.
type examiner struct {
	*Assignment
	// idle has script runtimes that have finished a game. Starting a new one would take a quarter of each replay.
	idle sync.Pool
	// keepsSaves is true if each legal game's verdict must keep its text.
	keepsSaves bool
}

// contentOf returns the assignment's content, with any rewording that a save has added. It returns nil if the save has other content.
func (e *examiner) contentOf(file *save.File) *load.Loaded {
	set, own := e.Game.Bundle.Layers, file.Content.Layers
	switch {
	case len(own) < len(set) || !reflect.DeepEqual(own[:len(set)], set):
		return nil
	case len(own) == len(set):
		return e.Game
	}
	content, _ := e.Game.Reworded(own[len(set):])
	return content
}

// replay uses an idle runtime if there is one. If the save fails there, it tries a new one, in case an earlier game was the cause.
func (e *examiner) replay(file *save.File, content *load.Loaded) (played, error) {
	if content != e.Game {
		return replay(file, content, nil)
	}
	scripts, isUsed := e.idle.Get().(core.Scripts)
	if !isUsed {
		scripts = e.Game.Scripts.NewRuntime()
	}
	game, err := replay(file, e.Game, scripts)
	switch {
	case err != nil && isUsed:
		return replay(file, e.Game, nil)
	case err == nil && game.ending != nil && game.ending.Stats.Ranked:
		e.idle.Put(scripts)
	}
	return game, err
}

// verdict is what was found in one file.
type verdict struct {
	path   []string
	status Status
	note   string
	// student is the id that it was played as, and game the id of the game, where they can be read.
	student, game string
	seed          uint64
	// dungeon says which of that student's dungeons it is, from 1. It is 0 if the seed is none of theirs.
	dungeon int
	late    bool
	// isRenamed is true if a course site put the sender into the file's own name.
	isRenamed bool
	// isDoubt is true if the note must also go to standard error.
	isDoubt bool
	// isUnreadable is true of a file that could not be opened, and so may hold anything.
	isUnreadable bool
	// data is kept only for a file that says who sent the others, for a program's files, and for a game that may be reviewed.
	data []byte
	played
}

// pathTo is the file's path as far as the folder at some depth.
func (v *verdict) pathTo(depth int) string { return strings.Join(v.path[:depth+1], "/") }

// addNote puts a note before any that the file has.
func (v *verdict) addNote(format string, args ...any) {
	v.note = strings.TrimSuffix(fmt.Sprintf(format, args...)+"; "+v.note, "; ")
}

func (v *verdict) name() string { return v.path[len(v.path)-1] }

func (e *examiner) judge(path []string, data []byte, err error) (v verdict) {
	v = verdict{path: path}
	is := func(status Status, format string, args ...any) verdict {
		v.status, v.note = status, fmt.Sprintf(format, args...)
		return v
	}
	defer func() {
		if fault := recover(); fault != nil {
			v.isDoubt = true
			v = is(Doubtful, "it broke the replay, which is worth reporting: %v", fault)
		}
	}()
	if v.name() == gradescopeIndex {
		v.data = data
	}
	_, isSave := save.HeaderOf(data)
	switch {
	case err != nil:
		v.isDoubt, v.isUnreadable = true, true
		return is(NotASave, "%s", reason(err))
	case !isSave:
		return is(NotASave, "it is %s, not a save", whatItIs(data))
	}
	file, err := save.Parse("", data)
	if err != nil {
		v.student = studentIn(data)
		switch {
		case strings.Contains(err.Error(), "newer version"):
			v.isDoubt = true
			return is(Doubtful, "it %s", reason(err))
		case bytes.Count(data, []byte("\n")) < 2:
			v.isDoubt = true
			return is(NotASave, "it is a save that was cut off before the game begins; ask for it again")
		}
		return is(Edited, "%s", reason(err))
	}
	set := file.Assignment
	if file.Retry != nil {
		return is(OtherRules, "it is a retry of another game")
	}
	if set == nil {
		return is(OtherRules, "it was played without --assignment")
	}
	v.student, v.game, v.seed = StudentID(set.Student), file.ID, file.Seed
	v.dungeon = e.dungeonOf(v.student, v.seed)
	content := e.contentOf(file)
	switch {
	case set.Seed != e.Seed:
		return is(OtherRules, "it was played for another assignment, %q", textfile.Excerpt(set.Title))
	case v.dungeon == 0 || v.student == "":
		return is(Edited, "its seed is not that of the id %s", v.student)
	case file.Reloaded() || content == nil:
		return is(OtherRules, "%s", cmp.Or(otherRules(file, e.Game), "its content is not the assignment's"))
	case file.Hints > 0 && !e.Hints:
		return is(OtherRules, "it was played with hints, which the assignment does not allow")
	}
	game, err := e.replay(file, content)
	if err != nil {
		return is(Edited, "%s", reason(err))
	}
	v.played = game
	if e.keepsSaves {
		v.data = data
	}
	switch {
	case game.ending == nil && endsInMidLine(data):
		v.isDoubt = true
		return is(Unfinished, "it was cut off in the middle of a line, with %d of %d rooms cleared; ask for it again", game.cleared, game.rooms)
	case game.ending == nil:
		return is(Unfinished, "it stops with %d of %d rooms cleared", game.cleared, game.rooms)
	case !game.ending.Stats.Ranked:
		return is(OK, "a script failed during the game")
	case file.Hints > 0:
		return is(OK, "hints taken: %d", file.Hints)
	}
	return is(OK, "")
}

// endsInMidLine reports whether a save stops before the brace that closes each of its lines. UTF-16 puts a zero byte after it.
func endsInMidLine(data []byte) bool {
	return !bytes.HasSuffix(bytes.TrimRight(data, "\x00\r\n\t "), []byte("}"))
}

// studentIn reads the id from the header of a save that is damaged further on.
func studentIn(data []byte) string {
	var header save.Header
	if json.NewDecoder(bytes.NewReader(data)).Decode(&header) != nil || header.Assignment == nil {
		return ""
	}
	return StudentID(header.Assignment.Student)
}

// otherRules names what differs between a save's own content and the given, or is "".
func otherRules(file *save.File, given *load.Loaded) string {
	own, err := file.Build(file.Content)
	if err != nil {
		return "the content in it does not load"
	}
	return differences(own, given)
}

func differences(own, given *load.Loaded) string {
	const mostNamed = 4
	names := own.Identity().Differences(given.Identity())
	if names == nil {
		return ""
	}
	if len(names) > mostNamed {
		names = append(names[:mostNamed], "...")
	}
	return "played under other rules: " + strings.Join(names, ", ")
}

func reason(err error) string {
	p := problem.From(err)
	text, _, _ := strings.Cut(p.Text, ". It has been left")
	if p.Line > 1 {
		return fmt.Sprintf("line %d: %s", p.Line, text)
	}
	return text
}
