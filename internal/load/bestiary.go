package load

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"dungeonescape/core/rules"
	"dungeonescape/internal/load/lists"
	"dungeonescape/internal/problem"
)

// describeMonsters matches each listed monster to its entry in [monsters], by name or by the list's third column. It
// returns the list with the entries' ratings and removals applied.
func (b *builder) describeMonsters(listed []rules.Monster) []rules.Monster {
	entries, newNames := b.parts.Rules.Monsters, b.setNewNamesAside(listed)
	byName := map[string]string{}
	for _, id := range slices.Sorted(maps.Keys(entries)) {
		// When two entries have the same name, the later layer's wins, so that a mod's Troll replaces the game's.
		name := strings.ToLower(nameOf(id, entries[id]))
		if other, twice := byName[name]; entries[id].Phase == "" && !(twice && b.Stack.Later("monsters."+other, "monsters."+id)) {
			byName[name] = id
		}
	}
	listed = b.applyEntries(listed, byName)
	b.parts.Species = map[rules.Monster]string{}
	for i := 0; i < len(listed) && len(byName) > 0; i++ {
		if id, ok := byName[strings.ToLower(listed[i].Name)]; ok {
			b.parts.Species[listed[i]] = id
		}
	}
	for _, line := range b.likes {
		id := strings.ToLower(line.Like)
		if _, ok := entries[id]; !ok {
			id = cmp.Or(byName[id], idOfName(newNames, id))
		}
		switch {
		case id != "":
			b.parts.Species[line.Monster] = id
		case b.parts.Rules.Fights == nil:
			b.faults.Advise(line.File, line.Line, "these rules have no monsters.%.40s, so the third column is passed over", line.Like)
		default:
			b.faults.Add(line.File, line.Line, "there is no monster %.40q to be like; write name,rating or name,rating,like, and %s", line.Like, problem.Hint(line.Like, slices.Sorted(maps.Keys(entries))))
		}
	}
	return b.rename(listed, newNames)
}

func nameOf(id string, entry rules.Species) string {
	return cmp.Or(entry.Name, strings.ReplaceAll(id, "_", " "))
}

// applyEntries updates the monster list from [monsters]. An entry with a rating adds its monster or changes its rating,
// and a disabled entry removes it.
func (b *builder) applyEntries(listed []rules.Monster, byName map[string]string) []rules.Monster {
	for _, id := range slices.Sorted(maps.Values(byName)) {
		entry, key := b.parts.Rules.Monsters[id], "monsters."+id
		described := func(m rules.Monster) bool { return entry.Describes(id, m.Name) }
		at := slices.IndexFunc(listed, described)
		file, line := b.blame(key+".rating", key)
		switch {
		case !entry.Enabled:
			listed = slices.DeleteFunc(listed, func(m rules.Monster) bool { return described(m) && m.Rating < rules.BossRating })
		case entry.Rating == 0 && at < 0 && !b.isInTables(key) && !b.listReplaced && !b.isLiked(id):
			b.faults.Advise(file, line, "no listed monster is called %q, so %s is never met; give it a rating, or the name of one", nameOf(id, entry), key)
		case entry.Rating == 0, at >= 0 && listed[at].Rating == entry.Rating, at < 0 && b.listReplaced && !b.isFlag(file):
		default:
			m := rules.Monster{Name: nameOf(id, entry), Rating: entry.Rating}
			if at >= 0 {
				m.Name = listed[at].Name
			}
			listed = append(slices.DeleteFunc(listed, func(other rules.Monster) bool {
				return described(other) || m.Rating == rules.BossRating && other.Rating == rules.BossRating
			}), m)
		}
	}
	return listed
}

func (b *builder) isLiked(id string) bool {
	return slices.ContainsFunc(slices.Collect(maps.Values(b.parts.Rules.Monsters)), func(s rules.Species) bool { return s.Like == id }) ||
		slices.ContainsFunc(b.likes, func(l lists.MonsterLine) bool { return strings.EqualFold(l.Like, id) })
}

// isFlag reports whether path is a rule file or a --set given on the command line.
func (b *builder) isFlag(path string) (found bool) {
	b.Bundle.each(func(layer *Layer, file File) { found = found || layer.Origin == Flags && file.Path == path }, RulesFile, Setting)
	return found
}
