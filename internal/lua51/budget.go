package lua51

import (
	"context"
	"errors"
	"math"
	"time"

	"dungeonescape/internal/problem"
)

// ErrGuard marks a stop by the clock or the heap guard. Unlike running out of
// instructions, such a stop might not happen again, so it must decide nothing.
var ErrGuard = errors.New("a script was stopped by the clock or heap guard")

type guardStop struct{ problem.Problem }

func (g guardStop) Unwrap() []error { return []error{g.Problem, ErrGuard} }

const (
	// Most calls end before the first look, and never read the clock.
	firstLook    = 256
	lookInterval = 64
	// A longer gap between looks means that the process was not running.
	longestGap = 500 * time.Millisecond
)

// meter counts instructions. It is the Lua state's context, because gopher-lua
// calls Done once before each instruction.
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

// Done never reports through its channel: it unwinds the script itself.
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

// rest stops the guards.
func (m *meter) rest() {
	if !m.lastLook.IsZero() {
		m.lastLook, m.ran = time.Time{}, 0
		m.heap.rest()
	}
}

// interrupt makes the next instruction look.
func (m *meter) interrupt() { m.nextLook = math.MaxInt }

func (m *meter) look() {
	vm := m.vm
	switch {
	case vm.depth == 0:
		return
	case vm.failure != nil:
		vm.Abort(vm.failure)
	case m.left < 0:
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

// Refuel starts the budget, the clock and the heap guard again. A host function
// calls it after waiting on the player.
func (vm *VM) Refuel() {
	if vm.failure == nil {
		vm.meter.refuel()
	}
}

// RestartClock is for a wait that earns no new budget.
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

// chargeString pays for a string, before it is made.
func (vm *VM) chargeString(size int) {
	vm.checkStringSize(size)
	vm.Charge(2 + size/bytesPerInstruction)
}

func (vm *VM) checkStringSize(size int) {
	if size > maxStringBytes {
		vm.Exceed("a string would be longer than the limit of %d MiB; build a shorter one", maxStringBytes>>20)
	}
}
