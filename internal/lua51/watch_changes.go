package lua51

import (
	"slices"

	lua "github.com/yuin/gopher-lua"
)

// Change is a variable or a table that differs from what a Watch recorded.
type Change struct {
	// Name is the variable that holds it, or "" if that is not known.
	Name string
	// Files are those whose code it may belong to, the likeliest first: the files that define the methods of the table
	// and of the tables that hold it, and then the file that has the variable.
	Files []string
}

// Changes is like Changed, but lists every difference and says whose it is.
func (w *Watch) Changes() (changes []Change) {
	for _, upvalue := range w.upvalues {
		if !identical(upvalue.cell.Value(), upvalue.value) {
			changes = append(changes, Change{upvalue.name, upvalue.ownerFile()})
		}
	}
	for i := range w.tables {
		name, changed := w.tables[i].changed()
		if !changed {
			continue
		}
		if w.tables[i].isEnv {
			changes = append(changes, w.tables[i].changedGlobals()...)
			continue
		}
		var files []string
		for at := i + 1; at > 0 && !w.tables[at-1].isEnv; at = w.tables[at-1].holder {
			files = append(files, methodFiles(w.tables[at-1].table)...)
		}
		changes = append(changes, Change{name, append(files, w.tables[i].ownerFile()...)})
	}
	return changes
}

// changedGlobals lists the globals whose values differ. One that was set and then cleared again is no change.
func (t *watchedTable) changedGlobals() (changes []Change) {
	recorded := map[lua.LValue]bool{}
	for _, field := range t.fields {
		recorded[field.key] = true
		if !identical(t.table.RawGetH(field.key), field.value) {
			changes = append(changes, Change{Name: t.nameOf(field.key)})
		}
	}
	for key, value := range entries(t.table) {
		if i, isIndex := key.(lua.LNumber); !recorded[key] && !(isIndex && i >= 1 && int(i) <= len(t.items) && identical(t.items[int(i)-1], value)) {
			changes = append(changes, Change{Name: t.nameOf(key)})
		}
	}
	return changes
}

func (r route) ownerFile() []string {
	if r.owner == nil {
		return nil
	}
	return []string{r.owner.SourceName}
}

// methodFiles lists the files that define the functions in a table, and in the tables that it inherits from.
func methodFiles(object *lua.LTable) (files []string) {
	const mostAncestors = 16
	family := []*lua.LTable{object}
	for i := 0; i < min(len(family), mostAncestors); i++ {
		for _, value := range entries(family[i]) {
			if fn, ok := value.(*lua.LFunction); ok && !fn.IsG && !slices.Contains(files, fn.Proto.SourceName) {
				files = append(files, fn.Proto.SourceName)
			}
		}
		for _, parent := range []lua.LValue{family[i].Metatable, family[i].RawGetString("__index")} {
			if table, ok := parent.(*lua.LTable); ok && !slices.Contains(family, table) {
				family = append(family, table)
			}
		}
	}
	return files
}
