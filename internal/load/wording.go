package load

import (
	"slices"
	"strings"

	"dungeonescape/internal/load/lists"
	"dungeonescape/internal/load/rulefile"
	"dungeonescape/internal/load/tomltree"
	"dungeonescape/internal/problem"
)

// A mod or a rule file that only rewords leaves the game as it was. So a game's identity is that of its other layers, and
// such a mod can be added to an assignment.

// findRewordings lists the files that only reword. A mod's files count only if all of them do.
func (b *builder) findRewordings() {
	b.beyondWording = map[string]problem.Problem{}
	for _, layer := range b.Bundle.Layers {
		if layer.Origin == Base || layer.Origin == Mod && layer.Replaces != nil {
			continue
		}
		var rewordings []string
		for _, file := range layer.Files {
			if b.onlyRewords(&layer, file) {
				rewordings = append(rewordings, file.Path)
			}
		}
		if layer.Origin == Flags || len(rewordings) == len(layer.Files) {
			b.rewordings = append(b.rewordings, rewordings...)
		}
	}
}

// onlyRewords reports whether a file changes nothing but wording. If it changes more, it records where.
func (b *builder) onlyRewords(layer *Layer, file File) bool {
	if !file.HoldsRules() {
		b.beyondWording[file.Path] = problem.At(file.Path, 0, "can change more than names, descriptions and messages")
		return false
	}
	for _, c := range b.Changes {
		if c.File != file.Path || c.Mod != layer.Name {
			continue
		}
		if !b.isRewording(c.Key, c.Old, c.New) {
			b.beyondWording[file.Path] = problem.At(c.New.File, c.New.Line, "%s is more than a name, a description or a message", c.Key)
			return false
		}
	}
	return true
}

// isRewording reports whether changing a key from old, which may be nil, to n alters only what the player reads.
func (b *builder) isRewording(key string, old, n *tomltree.Node) bool {
	path := strings.Split(key, ".")
	section, name := path[0], path[len(path)-1]
	if section == "monsters" && len(path) > 1 && (name == "name" || len(path) == 2) && !b.keepsItsMonster(path[1], old == nil && len(path) == 2) {
		return false
	}
	if n.Kind == tomltree.Table {
		// The only new entries that can be mere wording are those that rename a listed monster.
		return section == "monsters" && len(path) <= 2 && old == nil &&
			!slices.ContainsFunc(n.Items, func(child *tomltree.Node) bool { return !b.isRewording(key+"."+child.Key, nil, child) })
	}
	if section == "messages" || slices.Contains(strings.Fields(engineWording), key) {
		return true
	}
	isEngines := len(path) == 3 && slices.Contains(rulefile.KeysOf(section), name) || len(path) == 2 && (section == "armor" || section == "ingredients")
	switch {
	case b.Stack.At("custom."+section) != nil:
	case isEngines && (name == "name" || name == "description" || name == "text"), len(path) == 3 && name == "description":
		return true
	case len(path) > 3 && (path[len(path)-3] == "moves" && name == "text" || path[2] == "offer" && name == "label"):
		return old != nil
	}
	// A script may draw from a list, so the dice depend on its length.
	p := b.Params().For(b.Stack, key)
	return old != nil && len(old.Items) == len(n.Items) && p.IsWording() && b.binds(p, key)
}

// engineWording lists the keys outside entries that are only shown.
const engineWording = "adventure.title adventure.summary adventure.intro adventure.help party.names"

// keepsItsMonster reports whether an entry of [monsters] describes the same monster as it did under its first name. A new
// entry must describe a monster that had none, and must have no effect on it.
func (b *builder) keepsItsMonster(id string, isNew bool) bool {
	if b.Bundle.MonstersByName || slices.Contains(b.recast, id) {
		return false
	}
	entry := b.parts.Rules.Monsters[id]
	isLiked := slices.ContainsFunc(b.likes, func(l lists.MonsterLine) bool { return strings.EqualFold(l.Like, nameOf(id, entry)) })
	return !isNew || !isLiked && !b.isKeptByAnother(id, nameOf(id, entry), nil)
}

// IsReworded reports whether the game has a mod or a rule file that only rewords.
func (g *Loaded) IsReworded() bool { return len(g.rewordings) > 0 }

// OnlyRewords reports whether a file is such a rule file, or is part of such a mod.
func (g *Loaded) OnlyRewords(path string) bool { return slices.Contains(g.rewordings, path) }

// unworded returns the game without the files that only reword.
func (g *Loaded) unworded() *Loaded {
	return g.without(func(file File) bool { return g.OnlyRewords(file.Path) })
}

// Reworded returns the game with more layers on top. It refuses any that changes more than wording.
func (g *Loaded) Reworded(layers []Layer) (*Loaded, problem.List) {
	game, faults := Build(g.Bundle.under(layers...))
	if game == nil {
		return nil, faults
	}
	for _, layer := range layers {
		if layer.Replaces != nil {
			return nil, problem.List{problem.At(layer.Name, 0, "replaces %s, which is more than a name, a description or a message", layer.Replaces[0])}
		}
		for _, file := range layer.Files {
			if fault, beyond := game.beyondWording[file.Path]; beyond || layer.Origin == Base {
				return nil, problem.List{fault}
			}
		}
	}
	return game, faults
}

// WordedAs returns the game with the wording of another in place of its own. It returns nil if that does not load.
func (g *Loaded) WordedAs(other *Loaded) *Loaded {
	wording := other.Bundle.without(func(file File) bool { return !other.OnlyRewords(file.Path) }).Layers
	game, _ := g.unworded().Reworded(slices.DeleteFunc(wording, func(layer Layer) bool { return len(layer.Files) == 0 }))
	return game
}

// GatherMods reads only the mods that a request names, and those that they require.
func GatherMods(r Request) (*Bundle, problem.List) {
	g := &gatherer{Request: r}
	mods, _ := g.orderMods()
	g.addMods(mods)
	return &g.bundle, g.faults
}
