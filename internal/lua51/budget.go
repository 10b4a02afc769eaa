package lua51

import (
	"context"
	"errors"
	"math"
	"time"

	"dungeonescape/internal/problem"
)

// ErrGuard marks an error from the time limit or a memory limit. Unlike the instruction limit, these depend on the
// machine, so such an error must not affect the outcome of a game.
var ErrGuard = errors.New("a script was stopped by the clock or heap guard")

type guardStop struct{ problem.Problem }

func (g guardStop) Unwrap() []error { return []error{g.Problem, ErrGuard} }

const (
	// The limits are first checked after firstLook instructions, then every lookInterval. Most calls end before the
	// first check, and never read the clock.
	firstLook    = 256
	lookInterval = 64
	// A longer gap between checks means that the process was suspended, so the excess is not counted as run time.
	longestGap = 500 * time.Millisecond
)

// meter counts instructions and enforces the limits on a run. It is installed as the Lua state's context, because
// gopher-lua calls Done once before each instruction.
type meter struct {
	context.Context
	vm *VM

	left     int
	nextLook int // when left falls below this, look runs
	lastLook time.Time
	ran      time.Duration
	heap     heapGuard
	hoard    hoardGuard

	budget  int
	runTime time.Duration
}

func newMeter(vm *VM) meter {
	return meter{
		Context: context.Background(), vm: vm, left: maxInstructions, budget: maxInstructions, runTime: maxRunTime,
		heap: heapGuard{allowance: maxHeapGrowth}, hoard: hoardGuard{allowance: maxHeapKept},
	}
}

// Done counts one instruction. It always returns nil, and stops a script by unwinding it rather than through the
// channel.
func (m *meter) Done() <-chan struct{} {
	m.left--
	if m.left < m.nextLook {
		m.look()
	}
	return nil
}

func (m *meter) refuel() {
	m.hoard.spent += m.budget - m.left
	m.left, m.nextLook = m.budget, m.budget-firstLook
	if m.hoard.due() {
		m.interrupt()
	}
	m.rest()
}

// rest resets the clock and the heap guard.
func (m *meter) rest() {
	if !m.lastLook.IsZero() {
		m.lastLook, m.ran = time.Time{}, 0
		m.heap.rest()
	}
}

// interrupt makes the limits be checked at the next instruction.
func (m *meter) interrupt() { m.nextLook = math.MaxInt }

func (m *meter) look() {
	vm := m.vm
	switch {
	case vm.depth == 0:
		return
	case vm.failure != nil:
		vm.Abort(vm.failure)
	case m.left < 0:
		vm.ranAway = true
		vm.Exceed("the script ran past the limit of %d instructions; look for a loop that never ends, or do less at once", m.budget)
	}
	m.nextLook = max(m.left-lookInterval, 0)

	if m.hoard.due() && m.hoard.exceeded(m.heap.allowance) {
		vm.Abort(guardStop{vm.problem("scripts keep more than the limit of %d MiB of memory from one prompt to the next; keep fewer or smaller values", m.hoard.allowance>>20)})
	}
	if m.lastLook.IsZero() {
		m.lastLook = time.Now()
		return
	}
	gap := time.Since(m.lastLook)
	m.lastLook = m.lastLook.Add(gap)
	m.ran += min(gap, longestGap)
	if m.ran > m.runTime {
		vm.Abort(guardStop{vm.problem("the script ran past the limit of %v; look for a loop that never ends, or do less at once", m.runTime)})
	}
	if m.heap.exceeded(m.ran) {
		vm.Abort(guardStop{vm.problem("the script took more than the limit of %d MiB of memory; keep fewer or smaller values", m.heap.allowance>>20)})
	}
}

// RanAway reports whether the latest outermost Call was stopped for using up its instructions.
func (vm *VM) RanAway() bool { return vm.ranAway }

// Refuel resets the instruction budget, the clock and the heap guard. A host function calls it after waiting for the
// player.
func (vm *VM) Refuel() {
	if vm.failure == nil {
		vm.meter.refuel()
	}
}

// RestartClock resets the time limit but not the instruction budget. It is for waits that should not earn a script more
// instructions.
func (vm *VM) RestartClock() { vm.meter.ran = 0 }

// Charge takes instructions from the budget, for work done in Go. It ends the
// script when the budget is spent. Outside a Call it does nothing.
func (vm *VM) Charge(instructions int) {
	m := &vm.meter
	m.left -= min(max(instructions, 0), m.budget+1)
	if m.left < m.nextLook {
		m.look()
	}
}

func (vm *VM) chargeBytes(size int) { vm.Charge(size / bytesPerInstruction) }

// chargeString checks the size of a string that is about to be made, and charges for it.
func (vm *VM) chargeString(size int) {
	vm.checkStringSize(size)
	vm.Charge(2 + size/bytesPerInstruction)
}

func (vm *VM) checkStringSize(size int) {
	if size > maxStringBytes {
		vm.Exceed("a string would be longer than the limit of %d MiB; build a shorter one", maxStringBytes>>20)
	}
}
