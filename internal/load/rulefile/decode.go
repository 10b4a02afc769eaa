package rulefile

import (
	"cmp"
	"reflect"
	"slices"
	"strings"

	"dungeonescape/core/rules"
	"dungeonescape/internal/load/tomltree"
	"dungeonescape/internal/problem"
)

// Settings holds the rules that differ from their defaults, as text by dotted key. Messages are left out, so rules that
// play alike have equal Settings.
type Settings map[string]string

type decoder struct {
	faults   problem.List
	settings Settings
	// rules and entry are where a figure's name is looked up, while a modify or offer table is being decoded.
	rules, entry *rules.Value
}

// Decode converts the merged layers to rules.Rules. A missing section is reported against file.
func (s *Stack) Decode(file string) (*rules.Rules, Settings, problem.List) {
	d := &decoder{settings: Settings{}}
	inForce := &rules.Rules{Replaced: s.replaced}
	root := tomltree.Node{File: file, Items: slices.Clone(s.Root.Items)}
	d.inherit(&root)
	custom := func(n *tomltree.Node) bool { return root.Child("custom").Child(n.Key) != nil }
	inForce.Tree = d.table(&root, reflect.ValueOf(inForce).Elem(), "", custom)
	d.behaviours(&root, inForce)
	for _, n := range root.At("custom").Items {
		if find(sections(), n.Key) != nil {
			return inForce, d.settings, problem.List{problem.At(n.File, n.Line,
				"[%s] is one of the game's sections; call yours %s%[1]s, here and in its headings, and your scripts still find it as %[1]s", n.Key, rules.OwnPrefix)}
		}
		if section := s.Root.Child(n.Key); section == nil || section.Kind != tomltree.Table {
			d.fault(n, "custom declares [%s], but there is no such section of your own; add it, or choose another name", n.Key)
		}
	}
	return inForce, d.settings, d.faults
}

func (d *decoder) fault(n *tomltree.Node, format string, args ...any) {
	d.faults.Add(n.File, n.Line, format, args...)
}

func (d *decoder) is(n *tomltree.Node, kind tomltree.Kind, path, example string) bool {
	if n.Kind != kind {
		d.fault(n, "%s must be %s, but is %s; write it like %s", path, kind, n.Kind, example)
	}
	return n.Kind == kind
}

func field(name string, v rules.Value) rules.Field {
	return rules.Field{Key: rules.Value{Kind: rules.TextValue, Text: name}, Value: v}
}

// sortedTable makes a table with its fields sorted by key, so that scripts see the same order however the rules were
// split between files.
func sortedTable(fields []rules.Field) rules.Value {
	slices.SortFunc(fields, func(a, b rules.Field) int { return cmp.Compare(a.Key.Text, b.Key.Text) })
	return rules.Value{Kind: rules.TableValue, Fields: fields}
}

// table decodes a TOML table into a struct, and returns the table as scripts see it. A key that the struct lacks is
// kept for scripts if free accepts it, and is a fault otherwise.
func (d *decoder) table(n *tomltree.Node, into reflect.Value, path string, free func(*tomltree.Node) bool) rules.Value {
	if !d.is(n, tomltree.Table, path, "["+path+"], with its keys on the lines below") {
		return rules.Value{}
	}
	keys := keysOf(into.Type())
	fields := make([]rules.Field, 0, len(keys)+min(len(n.Items), 4))
	var misspelt []string
	for _, child := range n.Items {
		if find(keys, child.Key) != nil {
			continue
		}
		near := problem.Nearest(child.Key, namesOf(keys))
		slip := near != "" && n.Child(near) == nil && !goesAsWritten(path, near) && (find(keys, near).required || problem.Distance(near, child.Key) == 1)
		switch {
		case free(child) && (!slip || path == ""):
			fields = append(fields, field(child.Key, d.untyped(child, join(path, child.Key))))
		case path == "" && near == "":
			d.fault(child, "unknown section %s; %s", child.Key, sectionHint(child))
		default:
			misspelt = append(misspelt, near)
			d.fault(child, "unknown key %s; %s", join(path, child.Key), keyHint(child, path, namesOf(keys)))
		}
	}
	for _, k := range keys {
		child := n.Child(k.name)
		if child == nil && k.isFigure() {
			continue
		}
		inner := join(path, k.name)
		if child == nil && k.required && !slices.Contains(misspelt, k.name) {
			d.fault(n, "%s is missing; add it: %s", inner, k.tag.Get("doc"))
		}
		read := d.value
		switch {
		case d.entry == nil && goesAsWritten(path, k.name):
			read = d.asWritten
		case child == nil && k.tag.Get("absent") == "nil":
			continue
		}
		if v := read(child, k, into.FieldByIndex(k.index), inner); v.Kind != rules.NilValue && inner != messagesSection {
			fields = append(fields, field(k.name, v))
		}
	}
	return sortedTable(fields)
}

