package load

import (
	"slices"
	"strings"

	"dungeonescape/core/rules"
	"dungeonescape/internal/load/rulefile"
	"dungeonescape/internal/load/tomltree"
	"dungeonescape/internal/problem"
)

// TOML returns the merged rules as a file that can be loaded again. It leaves out the messages that still have their
// built-in text.
func (g *Loaded) TOML() string {
	root := &tomltree.Node{Items: slices.Clone(g.Stack.Root.Items[1:])}
	messages, engine := *g.Stack.Root.Items[0], builtIn().join("messages.toml").shown
	messages.Items = slices.DeleteFunc(slices.Clone(messages.Items), func(n *tomltree.Node) bool { return n.File == engine })
	if len(messages.Items) > 0 {
		root.Items = append(root.Items, &messages)
	}
	return root.Format()
}

// Differences lists each value that differs from the base adventure's. Old is the adventure's value.
func (g *Loaded) Differences() []LayerChange {
	var all []LayerChange
	var add func(c LayerChange)
	add = func(c LayerChange) {
		if c.New.Kind == tomltree.Table && len(c.New.Items) > 0 {
			for _, n := range c.New.Items {
				add(LayerChange{rulefile.Change{Key: c.Key + "." + n.Key, New: n}, c.Mod, c.File})
			}
		} else if i := slices.IndexFunc(all, func(other LayerChange) bool { return other.Key == c.Key }); i >= 0 {
			all[i].New, all[i].Mod = c.New, c.Mod
		} else {
			all = append(all, c)
		}
	}
	for _, c := range g.Changes {
		add(c)
	}
	return slices.DeleteFunc(all, func(c LayerChange) bool { return c.Old != nil && c.Old.Literal() == c.New.Literal() })
}

// Additions lists the keys of the entries that mods and command-line flags added.
func (g *Loaded) Additions() (keys []string) {
	for _, c := range g.Changes {
		switch depth := strings.Count(c.Key, "."); {
		case c.Old != nil:
		case depth == 1:
			keys = append(keys, c.Key)
		case depth == 0:
			keys = append(keys, problem.Names(c.New.Items, func(n *tomltree.Node) string { return c.Key + "." + n.Key })...)
		}
	}
	return keys
}

// Keys lists the dotted key of every rule, or with numbersOnly, of every numeric rule.
func (g *Loaded) Keys(numbersOnly bool) (keys []string) {
	var walk func(table *rules.Value, path string)
	walk = func(table *rules.Value, path string) {
		for i := range table.Fields {
			switch key, v := path+table.Fields[i].Key.Text, &table.Fields[i].Value; {
			case len(v.Fields) > 0:
				walk(v, key+".")
			case path != "" && (v.Kind == rules.NumberValue || !numbersOnly):
				keys = append(keys, key)
			}
		}
	}
	walk(&g.Content.Rules().Tree, "")
	return keys
}
