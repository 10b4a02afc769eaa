package rulefile

import (
	"cmp"
	"math"
	"reflect"
	"slices"
	"strings"

	"dungeonescape/core/rules"
	"dungeonescape/internal/load/tomltree"
	"dungeonescape/internal/problem"
	"dungeonescape/internal/textfile"
)

// Any entry that is open to scripts may have these two tables, which say in data what a short script would.
// Scripts get them as written. One that the engine cannot read is a slip.
const (
	modifyKey = "modify"
	offerKey  = "offer"
)

func isBehaviour(n *tomltree.Node) bool {
	return n != nil && n.Kind == tomltree.Table && (n.Key == modifyKey || n.Key == offerKey)
}

// mergeBehaviour merges a layer's modify or offer table into an entry, key by key at every depth.
func (s *Stack) mergeBehaviour(table, n *tomltree.Node, path string) {
	old := table.Child(n.Key)
	if !areTables(old, n) {
		s.set(table, n, path)
		return
	}
	for _, child := range n.Items {
		s.mergeBehaviour(old, child, join(path, child.Key))
	}
}

// behaviours decodes the modify and offer tables of the entries that are switched on. It needs rules.Tree.
func (d *decoder) behaviours(root *tomltree.Node, inForce *rules.Rules) {
	inForce.Behaviours = map[string]rules.Behaviour{}
	for _, section := range sections() {
		if !section.open {
			continue
		}
		for _, entry := range root.At(section.name).Items {
			modify, offer, key := entry.Child(modifyKey), entry.Child(offerKey), join(section.name, entry.Key)
			if !isBehaviour(modify) && !isBehaviour(offer) || !inForce.Tree.Find(key+".enabled").Holds() {
				continue
			}
			reader := &decoder{settings: Settings{}, rules: &inForce.Tree, entry: inForce.Tree.Find(key)}
			b := rules.Behaviour{Modify: readEach(reader, modify, key, reader.checkAdjustment), Offer: readEach(reader, offer, key, reader.finishOffering)}
			inForce.Behaviours[key] = b
			for _, fault := range reader.faults {
				fault.Slip = !fault.Mild
				d.faults = append(d.faults, fault)
			}
		}
	}
}

// readEach decodes the tables within a modify or offer table. It leaves out any that has a fault.
func readEach[T rules.Adjustment | rules.Offering](d *decoder, table *tomltree.Node, entry string, finish func(*T, *tomltree.Node, string)) map[string]T {
	if !isBehaviour(table) {
		return nil
	}
	all := map[string]T{}
	for _, n := range table.Items {
		var value T
		path, before := entry+"."+table.Key+"."+n.Key, len(d.faults)
		d.table(n, reflect.ValueOf(&value).Elem(), path, never)
		if len(d.faults) == before {
			finish(&value, n, path)
		}
		if len(d.faults) == before {
			all[n.Key] = value
		}
	}
	return all
}

func (d *decoder) checkAdjustment(a *rules.Adjustment, n *tomltree.Node, path string) {
	targets := rules.Targets()
	i := slices.IndexFunc(targets, func(t rules.Target) bool { return t.Name == n.Key })
	switch {
	case i < 0:
		d.fault(n, "%s is no number that can be modified; %s", path, problem.Hint(n.Key, problem.Names(targets, func(t rules.Target) string { return t.Name })))
	case cmp.Or(a.Set, a.Add, a.Percent, a.Times, a.Least) == nil:
		d.fault(n, "%s changes nothing; give it set, add, percent, times or least", path)
	case a.Every != nil && *a.Every <= 0:
		d.fault(n, "%s.every is %s; use a number above 0", path, formatNumber(*a.Every))
	case a.Odds != nil && targets[i].What.Shown():
		d.fault(n, "%s has odds, but menus show that number before it is used; remove odds", path)
	}
	d.checkCondition(a.Condition, n, path)
}

func (d *decoder) checkCondition(c rules.Condition, n *tomltree.Node, path string) {
	if c.When == "" && cmp.Or(c.AtLeast, c.Below) != nil {
		d.fault(n, `%s has a bound, but nothing to count; add a count, such as when = "gold"`, path)
	}
}

// finishOffering puts the entry's values into the label. The names of members are left for the game to fill in.
func (d *decoder) finishOffering(o *rules.Offering, n *tomltree.Node, path string) {
	d.checkCondition(o.Condition, n, path)
	o.Label = textfile.Line(textfile.Expand(o.Label, func(name string) string {
		if name == "who" || name == "hungriest" {
			return "{" + name + "}"
		}
		value := cmp.Or(d.entry.Find(name), d.rules.Find(name))
		if value == nil {
			d.fault(n, "%s.label has {%s}, which is no key; %s", path, name, problem.Hint(name, append(d.entryNumbers(), "who", "hungriest")))
		}
		return value.String()
	}))
}

// figure decodes a rules.Figure: a number, or the name of a key that holds one, with an optional minus sign.
func (d *decoder) figure(n *tomltree.Node, path string) rules.Figure {
	if n == nil {
		return nil
	}
	value := n.Number()
	if percent, ok := percentOf(n); ok && (n.Key == "percent" || n.Key == "odds") && math.Abs(percent) <= rules.MaxCount {
		value = percent
	} else if n.Kind == tomltree.Text {
		name, negative := strings.CutPrefix(strings.TrimSpace(n.Text), "-")
		named := cmp.Or(d.entry.Find(name), d.rules.Find(name))
		if named == nil || named.Kind != rules.NumberValue {
			d.fault(n, "%s names %.40q, which is no number of this entry or of the rules; %s", path, name, problem.Hint(name, d.entryNumbers()))
			return nil
		}
		value = named.Number
		if negative {
			value = -value
		}
	} else if !isNumber(n) || !(math.Abs(value) <= rules.MaxCount) {
		d.fault(n, `%s is %.40s; use a number, or the name of a key that holds one, such as "most"`, path, n.Literal())
	}
	return &value
}

func (d *decoder) entryNumbers() (names []string) {
	for _, f := range d.entry.Fields {
		if f.Value.Kind == rules.NumberValue {
			names = append(names, f.Key.Text)
		}
	}
	return names
}
