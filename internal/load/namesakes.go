package load

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"dungeonescape/internal/load/rulefile"
	"dungeonescape/internal/load/tomltree"
	"dungeonescape/internal/lua51"
	"dungeonescape/internal/problem"
)

// A later edition of an adventure adds entries in its tables/ folder. A mod or rule file written before that edition
// may use one of the same ids for something else. This file detects that, and drops the edition's entry so that the mod
// keeps working.

// addition is an entry that a later edition adds in its tables/ folder.
type addition struct {
	section string
	entry   *tomltree.Node
}

func (a addition) key() string { return a.section + "." + a.entry.Key }

// thingSections lists the sections whose ids must be unique across all of them.
func thingSections() []string {
	return []string{"cookware", "weapons", "treasures", "items", "creatures", "relics"}
}

func (b *builder) noteAdditions(table *tomltree.Node) {
	if editionOf(b.Stack.Root) < 2 {
		return // only later editions have additions
	}
	for _, section := range table.Items {
		for _, entry := range section.Items {
			if entry.Kind == tomltree.Table && b.Stack.Root.Child(section.Key).Child(entry.Key) == nil {
				b.added = append(b.added, addition{section.Key, entry})
			}
		}
	}
}

func (b *builder) isAddition(key string) bool {
	return slices.ContainsFunc(b.added, func(a addition) bool { return a.key() == key })
}

// yieldTo drops each addition whose id the layer uses for something of its own, and notes what it decided.
func (b *builder) yieldTo(layer *Layer, files []parsedFile) {
	// A layer that needs a later release, names a later edition or uses newer sections knows about the additions, so it
	// means to change them.
	aware := layer.rulesOutFirstRelease() ||
		slices.ContainsFunc(files, func(f parsedFile) bool { return editionOf(f.tree) > 1 || b.Stack.UsesLaterSections(f.tree) })
	var scripts scriptEvidence
	if !aware && len(b.added) > 0 {
		scripts = evidenceIn(layer, b.Bundle.Reading)
	}
	who, fix := layer.Name, `add game = ">= 1.1" to its mod.toml`
	if layer.Origin != Mod {
		who, fix = "A rule file", fmt.Sprintf("add %s = %d to it", editionKey, editionOf(b.Stack.Root))
	}
	b.added = slices.DeleteFunc(b.added, func(a addition) bool {
		sign, advice := "", " To change the game's instead, "+fix+"."
		if !aware && rulefile.InFirstRelease(a.section) {
			sign = b.signOfOwn(a, files, scripts)
		}
		if slices.ContainsFunc(files, func(f parsedFile) bool { return a.isOtherThingIn(f.tree) }) {
			sign, advice = "it has that id in another section", " To keep both, give yours another id."
		}
		switch {
		case sign != "":
			b.Stack.Yield(a.section, a.entry.Key)
			b.Notes = append(b.Notes, fmt.Sprintf("%s has its own %q, since %s, so the game's %s is left out.%s", who, a.entry.Key, sign, a.key(), advice))
		case !aware && rulefile.InFirstRelease(a.section) && a.entriesIn(files) != nil && scripts.gives(a.entry.Key):
			b.Notes = append(b.Notes, fmt.Sprintf("%s changes the game's %s, and has none of its own. To say so, %s.", who, a.key(), fix))
		}
		return sign != ""
	})
}

// entriesIn returns the tables that a layer's files have under the addition's key.
func (a addition) entriesIn(files []parsedFile) (entries []*tomltree.Node) {
	for _, f := range files {
		if entry := f.tree.Child(a.section).Child(a.entry.Key); entry != nil && f.Role != Setting {
			entries = append(entries, entry)
		}
	}
	return entries
}

func (a addition) isOtherThingIn(rules *tomltree.Node) bool {
	return slices.Contains(thingSections(), a.section) && slices.ContainsFunc(thingSections(), func(section string) bool {
		return section != a.section && rules.Child(section).Child(a.entry.Key) != nil && rules.Child("custom").Child(section) == nil
	})
}

// signOfOwn says what shows that a layer written for release 1.0 means something of its own by an addition's id. It
// returns "" if nothing does.
func (b *builder) signOfOwn(a addition, files []parsedFile, scripts scriptEvidence) string {
	id := a.entry.Key
	if scripts.registers(strings.TrimSuffix(a.section, "s"), id) {
		return "it has a script with that id"
	}
	known := append(b.Stack.KeysOf(a.section), problem.Names(a.entry.Items, func(n *tomltree.Node) string { return n.Key })...)
	isStrange := func(n *tomltree.Node) bool {
		return problem.Nearest(n.Key, known) == "" && !slices.Contains(known, n.Key)
	}
	isUnset := func(n *tomltree.Node) bool { return a.entry.Child(n.Key) == nil }
	isName := func(n *tomltree.Node) bool { return n.Key == "name" || n.Key == "symbol" }
	isRule := func(n *tomltree.Node) bool {
		return !isName(n) && n.Key != "description" && (n.Key != "offer" || b.Bundle.Reading < readingByID)
	}
	for _, entry := range a.entriesIn(files) {
		switch {
		case scripts.uses(id):
			return "its scripts use that id"
		case slices.ContainsFunc(entry.Items, isStrange), scripts.gives(id) && slices.ContainsFunc(entry.Items, isUnset):
			return "it has a key that the game's lacks"
		case slices.ContainsFunc(entry.Items, isName) && slices.ContainsFunc(entry.Items, isRule):
			return "it gives a name or a symbol along with other rules"
		}
	}
	return ""
}

// scriptEvidence is what a layer's Lua does with ids.
type scriptEvidence struct {
	// strings are the strings in its code.
	strings []lua51.Word
	// text is all its Lua, comments included. It is searched instead for a bundle from before readingByID.
	text string
}

func evidenceIn(layer *Layer, reading int) (e scriptEvidence) {
	for _, file := range layer.Files {
		switch {
		case file.Role != ScriptFile && file.Role != ModuleFile:
		case reading < readingByID:
			e.text += file.Text
		default:
			e.strings = append(e.strings, slices.DeleteFunc(lua51.Words(file.Text), func(w lua51.Word) bool { return !w.IsString })...)
		}
	}
	return e
}

func (e scriptEvidence) passes(id, callee string) bool {
	return slices.ContainsFunc(e.strings, func(w lua51.Word) bool { return w.Text == id && w.Callee == callee })
}

func (e scriptEvidence) registers(kind, id string) bool {
	return e.passes(id, kind) ||
		strings.Contains(e.text, id) && regexp.MustCompile(`\b`+kind+`\s*\(\s*["']`+regexp.QuoteMeta(id)+`["']`).MatchString(e.text)
}

func (e scriptEvidence) gives(id string) bool { return e.passes(id, "give") }

// uses reports whether the code names an id, alone or in a rule's key, for anything but to give it or to speak of it.
func (e scriptEvidence) uses(id string) bool {
	return e.text != "" && regexp.MustCompile(`["'.]`+regexp.QuoteMeta(id)+`["'.]`).MatchString(e.text) ||
		slices.ContainsFunc(e.strings, func(w lua51.Word) bool {
			return !slices.Contains([]string{"give", "name", "say", "print"}, w.Callee) && slices.Contains(strings.Split(w.Text, "."), id)
		})
}
