package scripting

import (
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"dungeonescape/core"
	"dungeonescape/internal/lang"
	"dungeonescape/internal/lua51"
	"dungeonescape/internal/problem"
)

// sentence fills the places of a text, in English. The player is shown its translation, which the script never sees.
func (r *Runtime) sentence(l *lua.LState) int {
	c := call{r: r, l: l, name: "sentence"}
	template, size := c.text(1), 0
	if !c.given(2) {
		return c.push(lua.LString(template))
	}
	values := c.table(2)
	// A place may hold a list, and nil or false stand for nothing. This never fails, since a translation may read other places.
	valueIn := func(place string) (texts []string) {
		switch value := values.RawGetString(place).(type) {
		case *lua.LTable:
			for i := 1; isText(value.RawGetInt(i)); i++ {
				texts = append(texts, lua51.ToString(value.RawGetInt(i)))
			}
		case lua.LBool:
			texts = map[lua.LBool][]string{true: {"1"}}[value]
		case lua.LString, lua.LNumber:
			texts = []string{lua51.ToString(value)}
		}
		return texts
	}
	text := lang.Fill(template, func(place string) string {
		texts := valueIn(place)
		if texts == nil && values.RawGetString(place) == lua.LNil && !strings.Contains(template, " "+place+":") {
			c.fail("has no value for {%s}; add %[1]s = ... to its table", place)
		}
		text := strings.Join(texts, ", ")
		r.vm.Charge(1 + len(texts) + len(text)/bytesRead)
		size += len(text)
		if size > mostSaid {
			c.exceed("is past the limit of %d KB; say less at once", mostSaid/1000)
		}
		return text
	})
	r.vm.Charge(callCost + len(template)/bytesRead)
	lang.Compose(text, template, func(place string) string {
		return strings.Join(problem.Names(valueIn(place), r.shown), ", ")
	})
	return c.push(lua.LString(text))
}

// shown translates a value, unless it is a member's name.
func (r *Runtime) shown(value string) string {
	if r.game != nil && slices.ContainsFunc(slices.Concat(r.game.Party, r.game.Graves), func(m core.Member) bool { return m.Name == value }) {
		return value
	}
	return lang.Shown(value)
}
