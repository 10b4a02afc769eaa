package lua51

import (
	"fmt"

	lua "github.com/yuin/gopher-lua"

	"dungeonescape/internal/problem"
)

// Raising an error closes the upvalues of every frame on its state (gopher-lua
// #448). So pcall runs its function on another state, whose frames all end.

// protection is what pcall needs of a VM.
type protection struct {
	// states holds one for each depth of pcall, the VM's own first.
	states []*lua.LState
	level  int
	// thrown is the value that pcall gives for the failure. It is nil for one that nothing may catch.
	thrown lua.LValue
	// catching is true directly under a pcall, with no Call in between.
	catching bool
}

// throw ends the script with a failure that pcall may catch.
func (vm *VM) throw(fault problem.Problem, value lua.LValue) {
	vm.failure, vm.thrown = fault, value
	vm.unwind()
}

// asThrown is a fault as Lua words it.
func asThrown(fault problem.Problem, placed bool) lua.LValue {
	if !placed {
		return lua.LString(fault.Text)
	}
	return lua.LString(fmt.Sprintf("%s:%d: %s", fault.File, fault.Line, fault.Text))
}

// calledByScript is false of a function that pcall has called itself, for which Lua names no line.
func (vm *VM) calledByScript() bool {
	_, level := vm.scriptFrame(0)
	return level >= 0
}

// protect calls a function, and returns its results, or else what it threw.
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
	vm.L, vm.catching = state, true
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
	results = []lua.LValue{vm.thrown}
	vm.failure, vm.thrown = nil, nil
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
	// As in Lua, a handler that fails is given its own error, until that has gone on too long.
	for try := 0; try < maxHostDepth && handler.Type() == lua.LTFunction; try++ {
		results, ok = vm.protect(handler, results[0])
		if ok {
			return vm.returns(lua.LFalse, append(results, lua.LNil)[0])
		}
	}
	return vm.returns(lua.LFalse, lua.LString("error in error handling"))
}
