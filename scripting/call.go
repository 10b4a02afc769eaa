package scripting

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"unicode/utf8"

	lua "github.com/yuin/gopher-lua"

	"dungeonescape/core"
	"dungeonescape/core/rules"
	"dungeonescape/internal/lua51"
	"dungeonescape/internal/problem"
)

const longestText = 10_000

// Work done in Go is charged against a script's budget, in Lua instructions.
const (
	// callCost is charged for any call, plus one instruction for every bytesRead of text.
	callCost  = 4
	bytesRead = 16
	// tableCost is for making a table, and termsCost is for working out a fight's terms.
	tableCost = 24
	termsCost = 24
)

// call is one call from Lua into the API. Its methods unpack the arguments, which are
// counted from 1 as the script wrote them, and raise errors that say how to fix the call.
type call struct {
	r    *Runtime
	l    *lua.LState
	g    *core.Game
	name string
	skip int // 1 for a method, whose receiver comes first
}

func (c call) fail(format string, args ...any) {
	c.l.RaiseError("%s %s", c.name, fmt.Sprintf(format, args...))
}

// exceed is like fail, for a limit that has been passed. A script's pcall cannot catch it.
func (c call) exceed(format string, args ...any) {
	c.r.vm.Exceed("%s %s", c.name, fmt.Sprintf(format, args...))
}

// abortOn ends the script with an error, if there is one. A script's pcall cannot catch it.
func (c call) abortOn(err error) {
	if err != nil {
		c.r.vm.Abort(err)
	}
}

func (c call) arg(n int) lua.LValue { return c.l.Get(n + c.skip) }

func (c call) given(n int) bool { return c.arg(n) != lua.LNil }

func (c call) count() int { return c.l.GetTop() - c.skip }

func (c call) wrong(n int, wanted string) {
	hint := ""
	if !c.given(n) {
		hint = "; check the spelling of the name that gives it"
	}
	c.fail("needs %s as argument %d, but got %s%s", wanted, n, describe(c.arg(n)), hint)
}

func describe(v lua.LValue) string {
	switch v := v.(type) {
	case lua.LString:
		return fmt.Sprintf("%.40q", string(v))
	case lua.LNumber, lua.LBool, *lua.LNilType:
		return lua51.ToString(v)
	}
	return "a " + v.Type().String()
}

func isText(v lua.LValue) bool { return v.Type() == lua.LTString || v.Type() == lua.LTNumber }

func (c call) text(n int) string {
	if text, ok := c.arg(n).(lua.LString); ok && len(text) <= longestText {
		c.r.vm.Charge(len(text) / bytesRead)
		return string(text)
	}
	if !isText(c.arg(n)) {
		c.wrong(n, "text")
	}
	return c.asText(c.arg(n), "its text")
}

func (c call) asText(v lua.LValue, what string) string {
	if !isText(v) {
		c.fail("needs %s to be text, but it is %s", what, describe(v))
	}
	text := lua51.ToString(v)
	if len(text) > longestText {
		c.exceed("got more than the limit of %d bytes as %s; shorten it", longestText, what)
	}
	return text
}

// prose is like text, for text that will be processed a letter at a time. It charges for that work.
func (c call) prose(n int) string {
	text := c.text(n)
	// Unicode's tables are slow.
	c.r.vm.Charge(callCost + len(text)/2 + 8*(len(text)-utf8.RuneCountInString(text)))
	return text
}

func (c call) id(n int) string {
	id := c.text(n)
	if !rules.ValidID(id) {
		c.fail("cannot use %.40q as an id; use lower-case letters, digits, _ and -, starting with a letter", id)
	}
	return id
}

func (c call) number(n int) float64 {
	v, ok := c.arg(n).(lua.LNumber)
	if !ok || math.IsNaN(float64(v)) {
		c.wrong(n, "a number")
	}
	return float64(v)
}

// whole rounds down, so that half the gold needs no math.floor.
func (c call) whole(n int) int {
	return int(max(-rules.MaxCount, min(math.Floor(c.number(n)), rules.MaxCount)))
}

func (c call) wholeOr(n, otherwise int) int {
	if c.given(n) {
		return c.whole(n)
	}
	return otherwise
}

func (c call) between(n, least, most int, what string) int {
	v := c.whole(n)
	if v < least || v > most {
		c.wrong(n, fmt.Sprintf("%s from %d to %d", what, least, most))
	}
	return v
}

