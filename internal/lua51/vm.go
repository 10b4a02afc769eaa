package lua51

import (
	lua "github.com/yuin/gopher-lua"

	"dungeonescape/internal/problem"
)

// VM runs programs. Only one goroutine may use it at a time. It keeps no script state, so one VM can serve any number
// of games.
type VM struct {
	// L is the state that is running, which changes within pcall.
	L *lua.LState
	// Roll returns a random number from 0 to n-1. The host sets it, and it is math.random's only source of randomness.
	Roll func(n int) int
	// Hidden, if set, hears of each error that a pcall catches and that comes from a name that the sandbox leaves out.
	Hidden func(name string, fault problem.Problem)

	meter meter
	// failure is the error that is unwinding the current script, or nil.
	failure error
	depth   int // nested uses of Call and pcall
	ranAway bool

	entry, protectedEntry *lua.LFunction
	protection

	globals          *lua.LTable // inherited by every environment
	envMetatable     *lua.LTable
	stringMetatable  *lua.LTable // as scripts see it
	frozen           map[*lua.LTable]*lua.LTable
	next, nextInList *lua.LFunction
	smallIntegers    [256]lua.LValue // boxed once, on first use
}

// NewVM returns a VM with the standard library.
func NewVM() *VM {
	vm := &VM{L: lua.NewState(lua.Options{
		SkipOpenLibs:     true,
		CallStackSize:    maxCallDepth,
		RegistrySize:     512,
		RegistryGrowStep: 8192,
		RegistryMaxSize:  maxStackValues,
	})}
	vm.meter = newMeter(vm)
	vm.L.SetContext(&vm.meter)
	vm.states = []*lua.LState{vm.L}
	vm.entry = vm.L.NewFunction(func(L *lua.LState) int { return vm.enter(L, 2) })
	vm.protectedEntry = vm.L.NewFunction(func(L *lua.LState) int { return vm.enter(L, lua.MultRet) })
	vm.openLibrary()
	return vm
}

// Load returns the program's main function, with env for its globals.
func (vm *VM) Load(p *Program, env *lua.LTable) *lua.LFunction {
	return &lua.LFunction{Proto: p.proto, Env: env}
}

// Call runs fn and returns its first two results. The outermost Call starts a fresh budget, which nested Calls share.
//
// A script's failure is a problem.Problem. If a nested Call fails, the caller must pass the error to Abort. The outer
// script cannot continue, because catching an error detaches its upvalues (gopher-lua #448).
func (vm *VM) Call(fn *lua.LFunction, args ...lua.LValue) (first, second lua.LValue, err error) {
	switch {
	case vm.depth == 0:
		vm.meter.refuel()
		vm.ranAway = false
	case vm.failure != nil:
		return lua.LNil, lua.LNil, vm.failure
	case vm.depth >= maxHostDepth:
		return lua.LNil, lua.LNil, vm.problem(tooDeep)
	}
	L := vm.L
	L.Push(vm.entry)
	L.Push(fn)
	for _, arg := range args {
		L.Push(arg)
	}
	catching := vm.catching
	vm.depth, vm.catching = vm.depth+1, false
	unwound := L.PCall(len(args)+1, 2, nil)
	vm.depth, vm.catching, vm.thrown = vm.depth-1, catching, nil
	if unwound == nil {
		first, second = L.Get(-2), L.Get(-1)
		L.Pop(2)
	} else if vm.failure == nil { // there was no room for the entry's frame
		vm.failure = vm.problem(tooDeep)
	}
	err = vm.failure
	if vm.depth == 0 {
		vm.failure = nil
		vm.meter.rest()
	}
	if err != nil {
		vm.meter.interrupt()
		return lua.LNil, lua.LNil, err
	}
	return first, second, nil
}

// enter is called by PCall and calls the script's function. It recovers from a failure while the script's frames are
// still on the stack, so that the error can be explained.
func (vm *VM) enter(L *lua.LState, results int) int {
	defer func() {
		if cause := recover(); cause != nil {
			if vm.failure == nil {
				fault := vm.explain(cause)
				vm.failure, vm.thrown = fault, nil
				if _, raised := cause.(*lua.ApiError); raised && fault.Text != tooDeep {
					vm.thrown = asThrown(fault, vm.calledByScript())
				}
			}
			vm.unwind()
		}
	}()
	L.Call(L.GetTop()-1, results)
	return L.GetTop()
}

// Abort, called from a host function, unwinds the whole script, through any
// pcall. Each enclosing Call returns err itself.
func (vm *VM) Abort(err error) {
	vm.failure, vm.thrown = err, nil
	vm.unwind()
}

// Exceed aborts a script that has passed a limit, with an error at the running line. pcall cannot catch it.
func (vm *VM) Exceed(format string, args ...any) { vm.Abort(vm.problem(format, args...)) }

func (vm *VM) unwind() {
	// Supply a dummy traceback. Otherwise PCall builds one, with a line for every tail call.
	vm.L.Panic = func(*lua.LState) { panic(&lua.ApiError{Object: lua.LNil, StackTrace: "none"}) }
	vm.L.Error(lua.LString(""), 0) // unlike a bare panic, this closes upvalues
}

// Where returns the file and line of the script that called the running host function, or "" and 0 if no script did.
func (vm *VM) Where() (file string, line int) {
	running := vm.L
	// A function called directly by pcall has no script on its own state, so search the outer states too.
	for level := vm.level; level >= 0 && file == ""; level-- {
		vm.L = vm.states[level]
		caller, _ := vm.scriptFrame(0)
		file, line = caller.position()
	}
	vm.L = running
	return file, line
}

// problem returns a problem at the running line.
func (vm *VM) problem(format string, args ...any) problem.Problem {
	file, line := vm.Where()
	return problem.At(file, line, format, args...)
}

// fail raises an error at the running line, which pcall can catch.
func (vm *VM) fail(format string, args ...any) {
	fault := vm.problem(format, args...)
	vm.throw(fault, asThrown(fault, vm.calledByScript()))
}

// Apply calls fn from a host function and returns its first result. It does not catch errors.
func (vm *VM) Apply(fn lua.LValue, args ...lua.LValue) lua.LValue {
	vm.Charge(2)
	vm.L.Push(fn)
	for _, arg := range args {
		vm.L.Push(arg)
	}
	vm.L.Call(len(args), 1)
	result := vm.L.Get(-1)
	vm.L.Pop(1)
	return result
}
