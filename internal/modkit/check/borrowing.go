package check

import (
	"slices"
	"strings"

	"dungeonescape/internal/load"
	"dungeonescape/internal/load/tomltree"
	"dungeonescape/internal/problem"
	"dungeonescape/scripting"
)

// Borrowings warns of each use of another mod's entry by a mod that does not require it, and so fails alone.
func Borrowings(game *load.Loaded) (warnings problem.List) {
	// A key and an id each name the mods that have such an entry. The adventure is the mod "".
	owners, mentions := map[string][]string{}, game.Scripts.Mentions()
	for _, layer := range game.Bundle.Layers {
		for _, file := range layer.Files {
			if layer.Origin == load.Flags || file.Role != load.RulesFile && file.Role != load.TableFile {
				continue
			}
			tree, _ := tomltree.Parse(file.Path, file.Text)
			for _, section := range tree.Items {
				for _, entry := range section.Items {
					for _, name := range []string{section.Key + "." + entry.Key, entry.Key} {
						if entry.Kind == tomltree.Table || name != entry.Key {
							owners[name] = append(owners[name], layer.Name)
						}
					}
				}
			}
			mentions = appendMentions(mentions, layer.Name, tree, false)
		}
	}
	for _, m := range mentions {
		parts := strings.Split(m.ID, ".")
		having := owners[strings.Join(parts[:min(2, len(parts))], ".")]
		within := func(owner string) bool { return owner == "" || game.Bundle.BuildsOn(m.Mod, owner) }
		if m.Mod != "" && having != nil && !slices.ContainsFunc(having, within) && !isEnginesOwn(game, m.ID) {
			warnings.Advise(m.File, m.Line, "%q is from the mod %s, which %s does not require; add requires = [%[2]q] to its mod.toml", m.ID, having[0], m.Mod)
		}
	}
	return warnings
}

// isEnginesOwn is true of a rule that has a default, whoever has set it.
func isEnginesOwn(game *load.Loaded, key string) bool {
	section, name, _ := strings.Cut(key, ".")
	return slices.Contains(game.Stack.KeysOf(section), name)
}

func appendMentions(all []scripting.Mention, mod string, n *tomltree.Node, holdsIDs bool) []scripting.Mention {
	const keysOfIDs = " like takes effect unless needs phase script traits actions at on before after phases "
	holdsIDs = holdsIDs || n.Kind != tomltree.Table && n.Key != "" && strings.Contains(keysOfIDs, " "+n.Key+" ")
	if holdsIDs && n.Kind == tomltree.Text {
		all = append(all, scripting.Mention{ID: strings.ToLower(n.Text), Mod: mod, File: n.File, Line: n.Line})
	}
	for _, child := range n.Items {
		all = appendMentions(all, mod, child, holdsIDs)
	}
	return all
}
