package lua51

import (
	"math"
	"strings"

	lua "github.com/yuin/gopher-lua"
)

// The rewriter inserts calls to these functions in place of operations that gopher-lua gets wrong, or whose cost
// depends on size. They hold no state, so every VM shares them.
var (
	concatOperator     = &lua.LFunction{IsG: true, GFunction: concatenate}
	lengthOperator     = &lua.LFunction{IsG: true, GFunction: measure}
	moduloOperator     = &lua.LFunction{IsG: true, GFunction: takeModulo}
	storeOperator      = &lua.LFunction{IsG: true, GFunction: storeField}
	boundOperator      = &lua.LFunction{IsG: true, GFunction: convertBound}
	newTableOperator   = &lua.LFunction{IsG: true, GFunction: finishTable}
	newClosureOperator = &lua.LFunction{IsG: true, GFunction: finishClosure}
)

func vmOf(L *lua.LState) *VM { return L.Context().(*meter).vm }

// concatenate implements "..". It works from the right, joining each run of strings and numbers in one step.
func concatenate(L *lua.LState) int {
	vm := vmOf(L)
	for last := L.GetTop(); last > 1; last = L.GetTop() {
		first := last + 1
		for first > 1 && lua.LVCanConvToString(L.Get(first-1)) {
			first--
		}
		var joined lua.LValue
		if first < last {
			joined = vm.join(first, last)
		} else {
			first = last - 1
			joined = vm.concatByMetamethod(first)
		}
		L.SetTop(first - 1)
		L.Push(joined)
	}
	return 1
}

func (vm *VM) join(first, last int) lua.LValue {
	var few [8]string
	parts, size := few[:0], 0
	for i := first; i <= last; i++ {
		part, _ := vm.asString(vm.L.Get(i))
		parts, size = append(parts, part), size+len(part)
	}
	vm.chargeString(size)
	return lua.LString(strings.Join(parts, ""))
}

func (vm *VM) concatByMetamethod(position int) lua.LValue {
	left, right := vm.L.Get(position), vm.L.Get(position+1)
	if handler := vm.binaryHandler("__concat", left, right); handler != lua.LNil {
		return vm.Apply(handler, left, right)
	}
	if lua.LVCanConvToString(left) {
		position++
	}
	vm.failOperand("concatenate", position)
	return nil
}

// binaryHandler finds a script's metamethod for two operands.
func (vm *VM) binaryHandler(event string, left, right lua.LValue) lua.LValue {
	for _, operand := range [...]lua.LValue{left, right} {
		if operand.Type() == lua.LTString {
			continue
		}
		if handler := vm.L.GetMetaField(operand, event); handler != lua.LNil {
			return handler
		}
	}
	return lua.LNil
}

// measure implements "#". As in Lua 5.1, it ignores a table's __len.
func measure(L *lua.LState) int {
	vm := vmOf(L)
	switch value := L.Get(1).(type) {
	case lua.LString:
		return vm.returnInt(len(value))
	case *lua.LTable:
		return vm.returnInt(border(vm.readable(value)))
	default:
		handler := L.GetMetaField(value, "__len")
		if handler == lua.LNil {
			vm.failOperand("get length of", 1)
		}
		return vm.returns(vm.Apply(handler, value))
	}
}

// modulo implements "%" with the Lua manual's formula, because gopher-lua's differs for fractions. The float64
// conversion keeps Go from fusing the multiply and subtract on some processors.
func modulo(a, b float64) float64 { return a - float64(math.Floor(a/b)*b) }

func takeModulo(L *lua.LState) int { return vmOf(L).arithmetic("__mod", modulo) }

// arithmetic applies an operator to the first two arguments. It converts numeric strings, and uses the metamethod named
// by event for other types.
func (vm *VM) arithmetic(event string, operate func(a, b float64) float64) int {
	left, right := vm.L.Get(1), vm.L.Get(2)
	a, leftIsNumber := vm.asNumber(left)
	b, rightIsNumber := vm.asNumber(right)
	if leftIsNumber && rightIsNumber {
		return vm.returnNumber(operate(a, b))
	}
	handler := vm.binaryHandler(event, left, right)
	switch {
	case handler != lua.LNil:
	case leftIsNumber:
		vm.failOperand("perform arithmetic on", 2)
	default:
		vm.failOperand("perform arithmetic on", 1)
	}
	return vm.returns(vm.Apply(handler, left, right))
}

// stringArithmetic returns the metamethods that let arithmetic work on numeric strings. Without them, gopher-lua would
// parse the strings as Go does: "010" as 8, and "1_0" as 10.
func stringArithmetic() []builtin {
	binary := func(event string, operate func(a, b float64) float64) builtin {
		return builtin{event, func(vm *VM) int { return vm.arithmetic(event, operate) }}
	}
	return []builtin{
		binary("__add", func(a, b float64) float64 { return a + b }),
		binary("__sub", func(a, b float64) float64 { return a - b }),
		binary("__mul", func(a, b float64) float64 { return a * b }),
		binary("__div", func(a, b float64) float64 { return a / b }),
		binary("__pow", math.Pow),
		{"__unm", func(vm *VM) int {
			vm.L.Push(vm.L.Get(1))
			return vm.arithmetic("__unm", func(a, _ float64) float64 { return -a })
		}},
	}
}

// storeField implements "object[key] = value".
func storeField(L *lua.LState) int {
	vm := vmOf(L)
	object, key, value := L.Get(1), L.Get(2), L.Get(3)
	table, isTable := object.(*lua.LTable)
	switch {
	case isTable && table.Metatable == lua.LNil:
		vm.rawSet(table, key, value)
	case isTable:
		slots := arraySlots(table)
		L.SetTable(table, key, value)
		vm.Charge(keyPrice + slotPrice*(arraySlots(table)-slots))
	case L.GetMetaField(object, "__newindex") != lua.LNil:
		L.SetTable(object, key, value)
	default:
		vm.failOperand("index", 1)
	}
	return 0
}

// convertBound converts the start, limit or step of a numeric for loop to a number. Its second argument says which, for
// the error message.
func convertBound(L *lua.LState) int {
	if L.Get(1).Type() == lua.LTNumber {
		L.SetTop(1)
		return 1
	}
	vm := vmOf(L)
	number, ok := vm.asNumber(L.Get(1))
	if !ok {
		caller, _ := vm.scriptFrame(0)
		vm.fail("'for' %s must be a number%s", L.Get(2), vm.blame(caller, caller.operand(0), L.Get(1)))
	}
	return vm.returnNumber(number)
}

// finishTable charges for the table that a constructor made. Any further arguments are an index, followed by values to
// store from that index on.
func finishTable(L *lua.LState) int {
	vm := vmOf(L)
	table := L.Get(1).(*lua.LTable)
	for i := 3; i <= L.GetTop(); i++ {
		table.RawSetInt(L.ToInt(2)+i-3, L.Get(i))
	}
	vm.Charge(tablePrice + slotPrice*arraySlots(table) + keyPrice*keysEverSet(table))
	L.SetTop(1)
	return 1
}

func finishClosure(L *lua.LState) int {
	vmOf(L).Charge(closurePrice + 4*len(L.Get(1).(*lua.LFunction).Upvalues))
	return 1
}
