package lua51

import (
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"
)

func tableFunctions() []builtin {
	return []builtin{
		{"concat", (*VM).tableConcat},
		{"insert", (*VM).tableInsert},
		{"maxn", (*VM).tableMaxn},
		{"remove", (*VM).tableRemove},
		{"sort", (*VM).tableSort},
		{"getn", func(vm *VM) int { return vm.returnInt(border(vm.readableArg(1))) }},
	}
}

func (vm *VM) tableConcat() int {
	table, separator := vm.readableArg(1), ""
	if vm.hasArg(2) {
		separator = vm.stringArg(2)
	}
	var parts []string
	size := -len(separator)
	for i, last := vm.intArgOr(3, 1), vm.intArgOr(4, border(table)); i <= last; i++ {
		vm.Charge(2)
		part, ok := vm.asString(item(table, i))
		if !ok {
			vm.fail("invalid value (%s) at index %d in table for 'concat'", item(table, i).Type(), i)
		}
		parts, size = append(parts, part), size+len(separator)+len(part)
		vm.checkStringSize(size)
	}
	vm.chargeString(size)
	return vm.returns(lua.LString(strings.Join(parts, separator)))
}

func (vm *VM) tableInsert() int {
	table := vm.writableArg(1)
	end := border(table) + 1
	position := end
	switch vm.L.GetTop() {
	case 2:
	case 3:
		position = vm.intArg(2)
	default:
		vm.fail("wrong number of arguments to 'insert'")
	}
	for i := end; i > position; i-- {
		vm.moveItem(table, i-1, i)
	}
	vm.setItem(table, position, vm.L.Get(-1))
	return 0
}

func (vm *VM) tableRemove() int {
	table := vm.writableArg(1)
	last := border(table)
	position := vm.intArgOr(2, last)
	if position < 1 || position > last {
		return 0
	}
	removed := item(table, position)
	for i := position; i < last; i++ {
		vm.moveItem(table, i+1, i)
	}
	vm.setItem(table, last, lua.LNil)
	return vm.returns(removed)
}

// moveItem copies one item of a table to another index. Moves within the array part are charged little, so that a list
// can serve as a queue.
func (vm *VM) moveItem(table *lua.LTable, from, to int) {
	switch {
	case to < 1 || to >= lua.MaxArrayIndex:
		vm.Charge(4)
	case to%4 == 0:
		vm.Charge(1)
	}
	vm.setItem(table, to, item(table, from))
}

func (vm *VM) tableMaxn() int {
	table := vm.readableArg(1)
	vm.Charge(arraySlots(table) + 2*keysEverSet(table))
	var greatest lua.LNumber
	for key := range entries(table) {
		if number, ok := key.(lua.LNumber); ok {
			greatest = max(greatest, number)
		}
	}
	return vm.returns(greatest)
}

// tableSort implements table.sort. It is stable, so the order of equal items is the same everywhere.
func (vm *VM) tableSort() int {
	table := vm.writableArg(1)
	less := vm.lessThan
	if vm.hasArg(2) {
		order := vm.functionArg(2)
		less = func(a, b lua.LValue) bool { return lua.LVAsBool(vm.Apply(order, a, b)) }
	}
	length := border(table)
	vm.Charge(slotPrice * length)
	items := make([]lua.LValue, length)
	for i := range items {
		items[i] = item(table, i+1)
	}
	mergeSort(items, less)
	for i, value := range items {
		vm.setItem(table, i+1, value)
	}
	return 0
}

// mergeSort is used instead of Go's sorts, whose sequence of comparisons may change between Go versions. A script can
// observe each comparison, and is charged for it.
func mergeSort(items []lua.LValue, less func(a, b lua.LValue) bool) {
	if len(items) < 2 {
		return
	}
	left, right := slices.Clone(items[:len(items)/2]), items[len(items)/2:]
	mergeSort(left, less)
	mergeSort(right, less)
	for i := 0; len(left) > 0; i++ {
		if len(right) > 0 && less(right[0], left[0]) {
			items[i], right = right[0], right[1:]
		} else {
			items[i], left = left[0], left[1:]
		}
	}
}

func (vm *VM) lessThan(a, b lua.LValue) bool {
	vm.Charge(2)
	if a.Type() == b.Type() {
		switch a := a.(type) {
		case lua.LNumber:
			return a < b.(lua.LNumber)
		case lua.LString:
			vm.chargeBytes(len(a) / 4)
			return a < b.(lua.LString)
		}
		if handler := vm.L.GetMetaField(a, "__lt"); handler != lua.LNil && handler == vm.L.GetMetaField(b, "__lt") {
			return lua.LVAsBool(vm.Apply(handler, a, b))
		}
	}
	vm.fail("%s", incomparable(a, b))
	return false
}
