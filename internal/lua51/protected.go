package lua51

import (
	"fmt"

	lua "github.com/yuin/gopher-lua"

	"dungeonescape/internal/problem"
)

// Raising an error closes the upvalues of every frame on its Lua state, even frames that survive it (gopher-lua #448).
// So pcall runs its function on a separate state, where no frame survives the error.

// protection is the part of a VM's state that pcall uses.
type protection struct {
	// states holds a Lua state for each depth of pcall, starting with the VM's main state.
	states []*lua.LState
	level  int
	// thrown is the error value that pcall will return. It is nil for a failure that pcall must not catch.
	thrown lua.LValue
	// catching is true directly under a pcall, with no Call in between.
	catching bool
	// missed is the name whose being left out of the sandbox has caused the error, or "".
	missed string
}

// throw raises an error that pcall can catch.
func (vm *VM) throw(fault problem.Problem, value lua.LValue) {
	vm.failure, vm.thrown = fault, value
	vm.unwind()
}

// asThrown returns a fault as a Lua error string, starting with "file:line:" if placed is set.
func asThrown(fault problem.Problem, placed bool) lua.LValue {
	if !placed {
		return lua.LString(fault.Text)
	}
	return lua.LString(fmt.Sprintf("%s:%d: %s", fault.File, fault.Line, fault.Text))
}

// calledByScript reports whether the current state has a Lua function on its stack. It has none when pcall calls a Go
// function directly, and Lua then gives the error no position.
func (vm *VM) calledByScript() bool {
	_, level := vm.scriptFrame(0)
	return level >= 0
}

// protect calls call[0] with the remaining values as arguments. It returns the results and true, or the error value and
// false.
func (vm *VM) protect(call ...lua.LValue) (results []lua.LValue, ok bool) {
	vm.Charge(pcallPrice + len(call))
	if vm.depth >= maxHostDepth {
		vm.Exceed(tooDeep)
	}
	if call[0].Type() != lua.LTFunction && vm.L.GetMetaField(call[0], "__call") == lua.LNil {
		return []lua.LValue{lua.LString("attempt to call a " + call[0].Type().String() + " value")}, false
	}
	vm.level++
	if vm.level == len(vm.states) {
		state, _ := vm.L.NewThread()
		state.SetContext(&vm.meter)
		vm.states = append(vm.states, state)
	}
	state, catching := vm.states[vm.level], vm.catching
	vm.L, vm.catching, vm.missed = state, true, ""
	state.Push(vm.protectedEntry)
	for _, value := range call {
		state.Push(value)
	}
	vm.depth++
	unwound := state.PCall(len(call), lua.MultRet, nil)
	vm.depth--
	for i := range state.GetTop() {
		results = append(results, state.Get(i+1))
	}
	state.SetTop(0)
	vm.level--
	vm.L, vm.catching = vm.states[vm.level], catching
	switch {
	case unwound == nil:
		vm.Charge(len(results))
		return results, true
	case vm.failure == nil:
		vm.Exceed(tooDeep)
	case vm.thrown == nil:
		vm.unwind()
	}
	if vm.missed != "" && vm.Hidden != nil {
		vm.Hidden(vm.missed, problem.From(vm.failure))
	}
	results = []lua.LValue{vm.thrown}
	vm.failure, vm.thrown, vm.missed = nil, nil, ""
	vm.Charge(errorPrice)
	return results, false
}

func (vm *VM) pcall() int {
	vm.anyArg(1)
	call := make([]lua.LValue, vm.L.GetTop())
	for i := range call {
		call[i] = vm.L.Get(i + 1)
	}
	results, ok := vm.protect(call...)
	return vm.returns(lua.LBool(ok)) + vm.returns(results...)
}

func (vm *VM) xpcall() int {
	handler := vm.anyArg(2)
	results, ok := vm.protect(vm.L.Get(1))
	if ok {
		return vm.returns(lua.LTrue) + vm.returns(results...)
	}
	// As in Lua, a handler that fails is called again with its own error, up to a limit.
	for try := 0; try < maxHostDepth && handler.Type() == lua.LTFunction; try++ {
		results, ok = vm.protect(handler, results[0])
		if ok {
			return vm.returns(lua.LFalse, append(results, lua.LNil)[0])
		}
	}
	return vm.returns(lua.LFalse, lua.LString("error in error handling"))
}
