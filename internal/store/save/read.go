package save

import (
	"bytes"
	"encoding/json"
	"slices"
	"unicode/utf8"

	"dungeonescape/core"
	"dungeonescape/internal/load"
	"dungeonescape/internal/problem"
	"dungeonescape/internal/textfile"
)

// File is a save that has been read.
type File struct {
	Path string
	Header
	// Content is what the game started with, and Latest what is in force.
	Content, Latest *load.Bundle
	// Snapshot is the last one, and Answers are those given since.
	Snapshot *core.Snapshot
	Answers  []string
	// Waiting is the dice at the prompt that was left unanswered.
	Waiting Mark
	// Ending is nil for an unfinished game.
	Ending *core.Ending
	// Hints counts the hints that were given.
	Hints int

	records []record
	// lastSnapshot is the index of Snapshot's record.
	lastSnapshot int
	// text is the save up to the end of its last whole line, and sum is that line's checksum.
	text []byte
	sum  uint32
	// resaved is true if it has been through an editor that changed its encoding.
	resaved bool
}

// Read reads a save. One that is cut short ends at its last whole line.
func Read(path string) (*File, error) {
	data, err := textfile.Read(path, MaxSize)
	if err != nil {
		return nil, err
	}
	return Parse(path, data)
}

// Is reports whether a file starts as a save does, whatever state the rest is in.
func Is(path string) bool {
	data, _ := textfile.Read(path, MaxSize)
	return Starts(data)
}

// Starts is like Is, for a file's bytes.
func Starts(data []byte) bool {
	const enough = 256
	start := bytes.ReplaceAll(data[:min(len(data), enough)], []byte{0}, nil) // for UTF-16
	return bytes.Contains(start, []byte(`"`+formatName+`"`))
}

// Parse is like Read, for a file's bytes.
func Parse(path string, data []byte) (*File, error) {
	// Only a save that an editor has resaved is decoded. One that the game wrote may end in half a character, which would fail to decode.
	f := &File{Path: path, resaved: len(data) > 0 && !bytes.HasPrefix(data, []byte(`{"`))}
	if f.resaved {
		text, _ := textfile.Decode(path, data) // if this fails, readHeader refuses the empty text
		data = []byte(text)
	}
	if err := f.readHeader(data); err != nil {
		return nil, err
	}
	var cells []byte
	number, size := 0, 0
	for line := range bytes.Lines(data) {
		number++
		if !bytes.HasSuffix(line, []byte("\n")) || len(bytes.TrimSpace(data[size:])) == 0 {
			break
		}
		sum, sealed := checkSeal(line, f.sum)
		if !sealed {
			return nil, f.damaged(number, "this line has been changed, or one before it is missing")
		}
		size += len(line)
		f.text, f.sum = data[:size], sum
		if number == 1 {
			continue
		}
		var r record
		if json.Unmarshal(line, &r) != nil || !f.expects(&r) {
			return nil, f.damaged(number, "this line is no part of a save")
		}
		if r.Snapshot != nil {
			var err error
			cells, err = r.apply(cells)
			if err != nil {
				return nil, f.damaged(number, err.Error())
			}
		}
		f.add(r)
	}
	if f.Snapshot == nil {
		return nil, f.damaged(number, "it is cut short before the game begins")
	}
	last := *f.Snapshot
	f.Snapshot, last.Cells = &last, cells
	return f, nil
}

func (f *File) readHeader(data []byte) error {
	first, _, _ := bytes.Cut(data, []byte("\n"))
	var label struct {
		Format            string
		Version, Revision int
	}
	if json.Unmarshal(first, &label) != nil || label.Format != formatName {
		return problem.At(f.Path, 1, "is not a Dungeon Escape save, or its first line is damaged; check the path")
	}
	if label.Version > retryVersion {
		return problem.At(f.Path, 1, "is a save of format %d, from a newer version of the game; this one reads up to format %d, so upgrade it", label.Version, retryVersion)
	}
	if label.Revision > core.Revision {
		return problem.At(f.Path, 1, "was played by a newer version of the game (revision %d, and this is %d), so upgrade it", label.Revision, core.Revision)
	}
	if label.Version < 1 || label.Revision < 0 || json.Unmarshal(first, &f.Header) != nil || f.ID == "" || slices.ContainsFunc(f.Names, tooLongForName) {
		return f.damaged(1, "its header is out of range")
	}
	f.Revision = max(1, f.Revision)
	return nil
}

func tooLongForName(name string) bool { return utf8.RuneCountInString(name) > core.MaxName }

// expects reports whether a record is well formed, and is allowed at this point in a save.
func (f *File) expects(r *record) bool {
	kinds := 0
	for _, present := range []bool{r.Answer != nil || r.Dice != "", r.Redeal != nil, r.Snapshot != nil, r.End != nil} {
		if present {
			kinds++
		}
	}
	if r.Redeal != nil && f.Retry == nil {
		return false
	}
	return kinds == 1 && f.Ending == nil && (r.Content != nil && r.Snapshot != nil || r.Content == nil && f.Content != nil)
}

func (f *File) add(r record) {
	f.records = append(f.records, r)
	f.Waiting = ""
	if r.Hint {
		f.Hints++
	}
	switch {
	case r.Redeal != nil:
	case r.Answer != nil:
		f.Answers = append(f.Answers, *r.Answer)
	case r.Dice != "":
		f.Waiting = r.Dice
	case r.End != nil:
		f.Ending = r.End
	default:
		f.Snapshot, f.Answers, f.lastSnapshot = r.Snapshot, nil, len(f.records)-1
	}
	if r.Content != nil {
		f.Latest = r.Content
		if f.Content == nil {
			f.Content = r.Content
		}
	}
}

func (f *File) damaged(line int, why string) error {
	return problem.At(f.Path, line, "the save is damaged: %s. It has been left as it is; use a copy from before the damage", why)
}

// Build makes one of the save's bundles ready to play.
func (f *File) Build(bundle *load.Bundle) (*load.Loaded, error) {
	game, faults := load.Build(bundle)
	if game == nil {
		return nil, problem.At(f.Path, 0, "the content in this save does not load. It has been left as it is\n%v", faults)
	}
	return game, nil
}

// Reloaded reports whether the content was changed during the game.
func (f *File) Reloaded() bool { return f.Latest != f.Content }

// AllAnswers lists every answer, from the start.
func (f *File) AllAnswers() []string {
	var answers []string
	for _, r := range f.records {
		if r.Answer != nil {
			answers = append(answers, *r.Answer)
		}
	}
	return answers
}

// Leader is the leader's name. It is "" if the name was not given on the command line and the game has not reached its first turn.
func (f *File) Leader() string {
	if name := f.Snapshot.Leader; name != "" || len(f.Snapshot.Party) == 0 {
		return name
	}
	return f.Snapshot.Party[0].Name
}
