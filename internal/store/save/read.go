package save

import (
	"bytes"
	"cmp"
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
	Answers  []Answer
	// Waiting is the dice at the prompt that was left unanswered.
	Waiting Mark
	// Ending is nil for an unfinished game.
	Ending *core.Ending

	records []record
	// text and sum stand at the end of the last whole line.
	text []byte
	sum  uint32
	// resaved is true if it has been through an editor that changed its encoding.
	resaved bool
}

// Answer is a recorded answer, with the dice as they stood when it was given.
type Answer struct {
	Text string
	Dice Mark
	Line int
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

// Starts is Is, for a file's bytes.
func Starts(data []byte) bool {
	const enough = 256
	start := bytes.ReplaceAll(data[:min(len(data), enough)], []byte{0}, nil) // for UTF-16
	return bytes.Contains(start, []byte(`"`+formatName+`"`))
}

// Parse is Read, for a file's bytes.
func Parse(path string, data []byte) (*File, error) {
	// As the game writes it, it must not be decoded: its last character may be torn.
	f := &File{Path: path, resaved: len(data) > 0 && !bytes.HasPrefix(data, []byte(`{"`))}
	if f.resaved {
		text, _ := textfile.Decode(path, data) // what is no text is no save either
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
	if label.Version > version {
		return problem.At(f.Path, 1, "is a save of format %d, from a newer version of the game; this one reads up to format %d, so upgrade it", label.Version, version)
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

// expects reports whether a record is well formed, and may come next.
func (f *File) expects(r *record) bool {
	kinds := 0
	for _, present := range []bool{r.Answer != nil || r.Dice != "", r.Snapshot != nil, r.End != nil} {
		if present {
			kinds++
		}
	}
	return kinds == 1 && f.Ending == nil && (r.Content != nil && r.Snapshot != nil || r.Content == nil && f.Content != nil)
}

func (f *File) add(r record) {
	f.records = append(f.records, r)
	dice := cmp.Or(r.Dice, f.Waiting)
	f.Waiting = ""
	switch {
	case r.Answer != nil:
		f.Answers = append(f.Answers, Answer{Text: *r.Answer, Dice: dice, Line: len(f.records) + 1})
	case r.Dice != "":
		f.Waiting = r.Dice
	case r.End != nil:
		f.Ending = r.End
	default:
		f.Snapshot, f.Answers = r.Snapshot, nil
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

// Leader is the leader's name, or "" if it was not given at the start and the first turn has not come.
func (f *File) Leader() string {
	if name := f.Snapshot.Leader; name != "" || len(f.Snapshot.Party) == 0 {
		return name
	}
	return f.Snapshot.Party[0].Name
}
