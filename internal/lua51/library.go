package lua51

import (
	"math"

	lua "github.com/yuin/gopher-lua"
)

// builtin is a library function. It takes its arguments from the VM's stack,
// pushes its results, and returns how many there are.
type builtin struct {
	name string
	run  func(*VM) int
}

type namedNumber struct {
	name  string
	value float64
}

// library is a global table of builtins.
type library struct {
	name      string
	functions []builtin
	numbers   []namedNumber
}

func libraries() []library {
	return []library{
		{"string", stringFunctions(), nil},
		{"table", tableFunctions(), nil},
		{"math", mathFunctions(), []namedNumber{{"huge", math.Inf(1)}, {"pi", math.Pi}}},
	}
}

func (l library) memberNames() []string {
	var names []string
	for _, function := range l.functions {
		names = append(names, function.name)
	}
	for _, number := range l.numbers {
		names = append(names, number.name)
	}
	return names
}

func libraryGlobals() []string {
	names := append(library{functions: baseFunctions()}.memberNames(), "_G", "_VERSION")
	for _, library := range libraries() {
		names = append(names, library.name)
	}
	return names
}

func (vm *VM) openLibrary() {
	vm.frozen = map[*lua.LTable]*lua.LTable{}
	vm.globals = vm.tableOf(baseFunctions())
	vm.globals.RawSetString("_VERSION", lua.LString("Lua 5.1"))
	vm.envMetatable = vm.indexing(vm.globals)
	vm.next = vm.globals.RawGetString("next").(*lua.LFunction)
	vm.nextInList = vm.function((*VM).listStep)

	for _, library := range libraries() {
		members := vm.tableOf(library.functions)
		for _, number := range library.numbers {
			members.RawSetString(number.name, lua.LNumber(number.value))
		}
		vm.globals.RawSetString(library.name, vm.freeze(library.name, members))
	}

	strings := vm.globals.RawGetString("string").(*lua.LTable)
	vm.stringMetatable = vm.freeze("string", vm.indexing(strings))
	metatable := vm.tableOf(stringArithmetic())
	metatable.RawSetString("__index", vm.readable(strings))
	vm.L.SetMetatable(lua.LString(""), metatable)
}

func (vm *VM) function(run func(*VM) int) *lua.LFunction {
	return vm.L.NewFunction(func(*lua.LState) int { return run(vm) })
}

func (vm *VM) tableOf(functions []builtin) *lua.LTable {
	table := vm.L.CreateTable(0, len(functions))
	for _, function := range functions {
		table.RawSetString(function.name, vm.function(function.run))
	}
	return table
}