// amount is a count of things, 1 if left out.
func (c call) amount(n int) int {
	if !c.given(n) {
		return 1
	}
	return c.between(n, 0, rules.MaxCount, "an amount")
}

func (c call) table(n int) *lua.LTable {
	t, ok := c.arg(n).(*lua.LTable)
	if !ok {
		c.wrong(n, "a table")
	}
	return t
}

func (c call) function(n int) *lua.LFunction {
	fn, ok := c.arg(n).(*lua.LFunction)
	if !ok {
		c.wrong(n, "a function")
	}
	return fn
}

func strayKey(t *lua.LTable, known ...string) error {
	for key, _ := t.Next(lua.LNil); key != lua.LNil; key, _ = t.Next(key) {
		if name := lua51.ToString(key); !slices.Contains(known, name) {
			return fmt.Errorf("has no field %.40q; %s", name, problem.Hint(name, slices.Clone(known)))
		}
	}
	return nil
}

func (c call) onlyKeys(t *lua.LTable, known ...string) {
	if err := strayKey(t, known...); err != nil {
		c.fail("%v", err)
	}
}

// field returns a table's field, which must be nil or of that type.
func (c call) field(t *lua.LTable, key string, wanted lua.LValueType) lua.LValue {
	v := t.RawGetString(key)
	if v != lua.LNil && v.Type() != wanted {
		c.fail("needs %s to be a %s, but it is %s", key, wanted, describe(v))
	}
	return v
}

func (c call) functionField(t *lua.LTable, key string) *lua.LFunction {
	fn, _ := c.field(t, key, lua.LTFunction).(*lua.LFunction)
	return fn
}

func (c call) tableField(t *lua.LTable, key string) *lua.LTable {
	table, _ := c.field(t, key, lua.LTTable).(*lua.LTable)
	return table
}

func (c call) textField(t *lua.LTable, key, otherwise string) string {
	if v := c.field(t, key, lua.LTString); v != lua.LNil {
		return c.asText(v, key)
	}
	return otherwise
}

func (c call) boolField(t *lua.LTable, key string, otherwise bool) bool {
	if v := c.field(t, key, lua.LTBool); v != lua.LNil {
		return v == lua.LTrue
	}
	return otherwise
}

func (c call) listField(t *lua.LTable, key string) []lua.LValue { return itemsOf(c.tableField(t, key)) }

// itemsOf returns the first mostOptions items of a list, which may be nil.
func itemsOf(list *lua.LTable) (items []lua.LValue) {
	for i := 1; list != nil && i <= min(list.Len(), mostOptions); i++ {
		items = append(items, list.RawGetInt(i))
	}
	return items
}

// known returns the index of name in known. If it is not there, the call fails with a suggestion.
func (c call) known(name, what string, known []string) int {
	i := slices.Index(known, name)
	if i < 0 {
		c.fail("knows no %s %.40q; %s", what, name, problem.Hint(name, slices.Clone(known)))
	}
	return i
}

// entryID reads the id of one of a section's entries.
func entryID[T any](c call, n int, what string, entries map[string]T) string {
	id := c.text(n)
	if _, ok := entries[id]; !ok {
		c.known(id, what, slices.Sorted(maps.Keys(entries)))
	}
	return id
}

// script finds the script of a kind with an id.
func (c call) script(kind Kind, id string) *Script {
	s := c.r.lib.byID[kind][id]
	if s == nil {
		c.known(id, kind.Noun(), c.r.lib.IDs(kind))
	}
	return s
}

// Results.

func (c call) push(values ...lua.LValue) int {
	for _, v := range values {
		c.l.Push(v)
	}
	return len(values)
}

func (c call) pushInt(n int) int { return c.push(c.r.vm.Integer(n)) }

func (c call) pushBool(b bool) int { return c.push(lua.LBool(b)) }

// pushText gives nil for no text.
func (c call) pushText(text string) int {
	if text == "" {
		return c.push(lua.LNil)
	}
	return c.push(lua.LString(text))
}

func (c call) pushList(texts []string) int {
	c.r.vm.Charge(tableCost + len(texts))
	list := c.l.CreateTable(len(texts), 0)
	for _, text := range texts {
		list.Append(lua.LString(text))
	}
	return c.push(list)
}
