package save

import (
	"bytes"
	"errors"

	"dungeonescape/core/rules"
)

// patch is a run of the map's bytes that has changed since the last snapshot.
type patch struct {
	At    int    `json:"at"`
	Bytes []byte `json:"bytes"`
}

const (
	// Two changes that are at most joinedGap bytes apart share a patch, which is shorter than two patches.
	joinedGap = 16
	skipBlock = 512
)

// diff lists what turns before into after. A missing map counts as all zeros.
func diff(before, after []byte) []patch {
	if len(before) != len(after) {
		before = make([]byte, len(after))
	}
	var patches []patch
	for i := 0; i < len(after); i++ {
		if end := i + skipBlock; i%skipBlock == 0 && end <= len(after) && bytes.Equal(before[i:end], after[i:end]) {
			i = end - 1
		} else if before[i] == after[i] {
			continue
		} else if n := len(patches) - 1; n >= 0 && i-patches[n].At-len(patches[n].Bytes) <= joinedGap {
			patches[n].Bytes = after[patches[n].At : i+1]
		} else {
			patches = append(patches, patch{At: i, Bytes: after[i : i+1]})
		}
	}
	return patches
}

// apply updates the map's bytes, in place, with the changes in a snapshot's record.
func (r *record) apply(cells []byte) ([]byte, error) {
	outOfRange := errors.New("the map is out of range")
	s := r.Snapshot.Shape
	if min(s.Floors, s.Rows, s.Columns) < 1 || max(s.Floors, s.Rows, s.Columns) > rules.MaxCells || s.Cells() > rules.MaxCells {
		return nil, outOfRange
	}
	if cells == nil {
		cells = make([]byte, 2*s.Cells())
	}
	for _, p := range r.Cells {
		if p.At < 0 || p.At > len(cells)-len(p.Bytes) {
			return nil, outOfRange
		}
		copy(cells[p.At:], p.Bytes)
	}
	return cells, nil
}
