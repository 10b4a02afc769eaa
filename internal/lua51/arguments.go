package lua51

import (
	"math"

	lua "github.com/yuin/gopher-lua"
)

// failArg raises a "bad argument" error. In a method call, the position shown does not count self.
func (vm *VM) failArg(position int, fault string) {
	name := "?"
	if caller, level := vm.scriptFrame(0); level == 1 {
		called := caller.site().operands[0]
		if called.kind != "" {
			name = called.name
		}
		if called.kind == "method" {
			position--
		}
	}
	if position == 0 {
		vm.fail("calling %s on bad self (%s)", quote(name), fault)
	}
	vm.fail("bad argument #%d to %s (%s)", position, quote(name), fault)
}

func (vm *VM) failArgType(position int, wanted string) {
	got := "no value"
	if position <= vm.L.GetTop() {
		got = vm.L.Get(position).Type().String()
	}
	vm.failArg(position, wanted+" expected, got "+got)
}

func (vm *VM) hasArg(position int) bool { return vm.L.Get(position) != lua.LNil }

func (vm *VM) anyArg(position int) lua.LValue {
	if position > vm.L.GetTop() {
		vm.failArg(position, "value expected")
	}
	return vm.L.Get(position)
}

func (vm *VM) stringArg(position int) string {
	text, ok := vm.asString(vm.L.Get(position))
	if !ok {
		vm.failArgType(position, "string")
	}
	return text
}

func (vm *VM) numberArg(position int) float64 {
	number, ok := vm.asNumber(vm.L.Get(position))
	if !ok {
		vm.failArgType(position, "number")
	}
	return number
}

// intArg returns an argument as an int, dropping any fraction. It clamps the value, because Go's conversion of an
// out-of-range number differs between processors.
func (vm *VM) intArg(position int) int {
	const bound = min(1<<53, math.MaxInt/4)
	number := vm.numberArg(position)
	if math.IsNaN(number) {
		return 0
	}
	return int(max(-bound, min(number, bound)))
}

func (vm *VM) intArgOr(position, otherwise int) int {
	if !vm.hasArg(position) {
		return otherwise
	}
	return vm.intArg(position)
}

func (vm *VM) tableArg(position int) *lua.LTable {
	table, ok := vm.L.Get(position).(*lua.LTable)
	if !ok {
		vm.failArgType(position, "table")
	}
	return table
}

func (vm *VM) readableArg(position int) *lua.LTable { return vm.readable(vm.tableArg(position)) }
func (vm *VM) writableArg(position int) *lua.LTable { return vm.writable(vm.tableArg(position)) }

func (vm *VM) functionArg(position int) lua.LValue {
	if vm.L.Get(position).Type() != lua.LTFunction {
		vm.failArgType(position, "function")
	}
	return vm.L.Get(position)
}

func (vm *VM) returns(values ...lua.LValue) int {
	for _, value := range values {
		vm.L.Push(value)
	}
	return len(values)
}

func (vm *VM) returnInt(n int) int { return vm.returns(vm.Integer(n)) }

// returnNumber pushes n as a result. It turns -0 into 0, as gopher-lua's own arithmetic does.
func (vm *VM) returnNumber(n float64) int {
	if 0 <= n && n < float64(len(vm.smallIntegers)) && n == math.Trunc(n) {
		return vm.returnInt(int(n))
	}
	return vm.returns(lua.LNumber(n))
}

// Integer returns n as a Lua value. Small values are cached to avoid allocation.
func (vm *VM) Integer(n int) lua.LValue {
	if n < 0 || n >= len(vm.smallIntegers) {
		return lua.LNumber(n)
	}
	if vm.smallIntegers[n] == nil {
		vm.smallIntegers[n] = lua.LNumber(n)
	}
	return vm.smallIntegers[n]
}
