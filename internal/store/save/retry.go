package save

import (
	"bytes"
	"slices"

	"dungeonescape/internal/lang"
)

// Retry says where a game branches off: from the game with the id Of, after At of its answers.
type Retry struct {
	Of string `json:"of"`
	At int    `json:"at"`
}

// CheckOpenToStudy returns an error if the game may not be reviewed or retried yet.
func (f *File) CheckOpenToStudy() error {
	switch {
	case f.Ending != nil || !f.Unaided():
		return nil
	case f.Daily != "":
		return lang.Problem(f.Path, 0, "is an unfinished daily game, which gets no review or retry; finish it first")
	}
	return lang.Problem(f.Path, 0, "is an unfinished game of an assignment that does not allow hints, so it gets no review or retry; finish it first")
}

// Branch starts a new save in a storage. It holds this game's first at answers, and is then redealt with a seed.
// It is no daily game and no assignment, whatever this one is. See Storage.Create for the name.
func (f *File) Branch(storage Storage, name string, at int, seed uint64, warn func(error)) (*File, *Writer, error) {
	last := len(f.AllAnswers())
	if f.Ending != nil {
		last--
	}
	if at < 0 || at > last {
		return nil, nil, lang.Problem(f.Path, 0, "has no moment {at}; choose one from 0 to {last}, such as those that dungeon review lists", "at", at, "last", max(0, last))
	}
	h := NewHeader(f.Adventure, f.Seed, f.Names, f.Request)
	h.Version, h.Revision, h.Retry = retryVersion, f.Revision, &Retry{Of: f.ID, At: at}
	text, sum := seal(h, 0)
	for _, old := range slices.Collect(bytes.Lines(f.text))[1 : 1+f.recordsBefore(at)] {
		var line []byte
		line, sum = sealBody(slices.Clip(old[:bytes.LastIndex(old, []byte(`,"sum":`))]), sum)
		text = append(text, line...)
	}
	line, _ := seal(record{Redeal: &seed}, sum)
	slot, err := storage.Create(name, h, warn)
	if err != nil {
		return nil, nil, err
	}
	branch, err := Parse(slot.Name(), append(text, line...))
	if err != nil {
		slot.Close()
		return nil, nil, err
	}
	return branch, branch.writer(slot, warn), nil
}

// recordsBefore counts the records that lead up to the prompt after some number of answers. It leaves out the dice at that prompt.
func (f *File) recordsBefore(answers int) (count int) {
	for i, r := range f.records {
		if r.Answer != nil {
			answers--
		}
		if answers < 0 {
			break
		}
		if r.Answer != nil || r.Snapshot != nil {
			count = i + 1
		}
	}
	return count
}
