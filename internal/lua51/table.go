package lua51

import (
	"iter"
	"math"

	lua "github.com/yuin/gopher-lua"
)

// item reads table[index]. RawGetInt alone sees only the array.
func item(table *lua.LTable, index int) lua.LValue {
	if 0 < index && index < lua.MaxArrayIndex {
		return table.RawGetInt(index)
	}
	return table.RawGetH(lua.LNumber(index))
}

// border returns the length of a table: 0 or an index that holds a value, where the next index holds none. It replaces
// LTable.Len, which scans every emptied slot and ignores items beyond the array part. When holes allow several answers,
// the choice depends only on the contents, so a table restored from a save keeps its length.
func border(table *lua.LTable) int {
	const widestHole = 3 // so that #{f()} counts results such as "nil, message"
	length := borderFrom(table, 0)
	for index := length + widestHole + 1; index > length+1; index-- {
		if item(table, index) != lua.LNil {
			return borderFrom(table, index)
		}
	}
	return length
}

// borderFrom finds a border by searching upward from full, which is 0 or an index that holds a value.
func borderFrom(table *lua.LTable, full int) int {
	empty := full + 1
	for empty < math.MaxInt32/2 && item(table, empty) != lua.LNil {
		full, empty = empty, empty*2
	}
	for empty-full > 1 {
		if middle := full + (empty-full)/2; item(table, middle) == lua.LNil {
			empty = middle
		} else {
			full = middle
		}
	}
	return full
}

// entries visits a table in the order of pairs. LTable.ForEach's order is random.
func entries(table *lua.LTable) iter.Seq2[lua.LValue, lua.LValue] {
	return func(yield func(key, value lua.LValue) bool) {
		for key, value := table.Next(lua.LNil); key != lua.LNil && yield(key, value); {
			key, value = table.Next(key)
		}
	}
}

// rawSet assigns without metamethods, and charges for any memory that the table gains.
func (vm *VM) rawSet(table *lua.LTable, key, value lua.LValue) {
	number, isNumber := key.(lua.LNumber)
	if index := float64(number); isNumber && index == math.Trunc(index) && math.Abs(index) < math.MaxInt32 {
		vm.setItem(table, int(index), value)
		return
	}
	if text, ok := key.(lua.LString); ok {
		vm.chargeBytes(len(text) / 4) // for hashing it
	}
	if value != lua.LNil && table.RawGet(key) == lua.LNil {
		vm.Charge(keyPrice)
	}
	vm.L.RawSet(table, key, value)
}

func (vm *VM) setItem(table *lua.LTable, index int, value lua.LValue) {
	switch {
	case item(table, index) != lua.LNil:
	case value == lua.LNil:
		return // gopher-lua would lengthen the array just to store nil
	case 0 < index && index < lua.MaxArrayIndex:
		vm.Charge(slotPrice * (index - arraySlots(table)))
	default:
		vm.Charge(keyPrice)
	}
	table.RawSetInt(index, value)
}

// step calls LTable.Next, and charges for the empty array slots that it skips.
func (vm *VM) step(table *lua.LTable, key lua.LValue) (nextKey, value lua.LValue) {
	nextKey, value = table.Next(key)
	from, inArray := arrayIndex(key)
	if inArray || key == lua.LNil {
		to, stillInArray := arrayIndex(nextKey)
		if !stillInArray {
			to = arraySlots(table)
		}
		vm.Charge((to - from) / 16)
	}
	return nextKey, value
}

func arrayIndex(key lua.LValue) (int, bool) {
	if number, ok := key.(lua.LNumber); ok && 1 <= number && number < lua.LNumber(lua.MaxArrayIndex) {
		return int(number), true
	}
	return 0, false
}

// Length calls LTable.Len, and charges for the emptied slots that it scans.
func (vm *VM) Length(table *lua.LTable) int {
	length := table.Len()
	vm.Charge((arraySlots(table) - length) / 4)
	return length
}
