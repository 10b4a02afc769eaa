package rulefile

import (
	"reflect"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"dungeonescape/core/rules"
	"dungeonescape/internal/load/tomltree"
	"dungeonescape/internal/problem"
	"dungeonescape/internal/textfile"
)

func (k key) defaultValue() rules.Value {
	text := k.standard
	switch k.typ.Kind() {
	case reflect.Bool:
		return rules.Value{Kind: rules.BoolValue, Bool: text == "true"}
	case reflect.String:
		return rules.Value{Kind: rules.TextValue, Text: text}
	case reflect.Slice, reflect.Map:
		return rules.Value{Kind: rules.TableValue}
	}
	if text == "" {
		return number(0)
	}
	n, _ := strconv.ParseFloat(text, 64)
	return number(n)
}

func number(n float64) rules.Value { return rules.Value{Kind: rules.NumberValue, Number: n} }

func (d *decoder) number(n *tomltree.Node, path string) rules.Value {
	if n.Grouped {
		d.faults.Advise(n.File, n.Line, "%s is read as %g; write %[2]g, or %[2]g000 for that many thousand", path, n.Float)
	}
	return number(n.Number())
}

// leaf decodes a value that is not a table. If the value is invalid, it records a fault and returns a default.
func (d *decoder) leaf(n *tomltree.Node, k key, path string) rules.Value {
	switch kind := k.typ.Kind(); {
	case k.typ == reflect.TypeFor[rules.Chance]():
		return d.chance(n, path)
	case kind == reflect.Slice:
		return d.list(n, k, path)
	case kind == reflect.Bool && d.is(n, tomltree.Bool, path, "true or false, without quotes"):
		return rules.Value{Kind: rules.BoolValue, Bool: n.Bool}
	case kind == reflect.String && d.is(n, tomltree.Text, path, `"this", in quotes`):
		return d.text(n, k, path)
	case kind == reflect.Int || kind == reflect.Float64:
		least, most := k.bounds()
		v, wanted := n.Number(), "a number"
		if kind == reflect.Int {
			wanted = "a whole number"
		}
		if isNumber(n) && v >= least && v <= most && (kind != reflect.Int || v == float64(int(v))) {
			return d.number(n, path)
		}
		d.fault(n, "%s is %.40s; use %s from %s to %s, without quotes", path, n.Literal(), wanted, formatNumber(least), formatNumber(most))
	}
	return k.defaultValue()
}

func (d *decoder) text(n *tomltree.Node, k key, path string) rules.Value {
	text := textfile.Clean(n.Text)
	if choices := k.choices(); choices != nil {
		text = strings.ToLower(text)
		if !slices.Contains(choices, text) {
			d.fault(n, "%s cannot be %.40q; %s", path, text, problem.Hint(text, choices))
		}
	}
	if k.typ == reflect.TypeFor[id]() || slices.Contains([]string{"like", "takes", "effect", "unless", "weakness", "needs", "phase", "script"}, k.name) {
		text = strings.ToLower(text)
		if !rules.ValidID(text) && (text != "" || k.typ == reflect.TypeFor[id]()) {
			d.fault(n, "%s has %.40q, which cannot be an id; use lower-case letters, digits, _ and -, starting with a letter", path, text)
		}
	}
	if strings.HasSuffix(k.name, "symbol") && (utf8.RuneCountInString(text) != 1 || text == "\n") {
		d.fault(n, "%s is %.40q; use exactly one character", path, text)
	}
	if k.name == "name" || k.name == "names" || k.name == "title" {
		text = textfile.Line(text)
	}
	if path == "adventure.id" && !rules.ValidID(text) {
		d.fault(n, "%s is %.40q; use lower-case letters, digits, _ and -, starting with a letter", path, text)
	}
	return rules.Value{Kind: rules.TextValue, Text: text}
}

// list decodes a list. A single string is accepted as a list of one.
func (d *decoder) list(n *tomltree.Node, k key, path string) rules.Value {
	items, list := n.Items, rules.Value{Kind: rules.TableValue}
	k.typ = k.typ.Elem()
	if n.Kind == tomltree.Text && k.typ.Kind() == reflect.String {
		items = []*tomltree.Node{n}
	} else if !d.is(n, tomltree.List, path, "[first, second]") {
		return list
	}
	for _, item := range items {
		list.List = append(list.List, d.leaf(item, k, path))
	}
	return list
}

// IsChance reports whether a key holds a percentage.
func IsChance(name string) bool { return strings.HasSuffix(name, "chance") }

// percentOf reads a number, or a text such as "40%".
func percentOf(n *tomltree.Node) (percent float64, ok bool) {
	if digits, found := strings.CutSuffix(strings.TrimSpace(n.Text), "%"); found {
		percent, err := strconv.ParseFloat(strings.TrimSpace(digits), 64)
		return percent, err == nil
	}
	return n.Number(), isNumber(n)
}

func (d *decoder) chance(n *tomltree.Node, path string) rules.Value {
	percent, ok := percentOf(n)
	switch {
	case !ok || !(percent >= 0 && percent <= 100):
		d.fault(n, `%s is %.40s; use a percentage from 0 to 100, such as 40 or "40%%"`, path, n.Literal())
	case n.Kind == tomltree.Float && percent > 0 && percent <= 1:
		d.fault(n, `%s is %s, which could mean two things; write %s for that many in a hundred, or "%s%%"`,
			path, n.Literal(), strconv.FormatFloat(percent*100, 'g', 10, 64), formatNumber(percent))
	default:
		return number(percent)
	}
	return number(0)
}

// untyped decodes a value that has no Go field and is only read by scripts.
func (d *decoder) untyped(n *tomltree.Node, path string) rules.Value {
	if n.Kind == tomltree.Table {
		var fields []rules.Field
		for _, child := range n.Items {
			fields = append(fields, field(child.Key, d.untyped(child, join(path, child.Key))))
		}
		return sortedTable(fields)
	}
	v := rules.Value{Kind: rules.TableValue}
	switch {
	case n.Kind == tomltree.List:
		for i, item := range n.Items {
			v.List = append(v.List, d.untyped(item, join(path, strconv.Itoa(i+1))))
		}
		return v
	case IsChance(n.Key):
		v = d.chance(n, path)
	case n.Key == "enabled" && !d.is(n, tomltree.Bool, path, "true or false, without quotes"):
	case n.Kind == tomltree.Bool:
		v = rules.Value{Kind: rules.BoolValue, Bool: n.Bool}
	case n.Kind == tomltree.Text:
		v = rules.Value{Kind: rules.TextValue, Text: textfile.Clean(n.Text)}
	default:
		v = d.number(n, path)
	}
	d.settings[path] = literal(v)
	return v
}

func literal(v rules.Value) string {
	switch v.Kind {
	case rules.BoolValue:
		return strconv.FormatBool(v.Bool)
	case rules.NumberValue:
		return formatNumber(v.Number)
	case rules.TextValue:
		return strconv.Quote(v.Text)
	}
	return "[" + strings.Join(problem.Names(v.List, literal), ", ") + "]"
}
