package scripting

import (
	"cmp"
	"fmt"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"dungeonescape/core/rules"
	"dungeonescape/internal/lang"
	"dungeonescape/internal/problem"
	"dungeonescape/internal/textfile"
)

func ruleMethods() []method {
	return []method{
		{"rule", "key: string, default?: any", "any", reads,
			"The rule at a dotted key, such as \"party.fullness\", or a copy of a whole table. A missing key is an error unless a default is given.", rule},
		{"entries", "section: string, flag?: string", "string[]", reads, "The ids of a keyed table's entries that are enabled, in order. With a flag, only those that set that key to true.", entries},
	}
}

// findRule follows a dotted key, or says where it goes wrong.
func findRule(inForce *rules.Rules, key string) (*rules.Value, error) {
	at, walked := &inForce.Tree, ""
	for part := range strings.SplitSeq(key, ".") {
		next := at.Find(part)
		if next == nil {
			return nil, fmt.Errorf("finds no rule %.80q; %s", walked+part, problem.Hint(part, KeysOf(at)))
		}
		at, walked = next, walked+part+"."
	}
	return at, nil
}

// KeysOf lists the keys of a table of rules, which may be nil.
func KeysOf(table *rules.Value) []string {
	return problem.Names(cmp.Or(table, new(rules.Value)).Fields, func(f rules.Field) string { return f.Key.Text })
}

func (c call) lookUp(key string) *rules.Value {
	read := c.r.rulesRead[c.r.script.file]
	if read == nil {
		read = map[string]*rules.Value{}
		c.r.rulesRead[c.r.script.file] = read
	}
	v, ok := read[key]
	if !ok {
		v = c.r.lib.rules.Find(key)
		if section, _, _ := strings.Cut(key, "."); c.r.script.Mod != "" && c.r.lib.Entry(rules.OwnPrefix+section) != nil {
			v = c.r.lib.Entry(rules.OwnPrefix + key)
		}
		if v != nil {
			read[key] = v
		}
	}
	return v
}

func (c call) needRule(key string) *rules.Value {
	v := c.lookUp(key)
	if v == nil {
		_, err := findRule(c.r.lib.rules, key)
		c.fail("%v", err)
	}
	return v
}

func rule(c call) int {
	if c.count() > 1 && c.lookUp(c.text(1)) == nil {
		return c.push(c.arg(2))
	}
	v := c.needRule(c.text(1))
	c.r.vm.Charge(10 * size(v))
	return c.push(toLua(c.l, v))
}

func size(v *rules.Value) int {
	n := 1
	for i := range v.List {
		n += size(&v.List[i])
	}
	for i := range v.Fields {
		n += size(&v.Fields[i].Value)
	}
	return n
}

// selection is what a script has asked game:entries for.
type selection struct {
	section *rules.Value
	flag    string
}

func entries(c call) int {
	section := c.needRule(c.text(1))
	wanted := selection{section, c.lineOr(2, "")}
	ids, known := c.r.enabledIn[wanted]
	if !known {
		for i := range section.Fields {
			if entry := &section.Fields[i].Value; !switchedOff(entry) && (wanted.flag == "" || entry.Find(wanted.flag).Holds()) {
				ids = append(ids, lua.LString(section.Fields[i].Key.Text))
			}
		}
		c.r.enabledIn[wanted] = ids
	}
	c.r.vm.Charge(10*len(section.Fields) + tableCost + len(ids))
	list := c.l.CreateTable(len(ids), 0)
	for _, id := range ids {
		list.Append(id)
	}
	return c.push(list)
}

func describeEntry(c call) int {
	key := c.text(1)
	if kind := c.g.Content().Kind(key); kind != nil && kind.Group != key {
		key = kind.Group + "." + key
	}
	entry := cmp.Or(c.r.lib.Entry(key), c.lookUp(key))
	if entry == nil {
		c.needRule(key)
	}
	c.r.vm.Charge(2*tableCost + len(entry.Find("description").String())/4)
	if c.r.described[entry] == nil || lang.Code() != lang.English {
		c.r.described[entry] = c.description(entry)
	}
	return c.push(c.r.described[entry])
}

func (c call) description(entry *rules.Value) lua.LString {
	template := entry.Find("description").String()
	find := func(key string) *rules.Value { return cmp.Or(entry.Find(key), c.r.lib.rules.Find(key)) }
	text := textfile.Choose(template, func(key string) (string, bool) { return find(key).String(), find(key).Holds() })
	text = textfile.Expand(text, func(name string) string {
		return cmp.Or(find(name), &rules.Value{Kind: rules.TextValue, Text: "{" + name + "}"}).String()
	})
	lang.Compose(text, template, func(place string) string {
		if rule := find(place); rule.Holds() || rule != nil && rule.Kind == rules.NumberValue {
			return cmp.Or(lang.Shown(rule.String()), "1")
		}
		return ""
	})
	return lua.LString(text)
}