// goesAsWritten reports whether scripts get one of the engine's keys of an entry as they get a param: as it is written,
// and nil if it is left out.
func goesAsWritten(entry, name string) bool {
	section, _, _ := strings.Cut(entry, ".")
	return section == "items" && (name == "description" || name == "tags" || name == "worth") ||
		section == "spaces" && name == "worth" || section == "effects" && name == "curse"
}

// asWritten decodes such a key. If the engine cannot read it, that is a slip, and the engine takes the default.
func (d *decoder) asWritten(n *tomltree.Node, k key, into reflect.Value, path string) rules.Value {
	trial := &decoder{settings: Settings{}}
	trial.value(n, k, into, path)
	if n == nil {
		return rules.Value{}
	}
	if trial.faults != nil {
		trial.value(nil, k, into, path)
		d.faults.AddSlip(n.File, n.Line, "%s", trial.faults[0].Text)
	}
	return d.untyped(n, path)
}

// sectionHint suggests a fix for an unknown top-level name, which may be a key written outside its section.
func sectionHint(n *tomltree.Node) string {
	for _, section := range sections() {
		if !section.hasEntries() && find(section.inner(), n.Key) != nil {
			return `did you mean "` + section.name + "." + n.Key + `"?`
		}
	}
	return "check its name, or declare a section of your own with " + n.Key + ` = "table" under [custom]`
}

func never(*tomltree.Node) bool { return false }

// value fills one field from n, or from its default if n is nil.
func (d *decoder) value(n *tomltree.Node, k key, into reflect.Value, path string) rules.Value {
	switch kind := into.Kind(); {
	case k.isFigure():
		into.Set(reflect.ValueOf(d.figure(n, path)))
		return rules.Value{}
	case kind == reflect.Map:
		return d.entries(n, k, into, path)
	case n == nil && (kind == reflect.Pointer || kind == reflect.Struct && k.required):
		return rules.Value{}
	case kind == reflect.Pointer:
		section := reflect.New(into.Type().Elem())
		v := d.table(n, section.Elem(), path, never)
		// A disabled section is left nil, except a supply (it has a price), whose name is still needed.
		if enabled := v.Find("enabled"); enabled == nil || enabled.Bool || v.Find("price") != nil {
			into.Set(section)
		}
		return v
	case kind == reflect.Struct:
		return d.table(cmp.Or(n, &tomltree.Node{}), into, path, never)
	}
	standard := k.defaultValue()
	if n == nil {
		assign(into, standard)
		return standard
	}
	v := d.leaf(n, k, path)
	assign(into, v)
	if text := literal(v); text != literal(standard) && !strings.HasPrefix(path, messagesSection) {
		d.settings[path] = text
	}
	return v
}

func (d *decoder) entries(n *tomltree.Node, k key, into reflect.Value, path string) rules.Value {
	if n == nil || !d.is(n, tomltree.Table, path, "["+path+".ID]") {
		return rules.Value{Kind: rules.TableValue}
	}
	into.Set(reflect.MakeMapWithSize(into.Type(), len(n.Items)))
	each := key{typ: into.Type().Elem(), tag: k.tag, standard: k.standard}
	var fields []rules.Field
	for _, child := range n.Items {
		entry, inner := reflect.New(each.typ).Elem(), join(path, child.Key)
		if !rules.ValidID(child.Key) {
			d.fault(child, "%.60q cannot be an id; use up to 40 lower-case letters, digits, _ and -, starting with a letter", child.Key)
		}
		switch {
		case path == messagesSection:
			assign(entry, d.leaf(child, each, inner))
		case entry.Kind() == reflect.Struct:
			d.settings[inner] = "{}"
			fields = append(fields, field(child.Key, d.table(child, entry, inner, func(*tomltree.Node) bool { return k.open })))
		default:
			fields = append(fields, field(child.Key, d.value(child, each, entry, inner)))
		}
		into.SetMapIndex(reflect.ValueOf(child.Key), entry)
	}
	return sortedTable(fields)
}

func assign(into reflect.Value, v rules.Value) {
	switch into.Kind() {
	case reflect.Bool:
		into.SetBool(v.Bool)
	case reflect.Int:
		into.SetInt(int64(v.Number))
	case reflect.Float64:
		into.SetFloat(v.Number)
	case reflect.String:
		into.SetString(v.Text + strings.Join(problem.Names(v.List, func(id rules.Value) string { return id.Text }), " "))
	case reflect.Slice:
		if len(v.List) > 0 {
			into.Set(reflect.MakeSlice(into.Type(), len(v.List), len(v.List)))
		}
		for i, item := range v.List {
			assign(into.Index(i), item)
		}
	}
}
