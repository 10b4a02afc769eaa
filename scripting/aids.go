package scripting

import (
	"strings"

	lua "github.com/yuin/gopher-lua"

	"dungeonescape/core"
	"dungeonescape/internal/textfile"
)

// These limits keep a question's aids small enough for a screen.
const (
	mostKeys    = 40
	mostRows    = 100
	mostColumns = 12
)

// aids reads the options of a question that help a person to answer it.
func (c call) aids(opts *lua.LTable) core.Aids {
	a := core.Aids{Keys: c.shortTexts(c.listField(opts, "keys"), mostKeys, "its keys"), Once: c.boolField(opts, "once", false)}
	if length, given := c.field(opts, "length", lua.LTNumber).(lua.LNumber); given {
		a.Length = int(length)
		if a.Length < 1 || a.Length > core.MaxLine || lua.LNumber(a.Length) != length {
			c.fail("needs its length to be a whole number of keys, but it is %s", describe(length))
		}
	}
	if a.Keys == nil && (a.Once || a.Length > 0) {
		c.fail(`has length or once, but no keys; add them, as in keys = { 1, 2, 3 }`)
	}
	if way := c.tableField(opts, "way_out"); way != nil {
		c.onlyKeys(way, "answer", "label")
		a.WayOut = &core.WayOut{Answer: textfile.Line(c.textField(way, "answer", "")), Label: textfile.Line(c.textField(way, "label", ""))}
		if a.WayOut.Answer == "" || a.WayOut.Label == "" {
			c.fail(`needs its way_out to have an answer and a label, as in { answer = "leave", label = "Back away" }`)
		}
	}
	a.Drawing = strings.Trim(textfile.Clean(c.textField(opts, "drawing", "")), "\n")
	c.speak(len(a.Drawing))
	rows := c.listField(opts, "rows")
	if len(rows) > mostRows {
		c.fail("has more than the limit of %d rows; leave out the oldest", mostRows)
	}
	for _, row := range rows {
		cells, isList := row.(*lua.LTable)
		if !isList {
			c.fail(`needs each of its rows to be a list, as in rows = { { "Guess", "Right" }, { "123", 2 } }`)
		}
		a.Rows = append(a.Rows, append([]string{}, c.shortTexts(itemsOf(cells), mostColumns, "the cells of a row")...))
	}
	return a
}

// shortTexts reads a list of at most some number of one-line texts.
func (c call) shortTexts(values []lua.LValue, most int, what string) (texts []string) {
	if len(values) > most {
		c.fail("has too many of %s; the limit is %d", what, most)
	}
	for _, v := range values {
		text := textfile.Line(c.asText(v, "each of "+what))
		if len(text) > longestLabel {
			c.fail("needs each of %s to be at most %d bytes; shorten them", what, longestLabel)
		}
		texts = append(texts, text)
	}
	return texts
}
