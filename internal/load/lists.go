package load

import (
	"fmt"
	"slices"

	"dungeonescape/core/rules"
	"dungeonescape/internal/load/lists"
	"dungeonescape/internal/problem"
)

func (b *builder) readMonsters() {
	var all []rules.Monster
	var boss rules.Monster
	var bossMod string
	listFile, lacksBoss, sound := "monsters.txt", "", true
	b.Bundle.each(func(layer *Layer, file File) {
		read, faults := lists.Monsters(file.Path, file.Text)
		b.faults, sound = append(b.faults, faults...), sound && !faults.Fatal()
		if layer.Origin != Mod {
			all, listFile, lacksBoss = nil, file.Path, file.Path
			b.likes, b.listReplaced = nil, layer.Origin == Flags
			b.needEntries(file, len(read) > 0 || faults.Fatal(), "name,rating")
		}
		known := make(map[rules.Monster]bool, len(all))
		for _, m := range all {
			known[m] = true
		}
		for _, line := range read {
			if line.Like != "" {
				b.likes = append(b.likes, line)
			}
			switch m := line.Monster; {
			case m.Rating == rules.BossRating:
				if layer.Origin == Mod && boss.Name != "" && boss != m {
					b.Notes = append(b.Notes, fmt.Sprintf("%s:%d: %s replaces %s in the last room.", file.Path, line.Line, m.Name, boss.Name))
				}
				if bossMod != "" && layer.Origin == Mod && boss != m && !b.Bundle.BuildsOn(layer.Name, bossMod) {
					b.clash(file.Path, line.Line, layer.Name, bossMod, "both have a boss, and this replaces "+boss.Name, "rate one lower")
				}
				boss, bossMod, lacksBoss = m, layer.Name, ""
			case !known[m]:
				all = append(all, m)
			}
		}
	}, MonstersFile)
	inForce := b.parts.Rules
	if inForce.Rooms != nil && boss.Name == "" {
		boss = builtInBoss()
	}
	if inForce.Rooms != nil && lacksBoss != "" && sound {
		b.Notes = append(b.Notes, fmt.Sprintf("%s has no monster rated %d, so the %s stays in the last room.", lacksBoss, rules.BossRating, boss.Name))
	}
	if boss.Name != "" {
		all = append(all, boss)
	}
	all = b.describeMonsters(all)
	b.parts.Monsters = all
	for rating := 1; rating < rules.BossRating && inForce.Rooms != nil && sound; rating++ {
		if !slices.ContainsFunc(all, func(m rules.Monster) bool { return m.Rating == rating }) {
			b.faults.AddMild(listFile, 0, "no monster is rated %d, so none will wander at that stage; add a line such as Ogre,%d", rating, rating)
		}
	}
}

func builtInBoss() rules.Monster {
	file, _ := builtIn().join("monsters.txt").read(MonstersFile, new(problem.List))
	read, _ := lists.Monsters(file.Path, file.Text)
	return read[slices.IndexFunc(read, func(m lists.MonsterLine) bool { return m.Rating == rules.BossRating })].Monster
}

func (b *builder) needEntries(file File, found bool, form string) {
	if !found {
		b.faults.Add(file.Path, 1, "the list is empty; write one %s on each line", form)
	}
}

func (b *builder) readRiddles() {
	for _, layer := range b.Bundle.Layers {
		if slices.Contains(layer.Replaces, allRiddles) {
			b.parts.Riddles = nil
		}
		// A language's list stands in for its own layer's, or for the whole game's if that layer has none.
		has := func(role Role) bool {
			return slices.ContainsFunc(layer.Files, func(file File) bool { return file.Role == role })
		}
		wanted := RiddlesFile
		if has(LanguageRiddles) {
			wanted = LanguageRiddles
		}
		for _, file := range layer.Files {
			if file.Role != wanted {
				continue
			}
			read, faults := lists.Riddles(file.Path, file.Text)
			b.faults = append(b.faults, faults...)
			if layer.Origin != Mod || !has(RiddlesFile) {
				b.parts.Riddles = make([]rules.Riddle, 0, len(read))
				b.needEntries(file, len(read) > 0 || faults.Fatal(), "question,answer")
			}
			b.parts.Riddles = append(b.parts.Riddles, read...)
		}
	}
}
