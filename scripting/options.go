package scripting

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"

	lua "github.com/yuin/gopher-lua"

	"dungeonescape/core"
	"dungeonescape/internal/lua51"
	"dungeonescape/internal/textfile"
)

const (
	mostOptions  = 200
	longestLabel = 500
	longestID    = 40
)

// readOptions appends a script's menu to options.
func readOptions(list *lua.LTable, options []core.Option) ([]core.Option, error) {
	if list.Len() > mostOptions {
		return nil, fmt.Errorf("it has more than the limit of %d options; offer fewer", mostOptions)
	}
	for i := 1; i <= list.Len(); i++ {
		o, err := readOption(list.RawGetInt(i))
		if err != nil {
			return nil, fmt.Errorf("option %d %w", i, err)
		}
		// An id must mean this option and no other when it is typed back.
		numeric := strings.Trim(o.ID, "0123456789") == ""
		taken := slices.ContainsFunc(options, func(other core.Option) bool { return other.ID == o.ID })
		if numeric || taken || len(o.ID) > longestID || o.ID == core.Cancel {
			o.ID = strconv.Itoa(i)
		}
		options = append(options, o)
	}
	return options, nil
}

func readOption(v lua.LValue) (o core.Option, err error) {
	label, id := v, v
	if t, ok := v.(*lua.LTable); ok {
		if err := strayKey(t, "label", "id", "odds", "flees"); err != nil {
			return o, err
		}
		label, id = t.RawGetString("label"), optionValue(t)
		odds := t.RawGetString("odds")
		if o.Odds, o.HasOdds = asOdds(odds); !o.HasOdds && odds != lua.LNil {
			return o, fmt.Errorf("has the odds %s; give a number from 0 to 100", describe(odds))
		}
		o.Flees = lua.LVAsBool(t.RawGetString("flees"))
	}
	if !isText(label) || !isText(id) {
		return o, fmt.Errorf("is %s; give text, or a table with a label", describe(label))
	}
	if o.Label = textfile.Line(lua51.ToString(label)); len(o.Label) > longestLabel {
		return o, fmt.Errorf("is longer than the limit of %d bytes; shorten it", longestLabel)
	}
	o.ID = slug(lua51.ToString(id))
	return o, nil
}

// optionValue is what an action's run is given for an option.
func optionValue(v lua.LValue) lua.LValue {
	t, ok := v.(*lua.LTable)
	if !ok {
		return v
	}
	if id := t.RawGetString("id"); id != lua.LNil {
		return id
	}
	return t.RawGetString("label")
}

func slug(text string) string {
	if core.ValidID(text) {
		return text
	}
	words := strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return r != '_' && !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	return strings.Join(words, "-")
}

func asOdds(v lua.LValue) (core.Chance, bool) {
	n, ok := v.(lua.LNumber)
	if !ok || math.IsNaN(float64(n)) {
		return 0, false
	}
	return core.Chance(max(0, min(n, 100))), true
}

// solutionAmong reads a solution that is an index, an id or a label.
func solutionAmong(options []core.Option, solution lua.LValue) (string, error) {
	if solution == lua.LNil {
		return "", nil
	}
	index, isIndex := solution.(lua.LNumber)
	for i, o := range options {
		if isIndex && index == lua.LNumber(i+1) {
			return o.ID, nil
		}
	}
	text := lua51.ToString(solution)
	if i := slices.IndexFunc(options, func(o core.Option) bool { return strings.EqualFold(o.Label, text) }); i >= 0 {
		return options[i].ID, nil
	}
	if i := slices.IndexFunc(options, func(o core.Option) bool { return o.ID == slug(text) }); i >= 0 {
		return options[i].ID, nil
	}
	return "", fmt.Errorf("the solution %s is none of the options; give an option's index or label", describe(solution))
}
