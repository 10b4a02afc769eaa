package classroom

import (
	"bytes"
	"cmp"
	"fmt"
	"path"
	"reflect"
	"strings"
	"sync"

	"dungeonescape/core"
	"dungeonescape/internal/lang"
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
	// Doubtful is work that only the instructor can decide on.
	Doubtful Status = "doubtful"
)

func (s Status) isLegal() bool { return s == OK || s == Unfinished }

// played is how far a replay got.
type played struct {
	ending         *core.Ending // nil if it is unfinished
	cleared, rooms int
	leader         string
	isABots        bool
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
	parser save.Parser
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

func (m *Marking) examiner() *examiner {
	return &examiner{Assignment: m.Assignment, parser: save.NewParser(m.Game.Bundle), keepsSaves: m.KeepsSaves}
}

// replay uses an idle runtime if there is one. If the save fails there, it tries a new one, in case an earlier game was the cause.
func (e *examiner) replay(file *save.File, content *load.Loaded) (game played, err error) {
	var scripts core.Scripts
	if content == e.Game {
		scripts, _ = e.idle.Get().(core.Scripts)
	}
	if scripts != nil {
		game, err = replay(file, content, scripts)
	}
	if scripts == nil || err != nil {
		scripts = content.Scripts.NewRuntime()
		game, err = replay(file, content, scripts)
	}
	game.isABots = err == nil && isABots(file, content, scripts)
	if err == nil && content == e.Game && game.ending != nil && game.ending.Stats.Ranked {
		e.idle.Put(scripts)
	}
	return game, err
}

// verdict is what was found in one handed-in file: its status, who it is from, and its game if that is legal.
type verdict struct {
	path   []string
	status Status
	note   string
	// student is the id that it was played as, and game the id of the game, where they can be read.
	student, game string
	// dungeon says which of that student's dungeons it is, from 1. It is 0 if the seed is none of theirs.
	dungeon int
	played
	// isDoubt is true if the note must also go to standard error.
	isDoubt bool
	// isDamaged is true of a file that cannot be read whole, and so may have held any game.
	isDamaged bool
	// isOfAnother is true of a game of some other assignment.
	isOfAnother bool
	// data is kept only for a file that says who sent the others, for a program's files, and for a game that may be reviewed.
	data []byte

	// owner has the id that it was played as. senders has whoever its path names, at the index namedAt: one student, or namesakes.
	owner   *Student
	senders []*Student
	namedAt int
	late    bool
}

func (v *verdict) name() string { return v.path[len(v.path)-1] }

func (v *verdict) where() string { return strings.Join(v.path, "/") }

func (v *verdict) mayBeAGame() bool { return v.status != NotASave || v.isDamaged }

func (v *verdict) is(status Status, format string, args ...any) {
	v.status, v.note = status, fmt.Sprintf(format, args...)
}

// isBroken is like is, for a file that is damaged.
func (v *verdict) isBroken(status Status, format string, args ...any) {
	v.is(status, format, args...)
	v.isDamaged, v.isDoubt = true, true
}

// doubt puts a note for the instructor before any that the file has.
func (v *verdict) doubt(format string, args ...any) {
	v.note, v.isDoubt = strings.TrimSuffix(fmt.Sprintf(format, args...)+"; "+v.note, "; "), true
}

// judge gives a file its status, whoever sent it.
func (e *examiner) judge(v *verdict, data []byte) {
	defer func() {
		if fault := recover(); fault != nil {
			v.isBroken(Doubtful, "it broke the replay, which is worth reporting: %v", fault)
		}
	}()
	file, err := e.parser.Parse("", data)
	if err == nil {
		e.judgeSave(v, file)
		if e.keepsSaves {
			v.data = data
		}
		return
	}
	header, isSave := save.HeaderOf(data)
	if header.Assignment != nil {
		v.student = StudentID(header.Assignment.Student)
	}
	switch {
	case !isSave && strings.EqualFold(path.Ext(v.name()), ".save"):
		v.isBroken(NotASave, "it is %s, not a save", whatItIs(data))
	case !isSave:
		v.is(NotASave, "it is %s, not a save", whatItIs(data))
	case strings.Contains(err.Error(), "newer version"):
		v.isBroken(Doubtful, "it %s", reason(err))
	case bytes.Count(data, []byte("\n")) < 2:
		v.isBroken(NotASave, "it is a save that was cut off before the game begins, and must be sent again")
	default:
		v.isBroken(Edited, "%s", reason(err))
	}
}

func (e *examiner) judgeSave(v *verdict, file *save.File) {
	set := file.Assignment
	if file.Retry != nil {
		v.is(OtherRules, "%s", lang.Text("it is a retry of another game"))
		return
	} else if set == nil {
		v.is(OtherRules, "%s", lang.Text("it was played without --assignment"))
		return
	}
	v.student, v.game = StudentID(set.Student), file.ID
	v.dungeon = e.dungeonOf(v.student, file.Seed)
	content := e.contentOf(file)
	v.isOfAnother = set.Seed != e.Seed || content == nil
	switch {
	case set.Seed != e.Seed:
		v.is(OtherRules, "%s", lang.Say("it was played for another assignment, \"{title}\"", "title", textfile.Excerpt(set.Title)))
	case v.dungeon == 0 || v.student == "":
		v.isBroken(Edited, "%s", lang.Say("its seed is not that of the id {id}", "id", v.student))
	case file.Reloaded() || content == nil:
		v.is(OtherRules, "%s", cmp.Or(otherRules(file, e.Game), lang.Text("its content is not the assignment's")))
	case (file.Hints > 0 || set.Hints) && !e.Hints:
		v.is(OtherRules, "%s", lang.Text("it was played with hints allowed, and the assignment does not allow them"))
	default:
		e.judgePlay(v, file, content)
	}
}

func (e *examiner) judgePlay(v *verdict, file *save.File, content *load.Loaded) {
	game, err := e.replay(file, content)
	v.played = game
	switch {
	case err != nil:
		v.isBroken(Edited, "%s", reason(err))
	case game.ending == nil && file.CutShort:
		e.withhold(v, Doubtful, "%s", lang.Say("it was cut short, with {cleared} of {count} rooms cleared, and must be sent again", "cleared", game.cleared, "count", game.rooms))
		v.isDamaged = true
	case game.ending == nil:
		v.is(Unfinished, "%s", lang.Say("it stops with {cleared} of {count} rooms cleared", "cleared", game.cleared, "count", game.rooms))
	case !game.ending.Stats.Ranked:
		v.is(OK, "a script failed during the game")
	case file.Hints > 0:
		v.is(OK, "hints taken: %d", file.Hints)
	default:
		v.status = OK
	}
}

// otherRules names what differs between a save's own content and the given, or is "".
func otherRules(file *save.File, given *load.Loaded) string {
	own, err := file.Build(file.Content)
	if err != nil {
		return lang.Text("the content in it does not load")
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
	return lang.Say("played under other rules: {keys}", "keys", strings.Join(names, ", "))
}

func reason(err error) string {
	p := problem.From(err)
	text, _, _ := strings.Cut(p.Text, ". It has been left")
	if p.Line > 0 {
		return fmt.Sprintf("line %d: %s", p.Line, text)
	}
	return text
}
