package gametest

import (
	"io"
	"iter"
	"slices"
	"strings"
	"testing"

	"dungeonescape/core"
	"dungeonescape/core/rules"
	"dungeonescape/internal/load"
	"dungeonescape/internal/ui/prose"
	"dungeonescape/scripting"
)

// Table is a game that is held at a prompt while the test looks at it or changes it.
// A script that fails, or keeps state outside game.data, fails the test.
type Table struct {
	*core.Game
	// Prompt is the question that waits for an answer, or nil if nothing does.
	Prompt *core.Prompt
	// Events are what the latest Do, Deal or Rehearse led to.
	Events []core.Event

	t       testing.TB
	content *core.Content
	scripts *scripting.Runtime
	resume  func() (*core.Prompt, bool)
	stop    func()
	line    string
	refusal *core.Refusal
}

// Sit starts a game with seed 1, and returns it at its first prompt.
func Sit(t testing.TB, request load.Request) *Table {
	t.Helper()
	game := Load(t, request)
	table := &Table{t: t, content: game.Content, scripts: game.Scripts.NewRuntime(), stop: func() {}}
	table.scripts.Leaked = func(leak scripting.Leak) { t.Error(leak) }
	t.Cleanup(func() { table.stop() })
	table.Deal(1)
	return table
}

type seat struct {
	table *Table
	wait  func(*core.Prompt) bool
}

func (s *seat) Tell(e core.Event) {
	if e.Kind == core.EventScriptError {
		s.table.t.Errorf("a script failed: %s", e.Message.Text)
	}
	s.table.Events = append(s.table.Events, e)
}

func (s *seat) Refuse(r *core.Refusal) { s.table.refusal = r }

func (s *seat) Ask(p *core.Prompt) (string, error) {
	if !s.wait(p) {
		return "", io.EOF
	}
	return s.table.line, nil
}

func (t *Table) start(seed uint64, play func()) {
	t.stop()
	player := &seat{table: t}
	t.Game, t.Events = core.New(t.content, core.Setup{Seed: seed, Player: player, Scripts: t.scripts}), nil
	t.resume, t.stop = iter.Pull(func(wait func(*core.Prompt) bool) {
		player.wait = wait
		play()
	})
	t.Prompt, _ = t.resume()
}

// Deal starts a new game, and plays it up to its first prompt.
func (t *Table) Deal(seed uint64) {
	t.start(seed, func() {
		if _, err := t.Play(); err != nil && err != io.EOF {
			t.t.Error(err)
		}
	})
}

// Rehearse starts a new game, and runs a piece of it in place of the turn loop.
func (t *Table) Rehearse(seed uint64, piece func()) {
	t.start(seed, func() {
		t.Game.Rehearse(false)
		piece()
	})
}

// Deals starts a new game for each of n seeds, or of fewer in a short run.
func (t *Table) Deals(n int, try func()) (trials int) {
	for seed := range Scaled(n) {
		t.Deal(uint64(seed))
		try()
	}
	return Scaled(n)
}

func (t *Table) send(line string) {
	t.t.Helper()
	if t.Prompt == nil {
		t.t.Fatalf("nothing is asked, so %.40q cannot be typed; the game said: %s", line, t.Text())
	}
	t.line, t.refusal = line, nil
	t.Prompt, _ = t.resume()
}

// Do types lines, and fails the test if any is refused.
func (t *Table) Do(lines ...string) {
	t.t.Helper()
	t.Events = nil
	for _, line := range lines {
		t.send(line)
		if t.refusal != nil {
			t.t.Fatalf("%.40q at the %s prompt was %v", line, t.Prompt.ID, t.refusal)
		}
	}
}

// Refused types a line, and fails the test unless it is refused for that reason with no event, roll or change of state.
func (t *Table) Refused(line, reason string) {
	t.t.Helper()
	if got := t.Try(line); got != reason {
		t.t.Errorf("%.40q: got the refusal %q, want %q", line, got, reason)
	}
}

