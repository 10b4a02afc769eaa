package save

import (
	"crypto/rand"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"time"

	"github.com/gofrs/flock"

	"dungeonescape/core"
	"dungeonescape/internal/load"
	"dungeonescape/internal/problem"
	"dungeonescape/internal/store"
	"dungeonescape/internal/textfile"
)

// A snapshot follows this many answers, or more if snapshots are large.
const (
	fewestBetweenSnapshots = 32
	mostBetweenSnapshots   = 1000
	bytesPerAnswer         = 40
	// Each snapshot reads the whole map, so on a large one they are rarer still.
	mapBytesPerAnswer = 256
)

// NewHeader starts the record of a new game, with an id of its own.
func NewHeader(adventure string, seed uint64, names []string, request load.Request) Header {
	request.Dir, _ = filepath.Abs(request.Dir)
	return Header{
		Format: formatName, Version: version, Revision: core.Revision, ID: strings.ToLower(rand.Text()[:16]),
		Adventure: adventure, Seed: seed, Names: names, Started: time.Now().UTC().Truncate(time.Second), Request: request,
	}
}

// Writer appends to a save. It is a core.Journal. A failure never stops the
// game: it is warned of once until it is mended, and what could not be written is tried again.
type Writer struct {
	Path string

	warn    func(error)
	file    *os.File
	lock    *flock.Flock
	written []byte // what is safely in the file
	pending []byte
	sum     uint32
	trimmed bool
	// resaved is true while the file holds the game in another form than written.
	resaved bool
	failure error
	warned  bool

	content       *load.Bundle // to go with the next snapshot
	cells         []byte
	answers, wait int

	game *core.Game
	// marked is whether the last line is the dice at the prompt that waits.
	marked bool
	// format1 has no line for the dice alone, and release 1.0 can still open such a save.
	format1 bool
}

var errTooLarge = fmt.Errorf("it would pass the limit of %d MiB", MaxSize>>20)

// Create starts a save. It refuses to touch a file that holds anything.
func Create(path string, h Header, content *load.Bundle, warn func(error)) (*Writer, error) {
	w := &Writer{Path: path, warn: warn, content: content, trimmed: true}
	w.pending, w.sum = seal(h, 0)
	if err := w.open(); errors.As(err, new(problem.Problem)) {
		w.Close()
		return nil, err
	}
	return w, nil
}

// Continue reads a save and takes it over, unless another process has.
func Continue(path string, warn func(error)) (*File, *Writer, error) {
	if _, err := os.Stat(path); err != nil {
		return nil, nil, problem.At(path, 0, "%s; dungeon resume --list shows the unfinished games", store.Reason(err))
	}
	w := &Writer{Path: path, warn: warn}
	if err := w.takeLock(); err != nil {
		return nil, nil, err
	}
	f, err := Read(path)
	if err != nil {
		w.Close()
		return nil, nil, err
	}
	w.resaved = f.resaved
	w.written, w.sum, w.cells, w.answers = f.text, f.sum, f.Snapshot.Cells, len(f.Answers)
	w.marked, w.format1 = f.Waiting != "", f.Version == 1
	if f.Snapshot.Opened {
		w.wait = fewestBetweenSnapshots
	}
	return f, w, nil
}

// takeLock fails only if someone else holds it: a disk without locks still saves.
func (w *Writer) takeLock() error {
	if w.lock != nil {
		return nil
	}
	path := w.Path
	if runtime.GOOS == "windows" {
		path += ".lock" // a lock on the save itself would block our own reads there
	}
	w.lock = flock.New(path)
	if locked, err := w.lock.TryLock(); !locked && err == nil {
		w.lock = nil
		return problem.At(w.Path, 0, "is being played in another window; quit that game first")
	}
	return nil
}

func (w *Writer) open() error {
	if w.file != nil {
		return nil
	}
	_ = os.MkdirAll(filepath.Dir(w.Path), 0o700) // opening reports what matters
	file, err := os.OpenFile(w.Path, os.O_WRONLY|os.O_CREATE, 0o644)
	if err != nil {
		return err
	}
	err = w.takeLock()
	if err == nil && len(w.written) == 0 {
		if info, _ := file.Stat(); info != nil && info.Size() > 0 {
			err = problem.At(w.Path, 0, "already exists, and is not overwritten; go on with it by dungeon resume %s, or save under another name", textfile.Quote(w.Path))
		}
	}
	if err != nil {
		file.Close()
		return err
	}
	w.file = file
	return nil
}

