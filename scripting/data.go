package scripting

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"dungeonescape/core/rules"
)

// Limits of one mod's game.data. It goes into every snapshot.
const (
	mostDataValues = 20_000
	mostDataBytes  = 1 << 20
	deepestData    = 50
)

// openData is a mod's game.data while scripts run. Between calls it is plain
// data in the game, so a resumed game builds exactly the same tables.
type openData struct {
	mod   string
	table *lua.LTable
}

// storedData finds a mod's data in the game. It remembers the index, since there may be many mods.
func (r *Runtime) storedData(mod string) (index int, data rules.Value) {
	fields := r.game.Data.Fields
	i, known := r.dataAt[mod]
	if !known || i >= len(fields) || fields[i].Key.Text != mod {
		for i = 0; i < len(fields) && fields[i].Key.Text != mod; {
			i++
		}
		r.dataAt[mod] = i
	}
	if i < len(fields) && fields[i].Value.Kind == rules.TableValue {
		return i, fields[i].Value
	}
	return -1, rules.Value{Kind: rules.TableValue}
}

// openData returns the running mod's game.data. A part names another of the mod's tables that is saved in the same way.
func (r *Runtime) openData(part string) *openData {
	mod := r.dataOwner() + part
	r.remembers, r.holding.readData = true, including(r.holding.readData, r.script)
	isMod := func(d openData) bool { return d.mod == mod }
	if i := slices.IndexFunc(r.data, isMod); i >= 0 {
		return &r.data[i]
	}
	_, stored := r.storedData(mod)
	if r.main != nil {
		// A script that is waiting in the main runtime has not stored its changes yet.
		if i := slices.IndexFunc(r.main.data, isMod); i >= 0 {
			stored, _ = (&dataBudget{values: mostDataValues, bytes: mostDataBytes}).tableFromLua(r.main.data[i].table, 0)
		}
	}
	r.data = append(r.data, openData{mod, toLua(r.vm.L, &stored).(*lua.LTable)})
	return &r.data[len(r.data)-1]
}

// membersPart is added to a mod's name to get the key of its tables for each member. It cannot clash, since no mod's name has a line break.
const membersPart = "\nmembers"

// closeData stores what scripts left in game.data, unless they failed.
func (r *Runtime) closeData(s *Script, pure bool, failure error) error {
	open := r.data
	r.data = r.data[:0]
	if failure != nil {
		return failure
	}
	for _, d := range open {
		budget := dataBudget{values: mostDataValues, bytes: mostDataBytes}
		data, err := budget.fromLua(d.table, 0)
		if err != nil {
			return s.fault("%q left game.data %v", s.ID, err)
		}
		if strings.HasSuffix(d.mod, membersPart) {
			// Reading a member's table creates an empty one, which must not count as a change.
			data.Fields = slices.DeleteFunc(data.Fields, func(f rules.Field) bool { return len(f.Value.List)+len(f.Value.Fields) == 0 })
		}
		i, stored := r.storedData(d.mod)
		if pure {
			if r.main == nil && !same(data, stored) {
				return s.fault("a condition of %q changes game.data; menus and Tab call it, so move the change into run", s.ID)
			}
			continue
		}
		fields := r.game.Data.Fields
		if i < 0 {
			i, fields = len(fields), append(fields, rules.Field{Key: rules.Value{Kind: rules.TextValue, Text: d.mod}})
		}
		fields[i].Value = data
		r.game.Data = rules.Value{Kind: rules.TableValue, Fields: fields}
	}
	return nil
}

// same compares two values. Unlike ==, it takes NaN to equal NaN.
func same(a, b rules.Value) bool {
	return a.Kind == b.Kind && a.Bool == b.Bool && a.Text == b.Text && (a.Number == b.Number || math.IsNaN(a.Number) && math.IsNaN(b.Number)) &&
		slices.EqualFunc(a.List, b.List, same) &&
		slices.EqualFunc(a.Fields, b.Fields, func(f, g rules.Field) bool { return same(f.Key, g.Key) && same(f.Value, g.Value) })
}

func toLua(l *lua.LState, v *rules.Value) lua.LValue {
	switch v.Kind {
	case rules.BoolValue:
		return lua.LBool(v.Bool)
	case rules.NumberValue:
		return lua.LNumber(v.Number)
	case rules.TextValue:
		return lua.LString(v.Text)
	case rules.TableValue:
		t := l.CreateTable(len(v.List), len(v.Fields))
		for i := range v.List {
			t.RawSetInt(i+1, toLua(l, &v.List[i]))
		}
		for i := range v.Fields {
			t.RawSet(toLua(l, &v.Fields[i].Key), toLua(l, &v.Fields[i].Value))
		}
		return t
	}
	return lua.LNil
}

type dataBudget struct{ values, bytes int }

func (b *dataBudget) fromLua(value lua.LValue, depth int) (rules.Value, error) {
	b.values--
	if b.values < 0 || b.bytes < 0 {
		return rules.Value{}, fmt.Errorf("past the limit of %d values or 1 MiB of text; keep less in it", mostDataValues)
	}
	switch v := value.(type) {
	case lua.LBool:
		return rules.Value{Kind: rules.BoolValue, Bool: bool(v)}, nil
	case lua.LNumber:
		return rules.Value{Kind: rules.NumberValue, Number: float64(v)}, nil
	case lua.LString:
		b.bytes -= len(v)
		if b.bytes < 0 {
			return b.fromLua(v, depth)
		}
		return rules.Value{Kind: rules.TextValue, Text: string(v)}, nil
	case *lua.LTable:
		return b.tableFromLua(v, depth)
	}
	return rules.Value{}, fmt.Errorf("holding %s, which cannot be saved; keep only strings, numbers, booleans and tables in it", describe(value))
}

func (b *dataBudget) tableFromLua(t *lua.LTable, depth int) (rules.Value, error) {
	table := rules.Value{Kind: rules.TableValue}
	if depth == deepestData {
		return table, fmt.Errorf("holding itself, or nested more than %d deep; keep it a tree", deepestData)
	}
	if t.Metatable != lua.LNil {
		return table, errors.New("holding a table with a metatable, which cannot be saved; keep plain tables in it")
	}
	for key, value := t.Next(lua.LNil); key != lua.LNil; key, value = t.Next(key) {
		v, err := b.fromLua(value, depth+1)
		if err != nil {
			return table, err
		}
		if n, ok := key.(lua.LNumber); ok && n == lua.LNumber(len(table.List)+1) {
			table.List = append(table.List, v)
			continue
		}
		k, err := b.fromLua(key, depth+1)
		if err == nil && k.Kind == rules.TableValue {
			err = errors.New("with a table as a key, which cannot be saved; use strings or numbers as keys")
		}
		if err != nil {
			return table, err
		}
		table.Fields = append(table.Fields, rules.Field{Key: k, Value: v})
	}
	return table, nil
}
