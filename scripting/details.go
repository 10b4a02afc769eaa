package scripting

import (
	"fmt"
	"math"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"dungeonescape/core"
	"dungeonescape/core/rules"
	"dungeonescape/internal/lua51"
	"dungeonescape/internal/problem"
	"dungeonescape/internal/textfile"
)

// setDetail sets one field of an option. If content is nil, the ids in a cost are not checked.
func setDetail(o *core.Option, d detail, content *core.Content) (err error) {
	if d.value == lua.LNil {
		return nil
	}
	switch d.key {
	case "label":
		o.Label, err = shortLine(d)
	case "odds":
		o.Odds, o.HasOdds = asOdds(d.value)
		if !o.HasOdds {
			err = fmt.Errorf("has the odds %s; give a number from 0 to 100", describe(d.value))
		}
	case "cost":
		if isText(d.value) {
			o.Note.Key = core.EventSay
			o.Note.Text, err = shortLine(d)
		} else {
			o.Cost, err = readCost(d.value, content)
		}
	case "ends":
		o.Ends = core.Outcome(lua51.ToString(d.value))
		if !slices.Contains(outcomes, string(o.Ends)) {
			err = fmt.Errorf("cannot end a fight as %s; %s", describe(d.value), problem.Hint(string(o.Ends), outcomes))
		}
	case "worth":
		o.Worth, err = wholeDetail(d, math.Inf(-1))
	case "hits":
		o.Hits, err = wholeDetail(d, 0)
	case "suffers":
		o.Suffers, err = wholeDetail(d, 0)
	case "feeds":
		o.Feeds, err = wholeDetail(d, 0)
	case "blows":
		o.Blows, err = wholeDetail(d, 0)
	}
	return err
}

func shortLine(d detail) (string, error) {
	if !isText(d.value) {
		return "", fmt.Errorf("has the %s %s; give text", d.key, describe(d.value))
	}
	line := textfile.Line(lua51.ToString(d.value))
	if len(line) > longestLabel {
		return "", fmt.Errorf("is longer than the limit of %d bytes; shorten it", longestLabel)
	}
	return line, nil
}

func wholeDetail(d detail, least float64) (int, error) {
	n, ok := d.value.(lua.LNumber)
	if !ok && math.IsInf(least, -1) {
		return 0, fmt.Errorf("has the %s %s; give a number", d.key, describe(d.value))
	}
	if !ok || !(float64(n) >= least) {
		return 0, fmt.Errorf("has the %s %s; give a number, %g or more", d.key, describe(d.value), least)
	}
	return int(math.Floor(max(-rules.MaxCount, min(float64(n), rules.MaxCount)))), nil
}

var specialCosts = []string{core.CostAnger, core.CostFullness, core.CostSkill, core.CostCompanion}

func readCost(v lua.LValue, content *core.Content) (core.Cost, error) {
	t, ok := v.(*lua.LTable)
	if !ok {
		return nil, fmt.Errorf("has the cost %s; give a note in words, or a table such as { gold = 10 }", describe(v))
	}
	cost := core.Cost{}
	for key, value := t.Next(lua.LNil); key != lua.LNil; key, value = t.Next(key) {
		id := lua51.ToString(key)
		if content != nil && content.Kind(id) == nil && !slices.Contains(specialCosts, id) {
			return nil, fmt.Errorf("has a cost in %.40q, which is no thing; %s", id, problem.Hint(id, append(thingIDs(content), specialCosts...)))
		}
		n, err := wholeDetail(detail{"cost in " + id, value}, 0)
		if err != nil {
			return nil, err
		}
		if n > 0 {
			cost = append(cost, core.Charge{ID: id, Count: n})
		}
	}
	return cost, nil
}

// readGives reads what an option gives. It keeps only things, so a script can pass a table that has other results in it too.
func readGives(o *core.Option, v lua.LValue, content *core.Content) error {
	t, ok := v.(*lua.LTable)
	if !ok && v != lua.LNil {
		return fmt.Errorf("gives %s; give a table such as { axe = 1 }", describe(v))
	}
	if !ok {
		return nil
	}
	for key, value := t.Next(lua.LNil); key != lua.LNil; key, value = t.Next(key) {
		n, isNumber := value.(lua.LNumber)
		if kind := content.Kind(lua51.ToString(key)); kind != nil && isNumber && n >= 1 {
			o.Gives = append(o.Gives, core.Charge{ID: kind.ID, Count: int(min(n, rules.MaxCount))})
		}
	}
	return nil
}