func (w *Writer) append(r record) (size int) {
	w.marked = r.Answer == nil && r.Dice != ""
	if w.failure == errTooLarge {
		return 0
	}
	line, sum := seal(r, w.sum)
	if len(w.written)+len(w.pending)+len(line) > MaxSize {
		w.fail(errTooLarge)
		return 0
	}
	w.pending, w.sum = append(w.pending, line...), sum
	// After a failure, wait for a snapshot or a save, so that a long game on a full disk stays quick.
	if w.failure == nil || r.Answer == nil && !w.marked {
		w.flush()
	}
	return len(line)
}

func (w *Writer) flush() {
	var err error
	if w.file == nil && !w.intact() || w.resized() {
		err = w.rewrite()
	}
	if err == nil {
		err = w.open()
	}
	if err == nil && !w.trimmed {
		err = w.file.Truncate(int64(len(w.written))) // drops a line that was cut short
		w.trimmed = err == nil
	}
	if err == nil {
		_, err = w.file.WriteAt(w.pending, int64(len(w.written)))
		if err != nil {
			_ = w.file.Truncate(int64(len(w.written))) // a torn line would be dropped anyway
		}
	}
	if err != nil {
		w.fail(err)
		return
	}
	w.written, w.pending, w.failure, w.warned = append(w.written, w.pending...), nil, nil, false
}

func (w *Writer) fail(err error) {
	w.failure = err
	if !w.warned {
		w.warned = true
		w.warn(w.explain())
	}
}

func (w *Writer) explain() error {
	if w.failure == errTooLarge {
		return problem.At(w.Path, 0, "cannot be saved: %v. Play goes on unsaved, and what was saved before is safe", w.failure)
	}
	return problem.At(w.Path, 0, "cannot be saved: %s. Play goes on, and what was saved before is safe; mend that and type save to try again", store.Reason(w.failure))
}

// Answered implements core.Journal.
func (w *Writer) Answered(answer string) {
	w.answers++
	r := record{Answer: &answer}
	if !w.marked {
		r.Dice = markOf(w.game)
	}
	w.append(r)
}

// Waiting records the dice at a prompt that the player is about to see, and may leave at.
func (w *Writer) Waiting() {
	if w.failure == nil {
		w.keepIntact()
	}
	if !w.marked && !w.format1 {
		w.append(record{Dice: markOf(w.game)})
	}
}

// Follow names the game of a continued save, ahead of its first checkpoint.
func (w *Writer) Follow(g *core.Game) { w.game = g }

// Checkpoint implements core.Journal.
func (w *Writer) Checkpoint(g *core.Game) {
	w.game = g
	if w.content == nil && w.answers < w.wait {
		return
	}
	s := g.Snapshot()
	size := w.append(record{Content: w.content, Snapshot: s, Cells: diff(w.cells, s.Cells)})
	if w.content != nil {
		size = 0
	}
	w.content, w.cells, w.answers = nil, s.Cells, 0
	w.wait = max(fewestBetweenSnapshots, min(size/bytesPerAnswer, mostBetweenSnapshots), len(s.Cells)/mapBytesPerAnswer)
	if !s.Opened {
		w.wait = 0 // the first turn's snapshot has the party's names
	}
}

// Reload records new content, with the snapshot at the next checkpoint.
func (w *Writer) Reload(content *load.Bundle) { w.content = content }

// End records the ending.
func (w *Writer) End(e *core.Ending) { w.append(record{End: e}) }

// Sync makes sure that everything so far is on the disk.
func (w *Writer) Sync() error {
	w.keepIntact()
	if w.failure != errTooLarge && (len(w.pending) > 0 || w.failure != nil) {
		w.flush()
	}
	if w.failure != nil {
		return w.explain()
	}
	if w.file != nil {
		_ = w.file.Sync() // not every kind of file can be
	}
	return nil
}

// Close gives the save up.
func (w *Writer) Close() {
	if w.file != nil {
		w.file.Close()
	}
	if w.lock != nil {
		w.lock.Close()
		if w.lock.Path() != w.Path {
			os.Remove(w.lock.Path())
		}
	}
	w.file, w.lock = nil, nil
}
