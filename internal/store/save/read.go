package save

import (
	"bytes"
	"cmp"
	"encoding/json"
	"slices"
	"unicode/utf8"

	"dungeonescape/core"
	"dungeonescape/internal/lang"
	"dungeonescape/internal/load"
	"dungeonescape/internal/textfile"
	"dungeonescape/internal/upgrade"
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
	// Ending is nil for an unfinished game.
	Ending *core.Ending
	// Hints counts the hints that were given.
	Hints int
	// CutShort is true if the file stops in the middle of a line, and so has lost its end.
	CutShort bool

	records []record
	// lastSnapshot is the index of Snapshot's record.
	lastSnapshot int
	// text is the save up to the end of its last whole line, and sum is that line's checksum.
	text []byte
	sum  uint32
	// resaved is true if it has been through an editor that changed its encoding, or dropped its last line break.
	resaved bool
}

// Read reads a save. One that is cut short ends at its last whole line, and has CutShort set.
func Read(path string) (*File, error) {
	data, err := textfile.Read(path, MaxSize)
	if err != nil {
		return nil, err
	}
	return Parse(path, data)
}

// Parse is like Read, for a file's bytes.
func Parse(path string, data []byte) (*File, error) { return Parser{}.Parse(path, data) }

// Parser reads many saves that are likely to start with the same content. Decoding that is a fifth of grading a save.
type Parser struct {
	content *load.Bundle
	// written is how a line starts that has that content.
	written []byte
}

// NewParser returns a Parser that expects some content. The saves that have it all share that one Bundle.
func NewParser(content *load.Bundle) Parser {
	line, _ := seal(record{Content: content}, 0)
	return Parser{content, line[:len(line)-sealLength+len(",")]}
}

// Parse reads any save.
func (p Parser) Parse(path string, data []byte) (*File, error) {
	f := &File{Path: path}
	data, err := f.readHeader(data)
	if err != nil {
		return nil, err
	}
	var cells []byte
	number, size := 0, 0
	for line := range bytes.Lines(data) {
		number++
		if len(bytes.TrimSpace(data[size:])) == 0 {
			break
		}
		if !bytes.HasSuffix(line, []byte("\n")) {
			data = slices.Concat(data, []byte("\n"))
			line = data[size:]
			if _, isWhole := checkSeal(line, f.sum); !isWhole {
				f.CutShort = true
				break
			}
			f.resaved = true
		}
		sum, sealed := checkSeal(line, f.sum)
		if !sealed {
			return nil, f.damaged(number, lang.Text("this line has been changed, or one before it is missing"))
		}
		size += len(line)
		f.text, f.sum = data[:size], sum
		if number == 1 {
			continue
		}
		var r record
		if rest, isExpected := bytes.CutPrefix(line, p.written); isExpected && p.content != nil && f.Content == nil {
			err = json.Unmarshal(slices.Concat([]byte("{"), rest), &r)
			r.Content = cmp.Or(r.Content, p.content)
		} else {
			err = json.Unmarshal(line, &r)
		}
		if err != nil || !f.expects(&r) {
			return nil, f.damaged(number, lang.Text("this line is no part of a save"))
		}
		if r.Snapshot != nil {
			cells, err = r.apply(cells)
			if err != nil {
				return nil, f.damaged(number, err.Error())
			}
		}
		f.add(r)
	}
	if f.Snapshot == nil {
		return nil, f.damaged(number, lang.Text("it is cut short before the game begins"))
	}
	last := *f.Snapshot
	f.Snapshot, last.Cells = &last, cells
	return f, nil
}

// HeaderOf reads the first line of a file, whatever state the rest is in. If that is not a save's, isSave is false.
func HeaderOf(data []byte) (h Header, isSave bool) {
	var f File
	_, _ = f.readHeader(data)
	return f.Header, f.Format == formatName
}

// readHeader also returns the file in UTF-8.
func (f *File) readHeader(data []byte) ([]byte, error) {
	// Only a save that an editor has resaved is decoded. One that the game wrote may end in half a character, which would fail to decode.
	f.resaved = !bytes.HasPrefix(data, []byte(`{"`))
	if f.resaved {
		text, _ := textfile.Decode(f.Path, data) // if this fails, the empty text is refused below
		data = []byte(text)
	}
	first, _, _ := bytes.Cut(data, []byte("\n"))
	err := json.Unmarshal(first, &f.Header) // which fills the fields that it can, even if others have the wrong type
	switch {
	case f.Format != formatName:
		return nil, lang.Problem(f.Path, 1, "is not a Dungeon Escape save, or its first line is damaged; check the path")
	case f.Version > retryVersion:
		return nil, lang.Problem(f.Path, 1, "is a save of format {format}, from a newer version of the game; this one reads up to format {newest}, so upgrade it", "format", f.Version, "newest", retryVersion)
	case f.Revision > core.Revision:
		return nil, lang.Problem(f.Path, 1, "was played by a newer version of the game (revision {revision}, and this is {newest}), so upgrade it", "revision", f.Revision, "newest", core.Revision)
	case err != nil || f.Version < 1 || f.Revision < 0 || f.ID == "" || slices.ContainsFunc(f.Names, tooLongForName):
		return nil, f.damaged(1, lang.Text("its header is out of range"))
	}
	f.Revision = max(1, f.Revision)
	return data, nil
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
	if r.Hint {
		f.Hints++
	}
	switch {
	case r.Answer != nil:
		f.Answers = append(f.Answers, *r.Answer)
	case r.End != nil:
		f.Ending = r.End
	case r.Snapshot != nil:
		f.Snapshot, f.Answers, f.lastSnapshot = r.Snapshot, nil, len(f.records)-1
	}
	if r.Content != nil {
		f.Content, f.Latest = cmp.Or(f.Content, r.Content), r.Content
	}
}

func (f *File) damaged(line int, why string) error {
	return lang.Problem(f.Path, line, "the save is damaged: {reason}. It has been left as it is; use a copy from before the damage", "reason", why)
}

// Build makes one of the save's bundles ready to play.
func (f *File) Build(bundle *load.Bundle) (*load.Loaded, error) {
	game, faults := upgrade.Build(bundle)
	if game == nil {
		return nil, lang.Problem(f.Path, 0, "the content in this save does not load. It has been left as it is\n{faults}", "faults", faults)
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
