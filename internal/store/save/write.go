package save

import (
	"bytes"
	"crypto/rand"
	"fmt"
	"slices"
	"strings"
	"time"

	"dungeonescape/core"
	"dungeonescape/internal/lang"
	"dungeonescape/internal/load"
	"dungeonescape/internal/store"
)

// A snapshot is written every so many answers. The larger the snapshots, the further apart they are.
const (
	fewestBetweenSnapshots = 32
	mostBetweenSnapshots   = 1000
	bytesPerAnswer         = 40
	// Taking a snapshot reads the whole map, so a large map also spaces them out.
	mapBytesPerAnswer = 256
)

// NewHeader starts the record of a new game, with an id of its own.
func NewHeader(adventure string, seed uint64, names []string, request load.Request) Header {
	return Header{
		Format: formatName, Version: version, Revision: core.Revision, ID: strings.ToLower(rand.Text()[:16]),
		Adventure: adventure, Seed: seed, Names: names, Started: time.Now().UTC().Truncate(time.Second), Request: request.Anonymous(),
	}
}

// Writer records a game in a Slot. It is a core.Journal. A failure to write never stops
// the game: the Writer warns once, and tries again at each snapshot and each Sync.
type Writer struct {
	slot Slot
	warn func(error)
	// text is the whole save, and sum is the checksum of its last line.
	text    []byte
	sum     uint32
	failure error

	game *core.Game
	// content is written with the next snapshot, if it is not nil.
	content *load.Bundle
	// assigned is true for the game of an assignment, whose content must be saved exactly as it was set.
	assigned bool
	// cells is the map as of the last snapshot.
	cells []byte
	// answers counts those since the last snapshot, and the next is due when it reaches wait.
	answers, wait int
	// turnAnswers counts the answers of the latest turn that has any, and turnOver is true once that turn has ended.
	turnAnswers int
	turnOver    bool
	// marked is true if the last line records the dice at the prompt that is waiting.
	marked bool
}

var errTooLarge = fmt.Errorf("it would pass the limit of %d MiB", MaxSize>>20)

// Start begins a new save in a storage. See Storage.Create for the name.
func Start(storage Storage, name string, h Header, content *load.Bundle, warn func(error)) (*Writer, error) {
	slot, err := storage.Create(name, h, warn)
	if err != nil {
		return nil, err
	}
	w := &Writer{slot: slot, warn: warn, content: content, assigned: h.Assignment != nil}
	w.text, w.sum = seal(h, 0)
	return w, nil
}

// Continue reads a save, and returns a Writer that adds to it.
func Continue(storage Storage, name string, warn func(error)) (*File, *Writer, error) {
	f, slot, err := storage.Open(name, warn)
	if err != nil {
		return nil, nil, err
	}
	return f, f.writer(slot, warn), nil
}

// writer returns a Writer that adds to a save in a slot.
func (f *File) writer(slot Slot, warn func(error)) *Writer {
	w := &Writer{
		slot: slot, warn: warn, text: slices.Clip(f.text), sum: f.sum,
		cells: f.Snapshot.Cells, answers: len(f.Answers), marked: f.records[len(f.records)-1].waits(),
	}
	if f.Snapshot.Opened {
		w.wait = fewestBetweenSnapshots
	}
	return w
}

// Name is the save's name in its storage.
func (w *Writer) Name() string { return w.slot.Name() }

func (w *Writer) append(r record) (size int) {
	w.marked = r.waits()
	if w.failure == errTooLarge {
		return 0
	}
	line, sum := seal(r, w.sum)
	if len(w.text)+len(line) > MaxSize {
		w.setFailure(errTooLarge)
		return 0
	}
	w.text, w.sum = append(w.text, line...), sum
	// After a failure, only snapshots and the ending try again, so that a long game on a full disk stays quick.
	if w.failure == nil || r.Answer == nil && !w.marked {
		w.flush()
	}
	return len(line)
}

func (w *Writer) flush() { w.setFailure(w.slot.Write(w.text)) }

func (w *Writer) setFailure(err error) {
	isNew := w.failure == nil
	w.failure = err
	if err != nil && isNew {
		w.warn(w.explain())
	}
}

func (w *Writer) explain() error {
	if w.failure == errTooLarge {
		return lang.Problem(w.Name(), 0, "cannot be saved: it would pass the limit of {limit} MiB. Play goes on unsaved, and what was saved before is safe", "limit", MaxSize>>20)
	}
	return lang.Problem(w.Name(), 0, "cannot be saved: {reason}. Play goes on, and what was saved before is safe; fix that and type save to try again", "reason", store.Reason(w.failure))
}

