package load

import (
	_ "embed"
	"slices"
	"strings"

	"dungeonescape/internal/load/rulefile"
	"dungeonescape/internal/load/tomltree"
	"dungeonescape/internal/problem"
	"dungeonescape/internal/textfile"
)

//go:embed placeholders.txt
var declaredPlaceholders string

//go:embed retired_messages.txt
var retiredMessages string

// dropRetiredMessages removes a layer's wordings for messages that the game no longer shows.
func dropRetiredMessages(layer *tomltree.Node) {
	if messages := layer.Child("messages"); messages != nil {
		messages.Items = slices.DeleteFunc(messages.Items, func(n *tomltree.Node) bool { return strings.Contains(retiredMessages, "\n"+n.Key+"\n") })
	}
}

// PlaceholdersOf lists the placeholders that the engine fills in for a message.
func PlaceholdersOf(message string) []string {
	_, rest, _ := strings.Cut(declaredPlaceholders, "\n"+message+" ")
	names, _, _ := strings.Cut(rest, "\n")
	return strings.Fields(names)
}

// checkPlaceholders checks that reworded messages, the intro and the help use only the placeholders they are given, and
// that each {section.key} names a real rule.
func (b *builder) checkPlaceholders(changes []rulefile.Change) {
	for _, c := range changes {
		if message, ok := strings.CutPrefix(c.Key, "messages."); ok && c.Old != nil {
			b.checkText(c.Key, c.New, PlaceholdersOf(message))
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
		case strings.Contains(name, ".") && b.parts.Rules.Find(name) == nil && !slices.Contains(allowed, name):
			b.faults.AddMild(n.File, n.Line, "%s has the placeholder {%s}, but there is no such rule; see dungeon rules for the keys", key, name)
		}
	}
}
