package lua51

import (
	"reflect"

	lua "github.com/yuin/gopher-lua"
)

// This file reads, and never writes, what gopher-lua keeps private. A test
// fails if a new version moves any of it.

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

// MayHoldMore reports whether a table might have other entries than some of
// its values, which may be nil. It costs less than a step of walking the table.
func MayHoldMore(t *lua.LTable, values ...lua.LValue) bool {
	known := 0
	for _, value := range values {
		if value != lua.LNil {
			known++
		}
	}
	return arraySlots(t)+keysEverSet(t) > known
}