// Answered implements core.Journal.
func (w *Writer) Answered(answer string) {
	w.answers++
	w.countTurnAnswer()
	r := record{Answer: &answer}
	if !w.marked {
		r.Dice = markOf(w.game)
	}
	w.append(r)
}

func (w *Writer) countTurnAnswer() {
	if w.turnOver {
		w.turnAnswers, w.turnOver = 0, false
	}
	w.turnAnswers++
}

// Waiting records the dice at a prompt that the player is about to see, in case they leave there.
func (w *Writer) Waiting() {
	if !w.marked {
		w.append(record{Dice: markOf(w.game)})
	} else if w.failure == nil {
		w.flush() // which notices if something else has disturbed the save
	}
}

// Hinted records that a hint was given at the prompt that is waiting.
func (w *Writer) Hinted() { w.append(record{Dice: markOf(w.game), Hint: true}) }

// Checkpoint implements core.Journal.
func (w *Writer) Checkpoint(g *core.Game) {
	w.game, w.turnOver = g, true
	if w.content == nil && w.answers < w.wait {
		return
	}
	if w.content != nil && !w.assigned {
		w.content = w.content.Anonymous()
	}
	s := g.Snapshot()
	r := record{Content: w.content, Snapshot: s, Cells: diff(w.cells, s.Cells)}
	w.cells, s.Cells = s.Cells, nil
	if g.Redealt {
		now, _ := g.Checkpoint() // which cannot fail between turns
		r.Seed = now.Seed
	}
	size := w.append(r)
	if w.content != nil {
		size = 0
	}
	w.content, w.answers = nil, 0
	w.wait = max(fewestBetweenSnapshots, min(size/bytesPerAnswer, mostBetweenSnapshots), len(w.cells)/mapBytesPerAnswer)
	if !s.Opened {
		w.wait = 0 // take another at the first turn, when the party has its names
	}
}

// Reload records new content. It is written with the snapshot at the start of the next turn.
func (w *Writer) Reload(content *load.Bundle) { w.content = content }

// End records the ending.
func (w *Writer) End(e *core.Ending) { w.append(record{End: e}) }

// TakeBackTurn removes the latest turn's answers, and all that follows them, from the save.
// If that would leave no game, it deletes the save and returns false.
func (w *Writer) TakeBackTurn() bool {
	text := w.text
	// The lines that make a game unranked stay, and so does all before them.
	kept := 0
	for _, mark := range []string{`,"hint":true,"sum":`, "\n" + `{"redeal":`} {
		if at := bytes.LastIndex(text, []byte(mark)); at >= 0 {
			kept = max(kept, at+1+bytes.IndexByte(text[at+1:], '\n')+1)
		}
	}
	for range max(1, w.turnAnswers) {
		text = text[:bytes.LastIndex(text, []byte("\n"+`{"answer":`))+1]
	}
	text = w.text[:max(len(text), kept)]
	file, err := Parse(w.Name(), text)
	if err != nil {
		_ = w.slot.Write(nil) // a save that is left behind does no harm
		return false
	}
	w.text, w.sum = slices.Clip(text), file.sum
	w.flush()
	return true
}

// Sync makes sure that everything so far is safely stored.
func (w *Writer) Sync() error {
	if w.failure != errTooLarge {
		w.flush()
	}
	if w.failure != nil {
		return w.explain()
	}
	w.slot.Sync()
	return nil
}

// Unsaved is the error for a game that has stopped, and whose save lacks its last turns.
type Unsaved struct {
	Name string
	// Text is the whole save, to be kept somewhere else.
	Text  []byte
	cause error
}

func (u *Unsaved) Error() string {
	return lang.Say("{file}: the game is not saved there to its end: {reason}", "file", u.Name, "reason", store.Reason(u.cause))
}

// SyncLast is Sync for a game that has stopped. Its error is an *Unsaved, unless the game is too long for any save.
func (w *Writer) SyncLast() error {
	switch {
	case w.Sync() == nil:
		return nil
	case w.failure == errTooLarge:
		return lang.Problem(w.Name(), 0, "the game is not saved to its end, since it would pass the limit of {limit} MiB", "limit", MaxSize>>20)
	}
	return &Unsaved{w.Name(), w.text, w.failure}
}

// Close lets another game open the save.
func (w *Writer) Close() { w.slot.Close() }

// Finish closes the save and files its game as finished, which may change its Name.
func (w *Writer) Finish() { w.slot.Finish() }
