package save

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"dungeonescape/core"
	"dungeonescape/core/rules"
	"dungeonescape/internal/gametest"
	"dungeonescape/internal/load"
)

// pacing is an even number of steps that end where they began.
func pacing(steps int) []string { return slices.Repeat([]string{"east", "west"}, steps/2) }

type recording struct {
	*Writer
	content  *load.Loaded
	warnings []error
}

func newRecording(t testing.TB, path string) *recording {
	t.Helper()
	r := &recording{content: gametest.Fresh(t, gametest.Cellar(t))}
	var err error
	r.Writer, err = Start(Disk{}, path, NewHeader("cellar", 1, []string{"MemberA"}, load.Request{}), r.content.Bundle, func(err error) { r.warnings = append(r.warnings, err) })
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(r.Close)
	return r
}

func newPath(t testing.TB) string { return filepath.Join(t.TempDir(), "game.save") }

func (r *recording) play(lines ...string) { gametest.Typing(lines...).Play(r.content, r) }

func (r *recording) wantOneWarning(t *testing.T, reason string) {
	t.Helper()
	if len(r.warnings) != 1 || !strings.HasPrefix(r.warnings[0].Error(), r.Name()) || !strings.Contains(r.warnings[0].Error(), reason) {
		t.Errorf("warned %v, want once of %q", r.warnings, reason)
	}
}

func read(t *testing.T, path string) *File {
	t.Helper()
	f, err := Read(path)
	if err != nil {
		t.Fatal(err)
	}
	return f
}

func TestASaveCutAtAnyByteOpensAtItsLastWholeAnswer(t *testing.T) {
	r, answers := newRecording(t, newPath(t)), pacing(fewestBetweenSnapshots+4)
	r.play(answers...)
	data := []byte(gametest.Read(t, r.Name()))
	for size := range len(data) + 1 {
		// A line that has lost only its line break is whole.
		whole := data[:bytes.LastIndexByte(data[:min(size+1, len(data))], '\n')+1]
		f, err := Parse("cut.save", data[:size])
		if bytes.Count(whole, []byte("\n")) < 2 {
			if err == nil || !strings.HasPrefix(err.Error(), "cut.save") {
				t.Fatalf("cut at %d, before the game begins: %v", size, err)
			}
			continue
		}
		want := answers[:bytes.Count(whole, []byte(`{"answer"`))]
		if err != nil || !slices.Equal(f.AllAnswers(), want) || f.Snapshot.Turn+len(f.Answers) != len(want) || f.CutShort != (size > len(whole)) {
			t.Fatalf("cut at %d: %v; want %d answers", size, err, len(want))
		}
	}
}

func TestAnyChangedByteIsNoticed(t *testing.T) {
	r := newRecording(t, newPath(t))
	r.play(pacing(4)...)
	data := []byte(gametest.Read(t, r.Name()))
	for i := range len(data) - 1 {
		data[i] ^= 1
		if _, err := Parse("changed.save", data); err == nil {
			t.Fatalf("byte %d can be changed", i)
		}
		data[i] ^= 1
	}
}

func TestContinuingDropsATornLineAndTakesCRLF(t *testing.T) {
	r := newRecording(t, newPath(t))
	r.play("east")
	r.Close()
	gametest.Write(t, r.Name(), strings.ReplaceAll(gametest.Read(t, r.Name()), "\n", "\r\n")+`{"answer":"`+strings.Repeat("x", 99))
	_, w, err := Continue(Disk{}, r.Name(), func(err error) { t.Error(err) })
	if err != nil {
		t.Fatal(err)
	}
	w.game = gametest.NewGame(gametest.Load(t, load.Request{}), nil, nil)
	w.Answered("west")
	w.Close()
	if got := read(t, r.Name()).AllAnswers(); !slices.Equal(got, pacing(2)) || strings.Contains(gametest.Read(t, r.Name()), "xxx") {
		t.Errorf("the answers are %q, or the torn line is still there", got)
	}
}

