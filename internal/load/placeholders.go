package load

import (
	"slices"
	"strings"

	"dungeonescape/internal/load/rulefile"
	"dungeonescape/internal/load/tomltree"
	"dungeonescape/internal/problem"
	"dungeonescape/internal/textfile"
)

// checkPlaceholders holds reworded messages to the placeholders that the
// engine fills for them, and any {section.key} to the rules.
func (b *builder) checkPlaceholders(changes []rulefile.Change) {
	allowed := map[string][]string{}
	for _, c := range changes {
		if strings.HasPrefix(c.Key, "messages.") && c.Old != nil {
			if _, seen := allowed[c.Key]; !seen {
				allowed[c.Key] = textfile.Placeholders(c.Old.Literal())
			}
			b.checkText(c.Key, c.New, allowed[c.Key])
		}
	}
	for _, key := range []string{"adventure.intro", "adventure.help"} {
		if n := b.Stack.At(key); n != nil {
			b.checkText(key, n, []string{"name"})
		}
	}
}

func (b *builder) checkText(key string, n *tomltree.Node, allowed []string) {
	if n.Kind == tomltree.List && len(n.Items) == 0 {
		b.faults.Add(n.File, n.Line, `%s is an empty list; give it a text, or "" to say nothing`, key)
	}
	for _, name := range textfile.Placeholders(n.Literal()) {
		switch {
		case !strings.Contains(name, ".") && !slices.Contains(allowed, name):
			b.faults.Add(n.File, n.Line, "%s has the placeholder {%s}, which it is not given; %s", key, name, problem.Hint(name, allowed))
		case strings.Contains(name, ".") && b.parts.Rules.Tree.Find(name) == nil && !slices.Contains(allowed, name):
			b.faults.AddMild(n.File, n.Line, "%s has the placeholder {%s}, but there is no such rule; see dungeon rules for the keys", key, name)
		}
	}
}
