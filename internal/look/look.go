// Package look reads look.toml files, which give a game its colours and pictures in a browser.
// A look is no rule: it reaches neither the dice, nor a save, nor a scoreboard's name.
package look

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"dungeonescape/core/rules"
	"dungeonescape/internal/load/tomltree"
	"dungeonescape/internal/problem"
)

// Look is all the layers' look.toml files, merged key by key.
type Look struct {
	// Own is true if any layer is not built in.
	Own bool `json:"own"`
	// Theme has colours, a font and a cover. OwnColours is true if its background is not a built-in one.
	Theme      map[string]string `json:"theme"`
	OwnColours bool              `json:"ownColours"`
	// Pictures are by a key such as "party" or "monsters.troll", and Defaults are by a section such as "monsters".
	// A picture is a key of Files, a built-in picture's name or an emoji.
	Pictures map[string]string `json:"pictures"`
	Defaults map[string]string `json:"defaults"`
	// Files has the pictures that came as files, as data: addresses.
	Files map[string]string `json:"files"`
	// Cast is the first few pictures of the last layer that has several, for the title screen.
	Cast []string `json:"cast,omitempty"`

	// written has where each key of the theme was last set, and filed counts the bytes of Files.
	written map[string]*tomltree.Node
	filed   int
	faults  problem.List
}

// Layer is one look.toml.
type Layer struct {
	Tree    *tomltree.Node
	BuiltIn bool
	// IDs lists the ids that a section has in the game. If it is nil, any id is taken.
	IDs func(section string) []string
	// File reads a file in the layer's pictures folder.
	File func(name string, limit int) ([]byte, error)
}

// Sections lists the kinds of entry that can have pictures.
func Sections() []string {
	return strings.Fields("monsters boss_phases callings weapons cookware treasures items relics effects spaces places creatures encounters puzzles misfortunes options")
}

// singles lists the keys of the pictures that are in no section.
func singles() []string {
	return strings.Fields("party merchant gold keys armor ingredients anger rooms floor won lost")
}

// Merge reads some layers, the last of which wins. It leaves out each key that has a fault, so the look can always be used.
func Merge(layers []Layer) (*Look, problem.List) {
	l := &Look{Theme: map[string]string{}, Pictures: map[string]string{}, Defaults: map[string]string{}, Files: map[string]string{}, written: map[string]*tomltree.Node{}}
	for _, layer := range layers {
		l.Own = l.Own || !layer.BuiltIn
		for _, table := range l.known(layer.Tree, "a section of look.toml", "theme", "pictures", "defaults") {
			switch table.Key {
			case "theme":
				l.addTheme(layer, table)
			case "pictures":
				l.addPictures(layer, table)
			default:
				for _, n := range l.known(table, "a kind of entry", Sections()...) {
					l.setPicture(l.Defaults, n.Key, layer, n)
				}
			}
		}
	}
	l.checkContrast()
	return l, l.faults
}

// known returns a table's children, and reports those whose keys are not among the wanted ones.
func (l *Look) known(table *tomltree.Node, what string, wanted ...string) []*tomltree.Node {
	if table.Kind != tomltree.Table {
		l.fault(table, "%s must be a table of keys, not %s", table.Key, table.Kind)
		return nil
	}
	return slices.DeleteFunc(slices.Clone(table.Items), func(n *tomltree.Node) bool {
		unknown := !slices.Contains(wanted, n.Key)
		if unknown {
			l.fault(n, "%.60q is not %s; %s", n.Key, what, problem.Hint(n.Key, wanted))
		}
		return unknown
	})
}

func (l *Look) fault(n *tomltree.Node, format string, args ...any) {
	l.faults.Add(n.File, n.Line, format, args...)
}

func (l *Look) addPictures(layer Layer, table *tomltree.Node) {
	const castSize = 6
	var cast []string
	for _, n := range l.known(table, "something that has a picture", append(singles(), Sections()...)...) {
		if slices.Contains(singles(), n.Key) {
			l.setPicture(l.Pictures, n.Key, layer, n)
			continue
		}
		ids := n.Keys()
		if layer.IDs != nil && n.Key != "options" { // a script can make up an option at any time
			ids = layer.IDs(n.Key)
		}
		for _, entry := range l.known(n, "among this game's "+n.Key, ids...) {
			if key := n.Key + "." + entry.Key; l.setPicture(l.Pictures, key, layer, entry) {
				cast = append(cast, l.Pictures[key])
			}
		}
	}
	if len(cast) >= castSize {
		l.Cast = cast[:castSize]
	}
}

// MonsterID is what follows "monsters." in the key of a monster's picture: its entry's id, or else its name in that form.
func MonsterID(species map[rules.Monster]string, m rules.Monster) string {
	words := strings.FieldsFunc(strings.ToLower(m.Name), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	return cmp.Or(species[m], strings.Join(words, "_"))
}
