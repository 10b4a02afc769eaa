package load

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"dungeonescape/core/rules"
)

// An entry of [monsters] finds its monster in the list by name. When a later layer gives the entry another name, the
// monster is still found by the first, and is then shown by the new one. It keeps its place in the list, and so the dice
// fall as they did.

// firstName returns the name that an entry had before any mod or rule file changed it.
func (b *builder) firstName(id string, listed []rules.Monster) string {
	key, entry := "monsters."+id, b.parts.Rules.Monsters[id]
	name := nameOf(id, entry)
	if i := slices.IndexFunc(b.Changes, func(c LayerChange) bool { return c.Key == key+".name" }); i >= 0 {
		name = nameOf(id, rules.Species{})
		if old := b.Changes[i].Old; old != nil {
			name = cmp.Or(old.Text, name)
		}
	}
	// A listed monster that has no entry is renamed by a new entry with its name as the id.
	if spelt := nameOf(id, rules.Species{}); entry.Rating == 0 && !isListed(listed, name) && isListed(listed, spelt) && !b.isKeptByAnother("", spelt, nil) {
		return spelt
	}
	return name
}

func isListed(listed []rules.Monster, name string) bool {
	return slices.ContainsFunc(listed, func(m rules.Monster) bool { return strings.EqualFold(m.Name, name) })
}

func idOfName(names map[string]string, name string) string {
	for id, other := range names {
		if strings.EqualFold(other, name) {
			return id
		}
	}
	return ""
}

// setNewNamesAside gives each renamed entry its first name back, and returns the new names by id.
func (b *builder) setNewNamesAside(listed []rules.Monster) map[string]string {
	entries, first, newNames := b.parts.Rules.Monsters, map[string]string{}, map[string]string{}
	if b.Bundle.MonstersByName || len(b.Changes) == 0 {
		return nil
	}
	for id, entry := range entries {
		if name := b.firstName(id, listed); entry.Phase == "" && !strings.EqualFold(name, nameOf(id, entry)) {
			first[id] = name
		}
	}
	// A new name that another monster keeps makes the entry describe that monster instead.
	for settled := false; !settled; {
		settled = true
		for _, id := range slices.Sorted(maps.Keys(first)) {
			name := nameOf(id, entries[id])
			if idOfName(first, name) == "" && (isListed(listed, name) || b.isKeptByAnother(id, name, first)) {
				delete(first, id)
				b.recast, settled = append(b.recast, id), false
			}
		}
	}
	for _, id := range slices.Sorted(maps.Keys(first)) {
		entry := entries[id]
		if other := idOfName(newNames, entry.Name); other != "" {
			file, line := b.blame("monsters." + id + ".name")
			b.faults.AddMild(file, line, "monsters.%s is also called %q, so monsters.%s keeps the name %q; give each its own", other, entry.Name, id, first[id])
		} else {
			newNames[id] = nameOf(id, entry)
		}
		entry.Name = first[id]
		entries[id] = entry
	}
	return newNames
}

// isKeptByAnother reports whether an entry other than id has a name, and is not among those being renamed.
func (b *builder) isKeptByAnother(id, name string, renamed map[string]string) bool {
	for other, entry := range b.parts.Rules.Monsters {
		if other != id && renamed[other] == "" && entry.Describes(other, name) {
			return true
		}
	}
	return false
}

// rename gives the new names to the entries and to their monsters.
func (b *builder) rename(listed []rules.Monster, newNames map[string]string) []rules.Monster {
	if len(newNames) == 0 {
		return listed
	}
	entries, species := b.parts.Rules.Monsters, map[rules.Monster]string{}
	b.renamed, b.parts.FormerNames = map[string]string{}, map[string]string{}
	for i, m := range listed {
		id := b.parts.Species[m]
		if name := newNames[id]; name != "" && entries[id].Describes(id, m.Name) {
			listed[i].Name, b.parts.FormerNames[strings.ToLower(m.Name)] = name, name
			// A name that could be an id is left alone in scripts, where it may well be one.
			if !rules.ValidID(m.Name) {
				b.renamed[m.Name] = name
			}
		}
		if id != "" {
			species[listed[i]] = id
		}
	}
	for id, name := range newNames {
		entry := entries[id]
		entry.Name = name
		entries[id] = entry
	}
	b.parts.Species = species
	return listed
}
