package scripting

import (
	lua "github.com/yuin/gopher-lua"

	"dungeonescape/core/rules"
)

// valueSize is how many bytes each value of a table for programs counts for, against what a script may say.
const valueSize = 10

// programData copies a table that a script gives beside its words. It returns nil if the table is nil.
func (c call) programData(table *lua.LTable) *rules.Value {
	if table == nil {
		return nil
	}
	budget := dataBudget{values: mostDataValues, bytes: mostDataBytes}
	data, err := budget.tableFromLua(table, 0)
	if err != nil {
		c.fail("was given data %v", err)
	}
	c.speak(valueSize*(mostDataValues-budget.values) + mostDataBytes - budget.bytes)
	return &data
}

// questionData reads the data field of a question's options.
func (c call) questionData(field lua.LValue) *rules.Value {
	table, ok := field.(*lua.LTable)
	if !ok && field != lua.LNil {
		c.fail("needs its data to be a table, but it is %s", describe(field))
	}
	return c.programData(table)
}

// QuestionData returns the data that the waiting script gave with its question, or nil.
func (r *Runtime) QuestionData() *rules.Value { return r.question.data }
