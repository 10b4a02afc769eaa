package scripting

import (
	"math"
	"strconv"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"dungeonescape/core/rules"
)

func diceMethods() []method {
	return []method{
		{"roll", "sides: integer", "integer", rolls, "Rolls a number from 1 to sides.",
			func(c call) int {
				return c.pushInt(c.g.Dice().Roll(c.between(1, 1, rules.MaxCount, "a number of sides")))
			}},
		{"chance", "percent: number|string", "boolean", rolls, "Is true that many times in a hundred. Write less than one as \"0.5%\".", chance},
		{"pick", "list: T[]", "T", rolls, "Draws one of a list, or nil from an empty one.", pick},
		{"shuffle", "list: T[]", "T[]", rolls, "Returns a shuffled copy of a list.", shuffle},
	}
}

func chance(c call) int {
	if text, ok := c.arg(1).(lua.LString); ok && strings.HasSuffix(string(text), "%") {
		if percent, err := strconv.ParseFloat(string(text[:len(text)-1]), 64); err == nil && !math.IsNaN(percent) {
			return c.pushBool(c.g.Dice().Chance(rules.Chance(percent)))
		}
	}
	return c.pushBool(c.g.Dice().Chance(rules.Chance(c.number(1))))
}

func pick(c call) int {
	list := c.table(1)
	length := c.r.vm.Length(list)
	if length == 0 {
		return c.push(lua.LNil)
	}
	return c.push(list.RawGetInt(c.g.Dice().Roll(length)))
}

func shuffle(c call) int {
	list := c.table(1)
	n := c.r.vm.Length(list)
	c.r.vm.Charge(4 * n)
	shuffled := c.l.CreateTable(n, 0)
	for i := 1; i <= n; i++ {
		j := c.g.Dice().Roll(i)
		shuffled.RawSetInt(i, shuffled.RawGetInt(j))
		shuffled.RawSetInt(j, list.RawGetInt(i))
	}
	return c.push(shuffled)
}
