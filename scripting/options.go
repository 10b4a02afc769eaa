package scripting

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"

	lua "github.com/yuin/gopher-lua"

	"dungeonescape/core"
	"dungeonescape/core/rules"
	"dungeonescape/internal/lua51"
)

const (
	mostOptions  = 200
	longestLabel = 500
	longestID    = 40
)

// readOptions reads a script's menu into options, which must be empty.
func readOptions(g *core.Game, list *lua.LTable, options []core.Option) ([]core.Option, error) {
	count := list.Len()
	if count > mostOptions {
		return nil, fmt.Errorf("it has more than the limit of %d options; offer fewer", mostOptions)
	}
	for i := 1; i <= count; i++ {
		options = append(options, core.Option{})
		o := &options[i-1]
		if err := readOption(g.Content(), list.RawGetInt(i), o); err != nil {
			return nil, fmt.Errorf("option %d %w", i, err)
		}
		// An id must mean this option and no other when it is typed back.
		numeric := !strings.ContainsFunc(o.ID, func(r rune) bool { return r < '0' || r > '9' })
		taken := false
		for j := range i - 1 {
			taken = taken || options[j].ID == o.ID
		}
		if numeric || taken || len(o.ID) > longestID || o.ID == rules.Cancel {
			o.ID = strconv.Itoa(i)
		}
	}
	if g.Revision() > 1 && numbersClash(options) {
		letter(options)
	}
	return options, nil
}

// numbersClash reports whether typing a label could be taken for another option's number.
func numbersClash(options []core.Option) bool {
	// An option that the party cannot afford is left out, which renumbers the rest. So any number could clash.
	if slices.ContainsFunc(options, costly) {
		return slices.ContainsFunc(options, func(o core.Option) bool { return isNumber(o.ID) || isNumber(o.Label) })
	}
	for i := range options {
		if label := options[i].Label; label != "" && label[0] <= '9' {
			if n, err := strconv.Atoi(label); err == nil && n >= 0 && n <= len(options) && n != i+1 {
				return true
			}
		}
	}
	return false
}

func costly(o core.Option) bool { return len(o.Cost) > 0 }

func isNumber(text string) bool {
	_, err := strconv.Atoi(text)
	return err == nil
}

// letter lists options as a, b, c, so that a typed number can only mean a label.
func letter(options []core.Option) {
	for i := range options {
		o := &options[i]
		o.Letter = strings.Repeat(string(rune('a'+i%26)), 1+i/26)
		o.Aliases = []string{o.Letter}
	}
	for i := range options {
		switch o := &options[i]; {
		case isNumber(o.Label) && !slices.ContainsFunc(options[:i], func(other core.Option) bool { return other.ID == o.Label }):
			o.ID = o.Label
		case isNumber(o.ID) || slices.ContainsFunc(options, func(other core.Option) bool { return other.Letter == o.ID }):
			o.ID = o.Letter
		}
	}
}

func readOption(content *core.Content, v lua.LValue, o *core.Option) error {
	label, id := v, v
	if t, ok := v.(*lua.LTable); ok {
		odds, flees := t.RawGetString("odds"), t.RawGetString("flees")
		label, id = t.RawGetString("label"), t.RawGetString("id")
		// Walking a table is slow, so look for a stray key only if there is room for one.
		if lua51.MayHoldMore(t, label, id, odds, flees) {
			if err := cmp.Or(
				strayKey(t, "label", "id", "odds", "flees", "cost", "worth", "gives"),
				readGives(o, t.RawGetString("gives"), content),
				setDetail(o, detail{"cost", t.RawGetString("cost")}, content),
				setDetail(o, detail{"worth", t.RawGetString("worth")}, content),
			); err != nil {
				return err
			}
		}
		if err := setDetail(o, detail{"odds", odds}, content); err != nil {
			return err
		}
		o.Flees = lua.LVAsBool(flees)
		if id == lua.LNil {
			id = label
		}
	}
	if !isText(label) || !isText(id) {
		return fmt.Errorf("is %s; give text, or a table with a label", describe(label))
	}
	if id.Type() != lua.LTNumber {
		o.ID = slug(lua51.ToString(id))
	}
	return setDetail(o, detail{"label", label}, content)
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
	if rules.ValidID(text) {
		return text
	}
	words := strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return r != '_' && !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	return strings.Join(words, "-")
}

func asOdds(v lua.LValue) (rules.Chance, bool) {
	n, ok := v.(lua.LNumber)
	if !ok || math.IsNaN(float64(n)) {
		return 0, false
	}
	return rules.Chance(max(0, min(n, 100))), true
}

// solutionAmong reads a solution that is an index, an id or a label.
func solutionAmong(options []core.Option, solution lua.LValue) (string, error) {
	if solution == lua.LNil {
		return "", nil
	}
	if n, _ := solution.(lua.LNumber); n >= 1 && n <= lua.LNumber(len(options)) && n == lua.LNumber(int(n)) {
		return options[int(n)-1].ID, nil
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
