package upgrade

import (
	"regexp"
	"slices"
	"strings"

	"dungeonescape/internal/load"
	"dungeonescape/internal/load/rulefile"
	"dungeonescape/internal/load/tomltree"
	"dungeonescape/internal/lua51"
	"dungeonescape/internal/problem"
)

// Releases 1.1 and 1.2 guessed whether a layer meant something of its own by the id of an entry in the game's tables
// folder, and if so left the game's entry out. This file makes the same guess, and writes it down in Layer.Replaces.

// addition is an entry that the game has had only since release 1.1.
type addition struct {
	section string
	entry   *tomltree.Node
}

func declareNamesakes(layers []load.Layer, files []ruleFile, reading int) {
	var added []addition
	seen, custom, isLaterEdition := keySet{}, keySet{}, false
	for i := range layers {
		layer := &layers[i]
		own := slices.DeleteFunc(slices.Clone(files), func(f ruleFile) bool { return f.layer != layer })
		if layer.Origin != load.Base {
			e := evidence{files: own, reading: reading, isAware: isAware(layer, own, custom)}
			e.readScripts(layer)
			added = slices.DeleteFunc(added, func(a addition) bool {
				isOwn := e.isOtherThing(a) || e.meansItsOwn(a)
				if isOwn {
					layer.Replaces = append(layer.Replaces, a.section+"."+a.entry.Key)
				}
				return isOwn
			})
		}
		for _, f := range own {
			for _, section := range f.tree.Items {
				for _, entry := range section.Children() {
					if layer.Origin == load.Base && f.Role == load.TableFile && isLaterEdition && entry.Kind == tomltree.Table && !seen[section.Key+"."+entry.Key] {
						added = append(added, addition{section.Key, entry})
					}
				}
				seen.add(section.Key, section.Children())
			}
			isLaterEdition = isLaterEdition || namesLaterEdition(f)
			custom.add("custom", f.tree.Child("custom").Children())
		}
	}
}

func namesLaterEdition(f ruleFile) bool { return f.tree.At("adventure.edition").Number() >= 2 }

// isAware reports whether a layer shows that it was written after release 1.0, and so means to change the additions.
func isAware(layer *load.Layer, files []ruleFile, custom keySet) bool {
	allowsFirst, err := load.Need{Range: load.GameRange(layer.Game)}.Allows("1.0.0")
	return err == nil && !allowsFirst || slices.ContainsFunc(files, func(f ruleFile) bool {
		return namesLaterEdition(f) || slices.ContainsFunc(f.tree.Items, func(n *tomltree.Node) bool {
			return isLaterSection(n.Key) && f.tree.Child("custom").Child(n.Key) == nil && !custom["custom."+n.Key]
		})
	})
}

// evidence is what one layer does with ids.
type evidence struct {
	files   []ruleFile
	reading int
	isAware bool
	// Release 1.2 looked at the strings in a layer's Lua. Release 1.1 searched its text, comments included.
	strings []lua51.Word
	text    string
}

func (e *evidence) readScripts(layer *load.Layer) {
	for _, file := range layer.Files {
		switch {
		case e.isAware || file.Role != load.ScriptFile && file.Role != load.ModuleFile:
		case e.reading < reading12:
			e.text += file.Text
		default:
			e.strings = append(e.strings, slices.DeleteFunc(lua51.Words(file.Text), func(w lua51.Word) bool { return !w.IsString })...)
		}
	}
}

// thingSections are those whose entries share one set of ids.
var thingSections = []string{"cookware", "weapons", "treasures", "items", "creatures", "relics"}

// isOtherThing reports whether the layer has a thing with the addition's id in another section.
func (e *evidence) isOtherThing(a addition) bool {
	return slices.Contains(thingSections, a.section) && slices.ContainsFunc(e.files, func(f ruleFile) bool {
		return slices.ContainsFunc(thingSections, func(section string) bool {
			return section != a.section && f.tree.Child(section).Child(a.entry.Key) != nil && f.tree.Child("custom").Child(section) == nil
		})
	})
}

func (e *evidence) meansItsOwn(a addition) bool {
	if e.isAware || isLaterSection(a.section) {
		return false
	}
	id := a.entry.Key
	known := append(rulefile.KeysOf(a.section), a.entry.Keys()...)
	isStrange := func(n *tomltree.Node) bool {
		return problem.Nearest(n.Key, known) == "" && !slices.Contains(known, n.Key)
	}
	isUnset := func(n *tomltree.Node) bool { return a.entry.Child(n.Key) == nil }
	isName := func(n *tomltree.Node) bool { return n.Key == "name" || n.Key == "symbol" }
	isRule := func(n *tomltree.Node) bool {
		return !isName(n) && n.Key != "description" && (n.Key != "offer" || e.reading < reading12)
	}
	return e.registers(strings.TrimSuffix(a.section, "s"), id) || slices.ContainsFunc(e.files, func(f ruleFile) bool {
		entry := f.tree.Child(a.section).Child(id)
		has := func(test func(*tomltree.Node) bool) bool { return slices.ContainsFunc(entry.Items, test) }
		return entry != nil && f.Role != load.Setting && (e.uses(id) || has(isStrange) || e.passes(id, "give") && has(isUnset) || has(isName) && has(isRule))
	})
}

func (e *evidence) passes(id, callee string) bool {
	return slices.ContainsFunc(e.strings, func(w lua51.Word) bool { return w.Text == id && w.Callee == callee })
}

func (e *evidence) registers(kind, id string) bool {
	return e.passes(id, kind) ||
		strings.Contains(e.text, id) && regexp.MustCompile(`\b`+kind+`\s*\(\s*["']`+regexp.QuoteMeta(id)+`["']`).MatchString(e.text)
}

// uses reports whether the Lua names an id, alone or in a rule's key, for anything but to give it or to speak of it.
func (e *evidence) uses(id string) bool {
	return e.text != "" && regexp.MustCompile(`["'.]`+regexp.QuoteMeta(id)+`["'.]`).MatchString(e.text) ||
		slices.ContainsFunc(e.strings, func(w lua51.Word) bool {
			return !slices.Contains([]string{"give", "name", "say", "print"}, w.Callee) && slices.Contains(strings.Split(w.Text, "."), id)
		})
}