func TestAFailingDiskWarnsOnceAndHarmsNothing(t *testing.T) {
	r := newRecording(t, newPath(t))
	r.play(pacing(2)...)
	full, err := os.Open(r.Name()) // which refuses every write
	if err != nil {
		t.Fatal(err)
	}
	defer full.Close()
	before, disk := gametest.Read(t, r.Name()), r.slot.(*fileSlot).file
	r.slot.(*fileSlot).file = full
	for _, answer := range pacing(6) {
		r.Answered(answer)
	}
	if r.Sync() == nil || gametest.Read(t, r.Name()) != before {
		t.Error("saving claimed to work, or changed the earlier save")
	}
	r.wantOneWarning(t, "cannot be saved")
	r.slot.(*fileSlot).file = disk
	if r.Sync() != nil || !slices.Equal(read(t, r.Name()).AllAnswers(), pacing(8)) {
		t.Error("with room again, the answers in between were not saved")
	}
	r.slot.(*fileSlot).file = full
	r.Answered("east")
	r.slot.(*fileSlot).file = disk
	gametest.Equal(t, "warnings after a second failure", len(r.warnings), 2)
}

func TestTheSizeLimitFromBothSides(t *testing.T) {
	if testing.Short() {
		t.Skip("this writes 64 MiB")
	}
	t.Parallel()
	r := newRecording(t, newPath(t))
	r.play()
	empty := ""
	overhead, _ := seal(record{Answer: &empty, Dice: "00000000"}, 0)
	r.Answered(strings.Repeat("x", MaxSize-len(r.text)-len(overhead)))
	if f := read(t, r.Name()); len(f.text) != MaxSize || r.warnings != nil {
		t.Fatalf("a save of exactly the limit has %d bytes, and warned %v", len(f.text), r.warnings)
	}
	r.Answered("east")
	r.Answered("west")
	r.wantOneWarning(t, "limit of 64 MiB")
	if info, _ := os.Stat(r.Name()); info.Size() != MaxSize || r.Sync() == nil {
		t.Errorf("the save grew to %d bytes, or saving claimed to work", info.Size())
	}
	if err := os.Truncate(r.Name(), MaxSize+1); err != nil {
		t.Fatal(err)
	}
	if _, err := Read(r.Name()); err == nil || !strings.Contains(err.Error(), "64 MiB") {
		t.Errorf("one byte over: %v", err)
	}
}

func TestPatchesRebuildTheMap(t *testing.T) {
	dice := rand.New(rand.NewPCG(1, 2))
	shape := rules.Shape{Floors: 1, Rows: 33, Columns: 47}
	var before, rebuilt []byte
	after := make([]byte, 2*shape.Cells())
	for round := range 200 {
		for range round % 40 {
			after[dice.IntN(len(after))]++
		}
		r := record{Snapshot: &core.Snapshot{Shape: shape}, Cells: diff(before, after)}
		var err error
		rebuilt, err = r.apply(rebuilt)
		if err != nil || !bytes.Equal(rebuilt, after) || len(r.Cells) > round%40 {
			t.Fatalf("round %d: %v, with %d patches", round, err, len(r.Cells))
		}
		before = bytes.Clone(after)
	}
}

func TestALateTurnWritesNoMoreThanAnEarlyOne(t *testing.T) {
	const stretch = 4 * fewestBetweenSnapshots
	r, s := newRecording(t, newPath(t)), gametest.Typing(pacing(30*stretch)...)
	var sizes []int
	s.Before = func(string) { sizes = append(sizes, len(r.text)) }
	s.Play(r.content, r)
	if early, late := sizes[stretch]-sizes[0], sizes[29*stretch]-sizes[28*stretch]; late > early*11/10 {
		t.Errorf("%d turns take %d bytes early, and %d late", stretch, early, late)
	}
}

func BenchmarkSaveTurn(b *testing.B) {
	for _, played := range []int{0, 100_000} {
		b.Run(fmt.Sprint("after", played), func(b *testing.B) {
			r := newRecording(b, newPath(b))
			r.play()
			game := gametest.NewGame(r.content, nil, nil)
			game.Opened = true
			turn := func() {
				r.text = r.text[:len(r.text)%(MaxSize/2)] // a long run would reach the limit
				r.Answered("east")
				r.Checkpoint(game)
			}
			for range played {
				turn()
			}
			for b.Loop() {
				turn()
			}
			if r.warnings != nil {
				b.Fatal(r.warnings)
			}
		})
	}
}
