package lua51

import (
	"reflect"

	lua "github.com/yuin/gopher-lua"
)

// This file uses reflection to read gopher-lua's private fields, and never writes them. A test fails if a new version
// of gopher-lua moves any of them.

// The fields of lua.LTable.
const (
	arrayField = iota + 1
	dictField
	strdictField
	keysField
)

func tableField(table *lua.LTable, field int) reflect.Value {
	return reflect.ValueOf(table).Elem().Field(field)
}

// arraySlots counts the slots of a table's array, the empty ones too.
func arraySlots(table *lua.LTable) int { return tableField(table, arrayField).Len() }

// keysEverSet counts the keys outside the array. A removed key keeps its place
// in the order of pairs, and so still counts.
func keysEverSet(table *lua.LTable) int { return tableField(table, keysField).Len() }

// runningInstruction returns the index of the instruction that a frame is at,
// or -1 if it has not started.
func runningInstruction(debug *lua.Debug) int {
	return int(reflect.ValueOf(debug).Elem().FieldByName("frame").Elem().FieldByName("Pc").Int()) - 1
}

// MayHoldMore reports whether t might have entries other than the given values, which the caller has read from it. Nil
// values are ignored. It is cheaper than one step of iterating over the table.
func MayHoldMore(t *lua.LTable, values ...lua.LValue) bool {
	known := 0
	for _, value := range values {
		if value != lua.LNil {
			known++
		}
	}
	return arraySlots(t)+keysEverSet(t) > known
}