// Try types a line, and returns why it was refused, or "". A refusal must leave everything as it was.
func (t *Table) Try(line string) (reason string) {
	t.t.Helper()
	t.Events = nil
	state, id, text, menu := Fingerprint(t.t, t.Game), t.Prompt.ID, t.Prompt.Text, t.Menu()
	t.send(line)
	if t.refusal == nil {
		return ""
	}
	if len(t.Events) > 0 || Fingerprint(t.t, t.Game) != state {
		t.t.Errorf("%.40q was refused, and yet something happened", line)
	}
	if t.Prompt.ID != id || t.Prompt.Text != text || !slices.Equal(t.Menu(), menu) {
		t.t.Errorf("%.40q was refused, and another question followed", line)
	}
	return t.refusal.Message.Key
}

// Rig fixes the next rolls, as core.Dice.Rig does.
func (t *Table) Rig(rolls ...int) { t.Dice().Rig(rolls...) }

// Refresh makes the game ask its action prompt again, after the test has changed what it offers.
func (t *Table) Refresh() {
	t.t.Helper()
	t.Do(rules.ActionGiveUp, core.No)
}

// Cells lists the cells of a kind of space, hidden or not.
func (t *Table) Cells(space string) []int {
	var cells []int
	for cell := range t.View().Shape().Cells() {
		if t.SpaceAt(cell) == space {
			cells = append(cells, cell)
		}
	}
	return cells
}

// Cell is the cell at a row and column of the party's floor.
func (t *Table) Cell(row, column int) int {
	shape := t.View().Shape()
	return shape.Cell(rules.Position{Floor: shape.Position(t.At).Floor, Row: row, Column: column})
}

// Jump puts the party on a cell, between turns.
func (t *Table) Jump(cell int) {
	t.t.Helper()
	if !t.Teleport(cell) {
		t.t.Fatalf("the party cannot stand on cell %d", cell)
	}
	t.Refresh()
}

// Visit puts the party on the first cell of a kind of space.
func (t *Table) Visit(space string) {
	t.t.Helper()
	t.Jump(t.Cells(space)[0])
}

// Count is how many the party holds of a thing or a group.
func (t *Table) Count(id string) int { return t.View().Count(id) }

// Hold sets how many the party holds of a thing.
func (t *Table) Hold(id string, n int) {
	t.t.Helper()
	if t.content.Kind(id) == nil {
		t.t.Fatalf("there is no thing %q", id)
	}
	t.Take(id, rules.MaxCount)
	Equal(t.t, "room for "+id, t.Give(id, n), n)
}

// Fullness lists the members' fullness, the leader's first.
func (t *Table) Fullness() []int {
	var all []int
	for _, m := range t.Party {
		all = append(all, m.Fullness)
	}
	return all
}

// Menu lists the ids of the prompt's numbered options.
func (t *Table) Menu() []string {
	var ids []string
	for _, o := range t.Prompt.Options {
		if !o.Unlisted {
			ids = append(ids, o.ID)
		}
	}
	return ids
}

// Option returns one of the prompt's options.
func (t *Table) Option(id string) core.Option {
	t.t.Helper()
	i := slices.IndexFunc(t.Prompt.Options, func(o core.Option) bool { return o.ID == id })
	if i < 0 {
		t.t.Fatalf("%q is not offered, only %v", id, t.Menu())
	}
	return t.Prompt.Options[i]
}

// Told lists the events of one kind.
func (t *Table) Told(kind string) []core.Event {
	return slices.DeleteFunc(slices.Clone(t.Events), func(e core.Event) bool { return e.Kind != kind })
}

// Text is the events as the player reads them.
func (t *Table) Text() string {
	var lines []string
	for _, e := range t.Events {
		lines = append(lines, prose.For(t.View()).Text(e.Message))
	}
	return strings.Join(lines, "\n")
}

// Says fails the test unless the events' text has each of the phrases.
func (t *Table) Says(phrases ...string) {
	t.t.Helper()
	for _, phrase := range phrases {
		if !strings.Contains(t.Text(), phrase) {
			t.t.Errorf("the game did not say %q, but: %s", phrase, t.Text())
		}
	}
}

// Line is the text of a script's line in the status, or "".
func (t *Table) Line(label string) string {
	for _, line := range t.Status {
		if line.Label == label {
			return line.Text
		}
	}
	return ""
}

// Result is how the game ended, such as "lost: anger", or "" while it goes on.
func (t *Table) Result() string {
	if ending := t.Ending(); ending != nil {
		return string(ending.Outcome) + ": " + ending.Cause
	}
	return ""
}
