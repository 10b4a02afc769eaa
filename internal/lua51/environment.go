package lua51

import lua "github.com/yuin/gopher-lua"

const cannotChange = "%s is shared by every script and cannot be changed; keep your own values in a local table"

// NewEnv returns a new table of globals. It inherits the standard library and the names added by Define. Assigning to
// one of those names affects only this table.
func (vm *VM) NewEnv() *lua.LTable {
	env := vm.L.CreateTable(0, 1)
	env.RawSetString("_G", env)
	env.Metatable = vm.envMetatable
	return env
}

// Define adds a global to every environment. A table is copied deeply, without metatables, and scripts get a read-only
// view of the copy.
func (vm *VM) Define(name string, value lua.LValue) {
	vm.globals.RawSetString(name, vm.frozenCopy(name, value, map[*lua.LTable]*lua.LTable{}))
}

func (vm *VM) frozenCopy(name string, value lua.LValue, views map[*lua.LTable]*lua.LTable) lua.LValue {
	table, ok := value.(*lua.LTable)
	if !ok || vm.frozen[table] != nil {
		return value
	}
	if views[table] == nil {
		contents := vm.L.CreateTable(0, 1)
		views[table] = vm.freeze(name, contents)
		for key, item := range entries(table) {
			contents.RawSet(vm.frozenCopy(name, key, views), vm.frozenCopy(name, item, views))
		}
	}
	return views[table]
}

// freeze returns a read-only view of contents. The view is an empty table, so every assignment reaches its __newindex,
// which raises an error. Library functions handle views through readable and writable.
func (vm *VM) freeze(name string, contents *lua.LTable) *lua.LTable {
	metatable := vm.indexing(contents)
	metatable.RawSetString("__newindex", vm.function(func(vm *VM) int {
		vm.fail(cannotChange, quote(name))
		return 0
	}))
	view := vm.L.CreateTable(0, 0)
	view.Metatable = metatable
	vm.frozen[view] = contents
	return view
}

// indexing returns a metatable that looks missing keys up in fallback.
func (vm *VM) indexing(fallback *lua.LTable) *lua.LTable {
	metatable := vm.L.CreateTable(0, 2)
	metatable.RawSetString("__index", fallback)
	return metatable
}

// readable returns the table to use for raw reads: the contents of a read-only view, or else the table itself.
func (vm *VM) readable(table *lua.LTable) *lua.LTable {
	if table.Metatable != lua.LNil {
		if contents := vm.frozen[table]; contents != nil {
			return contents
		}
	}
	return table
}

// writable returns table, or raises an error if it is a read-only view.
func (vm *VM) writable(table *lua.LTable) *lua.LTable {
	if vm.readable(table) != table {
		vm.Apply(vm.L.GetMetaField(table, "__newindex"))
	}
	return table
}

func (vm *VM) isEnv(table *lua.LTable) bool { return table.Metatable == vm.envMetatable }

// getMetatable implements getmetatable. It hides the metatables that the VM or the host relies on.
func (vm *VM) getMetatable() int {
	switch value := vm.anyArg(1).(type) {
	case lua.LString:
		return vm.returns(vm.stringMetatable)
	case *lua.LTable:
		if !vm.isEnv(value) && vm.frozen[value] == nil {
			return vm.returns(vm.L.GetMetatable(value))
		}
	}
	return vm.returns(lua.LNil)
}

func (vm *VM) setMetatable() int {
	table, metatable := vm.writableArg(1), vm.L.Get(2)
	switch {
	case vm.L.GetTop() < 2 || metatable != lua.LNil && metatable.Type() != lua.LTTable:
		vm.failArg(2, "nil or table expected")
	case vm.isEnv(table):
		vm.fail("the metatable of _G holds the library and cannot be changed; use a table of your own")
	case vm.L.GetMetaField(table, "__metatable") != lua.LNil:
		vm.fail("cannot change a protected metatable")
	}
	table.Metatable = metatable
	return vm.returns(table)
}
