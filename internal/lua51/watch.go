package lua51

import (
	"math"
	"reflect"

	lua "github.com/yuin/gopher-lua"
)

// Watch is a snapshot of a script's variables and tables. If none has changed, running the script again is the same as
// running a fresh copy. Use a Watch only on its VM's goroutine.
type Watch struct {
	upvalues []watchedUpvalue
	tables   []watchedTable
}

// route is how a value was first reached.
type route struct {
	// name is the last variable on the way, and owner is the function that has it.
	name  string
	owner *lua.FunctionProto
	// holder is 1 + the index of the table that holds the value, or 0 if a variable does.
	holder int
}

type watchedUpvalue struct {
	route
	cell  *lua.Upvalue
	value lua.LValue
}

type watchedTable struct {
	route
	isEnv     bool // a table of globals, whose keys are reported as variable names
	table     *lua.LTable
	metatable lua.LValue
	// parts holds the sizes of the table's internal slices and maps. They reveal an added key, even if it was removed
	// again.
	parts  []watchedPart
	items  []lua.LValue
	fields []watchedField
}

type watchedPart struct {
	live reflect.Value
	size int
}

type watchedField struct{ key, value lua.LValue }

type reached struct {
	route
	value lua.LValue
}

// Watch takes a snapshot of everything reachable from roots: tables, their metatables, closures, and their upvalues and
// globals. It skips userdata, and the shared read-only tables.
func (vm *VM) Watch(roots ...lua.LValue) *Watch {
	w := &Watch{}
	var queue []reached
	seen := map[lua.LValue]bool{vm.envMetatable: true}
	reach := func(by route, value lua.LValue) {
		switch value.(type) {
		case *lua.LTable, *lua.LFunction:
			if !seen[value] {
				seen[value] = true
				queue = append(queue, reached{by, value})
			}
		}
	}
	for _, root := range roots {
		reach(route{}, root)
	}
	cells := map[*lua.Upvalue]bool{}
	for ; len(queue) > 0; queue = queue[1:] {
		switch value := queue[0].value.(type) {
		case *lua.LTable:
			if vm.frozen[value] == nil {
				w.addTable(watchedTable{route: queue[0].route, isEnv: vm.isEnv(value), table: value}, reach)
			}
		case *lua.LFunction:
			if !value.IsG {
				reach(route{}, value.Env)
			}
			for i, cell := range value.Upvalues {
				by := queue[0].route
				if !value.IsG {
					by = route{name: value.Proto.DbgUpvalues[i], owner: value.Proto}
				}
				if !cells[cell] {
					cells[cell] = true
					w.upvalues = append(w.upvalues, watchedUpvalue{by, cell, cell.Value()})
					reach(by, cell.Value())
				}
			}
		}
	}
	return w
}

func (w *Watch) addTable(t watchedTable, reach func(by route, value lua.LValue)) {
	within := route{t.name, t.owner, len(w.tables) + 1}
	t.metatable = t.table.Metatable
	reach(within, t.metatable)
	t.items = make([]lua.LValue, arraySlots(t.table))
	for i := range t.items {
		t.items[i] = t.table.RawGetInt(i + 1)
	}
	for key, value := range entries(t.table) {
		within.name = t.nameOf(key)
		reach(within, key)
		reach(within, value)
		if t.table.RawGetH(key) != lua.LNil {
			t.fields = append(t.fields, watchedField{key, value})
		}
	}
	parts := []int{arrayField, keysField}
	if keysEverSet(t.table) > len(t.fields) { // setting a removed key again doesn't lengthen the list of keys
		parts = append(parts, dictField, strdictField)
	}
	for _, field := range parts {
		live := tableField(t.table, field)
		t.parts = append(t.parts, watchedPart{live, live.Len()})
	}
	w.tables = append(w.tables, t)
}

func (t *watchedTable) nameOf(key lua.LValue) string {
	if name, ok := key.(lua.LString); ok && t.isEnv {
		return string(name)
	}
	return t.name
}

// Changed reports whether anything recorded differs now, and the name of the
// variable that holds it, or "" if that is not known.
func (w *Watch) Changed() (name string, changed bool) {
	for i := range w.upvalues {
		if upvalue := &w.upvalues[i]; !identical(upvalue.cell.Value(), upvalue.value) {
			return upvalue.name, true
		}
	}
	for i := range w.tables {
		if name, changed := w.tables[i].changed(); changed {
			return name, true
		}
	}
	return "", false
}

func (t *watchedTable) changed() (name string, changed bool) {
	for _, field := range t.fields {
		if !identical(t.table.RawGetH(field.key), field.value) {
			return t.nameOf(field.key), true
		}
	}
	for i := range t.parts {
		if part := &t.parts[i]; part.live.Len() != part.size {
			return t.nameOf(t.addedKey()), true
		}
	}
	for i, value := range t.items {
		if !identical(t.table.RawGetInt(i+1), value) {
			return t.name, true
		}
	}
	if t.table.Metatable != t.metatable {
		return t.name, true
	}
	return "", false
}

// addedKey returns a key that is not in the snapshot, or nil if the added key has since been removed.
func (t *watchedTable) addedKey() lua.LValue {
	recorded := map[lua.LValue]bool{}
	for _, field := range t.fields {
		recorded[field.key] = true
	}
	for key := range entries(t.table) {
		if !recorded[key] && t.table.RawGetH(key) != lua.LNil {
			return key
		}
	}
	return lua.LNil
}

// identical is like ==, except that NaN equals itself and 0 differs from -0.
func identical(a, b lua.LValue) bool {
	switch a := a.(type) {
	case lua.LNumber:
		b, ok := b.(lua.LNumber)
		return ok && math.Float64bits(float64(a)) == math.Float64bits(float64(b))
	case lua.LString:
		b, ok := b.(lua.LString)
		return ok && a == b
	}
	return a == b
}
