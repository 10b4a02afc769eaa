package lua51

import (
	lua "github.com/yuin/gopher-lua"

	"dungeonescape/internal/problem"
)

func baseFunctions() []builtin {
	return []builtin{
		{"assert", (*VM).assert},
		{"error", (*VM).raise},
		{"getmetatable", (*VM).getMetatable},
		{"ipairs", func(vm *VM) int { return vm.returns(vm.nextInList, vm.tableArg(1), vm.Integer(0)) }},
		{"next", (*VM).tableStep},
		{"pairs", func(vm *VM) int { return vm.returns(vm.next, vm.tableArg(1), lua.LNil) }},
		{"pcall", (*VM).pcall},
		{"rawequal", func(vm *VM) int { return vm.returns(lua.LBool(vm.anyArg(1) == vm.anyArg(2))) }},
		{"rawget", (*VM).rawGet},
		{"rawset", func(vm *VM) int {
			vm.rawSet(vm.writableArg(1), vm.anyArg(2), vm.anyArg(3))
			return vm.returns(vm.L.Get(1))
		}},
		{"select", (*VM).selectArgs},
		{"setmetatable", (*VM).setMetatable},
		{"tonumber", (*VM).toNumber},
		{"tostring", func(vm *VM) int { return vm.returns(vm.Show(vm.anyArg(1))) }},
		{"type", func(vm *VM) int { return vm.returns(typeName(vm.anyArg(1))) }},
		{"unpack", (*VM).unpack},
		{"xpcall", (*VM).xpcall},
	}
}

// typeName returns the name of a value's type. It uses constants for the common types, to avoid an allocation.
func typeName(value lua.LValue) lua.LValue {
	switch value.Type() {
	case lua.LTNumber:
		return lua.LString("number")
	case lua.LTString:
		return lua.LString("string")
	case lua.LTTable:
		return lua.LString("table")
	}
	return lua.LString(value.Type().String())
}

func (vm *VM) assert() int {
	if lua.LVAsBool(vm.anyArg(1)) {
		return vm.L.GetTop()
	}
	message := "assertion failed!"
	if vm.hasArg(2) {
		message = vm.stringArg(2)
	}
	vm.fail("%s", shorten(message, maxMessageBytes))
	return 0
}

// raise implements error(). For an uncaught error, a level that has no line of script is treated as level 1, so that
// the problem always has a position.
func (vm *VM) raise() int {
	if vm.catching {
		vm.throw(problem.Problem{}, vm.placed(vm.L.Get(1), vm.intArgOr(2, 1)))
	}
	value := vm.Show(vm.L.Get(1))
	message := ToString(value)
	if kind := vm.L.Get(1).Type(); message == kind.String() && kind != lua.LTString {
		message = "error called with a " + message + " value; give it a message"
	}
	blamed, _ := vm.scriptFrame(max(vm.intArgOr(2, 1), 1))
	if blamed.function == nil {
		blamed, _ = vm.scriptFrame(0)
	}
	file, line := blamed.position()
	vm.Abort(problem.Problem{File: file, Line: line, Text: shorten(message, maxMessageBytes)})
	return 0
}

// placed prefixes a message with the file and line at a level of the stack, as error() does. Values other than strings
// and numbers are returned unchanged.
func (vm *VM) placed(value lua.LValue, level int) lua.LValue {
	message, isText := vm.asString(value)
	if !isText || level <= 0 {
		return value
	}
	vm.chargeString(len(message))
	blamed, found := vm.scriptFrame(level)
	file, line := blamed.position()
	return asThrown(problem.Problem{File: file, Line: line, Text: message}, found == level)
}

// Show converts a value as tostring does, calling __tostring if there is one.
func (vm *VM) Show(value lua.LValue) lua.LValue {
	if handler := vm.L.GetMetaField(value, "__tostring"); handler != lua.LNil {
		return vm.Apply(handler, value)
	}
	vm.Charge(3)
	return lua.LString(ToString(value))
}

func (vm *VM) tableStep() int {
	key, value := vm.step(vm.readableArg(1), vm.L.Get(2))
	if key == lua.LNil {
		return vm.returns(lua.LNil)
	}
	return vm.returns(key, value)
}

func (vm *VM) listStep() int {
	table, index := vm.readableArg(1), vm.intArg(2)+1
	if value := item(table, index); value != lua.LNil {
		return vm.returns(vm.Integer(index), value)
	}
	return 0
}

func (vm *VM) rawGet() int {
	table, key := vm.readableArg(1), vm.anyArg(2)
	value := table.RawGet(key)
	if value == lua.LNil && vm.isEnv(table) {
		value = vm.globals.RawGet(key)
	}
	return vm.returns(value)
}

func (vm *VM) selectArgs() int {
	count := vm.L.GetTop() - 1
	vm.Charge(count / 4)
	if vm.L.Get(1) == lua.LString("#") {
		return vm.returnInt(count)
	}
	first := vm.intArg(1)
	if first < 0 {
		first += count + 1
	}
	if first < 1 {
		vm.failArg(1, "index out of range")
	}
	return max(count-first+1, 0)
}

func (vm *VM) toNumber() int {
	var number float64
	var ok bool
	switch base := vm.intArgOr(2, 10); {
	case base == 10:
		number, ok = vm.asNumber(vm.anyArg(1))
	case base < 2 || base > 36:
		vm.failArg(2, "base out of range")
	default:
		text := vm.stringArg(1)
		vm.Charge(2 + len(text)/4)
		number, ok = parseInBase(text, base)
	}
	if !ok {
		return vm.returns(lua.LNil)
	}
	return vm.returnNumber(number)
}

func (vm *VM) unpack() int {
	table := vm.readableArg(1)
	first, last := vm.intArgOr(2, 1), vm.intArgOr(3, border(table))
	count := vm.chargeResults(last - first + 1)
	for i := range count {
		vm.L.Push(item(table, first+i))
	}
	return count
}

// chargeResults checks and charges for returning count values. It returns count, or 0 if count is negative.
func (vm *VM) chargeResults(count int) int {
	if count > maxResults {
		vm.Exceed("too many results: the limit is %d; take fewer at a time", maxResults)
	}
	vm.Charge(count)
	return max(count, 0)
}
