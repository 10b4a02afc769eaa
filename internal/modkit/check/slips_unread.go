package check

import (
	"slices"
	"strings"

	"dungeonescape/internal/load/rulefile"
	"dungeonescape/internal/load/tomltree"
	"dungeonescape/internal/lua51"
	"dungeonescape/internal/problem"
)

// keysOfEntries lists the keys that the engine reads in a section's entries.
func keysOfEntries(section string) []string {
	return append(rulefile.KeysOf(section), "name", "description", "modify", "offer", "before", "after")
}

// checkIsRead finds a key of an entry that neither the engine nor any script reads.
func (p *proofreader) checkIsRead(v value) {
	if len(v.path) < 3 || !rulefile.IsOpen(v.path[0]) {
		return
	}
	entry, name := v.path[0]+"."+v.path[1], v.path[2]
	known := keysOfEntries(v.path[0])
	if slices.Contains(known, name) || p.game.Params().For(p.game.Stack, v.key) != nil || p.isNamedInRules(entry, name) || !p.game.Content.Rules().Tree.Find(entry+".enabled").Holds() {
		return
	}
	files := p.game.Scripts.FilesReading(entry)
	// The built-in scripts declare what they read, but an entry's own script may pass its params to any library.
	words := p.luaWords(func(path string) bool { return isCustomFile(path) || files != nil })
	if slices.ContainsFunc(words, func(w lua51.Word) bool { return w.IsField && w.Text == name || w.IsString && hasPart(w.Text, name) }) {
		return
	}
	isBlind := func(w lua51.Word) bool {
		return w.Text == "pairs" || w.Text == "next" || w.IsIndexed && w.Text == "params"
	}
	if slices.ContainsFunc(p.luaWords(func(path string) bool { return slices.Contains(files, path) }), isBlind) {
		return
	}
	fix := "read it in a script, or remove it"
	if slices.Contains(known, "w") {
		fix = "use a shift such as w = 2 or a modify table, or read it in a script"
	}
	if near := problem.Nearest(name, known); near != "" {
		fix = `did you mean "` + near + `"?`
	}
	at := p.game.Stack.At(entry + "." + name)
	p.report(files == nil, at, "nothing reads %s.%s, so it has no effect; %s", entry, name, fix)
}

// hasPart reports whether a text is a name, or a dotted key with that name in it.
func hasPart(text, name string) bool { return slices.Contains(strings.Split(text, "."), name) }

// isNamedInRules reports whether a modify or an offer table takes a number from one of an entry's keys, or a text of the
// entry other than its description shows it.
func (p *proofreader) isNamedInRules(entry, name string) (named bool) {
	rulefile.EachValue(p.game.Stack.Root, "", func(key string, n *tomltree.Node) {
		if n.Kind != tomltree.Text || n.Key == "description" && p.game.Stack.At(entry+"."+name).Kind != tomltree.Text {
			return
		}
		figure, isOwn := strings.TrimPrefix(n.Text, "-"), strings.HasPrefix(key, entry+".")
		named = named || strings.Contains(n.Text, entry+"."+name) || isOwn && (figure == name || strings.Contains(n.Text, "{"+name+"}"))
	})
	return named
}
